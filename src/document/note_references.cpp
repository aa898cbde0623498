#include "document/note_references.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_label = 40;

bool is_note_sign(char32_t c) {
  return c == U'†' || c == U'‡' || c == U'¹' || c == U'²' || c == U'³' || c == U'⁰' ||
         (c >= U'⁴' && c <= U'⁹');
}

// "1", "[12]", "a)", "1,2", "*" and "주1"; not "st", "TM", "®" or a source tag.
bool is_note_label(std::string_view text) {
  std::size_t letters = 0;
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).size) {
    const char32_t code = character_at(text, at).code;
    if (is_lower(text[at]) || code == U'주') {
      ++letters;
    } else if (!contains("0123456789[]()*,- ", text.substr(at, 1)) && !is_note_sign(code)) {
      return false;
    }
  }
  return letters <= 1;
}

bool looks_like_reference(const Mark& mark, std::string_view block_text) {
  const std::string_view text = mark.span.of(block_text);
  if (text.empty() || text.size() > longest_label) return false;
  if (mark.kind == MarkKind::superscript) return is_note_label(text);
  return mark.kind == MarkKind::link && text.starts_with('[') && is_note_label(text);
}

// The size of the mark that is typed at `at`, or 0.
std::size_t typed_size(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at, longest_label);
  if (rest.starts_with("[^")) return rest.find(']') + 1;
  if (rest.starts_with('*')) {
    const bool ends_word = at > 0 && (is_alnum(text[at - 1]) || contains("%.)", text.substr(at - 1, 1)));
    return ends_word && (rest.size() == 1 || contains(" \n.,;)", rest.substr(1, 1))) ? 1 : 0;
  }
  const Character character = character_at(text, at);
  return is_note_sign(character.code) ? character.size : 0;
}

}  // namespace

void mark_note_references(Block& block) {
  std::vector<TextSpan> known;
  std::vector<TextSpan> found;
  for (const Mark& mark : block.marks) {
    if (mark.kind == MarkKind::note_reference) known.push_back(mark.span);
    if (looks_like_reference(mark, block.text)) found.push_back(mark.span);
  }
  for (std::size_t at = 0; at < block.text.size(); ++at) {
    const char c = block.text[at];
    if (c != '[' && c != '*' && c != '\xC2' && c != '\xE2') continue;
    if (const std::size_t size = typed_size(block.text, at)) found.push_back({at, at + size});
  }
  std::ranges::sort(known, {}, &TextSpan::end);
  std::ranges::stable_sort(found, {}, &TextSpan::start);
  std::size_t marked_end = 0;
  for (const TextSpan span : found) {
    const auto next = std::ranges::upper_bound(known, span.start, {}, &TextSpan::end);
    if (span.start < marked_end || (next != known.end() && next->overlaps(span))) continue;
    block.marks.push_back({MarkKind::note_reference, span});
    marked_end = span.end;
  }
}

}  // namespace rl
