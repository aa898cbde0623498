#include <algorithm>

#include "document/docx/own_flags.hpp"
#include "document/docx/package.hpp"
#include "document/docx/writer.hpp"
#include "document/grid.hpp"

namespace rl {

std::string visible_docx_text(const ParsedReport& report) {
  const std::vector<Block>& blocks = report.document.blocks;
  const std::vector<docx::OwnFlag> flags = docx::find_own_flags(report.source).flags;
  auto flag = flags.begin();
  std::string text;
  const auto add_flags_before = [&](std::size_t offset) {
    for (; flag != flags.end() && flag->span.start < offset; ++flag) text.append(flag->text).append("\n");
  };
  for (BlockId id = 0; id < blocks.size(); ++id) {
    const Block& block = blocks[id];
    if (block.kind == BlockKind::image) continue;
    if (block.region != Region::header && (id == 0 || !share_row(blocks[id - 1], block))) {
      add_flags_before(std::min(block.source.start, report.source.parts[docx::main_part].span.end));
    }
    if (block.kind == BlockKind::list_item) text += "• ";
    const auto start = static_cast<std::ptrdiff_t>(text.size());
    text += block.text;
    if (block.kind == BlockKind::cell) std::replace(text.begin() + start, text.end(), '\n', ' ');
    text += id + 1 < blocks.size() && share_row(block, blocks[id + 1]) ? " | " : "\n";
  }
  add_flags_before(no_index);
  return text;
}

}  // namespace rl
