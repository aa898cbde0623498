#include "binding/rewrite_policy.hpp"

#include <algorithm>

#include "binding/proof.hpp"
#include "quantity/scan_period.hpp"
#include "reading/side_notes.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t fewest_right_neighbours = 3;

bool has_mark(const Block& block, TextSpan span, std::initializer_list<MarkKind> kinds) {
  return std::ranges::any_of(block.marks, [&](const Mark& mark) {
    return std::ranges::count(kinds, mark.kind) > 0 && mark.span.start <= span.end + 1 &&
           mark.span.end >= span.start;
  });
}

bool is_footnoted(const Block& block, TextSpan span) {
  const std::string_view text = std::string_view(block.text).substr(span.start, span.size() + 2);
  return has_mark(block, span, {MarkKind::note_reference, MarkKind::superscript}) ||
         std::ranges::any_of(std::array{"*", "†", "‡", "¹", "²", "³", "※", "[^"},
                             [&](const char* sign) { return contains(text, sign); });
}

Period day_of(const std::string& date) {
  const auto day = scan_period(date, 0);
  return day ? day->period : Period{};
}

Period latest_reported(const Claims& claims) {
  Period latest;
  for (const Description& fact : claims.fact_descriptions) {
    if (fact.period.year != 0 && !fact.period.estimate && fact.qualifiers.empty() &&
        (latest.year == 0 || end_ordinal(fact.period) > end_ordinal(latest)))
      latest = fact.period;
  }
  return latest;
}

// The line under a table or a list speaks of the table, or names a basis that the fact does not have.
bool may_redefine(const Sentence& words, const Description& fact) {
  return std::ranges::any_of(words.tokens, [&](const Token& token) {
    if (!token.in_family("basis") && !token.in_family("scope"))
      return is_listed(token.text, {WordList::tables});
    return !token.term->qualifier->usual &&
           std::ranges::count(fact.qualifiers, token.term->qualifier->key) == 0;
  });
}

// "liquid_assets" may be the cash, or more than that.
bool is_named_loosely(std::string key, const Metric& metric, const Lexer& lexer) {
  std::ranges::replace(key, '_', ' ');
  key = to_upper(key);
  const Sentence words = lexer.read(key, {0, key.size()}, {}, true);
  const std::vector<Sense> senses = read_phrase(words).evidence.senses;
  const auto sense = std::ranges::find(senses, &metric, &Sense::metric);
  return sense != senses.end() && sense->loose;
}

}  // namespace

RewritePolicy::RewritePolicy(const Document& document, const Facts& facts, const Claims& claims,
                             std::vector<Place> tags, bool is_rendered)
    : document_(document),
      facts_(facts),
      claims_(claims),
      tags_(std::move(tags)),
      is_rendered_(is_rendered),
      is_confirmed_(facts.facts.size()) {
  for (const Claim& claim : claims.claims) {
    if (claim.status == Status::verified && claim.quantity.bound <= Bound::about &&
        !is_marked_corrected(document, claim.place()))
      is_confirmed_[*claim.fact] = true;
    if (claim.status == Status::verified &&
        claim.description.qualifiers != claims.fact_descriptions[*claim.fact].qualifiers)
      bases_left_unsaid_.emplace(*claim.fact, claim.description.qualifiers);
  }
}

std::string RewritePolicy::objection_to(const Claim& claim) const {
  if (!claims_.data_doubt.empty()) return "the data may be for another report";
  if (claim.by_layout) return claim.notes.empty() ? "" : claim.notes.front();
  if (claim.is_explicit && !claim.scale_unchecked && !claim.wrong_currency &&
      claim.quantity.bound <= Bound::about)
    return {};
  std::string objection = objection_to_place(claim);
  if (objection.empty() && claim.status == Status::mismatch) objection = objection_to_value(claim);
  if (objection.empty()) objection = gap_in_words(claim);
  return objection.empty() ? objection_from_others(claim) : objection;
}

std::string RewritePolicy::objection_to_place(const Claim& claim) const {
  const Block& block = document_.blocks[claim.block];
  const std::string_view sentence = claim.sentence.of(block.text);
  if (block.quoted || has_mark(block, claim.quantity.span, {MarkKind::quotation}))
    return "it is in a quotation";
  if (has_mark(block, claim.quantity.span, {MarkKind::math}) || contains(sentence, "="))
    return "it is in a formula";
  // Some authors set each number in code type, but not its label with it.
  const bool is_in_code = std::ranges::any_of(block.marks, [&](const Mark& mark) {
    return mark.kind == MarkKind::code && claim.label && claim.label->block == claim.block &&
           mark.span.overlaps(claim.quantity.span) && mark.span.overlaps(claim.label->span);
  });
  if (is_in_code || block.kind == BlockKind::code || block.region == Region::graphic)
    return "it is in code or a drawing";
  if (block.region == Region::footnote || is_footnoted(block, claim.sentence))
    return "a footnote may qualify it";
  if (has_mark(block, claim.sentence, {MarkKind::struck})) return "its sentence has struck text";
  if (claim.quantity.bound > Bound::about) return "it is only a bound";
  if (claim.quantity.range != RangeEnd::none && !is_other_end_right(claim)) return "it is one end of a range";
  if (!claim.description.scenario.empty()) return "it belongs to a scenario";
  if (claim.description.stance != Stance::level) return "it is not stated as a fact";
  return {};
}

std::string RewritePolicy::gap_in_words(const Claim& claim) const {
  const Fact& fact = facts_.facts[*claim.fact];
  const Company& company = facts_.companies[fact.company];
  const Description& description = claims_.fact_descriptions[*claim.fact];
  const Lexer lexer{*claims_.lexicon, claims_.readings->decimal_mark};
  const PlainReader reader(
      lexer, document_, tags_,
      {description, *claims_.fact_metrics[*claim.fact], fact.company, day_of(fact.period_end),
       day_of(company.analysis_date), latest_reported(claims_)});
  if (!is_rendered_ && is_named_loosely(fact.key, *claims_.fact_metrics[*claim.fact], lexer))
    return "several facts could be meant";
  const Surroundings around = surroundings_of(document_, claim.place());
  for (const Place header : around.headers) {
    if (is_footnoted(document_.blocks[header.block], header.span)) return "a footnote may qualify it";
  }
  if (!is_rendered_ && around.line_under != no_index &&
      may_redefine(lexer.read_label(document_, around.line_under), description))
    return "a footnote may qualify it";
  const std::set<FactId> right = right_neighbours(claim);
  const auto count_alike = [&](auto part) {
    return static_cast<std::size_t>(std::ranges::count_if(
        right, [&](FactId id) { return claims_.fact_descriptions[id].*part == description.*part; }));
  };
  // A figure that gives its own year needs one fewer, since no scenario changes the past.
  const bool is_corroborated =
      right.size() >= fewest_right_neighbours ||
      (description.period.year != 0 && !description.period.estimate && right.size() >= 2);
  const ProofInput input{document_,
                         reader,
                         around,
                         claim.quantity.span,
                         !company.ticker.empty() || !company.names.empty(),
                         facts_.companies.size() > 1,
                         is_corroborated,
                         count_alike(&Description::period) >= fewest_right_neighbours};
  if (!is_rendered_) return gap_in_proof(input);
  return claim.confidence == Confidence::certain ? std::string() : gap_in_naming(input);
}

}  // namespace rl
