#include "rules/dependents.hpp"

#include <algorithm>
#include <compare>
#include <optional>

#include "binding/compare.hpp"
#include "language/sentences.hpp"
#include "language/tokens.hpp"
#include "rules/words.hpp"

namespace rl::rules {
namespace {

constexpr double widest_comparison = 3;  // a factor

// Empty if the text has none.
std::string_view first_in(std::string_view text, const Phrases& phrases) {
  const std::size_t at = phrases.find(text);
  return at == std::string_view::npos ? std::string_view() : text.substr(at, phrases.size_at(text, at));
}

std::string_view dependent_in(std::string_view text) {
  static const Phrases dependent = listed("dependent");
  return first_in(text, dependent);
}

std::optional<double> former_value(const Claim& claim, const Corrections& corrections) {
  const std::size_t index = corrections.index_of(claim.place());
  return index < corrections.former_values.size() ? std::optional(corrections.former_values[index])
                                                  : std::nullopt;
}

// An update knows a number's former value, and so whether it keeps its sign and its rank among the like
// numbers of its sentence, and is compared with nothing else.
bool keeps_its_comparisons(const Claim& claim, const Report& report) {
  const std::optional<double> former = former_value(claim, report.corrections);
  const double value = claim.quantity.value();
  if (!former || *former * value <= 0) return false;

  const auto is_rate = [](const Claim& one) {
    return one.quantity.kind == Kind::percent || one.quantity.kind == Kind::points;
  };
  bool has_counterpart = false;
  bool has_rate = is_rate(claim);
  for (const Claim& other : std::ranges::equal_range(report.claims.claims, claim.block, {}, &Claim::block)) {
    if (&other == &claim || other.sentence != claim.sentence) continue;
    has_rate = has_rate || is_rate(other);
    const double others_former = former_value(other, report.corrections).value_or(other.quantity.value());
    if (other.quantity.kind != claim.quantity.kind ||
        factor_between(*former, others_former) > widest_comparison)
      continue;
    if ((*former <=> others_former) != (value <=> other.quantity.value())) return false;
    has_counterpart = true;
  }
  // With a rate beside it, "rose" is that rate's sign. Otherwise it holds if the number went further that
  // way.
  return has_counterpart || std::ranges::none_of(claim.reading->words->tokens, [&](const Token& token) {
           return token.is(Role::versus, Role::against, Role::threshold) ||
                  (!has_rate && token.is(value > *former ? Role::down : Role::up));
         });
}

std::string_view comparing_word(const Claim& claim) {
  const Sentence& sentence = *claim.reading->words;
  const bool has_other_number = sentence.numbers.size() > 1;
  for (const Token& token : sentence.tokens) {
    const bool compares =
        token.is(Role::versus, Role::against, Role::threshold, Role::change) ||
        ((has_other_number || claim.reading->link.to) && token.is(Role::up, Role::down)) ||
        (has_other_number && token.is(Role::from, Role::since, Role::assumption)) ||
        (has_other_number && token.names_metric() && token.term->senses.front().metric->key == "upside");
    if (compares) return token.text;
  }
  return {};
}

// "$4.5B (€4.1B)"
std::string_view conversion_of(const Claim& claim) {
  const Sentence& sentence = *claim.reading->words;
  const std::size_t next = claim.reading->token->index + 1;
  if (next >= sentence.numbers.size() || claim.quantity.currency.empty()) return {};
  const Quantity& other = sentence.numbers[next];
  return other.currency.empty() || other.currency == claim.quantity.currency
             ? std::string_view()
             : other.span.of(sentence.block_text);
}

std::string_view verdict_in_row(const Claim& claim, const Document& document) {
  constexpr std::size_t reach = 6;  // cells
  const Block& block = document.blocks[claim.block];
  if (block.kind != BlockKind::cell) return {};
  const Table& table = document.tables[block.table];
  for (std::size_t column = block.column + 1; column < std::min(table.columns, block.column + reach);
       ++column) {
    const BlockId cell = table.at(block.row, column);
    const std::string_view words =
        cell == no_index ? std::string_view() : dependent_in(document.blocks[cell].text);
    if (!words.empty()) return words;
  }
  return {};
}

std::string_view figure_in_heading(const Claim& claim, const Report& report) {
  const BlockId heading = report.document.sections[report.document.blocks[claim.block].section].heading;
  for (const Claim& other : std::ranges::equal_range(report.claims.claims, heading, {}, &Claim::block)) {
    if (other.tick == Tick::open && other.description.metric == claim.description.metric)
      return report.document.text(other.place());
  }
  return {};
}

}  // namespace

std::string_view dependent_words(const Claim& claim, const Report& report) {
  for (const std::string_view words :
       {keeps_its_comparisons(claim, report) ? std::string_view() : comparing_word(claim),
        dependent_in(report.document.text({claim.block, claim.sentence})), conversion_of(claim),
        verdict_in_row(claim, report.document), figure_in_heading(claim, report)}) {
    if (!words.empty()) return words;
  }
  return {};
}

std::string_view dependent_words(Place mark, const Document& document) {
  static const Phrases comparing = listed("comparing");
  const std::string_view text = document.blocks[mark.block].text;
  for (const TextSpan span : split_sentences(text)) {
    if (!span.overlaps(mark.span)) continue;
    const std::string_view sentence = span.of(text);
    const std::string_view word = first_in(sentence, comparing);
    return word.empty() ? dependent_in(sentence) : word;
  }
  return {};
}

}  // namespace rl::rules
