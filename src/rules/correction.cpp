#include "rules/correction.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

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

// "a" or "an", as the number is spoken. Empty if it opens with letters, whose sound is not known.
std::string_view article_for(std::string_view number) {
  const std::size_t first = number.find_first_of("0123456789");
  const std::string_view prefix = number.substr(0, first);
  if (first == std::string_view::npos || std::ranges::any_of(prefix, is_letter)) return {};
  if (prefix.find_first_of("+-.") != std::string_view::npos || contains(prefix, "−")) return "a";
  number.remove_prefix(first);
  const std::size_t digits = std::min(number.find_first_not_of("0123456789"), number.size());
  const bool is_eleven_or_eighteen =
      digits % 3 == 2 && (number.starts_with("11") || number.starts_with("18"));
  return number.starts_with('8') || is_eleven_or_eighteen ? "an" : "a";
}

// "an 18.5% margin" becomes "a 16.5% margin".
std::optional<ReplaceText> article_change(const Claim& claim, const Block& block, TextSpan span,
                                          std::string_view corrected) {
  const std::string_view old_article = article_for(span.of(block.text));
  std::string article(article_for(corrected));
  if (old_article.empty() || article.empty() || article == old_article || span.start <= old_article.size())
    return std::nullopt;
  const TextSpan word{span.start - old_article.size() - 1, span.start - 1};
  if (block.text[word.end] != ' ' || !equals_ignoring_case(word.of(block.text), old_article) ||
      (word.start > 0 && !contains(" (\n", {&block.text[word.start - 1], 1})))
    return std::nullopt;
  // An article has a noun to follow, and a capital only at the start: "Class A 12%", "A 12% and B 9%".
  const std::string_view after = std::string_view(block.text).substr(span.end);
  if (after.size() < 2 || !contains(" -", after.substr(0, 1)) || !is_letter(after[1])) return std::nullopt;
  if (is_upper(block.text[word.start])) {
    const auto follows = [&](const char* next) { return after.starts_with(next); };
    if (word.start != claim.sentence.start ||
        std::ranges::any_of(std::array{" and ", " or ", " vs"}, follows))
      return std::nullopt;
    article.front() = 'A';
  }
  return ReplaceText{{claim.block, word}, std::move(article)};
}

// An earlier run's corrections must not be the proof for a number that it left alone. A tie needs no such
// proof.
std::string objection_from_earlier_run(const Finding& finding, const Report& report) {
  if (!was_flagged(finding.message, report)) return {};
  const Claim* claim = finding.place ? claim_at(report.claims, *finding.place) : nullptr;
  if (claim != nullptr && claim->is_explicit) return {};
  for (const std::string_view mark : {corrected_mark, excluded_mark, korean_excluded_mark}) {
    if (was_flagged(mark, report)) return "it was only flagged before other numbers were corrected";
  }
  return report.marks ? "" : "it was only flagged before, and corrections may have gone unmarked";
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
  if (auto article = article_change(claim, block, span, correction.edit.title))
    correction.edit.changes.emplace_back(std::move(*article));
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
  if (objection.empty()) objection = objection_from_earlier_run(finding, report);
  (objection.empty() ? finding.fix : finding.suggestion) = std::move(edit);
  if (!objection.empty()) finding.detail += "; not rewritten, since " + objection;
}

}  // namespace rl
