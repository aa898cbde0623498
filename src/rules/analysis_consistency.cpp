// What a rendered report takes from its analysis result besides labelled figures: the verdict, the analysis's
// own passages, and the points of its charts.
#include <fmt/core.h>

#include <algorithm>

#include "binding/binder.hpp"
#include "binding/printed/figures.hpp"
#include "binding/printed/ties.hpp"
#include "data/embedded.hpp"
#include "language/phrases.hpp"
#include "rules/correction.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

using printed::LabelReader;
using printed::Setting;
using printed::Words;

constexpr const char* item = "analysis-consistency";
constexpr std::size_t longest_verdict_line = 160;

const Phrases& verdict_phrases() {
  static const Phrases phrases = [] {
    const Value& vocabulary = embedded_value("binding/printed/words.toml");
    Value words = vocabulary["verdicts"];
    for (const Value& verdict : vocabulary["verdicts"].items()) {
      for (const Value& word : vocabulary["same"][verdict.text()].items()) words.push(word);
    }
    return Phrases(words);
  }();
  return phrases;
}

bool is_beside_score(const Report& report, const LabelReader& reader, BlockId block) {
  const std::size_t card = reader.card_of(block);
  const Box box = card == no_index ? Box{.first = block, .end = block + 1} : report.document.boxes[card];
  const auto& claims = report.claims.claims;
  return std::any_of(std::ranges::lower_bound(claims, box.first, {}, &Claim::block),
                     std::ranges::lower_bound(claims, box.end, {}, &Claim::block), [&](const Claim& claim) {
                       return claim.fact && report.facts.facts[*claim.fact].key == "rr_score";
                     });
}

// The same words grade risks and sum up other analysts, so it must be labelled, or stand where a verdict
// does.
bool is_own_verdict(const Report& report, const LabelReader& reader, Place place, const Setting& setting) {
  const Block& block = report.document.blocks[place.block];
  const TextSpan field = printed::field_around(block.text, place.span);
  Words words = reader.read(TextSpan{field.start, place.span.start}.of(block.text)).words;
  words.merge(reader.read(TextSpan{place.span.end, field.end}.of(block.text)).words);
  const std::size_t card = reader.card_of(place.block);
  const bool is_card_field = card != no_index && report.document.boxes[card].first + 1 == place.block &&
                             !is_beside_score(report, reader, place.block);
  const Words& label = is_card_field ? setting.card.words : setting.headers.words;
  words.insert(label.begin(), label.end());
  std::erase_if(words, [](const std::string& word) { return word == "rr" || is_digit(word.front()); });
  if (setting.is_header || setting.headings.contains("analyst") || setting.headings.contains("change"))
    return false;
  if (!words.empty()) return words == Words{"verdict"};
  return reader.is_in_banner(place.block) || is_beside_score(report, reader, place.block);
}

void check_verdicts(const Report& report, LabelReader& reader, Outcome& outcome) {
  for (BlockId id = 0; id < report.document.blocks.size(); ++id) {
    const Block& block = report.document.blocks[id];
    if (block.text.size() > longest_verdict_line || block.quoted) continue;
    for (const TextSpan span : verdict_phrases().find_all(block.text)) {
      const Setting setting = reader.setting_of(id);
      if (setting.company == no_index || !is_own_verdict(report, reader, {id, span}, setting)) continue;
      const Company& company = report.facts.companies[setting.company];
      const std::string_view shown = span.of(block.text);
      if (!verdict_phrases().is(company.verdict) ||
          printed::words_of(shown) == printed::words_of(company.verdict))
        continue;
      Finding finding{.severity = Severity::blocker,
                      .message = fmt::format("the verdict on {} is \"{}\" here but \"{}\" in the analysis",
                                             company.ticker, shown, company.verdict),
                      .place = Place{id, span},
                      .metric = "verdict",
                      .detail = "verdict"};
      offer(finding, Fix{company.verdict, {ReplaceText{{id, span}, company.verdict}}, FixStage::numbers},
            "the report's argument may rest on it", report);
      outcome.findings.push_back(flagged(std::move(finding), item));
    }
  }
}

Finding misquoted(const Report& report, const Misquotation& misquotation) {
  const Claim& claim = report.claims.claims[misquotation.claim];
  const Place numeral{claim.block, misquotation.numeral};
  Fix fix{misquotation.right, {ReplaceText{numeral, misquotation.right}}, FixStage::numbers};
  if (report.marks) fix.changes.emplace_back(mark_after(claim.place(), report));
  Finding finding{.severity = Severity::blocker,
                  .message = fmt::format("this passage has {} here but {} in the analysis",
                                         report.document.text(numeral), misquotation.right),
                  .place = claim.place(),
                  .detail = misquotation.path};
  offer(finding, std::move(fix), {}, report);
  return flagged(std::move(finding), item);
}

// A chart of prices names each point by a scenario alone, or "Current".
std::vector<FactId> facts_of_point(const Report& report, const printed::Figures& figures, const Words& series,
                                   Words point, Quantity quantity) {
  Setting setting{.company = 0};
  if (series.contains("price") && point == Words{"current"}) {
    const auto price = printed::price_of(0, report.facts, report.claims);
    return price ? std::vector{*price} : std::vector<FactId>();
  }
  if (series.contains("price")) {
    point.insert("target");
  } else {
    point.insert(series.begin(), series.end());
  }
  std::vector<FactId> facts;
  for (const Kind kind : {Kind::money, Kind::percent}) {
    quantity.kind = kind;
    for (const printed::Match match : figures.named(point, quantity, setting)) facts.push_back(match.fact);
  }
  return facts;
}

// One finding a series, for its first wrong point. A script is never rewritten.
std::optional<Finding> check_series(const Report& report, const printed::Figures& figures,
                                    const ChartSeries& series) {
  const Words name = printed::words_of(series.name);
  for (std::size_t i = 0; i < series.values.size(); ++i) {
    const auto quantity = parse_quantity(series.values[i]);
    if (!quantity) continue;
    const std::vector<FactId> facts =
        facts_of_point(report, figures, name, printed::words_of(series.labels[i]), *quantity);
    const auto is_shown = [&](FactId id) {
      return printed::shows(*quantity, figures.expected(id, *quantity));
    };
    if (facts.empty() || std::ranges::any_of(facts, is_shown)) continue;
    const Fact& fact = report.facts.facts[facts.front()];
    return flagged({.message = fmt::format(
                        "the chart of \"{}\" plots {} at \"{}\", but the data has {}", series.name,
                        series.values[i], series.labels[i],
                        display_value(fact, report.claims.fact_descriptions[facts.front()], report.facts)),
                    .metric = fact.key,
                    .detail = fact.path},
                   item);
  }
  return std::nullopt;
}

}  // namespace

Outcome analysis_consistency(const Report& report, const Value& /*options*/) {
  if (report.facts.companies.empty()) return skip_without_data();
  if (!report.claims.data_doubt.empty()) return skip(report.claims.data_doubt);
  Outcome outcome;
  LabelReader reader(report.document, report.facts, report.claims);
  check_verdicts(report, reader, outcome);
  for (const Misquotation& misquotation : report.claims.misquotations)
    outcome.findings.push_back(misquoted(report, misquotation));
  if (report.document.charts.empty() || report.facts.companies.size() > 1) return outcome;
  const printed::Figures figures(report.facts, reader);
  for (const ChartSeries& series : report.document.charts) {
    if (auto finding = check_series(report, figures, series)) outcome.findings.push_back(std::move(*finding));
  }
  return outcome;
}

}  // namespace rl::rules
