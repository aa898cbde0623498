#include "rules/tag_placement.hpp"

#include <algorithm>
#include <cmath>

#include "text/strings.hpp"

namespace rl::rules {
namespace {

// Past the rest of "$2/share" and "5%-plus".
std::size_t end_of_word(std::string_view text, std::size_t at) {
  const std::size_t start = at;
  while (at < text.size()) {
    const auto [code, size] = character_at(text, at);
    // A tag goes before a Korean particle.
    if (is_hangul(code) && at == start) break;
    const bool joins = (text[at] == '/' || text[at] == '-') && at + 1 < text.size() &&
                       (is_letter(text[at + 1]) || is_hangul(character_at(text, at + 1).code));
    if (!joins && !is_letter(text[at]) && !is_hangul(code)) break;
    at += size;
  }
  return at;
}

// "trucks" in "400 trucks".
std::string_view plural_after(std::string_view text, std::size_t at) {
  if (at >= text.size()) return {};
  const std::string_view word = text.substr(at + 1, end_of_word(text, at + 1) - at - 1);
  return word.size() > 4 && word.ends_with('s') ? word : std::string_view();
}

}  // namespace

const Fact* vouching_fact(const Report& report, const Claim& claim) {
  if (!claim.fact || claim.status != Status::verified || !report.claims.data_doubt.empty()) return nullptr;
  const Quantity& quantity = claim.quantity;
  if (quantity.bound == Bound::at_least || quantity.bound == Bound::at_most) return nullptr;
  // "About 30%" is not the data's 31.5%, though it passes for it.
  const double gap = std::abs(std::abs(quantity.value()) - std::abs(claim.expected));
  if (!claim.scale_unchecked && gap > std::max(quantity.step() * 0.51, std::abs(claim.expected) / 100))
    return nullptr;
  const Fact* fact = &report.facts.facts[*claim.fact];
  if (claim.confidence == Confidence::certain) return fact;
  // A round number, or one that merely equals a kindred figure, may agree with the fact by chance.
  const Description& said = claim.description;
  const Description& known = report.claims.fact_descriptions[*claim.fact];
  const bool precise = quantity.step() * 20 <= std::abs(quantity.value());
  const bool same = said.metric == known.metric && said.scenario == known.scenario &&
                    std::ranges::includes(said.qualifiers, known.qualifiers);
  const bool dated_only_here =
      said.period.year != 0 && said.metric != "price" && known.period.kind == PeriodKind::none;
  return precise && same && !dated_only_here && said.stance != Stance::threshold ? fact : nullptr;
}

std::string own_tag(const Report& report, const Claim& claim, const TagSyntax& syntax) {
  const Fact* fact = vouching_fact(report, claim);
  return fact == nullptr ? std::string() : syntax.name_of(fact->tag);
}

Place phrase_of(const Report& report, const Claim& claim, const Value& options) {
  const std::string_view text = report.document.blocks[claim.block].text;
  std::size_t end = end_of_word(text, claim.quantity.span.end);
  const auto take = [&](std::string_view word) {
    const std::size_t after = end + 1 + word.size();
    if (word.empty() || after > text.size() || text[end] != ' ' ||
        !equals_ignoring_case(text.substr(end + 1, word.size()), word))
      return;
    if (after == text.size() || !is_alnum(text[after])) end = end_of_word(text, after);
  };
  take(corrected_mark);
  take(korean_corrected_mark);
  if (claim.label && claim.label->block == claim.block && claim.label->span.start == end + 1) {
    // A qualifier may be still to come, as "growth" is after "11% revenue".
    const bool goes_on =
        !claim.description.qualifiers.empty() && text.substr(claim.label->span.end).starts_with(' ');
    if (!goes_on) take(report.document.text(*claim.label));
  }
  const bool counts = claim.quantity.kind == Kind::plain && claim.quantity.decimals == 0;
  if (counts && end == claim.quantity.span.end) take(plural_after(text, end));
  for (const Value& word : options["trailing_words"].items()) take(word.text());
  return {claim.block, {claim.quantity.span.start, end}};
}

Change add_attribution(const Report& report, Place phrase, const std::string& text) {
  const Document& document = report.document;
  const Block& block = document.blocks[phrase.block];
  if (block.tile != no_index && phrase == document.whole(phrase.block)) {
    const Tile& tile = document.tiles[block.tile];
    const Block& label = document.blocks[tile.label];
    const bool names_only = label.kind != BlockKind::heading && std::ranges::none_of(label.text, is_digit) &&
                            !label.text.ends_with(':');
    if (tile.value == phrase.block && names_only) return InsertText{document.whole(tile.label), " " + text};
  }
  return InsertText{phrase, " " + text};
}

}  // namespace rl::rules
