#include "facts/sheet/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "facts/company.hpp"
#include "facts/series.hpp"
#include "facts/sheet/label.hpp"
#include "quantity/date.hpp"
#include "quantity/scan_period.hpp"

namespace rl::sheet {
namespace {

// "FY25E" and "2025 E" are one period. Empty for what is not a period with a year.
std::string plain_period(const std::string& text) {
  const auto found = text.empty() ? std::nullopt : scan_period(text, 0);
  return found && found->end == text.size() && found->period.year != 0 ? to_string(found->period)
                                                                       : std::string();
}

// For each figure, the place of the first that has its company, key and period.
using Identities = std::vector<std::size_t>;

Identities identities_of(const std::vector<Figure>& figures) {
  Memo<normal_key> keys;
  Memo<plain_period> periods;
  std::unordered_map<std::string, std::size_t> firsts(figures.size());
  Identities identities;
  for (const Figure& figure : figures) {
    const Fact& fact = figure.fact;
    const std::string& period = periods[fact.period];
    std::string name = std::to_string(fact.company) + '\n' + keys[fact.key] + '\n' +
                       (period.empty() ? fact.period + fact.period_end : period);
    identities.push_back(firsts.try_emplace(std::move(name), identities.size()).first->second);
  }
  return identities;
}

// What is taken away in one place is listed as a positive amount in another.
bool agree(const Figure& first, const Figure& second) {
  const Fact& a = first.fact;
  const Fact& b = second.fact;
  if (!a.value || !b.value) return true;
  const bool is_elsewhere = first.sheet != second.sheet || first.title != second.title;
  const auto size_of = [&](const Fact& fact, const Fact& other) {
    const double value = is_elsewhere ? std::abs(*fact.value) : *fact.value;
    if (fact.kind == Kind::percent && other.kind == Kind::plain && std::abs(*other.value) != std::abs(value))
      return value / 100;
    return fact.scale && other.scale ? value * *fact.scale : value;
  };
  const auto slack_of = [](const Fact& fact, const Fact& other) {
    return fact.step / 2 * (fact.scale && other.scale ? *fact.scale : 1);
  };
  const double slack = is_elsewhere ? std::max(slack_of(a, b), slack_of(b, a)) : 0;
  return std::abs(size_of(a, b) - size_of(b, a)) <= slack + 1e-9 * std::abs(size_of(a, b));
}

// "Margin %" over 0.4736 and 0.5214 may be fractions or very thin margins. The report will show which.
void doubt_fractions(std::vector<Figure>& figures) {
  struct Series {
    bool is_small = true;
    bool is_fine = false;
  };
  std::map<std::pair<std::size_t, std::string>, Series> all;
  for (const Figure& figure : figures) {
    if (!figure.percent_by_label || !figure.fact.value) continue;
    Series& series = all[{figure.sheet, figure.fact.key}];
    const double hundredths = *figure.fact.value * 100;
    series.is_small &= std::abs(hundredths) < 200;
    series.is_fine |= std::abs(hundredths - std::round(hundredths)) > 1e-6;
  }
  for (Figure& figure : figures) {
    const auto series = all.find({figure.sheet, figure.fact.key});
    if (!figure.percent_by_label || series == all.end() || !series->second.is_small ||
        !series->second.is_fine)
      continue;
    figure.fact.kind = Kind::plain;
    figure.fact.scale.reset();
  }
}

// A date is only when a figure was read, unless it is all that tells two rows apart.
void date_repeats(std::vector<Figure>& figures, DataReading& reading) {
  if (std::ranges::all_of(figures, &std::string::empty, &Figure::as_of)) return;
  const Identities identities = identities_of(figures);
  std::vector<std::size_t> counts(figures.size());
  for (std::size_t i = 0; i < figures.size(); ++i)
    counts[identities[i]] += figures[i].as_of.empty() ? 0U : 1U;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    const std::string& as_of = figures[i].as_of;
    if (as_of.empty() || counts[identities[i]] < 2) continue;
    Fact& fact = figures[i].fact;
    reading.attempt(fact.path, [&] { fact.period_end = read_date(as_of, reading.where(fact.path)); });
  }
}

void name_periods(std::vector<Figure>& figures) {
  std::vector<Serial> all;
  Memo<months_named_in> months;
  for (Figure& figure : figures) {
    if (figure.fact.period.empty() && figure.fact.period_end.empty()) continue;
    all.push_back(
        {&figure.fact, figure.sheet, figure.months, months[spaced(figure.sheet_name, figure.title)]});
  }
  name_series(all);
}

// "Price (USD)" and "Price (AUD)" are two figures. Returns whether it changed a key.
bool name_other_currencies(std::vector<Figure>& figures, const Identities& identities) {
  std::vector<std::string_view> firsts(figures.size());
  bool has_changed = false;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    Fact& fact = figures[i].fact;
    if (fact.currency.empty() || fact.currency == any_dollar) continue;
    std::string_view& first = firsts[identities[i]];
    if (first.empty()) first = fact.currency;
    if (first == fact.currency) continue;
    fact.key += " (" + fact.currency + ")";
    has_changed = true;
  }
  return has_changed;
}

