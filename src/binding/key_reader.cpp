#include "binding/key_reader.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "quantity/scan_period.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

// A key's words, less a closing "_m" or "_b", which is its unit.
std::string words_of_key(std::string key) {
  std::ranges::replace(key, '_', ' ');
  if (key.size() > 2 && key[key.size() - 2] == ' ' && contains("kmbt", key.substr(key.size() - 1)))
    key.resize(key.size() - 2);
  return key;
}

Measure measure_of(const Fact& fact) {
  if (fact.kind == Kind::percent) return Measure::percent;
  if (fact.kind == Kind::multiple) return Measure::multiple;
  if (fact.kind == Kind::count) return Measure::count;
  return fact.kind == Kind::money && fact.scale > 1 ? Measure::total : Measure::any;
}

void name_metric(Lexicon& lexicon, std::string_view name, const Metric& metric) {
  if (name.ends_with('s') && name.size() > 3 && !lexicon.knows(name.substr(0, name.size() - 1)))
    name.remove_suffix(1);
  lexicon.define(name) = {.senses = {{&metric}}};
}

class KeyReader {
 public:
  KeyReader(Lexicon& lexicon, Stems& stems) : lexicon_(lexicon), stems_(stems), lexer_{lexicon} {}

  KnownFact read(const Fact& fact) {
    static const Metric unnamed;
    if (fact.origin == Origin::printed) return {.metric = &unnamed};
    const auto [key, is_new] = keys_.try_emplace({fact.key, fact.kind, fact.scale});
    if (is_new) key->second = read_key(fact);
    auto [known, evidence] = key->second;
    if (const Period period = period_of(fact); period.kind != PeriodKind::none) evidence.date(period);
    if (const auto end = scan_period(fact.period_end, 0)) known.period_end = end->period;
    known.qualifiers = effective_qualifiers(evidence, *known.metric, lexicon_);
    known.period = evidence.period;
    if (fact.origin == Origin::detail && !is_dated(known.period) && known.period_end.year != 0)
      known.period = known.period_end;
    for (const std::string& name : fact.names) add_name(name, known);
    return known;
  }

  // Only once every key is read, so that none is read through another's name.
  void teach_new_names() {
    for (const auto& [name, metric] : new_names_) {
      const bool has_firm_sense =
          lexicon_.knows(name) && !std::ranges::all_of(lexicon_.define(name).senses, &Sense::loose);
      if (has_firm_sense) {
        lexicon_.define(name).senses.push_back({metric});
      } else {
        name_metric(lexicon_, name, *metric);
      }
    }
  }

 private:
  struct Key {
    KnownFact known;
    Evidence evidence;
  };

  Key read_key(const Fact& fact) {
    // In capitals, so that "pe" and "ev" are read as a report's "PE" and "EV" are.
    const std::string text = to_upper(words_of_key(fact.key));
    for (const std::string_view word : split(text, ' ')) teach_span(word);
    const Sentence words = lexer_.read(text, {0, text.size()}, {}, true);
    Phrase phrase = read_phrase(words);
    Evidence& evidence = phrase.evidence;
    if (evidence.stance == Stance::change && fact.kind == Kind::percent && phrase.names_metric() &&
        evidence.senses.front().metric->is_amount()) {
      evidence.stance = Stance::level;
      evidence.qualify(lexicon_.qualifier("growth"));
    }
    KnownFact known{.metric = metric_of(phrase, words, fact), .scenario = evidence.scenario};
    for (const Token& token : words.tokens) stems_.add_plainest(token, known.stems);
    if (known.metric == nullptr) {
      known.is_own = true;
      evidence.qualifiers.clear();
      add_own_metric(known, evidence, words, fact);
    } else {
      for (const Token& token : words.tokens) {
        if (token.is(Role::unknown, Role::name)) evidence.qualify(own_qualifier(token.text));
      }
    }
    if (evidence.stance == Stance::forecast) evidence.qualify(lexicon_.qualifier("forward"));
    return {std::move(known),
            {.qualifiers = evidence.qualifiers, .period = evidence.period, .stance = evidence.stance}};
  }

  Period period_of(const Fact& fact) {
    const auto [period, is_new] = periods_.try_emplace(fact.period);
    if (is_new)
      period->second =
          read_phrase(lexer_.read(fact.period, {0, fact.period.size()}, {}, true)).evidence.period;
    return period->second;
  }

  // The vocabulary's metric, if the key names just one that suits the fact's unit.
  const Metric* metric_of(const Phrase& phrase, const Sentence& words, const Fact& fact) const {
    const Evidence& evidence = phrase.evidence;
    const bool is_level = evidence.stance == Stance::level || evidence.stance == Stance::forecast;
    const bool is_clear =
        !evidence.cues.blur_label() && words.numbers.empty() && evidence.other_subject.empty();
    if (!is_level || !is_clear) return nullptr;
    const bool is_growth = evidence.of_family("growth") != nullptr;
    const Quantity shape{.scale = fact.scale.value_or(1), .kind = fact.kind, .has_scale = fact.scale > 1};
    std::vector<Sense> senses = phrase.names_metric() ? evidence.senses : phrase.fallback;
    std::erase_if(senses, [&](const Sense& sense) {
      return is_growth ? !sense.metric->is_amount() : !sense.metric->fits(shape);
    });
    if (const auto firm = std::ranges::find(senses, false, &Sense::loose); firm != senses.end())
      return firm->metric;
    if (fact.kind == Kind::plain && senses.size() == 2 &&
        senses.front().metric->is_amount() != senses.back().metric->is_amount()) {
      std::erase_if(senses, [](const Sense& sense) { return !sense.metric->is_amount(); });
    }
    const bool is_evident = phrase.unknown == 0 && (senses.size() == 1 || (!senses.empty() && is_growth));
    return is_evident ? senses.front().metric : nullptr;
  }

