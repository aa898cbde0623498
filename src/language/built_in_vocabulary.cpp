#include <algorithm>
#include <array>
#include <stdexcept>

#include "data/embedded.hpp"
#include "language/lexicon.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr auto role_names = std::to_array<std::string_view>(
    {"filler",    "subject",        "pronoun", "verb",     "of",        "in",         "at",
     "by",        "from",           "to",      "versus",   "against",   "and",        "clause",
     "up",        "down",           "change",  "forecast", "condition", "assumption", "threshold",
     "peer",      "share",          "other",   "about",    "at_least",  "at_most",    "negative",
     "numbering", "company_suffix", "topic",   "into",     "since",     "byline",     "dateline"});
static_assert(role_names.size() == static_cast<std::size_t>(Role::dateline) + 1);

constexpr auto measure_names = std::to_array<std::string_view>(
    {"total", "per_share", "percent", "multiple", "ratio", "count", "number", "any"});

constexpr auto period_names = std::to_array<std::string_view>(
    {"none", "current", "trailing", "year", "half", "quarter", "month", "day", "earlier", "later"});

template <class Enum, std::size_t Size>
Enum named(const std::array<std::string_view, Size>& names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end())
    throw std::logic_error("the vocabulary has an unknown name: " + std::string(name));
  return static_cast<Enum>(found - names.begin());
}

std::vector<std::string_view> words_of(const Value& list) {
  std::vector<std::string_view> words = split(list.text(), ',');
  for (std::string_view& word : words) word = trim(word);
  return words;
}

// A phrase keeps the first role that it is given.
template <class Describe>
void define_words(Lexicon& lexicon, const Value& list, Role role, Describe describe) {
  const auto define = [&](std::string_view phrase) {
    Term& term = lexicon.define(phrase);
    term.numbering = term.numbering || role == Role::numbering;
    if (term.role != Role::metric) return;
    term.role = role;
    describe(term);
  };
  for (std::string_view word : words_of(list)) {
    const bool is_verb = word.ends_with('*');
    if (is_verb) word.remove_suffix(1);
    define(word);
    if (!is_verb) continue;
    if (word.ends_with('e')) word.remove_suffix(1);
    define(std::string(word) + "ed");
    define(std::string(word) + "ing");
  }
}

void add_words(Lexicon& lexicon, const Value& words) {
  for (const auto& [key, entry] : words["qualifiers"].members()) {
    const Qualifier& qualifier =
        lexicon.add_qualifier({key, entry["family"].text(), entry["usual"].is_true()});
    define_words(lexicon, entry["names"], Role::qualifier, [&](Term& term) { term.qualifier = &qualifier; });
  }
  for (const Member& scenario : words["scenarios"].members()) {
    define_words(lexicon, scenario.value, Role::scenario, [&](Term& term) { term.scenario = scenario.key; });
  }
  for (const Member& scenario : words["loose_scenarios"].members()) {
    define_words(lexicon, scenario.value, Role::filler, [&](Term& term) { term.scenario = scenario.key; });
  }
  for (const auto& [key, list] : words["periods"].members()) {
    const auto kind = named<PeriodKind>(period_names, key);
    define_words(lexicon, list, Role::period, [&](Term& term) { term.period = kind; });
  }
  for (const auto& [key, list] : words["directions"].members()) {
    define_words(lexicon, list, named<Role>(role_names, key),
                 [](Term& term) { term.is_plain_direction = true; });
  }
  for (const auto& [key, list] : words["roles"].members()) {
    define_words(lexicon, list, named<Role>(role_names, key), [](Term& /*term*/) {});
  }
  for (const std::string_view segment : words_of(words["segments"]["names"])) {
    const std::vector<std::string_view> names = split(segment, '=');
    const Qualifier& qualifier = lexicon.add_qualifier({to_lower(names.front()), "segment"});
    for (const std::string_view name : names)
      lexicon.define(name) = {.role = Role::qualifier, .qualifier = &qualifier};
  }
}

