// Figures tagged in XBRL, whether from a filing or from the SEC's company facts, as facts.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "facts/entry.hpp"
#include "facts/fiscal.hpp"

namespace rl::xbrl {

struct CommonName {
  std::string_view key;
  std::size_t rank = 0;  // among the concepts that have this key
};

// "revenue" for "Revenues". The table is concepts.toml.
std::optional<CommonName> common_name(std::string_view element);

struct Item {
  std::string_view element;  // the concept, without its prefix
  std::string_view members;  // the words of its dimensions, or what else tells it from the plain figure
  std::string_view unit;     // "USD", "USD/shares", "shares", "pure"
  std::optional<Date> start;
  Date end;
  double value = 0;
  double step = 0;
  std::string path;
};

// Adds a fact for each item, of the first company of `reading`.
void add_items(std::vector<Item> items, FiscalCalendar calendar, DataReading& reading);

// The calendar by which the period that ends on `end` belongs to the fiscal year `year`.
FiscalCalendar calendar_of(int end_month, Date end, int year);

}  // namespace rl::xbrl
