#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "binding/binder.hpp"
#include "language/lexicon.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::string with_spaces(std::string key) {
  std::ranges::replace(key, '_', ' ');
  return key;
}

Kind kind_of(const Fact& fact, const Description& description) {
  if (fact.kind != Kind::plain) return fact.kind;
  if (std::ranges::find(description.qualifiers, "growth") != description.qualifiers.end())
    return Kind::percent;
  const Metric* metric = BuiltInVocabulary::lexicon().metric(description.metric);
  if (metric == nullptr) return Kind::plain;
  if (metric->measure == Measure::multiple) return Kind::multiple;
  if (metric->measure == Measure::percent) return Kind::percent;
  const bool is_money =
      metric->measure == Measure::per_share || (metric->measure == Measure::total && fact.scale);
  return is_money ? Kind::money : Kind::plain;
}

}  // namespace

std::string display_name(const Description& description) {
  const Metric* metric = BuiltInVocabulary::lexicon().metric(description.metric);
  std::vector<std::string> words;
  if (!description.entity.empty()) words.push_back(description.entity);
  if (!description.scenario.empty()) words.push_back(with_spaces(description.scenario));
  const auto follows = [](std::string_view key) {
    return key == "growth" || key == "guidance" || key == "surprise" || key == "per_share";
  };
  for (const std::string& qualifier : description.qualifiers) {
    if (!follows(qualifier)) words.push_back(with_spaces(qualifier));
  }
  words.push_back(metric == nullptr ? with_spaces(description.metric) : metric->name);
  for (const std::string& qualifier : description.qualifiers) {
    if (follows(qualifier)) words.push_back(with_spaces(qualifier));
  }
  if (description.period.kind > PeriodKind::current)
    words.push_back("(" + to_string(description.period) + ")");
  return join(words, " ");
}

std::string display_value(const Fact& fact, const Description& description, const Facts& facts) {
  if (!fact.value) return "no value";
  const std::string& currency = facts.currency_of(fact);
  return format_value(fact.in_base_units(), kind_of(fact, description), currency);
}

std::vector<std::string> explain(const Claim& claim, const Document& document, const Facts& facts) {
  std::vector<std::string> lines;
  const Description& description = claim.description;
  if (claim.tick == Tick::derived) return {"it follows from " + claim.source};
  if (claim.tick == Tick::wrong && !claim.fact) return {claim.source};
  if (claim.tick == Tick::traced) return {"its value stands in " + claim.source};
  if (claim.tick == Tick::accepted) return {"accepted by " + claim.source};
  if (claim.is_explicit && !claim.fact) return {"tied to the formula " + claim.source};
  if (claim.is_explicit) return {"a tie says that it is " + claim.source};
  if (claim.reading == nullptr) return claim.notes;
  if (description.metric.empty()) return {"no metric is named beside it"};
  lines.push_back("read as " + display_name(description));
  if (claim.label) lines.back() += fmt::format(", from \"{}\"", document.text(*claim.label));
  if (description.stance != Stance::level && claim.notes.empty())
    lines.push_back(fmt::format("its stance is {}", name_of(description.stance)));
  if (claim.fact) {
    const Fact& fact = facts.facts[*claim.fact];
    Fact shown = fact;
    if (claim.quantity.kind == Kind::percent && fact.kind == Kind::plain && fact.value &&
        std::abs(claim.expected) > std::abs(*fact.value))
      shown.value = *fact.value * 100;
    lines.push_back(fact.excluded ? fact.key + " is excluded from the data"
                                  : fmt::format("{} is {} in the data", fact.key,
                                                display_value(shown, description, facts)));
  } else if (claim.notes.empty()) {
    lines.emplace_back(facts.facts.empty() ? "there is no data" : "it could not be tied to the data");
  }
  if (claim.scale_unchecked) lines.emplace_back("its scale was not checked, since it or the data gives none");
  lines.insert(lines.end(), claim.notes.begin(), claim.notes.end());
  return lines;
}

std::string source_of(const Fact& fact, const Facts& facts) {
  if (fact.file >= facts.files.size()) return fact.path;
  const std::string& file = facts.files[fact.file];
  return file.substr(file.rfind('/') + 1) + " " + (fact.path.empty() ? fact.key : fact.path);
}

std::string_view name_of(Tick tick) {
  constexpr std::array<std::string_view, tick_count> names = {"tied",     "close", "traced", "derived",
                                                              "accepted", "wrong", "open"};
  return names.at(static_cast<std::size_t>(tick));
}

std::string_view name_of(Status status) {
  constexpr std::array<std::string_view, 4> names = {"unbound", "verified", "mismatch", "excluded"};
  return names.at(static_cast<std::size_t>(status));
}

std::string_view name_of(Confidence confidence) {
  constexpr std::array<std::string_view, 3> names = {"unbound", "likely", "certain"};
  return names.at(static_cast<std::size_t>(confidence));
}

std::string_view name_of(Stance stance) {
  constexpr std::array<std::string_view, 8> names = {"level", "change",   "forecast", "threshold",
                                                     "range", "scenario", "operand",  "share"};
  return names.at(static_cast<std::size_t>(stance));
}

}  // namespace rl
