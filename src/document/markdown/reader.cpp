#include "document/markdown/reader.hpp"

#include <algorithm>

#include "document/markdown/blocks.hpp"
#include "document/markdown/flag_markup.hpp"

namespace rl {
namespace {

// The text less our flags, and the way back from its offsets. Parsing this rather than the file is what makes
// a flagged report read exactly as the unflagged one.
class Unflagged {
 public:
  Unflagged(std::string_view source, const std::vector<SourceSpan>& flags) {
    std::size_t copied = 0;
    for (const SourceSpan flag : flags) {
      text_ += source.substr(copied, flag.start - copied);
      cuts_.push_back(text_.size());
      removed_.push_back(flag.end - text_.size());
      copied = flag.end;
    }
    text_ += source.substr(copied);
  }

  const std::string& text() const { return text_; }
  std::size_t cut(std::size_t flag) const { return cuts_[flag]; }

  // An offset at a cut lies before its flag.
  std::size_t offset(std::size_t at) const { return at == no_index ? at : at + removed_[cuts_before(at)]; }

  SourceSpan span(SourceSpan span) const {
    return {span.empty() ? offset(span.start) : offset(span.start + 1) - 1, offset(span.end)};
  }

  TextMap map(const TextMap& map) const {
    TextMap moved;
    for (TextPiece piece : map.pieces) {
      for (std::size_t i = cuts_before(piece.source.start + 1);
           piece.exact && i < cuts_.size() && cuts_[i] < piece.source.end; ++i) {
        const std::size_t size = cuts_[i] - piece.source.start;
        if (size > 0)
          moved.add({{piece.text.start, piece.text.start + size}, span({cuts_[i] - size, cuts_[i]})});
        piece.text.start += size;
        piece.source.start += size;
      }
      moved.add({piece.text, span(piece.source), piece.exact});
    }
    return moved;
  }

 private:
  std::size_t cuts_before(std::size_t at) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(cuts_, at) - cuts_.begin());
  }

  std::string text_;
  std::vector<std::size_t> cuts_;
  std::vector<std::size_t> removed_{0};  // by the number of cuts passed
};

void restore_offsets(Document& document, const Unflagged& unflagged) {
  for (Block& block : document.blocks) {
    block.map = unflagged.map(block.map);
    block.source = unflagged.span(block.source);
    block.note_offset = unflagged.offset(block.note_offset);
  }
  for (Comment& comment : document.comments) comment.source = unflagged.span(comment.source);
  document.front_matter_source = unflagged.span(document.front_matter_source);
  document.append_offset = unflagged.offset(document.append_offset);
}

// A flag shown in a code block is an example, and its author's.
std::vector<SourceSpan> outside_code(const std::vector<SourceSpan>& flags, const Unflagged& unflagged,
                                     const Document& document) {
  std::vector<SourceSpan> code;
  for (const Block& block : document.blocks) {
    if (block.kind == BlockKind::code) code.push_back(block.source);
  }
  std::ranges::sort(code, {}, &SourceSpan::start);
  std::vector<SourceSpan> kept;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const auto around = std::ranges::upper_bound(code, unflagged.cut(i), {}, &SourceSpan::end);
    if (around == code.end() || around->start >= unflagged.cut(i)) kept.push_back(flags[i]);
  }
  return kept;
}

Document read_without(const Source& source, std::vector<SourceSpan> flags, bool settled) {
  if (flags.empty()) return markdown::read_blocks(source.text, source.name);
  const Unflagged unflagged(source.text, flags);
  Document document = markdown::read_blocks(unflagged.text(), source.name);
  if (!settled) {
    std::vector<SourceSpan> ours = outside_code(flags, unflagged, document);
    if (ours.size() < flags.size()) return read_without(source, std::move(ours), true);
  }
  restore_offsets(document, unflagged);
  document.flags = std::move(flags);
  return document;
}

}  // namespace

Document read_markdown(const Source& source) {
  return read_without(source, markdown::find_flags(source.text), false);
}

}  // namespace rl
