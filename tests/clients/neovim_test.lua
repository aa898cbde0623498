-- Drives `reportlint lsp` with Neovim's own client, in an empty folder.
local DISCLAIMER = 'This note is not investment advice.'

local function expect(found, wanted)
  if not vim.deep_equal(found, wanted) then
    error(('expected %s, found %s'):format(vim.inspect(wanted), vim.inspect(found)), 2)
  end
end

local function save_data(pe_ratio)
  vim.fn.writefile({vim.json.encode({ticker = 'ACME', revenue = '$12.0B', pe_ratio = pe_ratio})}, 'validated-data.json')
end

local function start(encoding)
  local capabilities = vim.lsp.protocol.make_client_capabilities()
  capabilities.general = {positionEncodings = {encoding}}
  local id = vim.lsp.start_client({
    cmd = {'reportlint', 'lsp'},
    root_dir = vim.fn.getcwd(),
    capabilities = capabilities,
    offset_encoding = encoding,
    flags = {debounce_text_changes = 0},
  })
  assert(vim.wait(60000, function() return (vim.lsp.get_client_by_id(id) or {}).initialized end, 10), 'no server')
  return id
end

local function open(client, name, lines)
  vim.fn.writefile(lines, name)
  vim.cmd('silent edit! ' .. vim.fn.fnameescape(name))
  vim.lsp.buf_attach_client(0, client)
end

local function line(number) return vim.api.nvim_buf_get_lines(0, number - 1, number, true)[1] end

-- Waits until `describe` gives `wanted` for the buffer's diagnostics.
local function await(wanted, describe)
  local found
  vim.wait(60000, function()
    found = vim.tbl_map(describe, vim.diagnostic.get(0))
    return vim.deep_equal(found, wanted)
  end, 10)
  expect(found, wanted)
end

local function underlined(one) return line(one.lnum + 1):sub(one.col + 1, one.end_col) end
local function first_line(one) return one.message:match('[^\n]*') end

local function request(client, method, params)
  params.textDocument = {uri = vim.uri_from_bufnr(0)}
  local response = assert(vim.lsp.get_client_by_id(client).request_sync(method, params, 60000, 0))
  expect(response.err, nil)
  return response.result
end

local function position(encoding, number, text)
  local byte = line(number):find(text, 1, true) - 1
  return {line = number - 1, character = encoding == 'utf-8' and byte or select(2, vim.str_utfindex(line(number), byte))}
end

local function actions(client, at, only)
  local context = {diagnostics = {}, only = only}
  return request(client, 'textDocument/codeAction', {range = {start = at, ['end'] = at}, context = context})
end

local function replace(number, old, new)
  local first, last = line(number):find(old, 1, true)
  vim.api.nvim_buf_set_text(0, number - 1, first - 1, number - 1, last, {new})
end

local function edits_a_report(encoding)
  save_data(20)
  local client = start(encoding)
  local lead = '<p><!-- 매출 📈📈 --> '
  open(client, encoding .. ' 노트.html', {
    '<h1>ACME</h1>', lead .. 'P/E: 25.0x</p>', lead .. 'Revenue: $12.0B</p>', '<p>' .. DISCLAIMER .. '</p>'})
  await({'25.0x'}, underlined)
  expect(vim.diagnostic.get(0)[1].severity, vim.diagnostic.severity.ERROR)

  local function hover(text) return request(client, 'textDocument/hover', {position = position(encoding, 3, text)}) end
  expect(hover('$12').contents.value:match('[^\n]*'), 'Tied to validated-data.json revenue')
  expect(hover(' $12'), nil)

  local fix = actions(client, position(encoding, 2, '25.0x'), {'quickfix'})[1]
  expect({fix.title, fix.isPreferred}, {'Change to 20.0x', true})
  vim.lsp.util.apply_workspace_edit(fix.edit, encoding)
  expect(line(2), lead .. 'P/E: 20.0x [corrected]</p>')
  await({}, underlined)

  replace(3, '12.0', '14.5')
  await({'$14.5B'}, underlined)
  vim.lsp.util.apply_workspace_edit(actions(client, {line = 0, character = 0}, {'source.fixAll'})[1].edit, encoding)
  expect(line(3), lead .. 'Revenue: $12.0B [corrected]</p>')
  await({}, underlined)
  return client
end

local function follows_data_and_configuration(client)
  open(client, 'note.md', {'# ACME', '', 'Revenue: $12.0B', '', 'P/E: 25.0x', '', DISCLAIMER})
  await({'P/E is 25.0x here but 20x in the data'}, first_line)
  save_data(22)
  await({'P/E is 25.0x here but 22x in the data'}, first_line)
  vim.fn.writefile({'nonsense = 1'}, 'reportlint.toml')
  await({'not checked: reportlint.toml'}, function(one) return one.message:match('^[^:]*: [^:]*') end)
  vim.fn.writefile({'exclude = ["note.md"]'}, 'reportlint.toml')
  await({}, first_line)
  vim.fn.delete('reportlint.toml')
  await({'25.0x'}, underlined)
end

local function offers_a_suggestion(client)
  open(client, 'vague.md', {'# ACME', '', 'Revenue: $12.0B', '', 'The P/E is 25.0x.', '', DISCLAIMER})
  await({'25.0x'}, underlined)
  local offered = actions(client, position('utf-16', 5, '25.0x'))
  expect({#offered, offered[1].title, offered[1].isPreferred}, {1, 'Change to 22.0x (a suggestion: check it)', false})
end

local function outlives_an_abort(client)
  open(client, 'broken.html', {'<table><svg><select><title><select></table>x'})
  await({true}, function(one) return one.message:find('stopped the process') ~= nil end)
  vim.api.nvim_buf_set_lines(0, 0, -1, true, {'<h1>ACME</h1><p>P/E: 25.0x</p><p>' .. DISCLAIMER .. '</p>'})
  await({'25.0x'}, underlined)
end

local passed, problem = xpcall(function()
  vim.lsp.stop_client(edits_a_report('utf-8'))
  local client = edits_a_report('utf-16')
  follows_data_and_configuration(client)
  offers_a_suggestion(client)
  outlives_an_abort(client)
end, debug.traceback)
io.stderr:write(passed and 'passed' or problem, '\n')
vim.cmd(passed and 'qall!' or 'cquit')