  // The "3Y" of a key is a qualifier, which a report may spell "3-year" or "3년".
  void teach_span(std::string_view word) {
    constexpr std::array<std::array<std::string_view, 4>, 3> spellings = {
        {{"Y", "year", "yr", "년"}, {"M", "month", "mo", "개월"}, {"D", "day", "day", "일"}}};
    const std::size_t digits = word.find_first_not_of("0123456789");
    if (digits == 0 || digits > 3 || digits + 1 != word.size() || lexicon_.knows(word)) return;
    for (const auto& units : spellings) {
      if (!word.ends_with(units.front())) continue;
      const Qualifier* span = own_qualifier(word);
      for (const std::string_view unit : units)
        lexicon_.define(std::string(word.substr(0, digits)).append(unit)) = {.role = Role::qualifier,
                                                                             .qualifier = span};
    }
  }

  const Qualifier* own_qualifier(std::string_view word) {
    if (word.size() > 3 && word.ends_with('S') && !lexicon_.knows(word.substr(0, word.size() - 1)))
      word.remove_suffix(1);
    Term& term = lexicon_.define(word);
    if (term.qualifier == nullptr)
      term = {.role = Role::qualifier, .qualifier = &lexicon_.add_qualifier({to_lower(word), "segment"})};
    return term.qualifier;
  }

  // A key outside the vocabulary is a metric of its own, named by its words less its period and basis.
  void add_own_metric(KnownFact& known, Evidence& evidence, const Sentence& words, const Fact& fact) {
    std::vector<std::string> name;
    for (const Token& token : words.tokens) {
      const bool is_basis =
          token.is(Role::qualifier) && !token.in_family("segment") && !token.in_family("statistic");
      const bool is_unit = token.is(Role::filler) && parse_unit(token.text) && &token == &words.tokens.back();
      if (is_basis) evidence.qualify(token.term->qualifier);
      if (is_basis || is_unit || token.is(Role::period, Role::scenario, Role::open, Role::close)) continue;
      name.push_back(to_lower(token.text));
    }
    const std::string phrase = name.empty() ? to_lower(words.block_text) : join(name, " ");
    const bool is_growth = evidence.of_family("growth") != nullptr;
    const Metric*& metric = own_metrics_[phrase];
    if (metric == nullptr) {
      std::string key = phrase;
      std::ranges::replace(key, ' ', '_');
      metric = &lexicon_.add_metric(
          {.key = key, .name = phrase, .measure = is_growth ? Measure::any : measure_of(fact)});
      if (!lexicon_.knows(phrase) || lexicon_.define(phrase).role == Role::metric)
        new_names_.emplace_back(phrase, metric);
      if (name.size() == 2 && name.back() == "count" && !lexicon_.knows(name.front()))
        new_names_.emplace_back(name.front(), metric);
    }
    known.metric = metric;
  }

  void add_name(const std::string& name, const KnownFact& known) {
    if (known.qualifiers.empty() && known.scenario.empty()) {
      new_names_.emplace_back(name, known.metric);
    } else if (!lexicon_.knows(name)) {
      Term& term = lexicon_.define(name) = {.senses = {{known.metric}}};
      term.implied = known.qualifiers;
    }
  }

  Lexicon& lexicon_;
  Stems& stems_;
  Lexer lexer_;
  std::map<std::tuple<std::string_view, Kind, std::optional<double>>, Key> keys_;  // a series repeats its key
  std::map<std::string_view, Period> periods_;
  std::map<std::string, const Metric*> own_metrics_;
  std::vector<std::pair<std::string, const Metric*>> new_names_;
};

void teach_names(Lexicon& lexicon, std::span<const MetricNames> names) {
  for (const MetricNames& entry : names) {
    const Metric* metric = lexicon.metric(entry.metric);
    if (metric == nullptr) {
      metric = &lexicon.add_metric(
          {.key = entry.metric, .name = entry.names.empty() ? entry.metric : entry.names.front()});
      name_metric(lexicon, entry.metric, *metric);
    }
    for (const std::string& name : entry.names) name_metric(lexicon, name, *metric);
  }
}

}  // namespace

std::vector<KnownFact> read_keys(const Facts& facts, std::span<const MetricNames> names, Lexicon& lexicon,
                                 Stems& stems) {
  teach_names(lexicon, names);
  KeyReader reader(lexicon, stems);
  std::vector<KnownFact> known;
  known.reserve(facts.facts.size());
  for (const Fact& fact : facts.facts) known.push_back(reader.read(fact));
  reader.teach_new_names();
  return known;
}

}  // namespace rl
