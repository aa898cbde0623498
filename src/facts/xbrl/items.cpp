#include "facts/xbrl/items.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "data/embedded.hpp"
#include "facts/key_words.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl::xbrl {
namespace {

const Value& table() { return embedded_value("facts/xbrl/concepts.toml"); }

struct Naming {
  std::optional<CommonName> common;
  std::string words;
  bool is_share = false;
};

Naming naming_of(std::string_view element) {
  Naming naming{common_name(element), to_lower(split_camel_case(element))};
  naming.is_share = std::ranges::any_of(
      split(naming.words, '_'), [](std::string_view word) { return lists(table()["share_words"], word); });
  return naming;
}

std::string_view currency_of(std::string_view unit) {
  const std::string_view code = unit.substr(0, unit.find('/'));
  return code.size() == 3 && std::ranges::all_of(code, is_upper) ? code : std::string_view();
}

// A foreign filer may repeat its latest figures in dollars.
std::string main_currency(const std::vector<Item>& items) {
  std::map<std::string_view, std::size_t> counts;
  for (const Item& item : items) ++counts[currency_of(item.unit)];
  counts.erase("");
  const auto most = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
  return most == counts.end() ? std::string() : std::string(most->first);
}

void give_unit(Fact& fact, const Item& item, const Naming& naming) {
  fact.scale = 1;
  fact.currency = currency_of(item.unit);
  if (!fact.currency.empty()) {
    fact.kind = Kind::money;
  } else if (item.unit == "pure" && naming.is_share) {
    turn_to_points(fact);
  }
}

class Converter {
 public:
  Converter(const std::vector<Item>& items, FiscalCalendar calendar)
      : calendar_(calendar), currency_(main_currency(items)) {
    for (const Item& item : items) {
      if (item.start && months_in(days_between(*item.start, item.end)) != 0) closing_days_.insert(item.end);
      const Naming& naming = naming_for(item);
      if (!naming.common) continue;
      std::size_t& best = best_ranks_.try_emplace(slot_of(item, naming), naming.common->rank).first->second;
      best = std::min(best, naming.common->rank);
    }
  }

  const std::string& currency() const { return currency_; }

  Fact fact_of(Item& item) {
    const Naming& naming = naming_for(item);
    const bool is_common = naming.common && best_ranks_.at(slot_of(item, naming)) == naming.common->rank;
    Fact fact{.key = is_common ? std::string(naming.common->key) : naming.words,
              .value = item.value,
              .step = item.step};
    // Its own words may be the common name ("Revenue") of a concept that ranks higher.
    if (naming.common && !is_common) fact.key += "_as_tagged";
    if (!item.members.empty()) fact.key = std::string(item.members) + "_" + fact.key;
    give_unit(fact, item, naming);
    if (!fact.currency.empty() && fact.currency != currency_) fact.key += "_in_" + to_lower(fact.currency);

    const int months = item.start ? months_in(days_between(*item.start, item.end)) : 0;
    const bool is_odd = item.start && months == 0;
    if (months == 9) fact.key += "_ytd";
    if (is_odd) fact.key += "_since_" + to_iso(*item.start);
    fact.period_end = to_iso(item.end);
    const bool closes_period = closing_days_.contains(item.end) || item.end.day >= 30;
    fact.period = is_odd || !closes_period ? fact.period_end : period_name(item.end, months, calendar_);
    if (item.start && !is_odd && months != 12 && fact.period == fact.period_end)
      fact.key += "_" + std::to_string(months) + "m_period";
    if (!is_common || !item.members.empty()) fact.origin = Origin::detail;
    fact.path = std::move(item.path);
    return fact;
  }

 private:
  using Slot = std::tuple<const char*, std::string_view, std::string_view, std::optional<Date>, Date>;

  static Slot slot_of(const Item& item, const Naming& naming) {
    return {naming.common->key.data(), item.members, item.unit, item.start, item.end};
  }

  const Naming& naming_for(const Item& item) {
    const auto found = namings_.find(item.element);
    return found != namings_.end() ? found->second
                                   : namings_.emplace(item.element, naming_of(item.element)).first->second;
  }

  FiscalCalendar calendar_;
  std::string currency_;
  std::set<Date> closing_days_;
  std::unordered_map<std::string_view, Naming> namings_;
  std::map<Slot, std::size_t> best_ranks_;
};

}  // namespace

std::optional<CommonName> common_name(std::string_view element) {
  static const auto names = [] {
    std::unordered_map<std::string_view, CommonName> all;
    for (const auto& [key, elements] : table()["names"].members()) {
      for (std::size_t rank = 0; const Value& each : elements.items()) all[each.text()] = {key, rank++};
    }
    return all;
  }();
  const auto found = names.find(element);
  return found == names.end() ? std::nullopt : std::optional(found->second);
}

void add_items(std::vector<Item> items, FiscalCalendar calendar, DataReading& reading) {
  if (items.size() > limits::numbers) throw too_many_facts(reading.file);
  Converter converter(items, calendar);
  reading.found.facts.reserve(items.size());
  for (Item& item : items) reading.found.facts.push_back(converter.fact_of(item));
  Company& company = reading.found.companies.front();
  company.currency = converter.currency();
  company.fiscal_year_end = calendar.end_month;
}

FiscalCalendar calendar_of(int end_month, Date end, int year) {
  const int month = closing_month(end);
  const int ending_year = end.year - (month > end.month ? 1 : 0) + (month > end_month ? 1 : 0);
  return {end_month, std::abs(year - ending_year) == 1 ? year - ending_year : 0};
}

}  // namespace rl::xbrl
