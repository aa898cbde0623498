#include "rules/scenarios/sets.hpp"

#include <algorithm>
#include <array>

#include "rules/words.hpp"
#include "text/strings.hpp"

namespace rl::rules {

namespace {

Phrases names_of(std::string_view scenario) {
  const Value& words = embedded_value("language/vocabulary/words.toml");
  std::string names;
  for (const char* table : {"scenarios", "loose_scenarios", "scenarios_in_sets"})
    names += words[table][scenario].text() + ",";
  return Phrases::literal(names);
}

}  // namespace

std::optional<CaseName> case_name_at(std::string_view text, std::size_t at) {
  static const std::array names = {names_of("strong_bear"), names_of("bear"), names_of("base"),
                                   names_of("bull"), names_of("strong_bull")};
  static const Phrases case_words = listed("case");
  static const Phrases speakers = listed("speakers");
  int rank = -3;
  for (const Phrases& list : names) {
    ++rank;
    const std::size_t end = at + list.size_at(text, at);
    if (end == at) continue;
    const std::size_t next =
        end + (text.substr(end).starts_with(' ') || text.substr(end).starts_with('-') ? 1 : 0);
    if (speakers.size_at(text, next) > 0) return std::nullopt;
    if (const std::size_t size = case_words.size_at(text, next)) return CaseName{rank, {at, next + size}};
    if (!is_hangul(character_at(text, end).code) && !is_hangul(character_before(text, at).code))
      return CaseName{rank, {at, end}};
  }
  return std::nullopt;
}

std::optional<CaseName> case_name_of(std::string_view label) {
  static const Phrases case_words = listed("case");
  static const Phrases bulls = listed("bull_labels");
  static const Phrases bears = listed("bear_labels");
  label = first_bytes(label, 64);
  std::string_view rest = bare(label);
  rest = bare(rest.substr(case_words.size_at(rest)));
  // "1.", "A:" or the "30%" of "30% bull".
  const std::size_t digits = std::min(rest.find_first_not_of("0123456789.%"), rest.size());
  const bool is_lettered = rest.size() > 2 && is_upper(rest[0]) && contains(".:)", rest.substr(1, 1));
  rest = bare(rest.substr(is_lettered ? 1 : digits));
  if (rest.empty()) return std::nullopt;
  const auto at = static_cast<std::size_t>(rest.data() - label.data());
  if (bulls.is(rest) || bears.is(rest)) return CaseName{bulls.is(rest) ? 1 : -1, {at, at + rest.size()}};
  return case_name_at(label, at);
}

bool has_both_sides(const std::vector<Case>& cases) {
  return std::ranges::any_of(cases, [](const Case& each) { return each.rank.value_or(0) > 0; }) &&
         std::ranges::any_of(cases, [](const Case& each) { return each.rank.value_or(0) < 0; });
}

bool may_be_probability(const Figure& figure) {
  return figure.is(Kind::percent) && figure.is_point() && !figure.is_signed() && figure.quantity.shown <= 100;
}

std::vector<ScenarioSet> find_scenario_sets(const Figures& figures) {
  std::vector<ScenarioSet> sets;
  find_table_sets(figures, sets);
  find_text_sets(figures, sets);
  find_listed_sets(figures, sets);
  std::ranges::stable_sort(sets, {}, &ScenarioSet::first);
  return sets;
}

}  // namespace rl::rules
