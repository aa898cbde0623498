#include "rules/correction.hpp"

#include <algorithm>
#include <cmath>

#include "binding/binder.hpp"
#include "data/embedded.hpp"
#include "language/messages/korean.hpp"
#include "language/tokens.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

// "rose" for "fell": the word nearest the number that carries its sign, turned round.
std::optional<ReplaceText> opposite_word(const Claim& claim) {
  const Sentence& sentence = *claim.reading->words;
  std::optional<ReplaceText> nearest;
  for (const Token& token : sentence.tokens) {
    const Place place = sentence.place(token, token);
    if (nearest && place.span.start > claim.quantity.span.start && !token.korean) break;
    for (const Value& pair : embedded_value("language/vocabulary/words.toml")["opposites"].items()) {
      const std::vector<std::string> words = pair.texts();
      const auto found = std::ranges::find(words, to_lower(token.text));
      if (found == words.end()) continue;
      nearest = ReplaceText{place, found == words.begin() ? words.back() : words.front()};
      if (is_upper(token.text.front())) nearest->text.front() = to_upper(nearest->text.front());
    }
    if (nearest && place.span.start > claim.quantity.span.start) break;
  }
  return nearest;
}

}  // namespace

RewritePolicy rewrite_policy_for(const Report& report) {
  std::vector<Place> tags;
  tags.reserve(report.tagging.tags.size());
  for (const SourceTag& tag : report.tagging.tags) tags.push_back(tag.place);
  return {report.document, report.facts, report.claims, std::move(tags), !report.profile.mode.empty()};
}

SignStyle sign_style_of(const Report& report) {
  SignStyle style;
  for (const Claim& claim : report.claims.claims) {
    const std::string_view text = report.document.text(claim.place());
    if (claim.quantity.sign == Sign::minus && contains(text, "−")) style.minus = "−";
    if (claim.quantity.sign == Sign::plus) style.shows_plus = true;
  }
  return style;
}

std::optional<Correction> correction_of(const Claim& claim, const Report& report, SignStyle signs) {
  const Block& block = report.document.blocks[claim.block];
  const Quantity& quantity = claim.quantity;
  const Description& description =
      claim.fact ? report.claims.fact_descriptions[*claim.fact] : claim.description;
  const bool changes_sign = (claim.expected < 0) != quantity.negative();
  const bool is_change = std::ranges::count(description.qualifiers, "growth") > 0 ||
                         (claim.by_layout && quantity.kind == Kind::percent);
  signs.shows_plus = signs.shows_plus && is_change;

  Correction correction;
  std::optional<Respelling> respelling;
  if (claim.wrong_currency) {
    respelling = {quantity.span, display_value(report.facts.facts[*claim.fact], description, report.facts)};
  } else if (changes_sign && claim.sign_in_words) {
    const auto opposite = opposite_word(claim);
    if (!opposite) return std::nullopt;
    correction.edit.changes.emplace_back(*opposite);
    correction.objection = "its sign is given in words";
    respelling = respell(block.text, quantity, -claim.expected, signs);
  } else {
    respelling = respell(block.text, quantity, claim.expected, signs);
    const bool stands_alone = block.kind == BlockKind::cell || block.tile != no_index;
    if (changes_sign && quantity.sign == Sign::none && !stands_alone)
      correction.objection = "its sign may be given in words";
  }
  if (!respelling) return std::nullopt;
  if (respelling->changes_scale) correction.objection = "its scale would change";

  TextSpan span{std::min(quantity.span.start, respelling->span.start),
                std::max(quantity.span.end, respelling->span.end)};
  correction.edit.title =
      std::string(span.of(block.text))
          .replace(respelling->span.start - span.start, respelling->span.size(), respelling->text);
  correction.edit.stage = FixStage::numbers;
  correction.edit.changes.emplace_back(ReplaceText{{claim.block, respelling->span}, respelling->text});
  if (quantity.sign == Sign::brackets && std::string_view(block.text).substr(span.end).starts_with(')') &&
      !changes_sign)
    ++span.end;
  if (report.marks && !is_marked_corrected(report.document, claim.place()))
    correction.edit.changes.emplace_back(mark_after({claim.block, span}, report));
  return correction;
}

InsertText mark_after(Place number, const Report& report) {
  return {.after = number,
          .text = " " + std::string(takes_korean_marks(report) ? korean_corrected_mark : corrected_mark),
          .is_small = !report.profile.mode.empty()};
}

bool was_flagged(std::string_view message, const Report& report) {
  const std::string& flags = report.corrections.earlier_flags;
  return !flags.empty() && (contains(flags, letters_and_digits(message)) ||
                            contains(flags, letters_and_digits(in_korean(message))));
}

void offer(Finding& finding, std::optional<Fix> edit, std::string objection, const Report& report) {
  if (objection.empty() && was_flagged(finding.message, report) &&
      (was_flagged(corrected_mark, report) || was_flagged(excluded_mark, report)))
    objection = "it was only flagged before other numbers were corrected";
  (objection.empty() ? finding.fix : finding.suggestion) = std::move(edit);
  if (!objection.empty()) finding.detail += "; not rewritten, since " + objection;
}

}  // namespace rl