// For each figure that has a value, the first of its identity that has one. Any other is its own first.
std::vector<Figure*> firsts_of(std::vector<Figure>& figures, const Identities& identities) {
  std::vector<Figure*> by_identity(figures.size());
  std::vector<Figure*> firsts;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    Figure*& first = by_identity[identities[i]];
    if (first == nullptr && figures[i].fact.value) first = &figures[i];
    firsts.push_back(figures[i].fact.value ? first : &figures[i]);
  }
  return firsts;
}

// On one sheet, "Water" under "Revenue" and "Water" under "Costs" both need their titles. Between sheets, the
// first keeps the plain label. Returns whether it changed a key.
bool title_clashes(std::vector<Figure>& figures, const Identities& identities) {
  using Row = std::tuple<std::size_t, std::size_t, std::string, std::string>;
  const auto row_of = [](const Figure& figure) {
    return Row{figure.sheet, figure.fact.company, figure.title, figure.fact.key};
  };
  const std::vector<Figure*> firsts = firsts_of(figures, identities);
  std::set<Row> clashing;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    const Figure& figure = figures[i];
    const Figure& first = *firsts[i];
    if (agree(first, figure) || row_of(first) == row_of(figure)) continue;
    clashing.insert(row_of(figure));
    if (first.sheet == figure.sheet && !first.title.empty()) clashing.insert(row_of(first));
  }
  if (clashing.empty()) return false;
  for (Figure& figure : figures) {
    if (clashing.contains(row_of(figure)))
      figure.fact.key = spaced(figure.title.empty() ? figure.sheet_name : figure.title, figure.fact.key);
  }
  return true;
}

}  // namespace

void add_figures(std::vector<Figure> figures, DataReading& reading) {
  doubt_fractions(figures);
  date_repeats(figures, reading);
  name_periods(figures);
  Identities identities = identities_of(figures);
  if (name_other_currencies(figures, identities)) identities = identities_of(figures);
  if (title_clashes(figures, identities)) identities = identities_of(figures);
  const std::vector<Figure*> firsts = firsts_of(figures, identities);
  std::vector<Figure*> kept;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    Figure& figure = figures[i];
    Fact& fact = figure.fact;
    const std::vector<Company>& companies = reading.found.companies;
    const Company& owner = companies[fact.company];
    if (fact.key.starts_with("peer ") && is_nameless(owner) && companies.size() > 2) {
      reading.pass_over(fact.path, "it is a statistic of several companies");
      continue;
    }
    // An exclusion or a blank is for the merging of files to weigh.
    Figure& first = *firsts[i];
    if (&first == &figure || (figure.sheet_name.empty() && !agree(first, figure))) {
      kept.push_back(&figure);
    } else if (!agree(first, figure)) {
      reading.pass_over(fact.path,
                        fmt::format("nothing tells \"{}\" from the one at {}", fact.key, first.fact.path));
    } else if (fact.step < first.fact.step && fact.scale && fact.kind != Kind::plain) {
      first.fact = fact;
    } else if (!first.fact.scale && first.fact.value == fact.value && fact.scale) {
      first.fact.scale = fact.scale;
      first.fact.kind = fact.kind;
      first.fact.currency = fact.currency;
    }
  }
  reading.found.facts.reserve(reading.found.facts.size() + kept.size());
  for (Figure* figure : kept) reading.found.facts.push_back(std::move(figure->fact));
}

}  // namespace rl::sheet
