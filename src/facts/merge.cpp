// Joins what several files say into one company for each ticker and one fact for each figure.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "facts/company.hpp"
#include "facts/readers.hpp"
#include "quantity/units.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

void add_new(std::vector<std::string>& list, const std::vector<std::string>& more) {
  if (more.empty()) return;
  std::unordered_set<std::string> seen(list.begin(), list.end());
  for (const std::string& item : more) {
    if (seen.insert(item).second) list.push_back(item);
  }
}

void fill(Company& company, const Company& other) {
  for (const auto field : {&Company::ticker, &Company::currency, &Company::analysis_date,
                           &Company::output_mode, &Company::data_mode, &Company::verdict}) {
    if ((company.*field).empty()) company.*field = other.*field;
  }
  if (company.fiscal_year_end == 0) company.fiscal_year_end = other.fiscal_year_end;
  if (company.texts.empty()) company.texts = other.texts;
  add_new(company.names, other.names);
  add_new(company.peers, other.peers);
}

// A spreadsheet drops a ticker's leading zeros.
std::string ticker_identity(const std::string& ticker) {
  return ticker.substr(std::min(ticker.find_first_not_of('0'), ticker.size()));
}

struct Key {
  std::string name;
  bool is_price = false;
};

// The pipeline calls the price by one name in its data and by another in its analysis.
Key read_key(std::string_view key) {
  const std::string name = normal_key(key);
  return {name == "price_at_analysis" ? "price" : name, field_named(key, Level::company) == Field::price};
}

// The facts of one company and key.
struct Series {
  std::map<std::string, FactId> by_period;
  bool is_validated = false;
  bool is_excluded = false;
};

class Merger {
 public:
  void add_named_companies(const DataReading& reading) {
    for (const Company& company : reading.found.companies) {
      if (!is_nameless(company) && !company.is_peer) fill(merged_.companies[place_of(company)], company);
    }
  }

  void add_peers(const DataReading& reading) {
    for (const Company& peer : reading.found.companies) {
      if (is_nameless(peer) || !peer.is_peer) continue;
      const std::size_t count = merged_.companies.size();
      const std::size_t place = place_of(peer);
      fill(merged_.companies[place], peer);
      if (place == count) merged_.companies[place].is_peer = true;
    }
  }

  void add_notes(const DataReading& reading) {
    merged_.notes.insert(merged_.notes.end(), reading.found.notes.begin(), reading.found.notes.end());
  }

  // What a file says of no company in particular holds for those that it names, or else for all.
  void add_nameless_companies(const DataReading& reading) {
    if (merged_.companies.empty()) merged_.companies.emplace_back();
    for (const Company& shared : reading.found.companies) {
      if (!is_nameless(shared)) continue;
      for (const std::size_t place : places_in(reading)) fill(merged_.companies[place], shared);
    }
  }

  // Takes them out of `reading`.
  void add_facts(DataReading& reading, bool analysis) {
    if (merged_.facts.empty()) merged_.facts.reserve(reading.found.facts.size());
    const std::vector<std::size_t> places = places_in(reading);
    std::vector<std::size_t> homes;
    for (const Company& company : reading.found.companies)
      homes.push_back(is_nameless(company) ? places.front() : place_of(company));
    for (Fact& fact : reading.found.facts) {
      if ((fact.origin == Origin::analysis) != analysis) continue;
      const Company& company = reading.found.companies[fact.company];
      if (is_nameless(company) && places.size() > 1) {
        lose(fact, "\"" + fact.key + "\" belongs to no company, and the data has several; give it a ticker");
        continue;
      }
      fact.company = homes[fact.company];
      add_fact(std::move(fact));
    }
  }

  Facts finish() {
    for (Fact& fact : merged_.facts) {
      if (fact.currency == any_dollar) fact.currency = dollar_of(fact.company);
    }
    const Fact* const first = merged_.facts.data();
    if (!disputed_.empty()) {
      std::erase_if(merged_.facts, [&](const Fact& fact) {
        return !fact.excluded && disputed_.contains(static_cast<FactId>(&fact - first));
      });
    }
    const auto is_excluded = [](const auto& each) { return each.second.is_excluded; };
    if (std::ranges::any_of(series_, is_excluded)) {
      for (Fact& fact : merged_.facts) {
        if (fact.origin != Origin::detail && series_of(fact).is_excluded) exclude(fact);
      }
    }
    for (std::size_t place = 0; place < merged_.companies.size(); ++place) {
      Company& company = merged_.companies[place];
      if (currencies_[place].erase(std::string(any_dollar)) > 0) currencies_[place].insert(dollar_of(place));
      if (company.currency.empty() && currencies_[place].size() == 1)
        company.currency = *currencies_[place].begin();
      if (company.currency == "KRW") company.ticker = with_leading_zeros(company.ticker);
      std::erase(company.names, company.ticker);
      std::erase(company.peers, company.ticker);
    }
    return std::move(merged_);
  }