std::string with_days(std::string text, std::string_view days) {
  const std::size_t at = days.empty() ? std::string::npos : text.find('#');
  return at == std::string::npos ? text : text.replace(at, 1, days);
}

void add_metric(Lexicon& lexicon, const Member& entry, std::string_view days) {
  const Value& fields = entry.value;
  Metric& metric = lexicon.add_metric({.key = with_days(entry.key, days),
                                       .name = with_days(fields["names"].items().front().text(), days),
                                       .measure = named<Measure>(measure_names, fields["measure"].text())});
  for (const Value& trait : fields["traits"].items()) {
    metric.market = metric.market || trait.text() == "market";
    metric.balance = metric.balance || trait.text() == "balance";
    metric.outflow = metric.outflow || trait.text() == "outflow";
    metric.outlook = metric.outlook || trait.text() == "outlook";
  }
  if (Metric* amount = lexicon.own_metric(fields["margin_of"].text())) amount->margin = &metric;
  if (const auto ends = fields["ends"].items(); !ends.empty()) {
    metric.low_end = lexicon.metric(ends.front().text());
    metric.high_end = lexicon.metric(ends.back().text());
    for (const Value& end : ends) lexicon.own_metric(end.text())->range = &metric;
  }
  for (const auto& [written, meant] : fields["reads"].members()) {
    Metric::Reading& reading = metric.readings.emplace_back(Metric::Reading{lexicon.qualifier(written)});
    for (const Value& key : meant.items()) reading.meant.push_back(lexicon.qualifier(key.text()));
  }
  for (const std::string_view list : {"names", "loose", "losses"}) {
    for (const Value& name : fields[list].items()) {
      Term& term = days.empty() ? lexicon.define(name.text()) : lexicon.define(with_days(name.text(), days));
      const bool says_now = name.text().starts_with("current ") || name.text().starts_with("현재");
      if (says_now && metric.market) term.period = PeriodKind::current;
      if (list != "loose") term.role = Role::metric;
      if (metric.measure == Measure::multiple || metric.measure == Measure::ratio) term.is_quotient = true;
      if (!term.senses.empty() && term.senses.back().metric == &metric) continue;
      term.senses.push_back({&metric, list == "loose", list == "losses"});
    }
  }
}

}  // namespace

const Lexicon& BuiltInVocabulary::lexicon() {
  // Never destroyed: a process that checks one report should not spend time taking this apart.
  static const Lexicon& built_in = *[] {
    auto* lexicon = new Lexicon(Lexicon::Empty{});
    const Value& words = embedded_value("language/vocabulary/words.toml");
    add_words(*lexicon, words);
    for (const Member& metric : embedded_value("language/vocabulary/metrics.toml")["metrics"].members()) {
      if (!metric.value.has("days")) add_metric(*lexicon, metric, "");
      for (const Value& days : metric.value["days"].items()) {
        add_metric(*lexicon, metric, std::to_string(static_cast<int>(days.number().value_or(0))));
      }
    }
    for (const std::string_view word : words_of(words["capitals"]))
      lexicon->define(word).needs_capitals = true;
    for (const auto& [role, list] : words["particles"].members()) {
      for (const std::string_view particle : words_of(list)) {
        lexicon->terms_.push_back({.role = named<Role>(role_names, role)});
        lexicon->particles_.set_value(lexicon->particles_.add(PhraseTrie::root, particle),
                                      static_cast<std::uint32_t>(lexicon->terms_.size()));
      }
    }
    const Value& endings = words["endings"];
    lexicon->endings_ = {words_of(endings["verb"]), words_of(endings["condition"]),
                         words_of(endings["clause"]), words_of(endings["adjective"]),
                         words_of(endings["company"])};
    return lexicon;
  }();
  return built_in;
}

}  // namespace rl
