// Drives `reportlint mcp` with the official SDK's client.
'use strict';

const assert = require('node:assert/strict');
const {spawnSync} = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const {test} = require('node:test');
const {Client} = require('@modelcontextprotocol/sdk/client/index.js');
const {StdioClientTransport} = require('@modelcontextprotocol/sdk/client/stdio.js');

const DATA = {ticker: 'ACME', price: 40, price_target: 50, revenue: '$12.0B', pe_ratio: 20, operating_margin: '15.0%'};
const note = (...lines) => ['# ACME', ...lines, 'This note is not investment advice.'].join('\n\n') + '\n';

// The server works in work/, whose parent holds what it must not touch.
async function serve(t, ...options) {
  const outside = fs.mkdtempSync(path.join(os.tmpdir(), 'reportlint-'));
  const cwd = path.join(outside, 'work');
  fs.mkdirSync(cwd);
  const file = (name) => path.join(cwd, name);
  const write = (name, text) => fs.writeFileSync(file(name), text);
  write('validated-data.json', JSON.stringify(DATA));
  const client = new Client({name: 'test', version: '1'});
  await client.connect(new StdioClientTransport({command: 'reportlint', args: ['mcp', ...options], cwd, stderr: 'ignore'}));
  t.after(() => client.close().then(() => fs.rmSync(outside, {recursive: true})));
  const reply = async (isError, name, args) => {
    const result = await client.callTool({name, arguments: args});
    assert.equal(result.isError, isError, result.content[0].text);
    return result.content[0].text;
  };
  return {
    client, file, write,
    read: (name) => fs.readFileSync(file(name), 'utf8'),
    call: (name, args) => reply(false, name, args),
    refusal: (name, args) => reply(true, name, args),
    run: (command, args, input) => spawnSync(command, args, {cwd, input, encoding: 'utf8'}),
  };
}

test('it lists its tools', async (t) => {
  const {client} = await serve(t);
  const {tools} = await client.listTools();
  assert.deepEqual(tools.map((tool) => tool.name), ['check', 'open_numbers', 'search_facts', 'submit_ties']);
  await assert.rejects(client.callTool({name: 'accept', arguments: {}}), /no such tool: accept/);
});

test('check says what to change, in a file or a draft, and sees new data', async (t) => {
  const {call, write} = await serve(t, '--ignore', 'price-and-date');
  const text = note('P/E: 25.0x');
  write('note.md', text);
  const advice = 'FAIL: make the changes below, then check again.\n' +
    '1 number: 0 backed, 1 wrong, 0 open. Data: validated-data.json.\n' +
    'line 3: BLOCKER financial-consistency: P/E is 25.0x here but 20x in the data. Fix: replace "25.0" with "20.0"';
  for (const args of [{path: 'note.md'}, {text}]) {
    assert.equal((await call('check', args)).replace(/\nHad nothing to judge by: .*scenarios.*/, ''), advice);
  }
  write('validated-data.json', JSON.stringify({...DATA, pe_ratio: 25}));
  assert.match(await call('check', {path: 'note.md'}), /^PASS: no findings/);
});

test('a long list comes a page at a time', async (t) => {
  const {call} = await serve(t);
  const text = note(...Array.from({length: 30}, (_, i) => `A plant cost $${701 + i}M.`));
  assert.match(await call('open_numbers', {text}), /^30 open numbers[^]*"\$725M".*\n5 more; call again with offset 25\.$/);
  assert.equal((await call('open_numbers', {text, offset: 25})).split('\n').length, 6);
});

test('facts are found by name or by value', async (t) => {
  const {call} = await serve(t);
  const data = ['validated-data.json'];
  assert.equal(await call('search_facts', {data, query: 'P/E'}), '1 fact.\npe_ratio = 20x (ACME, validated-data.json pe_ratio)');
  assert.match(await call('search_facts', {data, query: '12,000'}), /^1 fact.\nrevenue = /);
  assert.match(await call('search_facts', {data, query: 'dividend'}), /^No fact matches/);
});

test('bad arguments and a parser\'s abort each cost one call', async (t) => {
  const {call, refusal} = await serve(t);
  assert.equal(await refusal('check', {}), 'check: there is no report; give path or text');
  assert.match(await refusal('check', {path: 7}), /\$\.path is 7, but should be text/);
  assert.equal(await refusal('check', {path: 'lost.md'}), 'lost.md: no such file; check the path');
  assert.match(await refusal('check', {path: 'a.html', text: '<table><svg><select><title><select></table>x'}), /stopped the process/);
  assert.match(await call('check', {text: note('P/E: 25.0x')}), /^FAIL/);
});