 private:
  std::size_t place_of(const Company& company) {
    std::vector<std::string> names;
    if (!company.ticker.empty()) names.push_back(fold(ticker_identity(company.ticker)));
    for (const std::string& name : company.names) names.push_back(fold(name));
    std::size_t place = merged_.companies.size();
    for (const std::string& name : names) {
      const auto known = places_.find(name);
      if (known == places_.end()) continue;
      const std::string& ticker = merged_.companies[known->second].ticker;
      if (ticker.empty() || company.ticker.empty() ||
          ticker_identity(ticker) == ticker_identity(company.ticker)) {
        place = known->second;
        break;
      }
    }
    if (place == merged_.companies.size()) merged_.companies.emplace_back();
    for (std::string& name : names) places_.emplace(std::move(name), place);
    return place;
  }

  std::vector<std::size_t> places_in(const DataReading& reading) {
    std::vector<std::size_t> places;
    for (const Company& company : reading.found.companies) {
      if (!is_nameless(company) && !company.is_peer) places.push_back(place_of(company));
    }
    if (places.empty()) {
      for (std::size_t place = 0; place < merged_.companies.size(); ++place) {
        if (!merged_.companies[place].is_peer) places.push_back(place);
      }
    }
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
  }

  Series& series_of(const Fact& fact) { return series_[{fact.company, keys_[fact.key].name}]; }

  // Of two ways to write one figure, that with a unit and then that with more digits.
  static bool says_more(const Fact& fact, const Fact& held) {
    if (fact.scale.has_value() != held.scale.has_value()) return fact.scale.has_value();
    return fact.step * fact.scale.value_or(1) < held.step * held.scale.value_or(1);
  }

  // What a bare "$" means: the company's own dollar, or the only one that its figures name.
  std::string dollar_of(std::size_t company) {
    const auto is_dollar = [](const std::string& code) {
      return !code.empty() && same_currency("USD", code);
    };
    if (is_dollar(merged_.companies[company].currency)) return merged_.companies[company].currency;
    const std::unordered_set<std::string>& named = currencies_[company];
    return std::ranges::count_if(named, is_dollar) == 1 ? *std::ranges::find_if(named, is_dollar) : "USD";
  }

  void lose(const Fact& fact, std::string reason) {
    merged_.notes.push_back({fact.file, fact.path, std::move(reason), true});
  }

  void add_fact(Fact&& fact) {
    if (!fact.currency.empty()) currencies_[fact.company].insert(fact.currency);
    Series& series = series_of(fact);
    const bool priced = keys_[fact.key].is_price;
    if (fact.origin == Origin::analysis &&
        (series.is_validated || (priced && priced_.contains(fact.company))))
      return;
    if (priced) priced_.insert(fact.company);
    const bool excludes_all = fact.excluded && fact.period.empty() && fact.period_end.empty();
    series.is_excluded |= excludes_all;
    if (excludes_all && series.is_validated) return;
    series.is_validated |= fact.origin == Origin::validated;

    const auto [slot, is_new] =
        series.by_period.try_emplace(periods_[fact.period] + '\n' + fact.period_end, merged_.facts.size());
    if (is_new) {
      merged_.facts.push_back(std::move(fact));
      return;
    }
    Fact& held = merged_.facts[slot->second];
    const bool is_rival =
        held.value && fact.value && (fact.origin == held.origin && fact.origin != Origin::analysis);
    const bool agrees = is_rival && are_one_figure(held, fact);
    if (fact.origin != held.origin
            ? fact.origin < held.origin
            : !held.excluded && (fact.excluded || !held.value || (agrees && says_more(fact, held)))) {
      held = std::move(fact);
    } else if (is_rival && !agrees) {
      disputed_.insert(slot->second);
      lose(fact,
           fmt::format("\"{}\" is {} here but {} at {}; keep one, or tell them apart by period or ticker",
                       fact.key, *fact.value, *held.value, held.path));
    }
  }

  Facts merged_;
  std::unordered_map<std::string, std::size_t> places_;  // of companies, by ticker and by name
  std::unordered_map<std::size_t, std::unordered_set<std::string>> currencies_;
  Memo<read_key> keys_;
  Memo<normal_key> periods_;
  std::map<std::pair<std::size_t, std::string_view>, Series> series_;  // by company and name
  std::unordered_set<std::size_t> priced_;
  std::unordered_set<FactId> disputed_;
};

}  // namespace

Facts merge_readings(std::vector<DataReading> readings) {
  if (readings.empty()) return {};
  Merger merger;
  for (const DataReading& reading : readings) merger.add_named_companies(reading);
  for (const DataReading& reading : readings) merger.add_nameless_companies(reading);
  for (const DataReading& reading : readings) merger.add_peers(reading);
  for (const DataReading& reading : readings) merger.add_notes(reading);
  for (const bool analysis : {false, true}) {
    for (DataReading& reading : readings) merger.add_facts(reading, analysis);
  }
  return merger.finish();
}

}  // namespace rl
