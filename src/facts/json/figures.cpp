#include "facts/json/figures.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "facts/fiscal.hpp"
#include "facts/series.hpp"
#include "text/strings.hpp"

namespace rl::json {
namespace {

using Figures = std::vector<Figure>;

// The months between the dates of a series, if they are evenly quarters, halves or years. Else 0.
int months_apart(const std::set<Date>& days) {
  int least = 0;
  for (auto day = days.begin(); std::next(day) != days.end(); ++day) {
    const int gap = days_between(*day, *std::next(day));
    least = least == 0 ? gap : std::min(least, gap);
  }
  const bool end_months = std::ranges::all_of(days, is_near_month_end);
  const int months = months_in(least);
  return end_months && months != 9 ? months : 0;
}

// A series is what stands under one name. Its path up to the first date or index tells which.
std::string_view series_of(const Figure& figure) {
  const std::string_view path = figure.fact.path;
  return path.substr(0, path.find_first_of("[0123456789"));
}

// "03/04/2030" is read as the file's other dates show.
void settle_day_order(Figures& figures, DataReading& reading) {
  const auto has = [&](DayOrder order) {
    return std::ranges::any_of(figures, [&](const Figure& figure) { return figure.when.order == order; });
  };
  const bool day_first = has(DayOrder::day_first);
  const bool is_unsettled = day_first == has(DayOrder::month_first);
  for (Figure& figure : figures) {
    if (figure.when.order != DayOrder::either) continue;
    if (is_unsettled)
      reading.lose(figure.fact.path, "its date may have the day or the month first; write it as YYYY-MM-DD");
    if (day_first) std::swap(figure.when.end->day, figure.when.end->month);
  }
  std::erase_if(figures,
                [&](const Figure& figure) { return is_unsettled && figure.when.order == DayOrder::either; });
}

void find_spans(Figures& figures) {
  std::map<std::pair<std::size_t, std::string_view>, std::set<Date>> days;
  for (const Figure& figure : figures) {
    if (figure.when.end && figure.when.name.empty())
      days[{figure.fact.company, series_of(figure)}].insert(*figure.when.end);
  }
  std::map<const std::set<Date>*, int> spans;
  for (const auto& series : days) spans[&series.second] = months_apart(series.second);
  for (Figure& figure : figures) {
    if (!figure.when.end || !figure.when.name.empty() || figure.when.months != 0) continue;
    const std::set<Date>& own = days[{figure.fact.company, series_of(figure)}];
    figure.when.months = spans[&own];
    if (figure.when.months == 0 && own.size() > 1) figure.when.name = to_iso(*figure.when.end);
  }
}

void name_periods(Figures& figures, std::vector<Company>& companies) {
  find_spans(figures);
  for (const Figure& figure : figures) {
    const When& when = figure.when;
    int& month = companies[figure.fact.company].fiscal_year_end;
    if (month == 0 && when.end && when.months == 12 && when.name != "TTM") month = closing_month(*when.end);
  }
  std::vector<Serial> named;  // among which months may stand for years or quarters
  for (Figure& figure : figures) {
    Fact& fact = figure.fact;
    const When& when = figure.when;
    if (when.end) fact.period_end = to_iso(*when.end);
    if (std::string text = when.text(); !text.empty()) {
      fact.period = std::move(text);
    } else if (when.end && when.months != 0) {
      fact.period = period_name(*when.end, when.months, {companies[fact.company].fiscal_year_end});
    } else if (when.months != 0 && fact.period.empty()) {
      fact.period = when.months == 12 ? "annual" : "quarter";
    }
    if (when.is_estimate && !fact.period.empty() && is_digit(fact.period.back()) && !leading_day(fact.period))
      fact.period += 'E';
    if (!when.end && !when.name.empty())
      named.push_back({&fact, std::hash<std::string_view>()(series_of(figure)), when.months});
  }
  name_series(named);
}

// Some programs call a field "pct" and store 0.42 in it. Where all such fields are small, the name is no
// proof.
void doubt_small_percentages(Figures& figures) {
  constexpr std::ptrdiff_t enough = 3;
  const auto is_large = [](const Figure& figure) {
    return figure.is_percent_by_key && std::abs(figure.fact.value.value_or(0)) > 1;
  };
  if (std::ranges::count(figures, true, &Figure::is_percent_by_key) < enough ||
      std::ranges::any_of(figures, is_large))
    return;
  for (Figure& figure : figures) {
    if (!figure.is_percent_by_key) continue;
    figure.fact.kind = Kind::plain;
    figure.fact.scale.reset();
  }
}

// "GBP" for "GBp"; empty for what is no hundredth of a currency.
const std::string& major_unit_of(const std::string& written) {
  return words()["minor_units"][written].text();
}

std::string currency_of(const std::string& written) {
  return major_unit_of(written).empty() ? read_currency(written) : major_unit_of(written);
}

void give_currency(Figure& figure, const Currencies& home, const Company& company) {
  Fact& fact = figure.fact;
  if ((fact.kind != Kind::plain && fact.kind != Kind::money) || !fact.currency.empty()) return;
  const Metric* metric = figure.metric;
  const bool is_per_share = metric != nullptr && metric->measure == Measure::per_share;
  const bool is_quoted = metric != nullptr && (metric->market || (is_per_share && metric->outlook));
  const bool is_money =
      metric == nullptr ? figure.when.is_dated() : is_per_share || metric->measure == Measure::total;
  const std::string& quote = figure.currencies.quote.empty() ? home.quote : figure.currencies.quote;
  const std::string& statements =
      figure.currencies.statements.empty() ? home.statements : figure.currencies.statements;
  // A listing's own EPS and dividend are given for its shares, in the currency that they trade in.
  const bool is_reported = !is_quoted && (!is_per_share || figure.when.is_dated()) && !statements.empty();
  const std::string& written = is_reported ? statements : quote;
  const std::string code = currency_of(written);
  if (!major_unit_of(written).empty() && is_per_share && is_quoted && !fact.scale) {
    fact.scale = 0.01;
    fact.kind = Kind::money;
  }
  if (is_money && code != company.currency) fact.currency = code;
}

void give_currencies(Figures& figures, std::vector<Company>& companies) {
  std::vector<Currencies> homes(companies.size());
  for (const Figure& figure : figures) {
    Currencies& home = homes[figure.fact.company];
    if (home.quote.empty()) home.quote = figure.currencies.quote;
    if (home.statements.empty()) home.statements = figure.currencies.statements;
  }
  // To a provider, a ticker with no exchange after it is listed in the US, whatever the statements are in.
  for (const Figure& figure : figures) {
    Currencies& home = homes[figure.fact.company];
    const std::string& ticker = companies[figure.fact.company].ticker;
    const bool is_american = figure.is_providers && !ticker.empty() && std::ranges::all_of(ticker, is_upper);
    if (is_american && home.quote.empty() && !home.statements.empty()) home.quote = "USD";
  }
  for (std::size_t at = 0; at < homes.size(); ++at) {
    const std::string& written = homes[at].quote.empty() ? homes[at].statements : homes[at].quote;
    if (!written.empty()) companies[at].currency = currency_of(written);
  }
  for (Figure& figure : figures)
    give_currency(figure, homes[figure.fact.company], companies[figure.fact.company]);
}

std::string identity_of(const Fact& fact, std::string_view key) {
  return std::to_string(fact.company) + '\n' + normal_key(key) + '\n' + fact.period + '\n' + fact.period_end;
}

// A share is a fraction or a percentage as the amounts beside it show.
void settle_shares(Figures& figures) {
  constexpr double leeway = 3;
  std::unordered_map<std::string, double> amounts;
  for (const Figure& figure : figures) {
    const Fact& fact = figure.fact;
    if (fact.value) amounts.emplace(identity_of(fact, fact.key), *fact.value * fact.scale.value_or(1));
  }
  for (Figure& figure : figures) {
    Fact& fact = figure.fact;
    const Value& share = words()["shares"][normal_key(fact.key)];
    if (share.is_null() || fact.kind != Kind::plain || !fact.value) continue;
    const auto first_of = [&](const Value& keys) {
      for (const Value& key : keys.items()) {
        if (const auto found = amounts.find(identity_of(fact, key.text())); found != amounts.end())
          return found->second;
      }
      return 0.0;
    };
    const double times = *fact.value * first_of(share["whole"]) / first_of(share["part"]);
    if (times > 1 / leeway && times < leeway) turn_to_points(fact);
    if (times > 100 / leeway && times < 100 * leeway) {
      fact.kind = Kind::percent;
      fact.scale = 1;
    }
  }
}

using Group = std::vector<Figure*>;

bool all_agree(const Group& group) {
  return std::ranges::all_of(
      group, [&](const Figure* figure) { return are_one_figure(figure->fact, group.front()->fact); });
}

// Gives each the nearest enclosing name that they do not all share. The one nearest the root keeps its key.
bool add_enclosing_name(const Group& group) {
  const Figure* top = *std::ranges::min_element(group, {}, &Figure::depth);
  const bool is_alone = std::ranges::all_of(group, [&](const Figure* figure) {
    return figure->depth > top->depth || are_one_figure(figure->fact, top->fact);
  });
  const auto name_at = [](const Figure* figure, std::size_t at) {
    return at < figure->spare.size() ? figure->spare[at] : std::string();
  };
  const std::size_t most = (*std::ranges::max_element(group, {}, [](const Figure* figure) {
                             return figure->spare.size();
                           }))->spare.size();
  for (std::size_t at = 0; at < most; ++at) {
    const std::string first = name_at(top, at);
    if (std::ranges::all_of(group, [&](const Figure* figure) { return name_at(figure, at) == first; }))
      continue;
    bool changed = false;
    for (Figure* figure : group) {
      if (at >= figure->spare.size() || (is_alone && are_one_figure(figure->fact, top->fact))) continue;
      figure->fact.key = figure->spare[at] + "_" + figure->fact.key;
      figure->fact.origin = Origin::detail;
      figure->spare.erase(figure->spare.begin(), figure->spare.begin() + static_cast<std::ptrdiff_t>(at) + 1);
      changed = true;
    }
    return changed;
  }
  return false;
}

// What still has one key and two values afterwards is dropped when files are merged, with a note.
void tell_apart(Figures& figures) {
  for (bool changed = true; changed;) {
    changed = false;
    std::unordered_map<std::string, Group> groups;
    for (Figure& figure : figures) {
      if (figure.fact.value) groups[identity_of(figure.fact, figure.fact.key)].push_back(&figure);
    }
    for (const auto& entry : groups) {
      if (!all_agree(entry.second)) changed |= add_enclosing_name(entry.second);
    }
  }
}

}  // namespace

void settle_figures(std::vector<Figure> figures, DataReading& reading) {
  settle_day_order(figures, reading);
  name_periods(figures, reading.found.companies);
  give_currencies(figures, reading.found.companies);
  doubt_small_percentages(figures);
  tell_apart(figures);
  settle_shares(figures);
  for (Figure& figure : figures) reading.found.facts.push_back(std::move(figure.fact));
}

}  // namespace rl::json
