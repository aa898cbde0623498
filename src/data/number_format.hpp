// What a workbook's number format says of a stored number: that it is a percentage, a price or a date.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "data/sheet.hpp"

namespace rl {

struct NumberFormat {
  enum class Shows : std::uint8_t { number, date, year, time };

  Shows shows = Shows::number;
  double factor = 1;       // 100 for "0%", 0.001 for "#,##0,"
  std::size_t digits = 0;  // to which "000000" pads a whole number
  std::string before;      // the text around the digits, less spaces, signs and brackets
  std::string after;
};

NumberFormat parse_number_format(std::string_view code);

// One of those that a workbook names by number alone.
NumberFormat built_in_number_format(std::uint32_t id);

// `from_1904` is the workbook's choice of the day that dates count from.
SheetCell formatted_cell(double stored, const NumberFormat& format, bool from_1904);

}  // namespace rl