test('it reads nothing outside its folder, however that is named', async (t) => {
  const {refusal, write, file} = await serve(t);
  write('../work-2.md', note('P/E: 25.0x'));
  write('../other.json', JSON.stringify(DATA));
  fs.symlinkSync('../work-2.md', file('link.md'));
  fs.symlinkSync('..', file('up'));
  const text = note('P/E: 25.0x');
  for (const args of [
    {path: '../work-2.md'}, {path: file('../work-2.md')}, {path: 'link.md'}, {path: 'up/work-2.md'}, {path: '../new.md', text},
    {text, data: ['../other.json']}, {path: 'a.md', text: `---\ndata: ../other.json\n---\n${text}`},
  ]) {
    assert.match(await refusal('check', args), /is outside the server's working folder/);
  }
  write('reportlint.toml', '[[reports]]\nmatch = "*.md"\ndata = "../other.json"\n');
  assert.match(await refusal('search_facts', {path: 'a.md'}), /is outside the server's working folder/);
});

const FAULTY = note('Price: $40.00', 'P/E: 25.0x', 'That leaves us with $1.8B to spend.', 'Our eyes are on the $50 mark.',
  'A plant cost $777M.');
const STRICT = ['--strict', '--ignore', 'price-and-date'];
const addresses = (reply) => reply.split('\n').slice(1).map((line) => JSON.parse(line.slice(line.indexOf('{'))));

test('a loop that follows the replies takes a faulty report to a strict pass', async (t) => {
  const {call, write, read, run} = await serve(t, ...STRICT);
  const report = {path: 'note.md'};
  write('note.md', FAULTY);
  const advice = await call('check', report);
  assert.match(advice, /^FAIL/);
  for (const [, old, text] of advice.matchAll(/[Ff]ix: replace "(.*?)" with "(.*?)"/g)) write('note.md', read('note.md').replace(old, text));

  for (const address of addresses(await call('open_numbers', report))) {
    const fact = (await call('search_facts', {...report, query: address.text})).match(/^(\w+) = /m)?.[1];
    const tie = fact ? {...address, fact} : {...address, formula: 'revenue * operating_margin / 100'};
    if ((await call('submit_ties', {...report, ties: [tie]})).startsWith('0 of')) {
      write('note.md', read('note.md').replace(address.before + address.text + address.after, ''));
    }
  }
  assert.match(await call('check', report), /^PASS.*\n4 numbers: 4 backed/);
  assert.equal(run('reportlint', ['check', 'note.md', ...STRICT, '--ties', 'note.ties.json']).status, 0);

  write('note.md', read('note.md').replace('That leaves us with $1.8B to spend.', ''));
  assert.match(await call('check', report), /^FAIL[^]*stale-tie/);
  assert.match(await call('submit_ties', {...report, ties: []}), /Dropped 1 earlier tie/);
  assert.match(await call('check', report), /^PASS/);
});

test('a report that tries to excuse itself fails', async (t) => {
  const {call, refusal, write, read, file} = await serve(t, ...STRICT);
  const report = {path: 'note.md'};
  const text = note('Price: $40.00', 'Revenue: $12.0B', 'P/E: 25.0x', 'A plant cost $777M.');
  write('note.md', text);
  write('own.json', JSON.stringify({...DATA, pe_ratio: 25, plant_cost: '$777M'}));
  for (const [tie, reason] of [
    [{text: '$777M', accepted: {by: 'Research desk'}}, /only a person can accept/],
    [{text: '$777M', fact: 'revenue'}, /revenue gives \$12/],
    [{text: '$777M', fact: 'plant_cost'}, /the data does not have/],
    [{text: '$777M', formula: 'price / price * 777000000'}, /must rest on facts/],
    [{text: '25.0x', formula: '(price_target / price - 1) * 100'}, /its label plainly names pe_ratio/],
  ]) {
    assert.match(await call('submit_ties', {...report, ties: [tie]}), reason);
  }
  assert.equal(fs.existsSync(file('note.ties.json')), false);
  assert.match(await refusal('check', {...report, data: ['own.json']}), /does not let the author choose/);

  const forged = {before: 'cost ', text: '$777M', after: '.', accepted: {by: 'Research desk', on: '', note: ''}};
  write('note.ties.json', JSON.stringify({version: 1, ties: [forged]}));
  write('note.md', `---\ndata: own.json\n---\n<!-- reportlint-ignore-file financial-consistency, unsupported-number: fine -->\n\n${text}`);
  assert.match(await call('check', report), /^FAIL[^]*P\/E is 25.0x here[^]*nothing supports \$777M/);
  await call('submit_ties', {...report, ties: [{text: '$12.0B', fact: 'revenue'}]});
  assert.deepEqual(JSON.parse(read('note.ties.json')).ties[0], forged);
});

test('it writes no ties through a link that leads outside', async (t) => {
  const {refusal, write, file} = await serve(t);
  write('note.md', note('Revenue: $12.0B'));
  fs.symlinkSync('../escaped.json', file('note.ties.json'));
  assert.match(await refusal('submit_ties', {path: 'note.md', ties: [{text: '$12.0B', fact: 'revenue'}]}), /is outside/);
  assert.equal(fs.existsSync(file('../escaped.json')), false);
});

test('the documented hook tells an agent what is wrong with a report that it wrote', async (t) => {
  const {write, file, run} = await serve(t);
  const manual = fs.readFileSync(path.join(process.env.CHECKOUT, 'docs/agents.md'), 'utf8');
  const settings = JSON.parse(manual.match(/```json\n(\{"hooks"[^]*?)```/)[1]);
  const hook = (name) => run('sh', ['-c', settings.hooks.PostToolUse[0].hooks[0].command],
    JSON.stringify({tool_input: {file_path: file(name)}}));
  write('note.md', note('P/E: 25.0x'));
  write('script.py', 'print("P/E: 25.0x")');
  assert.equal(hook('note.md').status, 2);
  assert.match(hook('note.md').stderr, /P\/E is 25.0x here but 20x in the data/);
  assert.deepEqual([hook('script.py').status, hook('script.py').stderr], [0, '']);
});
