// Numbers and units as people and spreadsheets write them in a data file.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/value.hpp"
#include "quantity/numeral.hpp"
#include "quantity/quantity.hpp"

namespace rl {

// By the values under `tree` that can be read in one way only; `usual` if there are none, and `unknown` if
// they disagree.
DecimalMark find_file_decimals(const Value& tree, DecimalMark usual);

struct WrittenNumber {
  double value = 0;
  Unit unit;
  double step = 0;  // of its last digit, if it is written for display, with a unit
};

// "$410.2B", "(1.234,5)", "4.1E+11". Nothing for words, a date or a range. Throws Error, naming `where`, for
// text that begins as a number and cannot be read as just one.
std::optional<WrittenNumber> read_number(std::string_view text, DecimalMark mark, std::string_view where);

// "$63.15" and "$91.40" for "$63.15 - 91.40". None for text that is no range.
std::vector<Value> range_ends(std::string_view written, DecimalMark mark);

// Whether text that read_number passes over has one evident figure among its words: "below 20.5".
bool hides_figure(std::string_view text);

// Throws Error for an unknown unit that may hide a scale. Any other unknown unit is something counted.
Unit read_unit(std::string_view name, std::string_view where);

// "fraction": its figures are 0.315 for 31.5%.
bool names_fraction(std::string_view unit);

// ISO 4217, or empty.
std::string read_currency(std::string_view name);

// What the end of a key says: "revenue_ttm_m", "Revenue ($M)", "매출(억원)".
Unit unit_in_key(std::string_view key);

}  // namespace rl
