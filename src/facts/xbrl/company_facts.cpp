// The SEC's company facts: each figure once for every filing that showed it. The latest filing has the last
// word.
#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "facts/readers.hpp"
#include "facts/xbrl/items.hpp"

namespace rl {
namespace {

struct Filed {
  std::optional<Date> start;
  Date end;
  std::string_view filed;
  std::size_t index = 0;
  double value = 0;

  auto period() const { return std::tie(end, start); }
};

class CompanyFacts {
 public:
  explicit CompanyFacts(DataReading& reading) : reading_(reading) {}

  void add_concept(std::string_view element, const Value& units, const std::string& path) {
    for (const auto& [unit, entries] : units.members()) add_unit(element, unit, entries, path_of(path, unit));
  }

  void finish() {
    const FiscalCalendar calendar =
        year_end_ ? xbrl::calendar_of(closing_month(*year_end_), *year_end_, year_) : FiscalCalendar{};
    xbrl::add_items(std::move(items_), calendar, reading_);
  }

 private:
  void add_unit(std::string_view element, std::string_view unit, const Value& entries,
                const std::string& path) {
    std::vector<Filed> all;
    for (std::size_t index = 0; index < entries.items().size(); ++index) {
      const Value& entry = entries.items()[index];
      const auto end = leading_day(entry["end"].text());
      const auto value = entry["val"].number();
      if (!end || !value) {
        reading_.lose(path_of(path, index, entry),
                      R"(it lacks an "end" date or a "val" number; fetch the file again)");
        continue;
      }
      all.push_back({leading_day(entry["start"].text()), *end, entry["filed"].text(), index, *value});
      note_year(all.back(), entry);
    }
    std::ranges::sort(
        all, {}, [](const Filed& each) { return std::tie(each.end, each.start, each.filed, each.index); });
    const auto add = [&](const Filed& filed, std::string_view mark) {
      items_.push_back({element, mark, unit, filed.start, filed.end, filed.value, 0,
                        fmt::format("{}[{}]", path, filed.index)});
    };
    for (auto first = all.begin(); first != all.end();) {
      const auto next =
          std::find_if(first, all.end(), [&](const Filed& each) { return each.period() != first->period(); });
      add(*(next - 1), {});
      if (first->value != (next - 1)->value) add(*first, "originally_filed");
      first = next;
    }
  }

  // An annual report's own year is the last that it shows.
  void note_year(const Filed& filed, const Value& entry) {
    if (!filed.start || (year_end_ && filed.end <= *year_end_) || entry["fp"].text() != "FY") return;
    const auto filed_on = leading_day(filed.filed);
    if (months_in(days_between(*filed.start, filed.end)) != 12 || (filed_on && filed.end > *filed_on)) return;
    year_end_ = filed.end;
    year_ = static_cast<int>(std::clamp(entry["fy"].number().value_or(0), 0.0, 9999.0));
  }

  DataReading& reading_;
  std::vector<xbrl::Item> items_;
  std::optional<Date> year_end_;
  int year_ = 0;
};

}  // namespace

bool is_company_facts(const Value& root) {
  return root.has("cik") && (root["facts"].is_object() || (root["units"].is_object() && root.has("tag")));
}

void read_company_facts(const Value& root, DataReading& reading) {
  reading.format = "SEC company facts";
  Company& company = reading.found.companies.emplace_back();
  if (const std::string name = tidy(root["entityName"].text()); !name.empty()) company.names = {name};
  CompanyFacts facts(reading);
  for (const auto& [taxonomy, concepts] : root["facts"].members()) {
    for (const auto& [element, about] : concepts.members())
      facts.add_concept(element, about["units"], fmt::format("facts.{}.{}.units", taxonomy, element));
  }
  facts.add_concept(root["tag"].text(), root["units"], "units");
  facts.finish();
}

}  // namespace rl
