#include "binding/tag_syntax.hpp"

#include <algorithm>
#include "binding/claim.hpp"

#include "facts/fields.hpp"
#include "text/pattern.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_tag = 120;

// "[Filing]", or with a remark "[Filing: 10-K]".
void add_bracketed(std::string_view text, BlockId block, const TagSyntax& syntax,
                   std::vector<SourceTag>& tags) {
  for (std::size_t open = text.find('['); open != std::string_view::npos; open = text.find('[', open + 1)) {
    const std::string_view rest = text.substr(open + 1, longest_tag);
    const std::size_t close = rest.find_first_of("[]");
    if (close == std::string_view::npos || rest[close] != ']') continue;
    const std::string_view inside = rest.substr(0, close);
    std::string name = syntax.name_of(inside);
    const bool simple = !name.empty();
    if (!simple) name = syntax.name_of(inside.substr(0, inside.find_first_of(":,;/+|(")));
    if (!name.empty())
      tags.push_back({.place = {block, {open, open + close + 2}}, .name = std::move(name), .simple = simple});
  }
}

// Markdown shows "[Filing](url)" with no brackets.
void add_marked(const Block& block, BlockId id, const TagSyntax& syntax, std::vector<SourceTag>& tags) {
  for (const Mark& mark : block.marks) {
    if ((mark.kind != MarkKind::link && mark.kind != MarkKind::code) || mark.span.size() > longest_tag)
      continue;
    const std::string_view text = mark.span.of(block.text);
    const bool bracketed =
        mark.kind == MarkKind::link && text.size() > 2 && text.starts_with('[') && text.ends_with(']');
    const std::string_view name = bracketed ? text.substr(1, text.size() - 2) : text;
    if (std::ranges::find(syntax.names, name) == syntax.names.end()) continue;
    tags.push_back({.place = {id, mark.span}, .name = std::string(name), .simple = false});
  }
}

std::size_t grade_size(std::string_view text) {
  const std::size_t letter = text.starts_with("Grade ") ? 6 : text.starts_with("등급 ") ? 7 : 0;
  if (text.size() <= letter || text[letter] < 'A' || text[letter] > 'D') return 0;
  const std::string_view rest = text.substr(letter + 1);
  if (rest.starts_with("등급")) return letter + 7;
  return rest.empty() || !is_alnum(rest[0]) ? letter + 1 : 0;
}

}  // namespace

TagSyntax::TagSyntax(const Value& options) : patterns(options["patterns"].texts()) {
  for (const std::string& tag : options["tags"].texts()) {
    names.push_back(
        tag.size() > 2 && tag.starts_with('[') && tag.ends_with(']') ? tag.substr(1, tag.size() - 2) : tag);
  }
}

std::string TagSyntax::name_of(std::string_view written) const {
  written = trim(written);
  const auto found = std::ranges::find_if(
      names, [&](const std::string& name) { return equals_ignoring_case(name, written); });
  if (found != names.end()) return *found;
  return !written.empty() && is_upper(written[0]) && is_known_tag(written) ? canonical_tag(written)
                                                                           : std::string();
}

std::vector<SourceTag> tags_in(const Document& document, BlockId id, const TagSyntax& syntax) {
  const Block& block = document.blocks[id];
  std::vector<SourceTag> found;
  if (block.region != Region::navigation) add_marked(block, id, syntax, found);
  add_bracketed(block.text, id, syntax, found);
  for (const std::string& pattern : syntax.patterns) {
    for (const TextSpan span : find_matches(pattern, block.text)) {
      found.push_back({.place = {id, span}, .name = std::string(span.of(block.text)), .simple = false});
    }
  }
  if (found.size() < 2) return found;
  std::ranges::stable_sort(found, {}, [](const SourceTag& tag) { return tag.place.span.start; });
  std::vector<SourceTag> tags;
  for (SourceTag& tag : found) {
    if (tags.empty() || tags.back().place.span.end <= tag.place.span.start) tags.push_back(std::move(tag));
  }
  return tags;
}

bool is_trailing_filler(std::string_view text) {
  while (!text.empty()) {
    std::size_t size = std::max(corrected_mark_size(text), grade_size(text));
    if (size == 0) {
      const auto [code, bytes] = character_at(text, 0);
      const bool punctuation = is_ascii(text[0])
                                   ? !is_alnum(text[0])
                                   : code == 0xB7 || (code >= 0x2018 && code <= 0x2026) || code == 0x3002;
      if (!punctuation) return false;
      size = bytes;
    }
    text.remove_prefix(size);
  }
  return true;
}

bool shows_grade(const Block& block) {
  const std::string_view text = block.text;
  const auto is_grade = [](std::string_view part) {
    return !part.empty() && grade_size(part) == part.size();
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool starts_word = at == 0 || text[at - 1] == ' ' || text[at - 1] == '(' || text[at - 1] == '[';
    const std::size_t size = starts_word ? grade_size(text.substr(at)) : 0;
    const bool enclosed =
        at > 0 && text[at - 1] != ' ' && at + 1 < text.size() && contains(")]", text.substr(at + 1, 1));
    if (size > 1 || (size == 1 && enclosed)) return true;
  }
  // The "B" of "$3<small>B</small>" is a scale.
  return is_grade(text) || std::ranges::any_of(block.marks, [&](const Mark& mark) {
           const bool scale = mark.span.start > 0 && is_digit(text[mark.span.start - 1]);
           return !scale && is_grade(trim(mark.span.of(text)));
         });
}

}  // namespace rl
