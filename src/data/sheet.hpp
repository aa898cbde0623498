// A grid of plain cells, whether it was a sheet of a workbook or a CSV file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace rl {

struct SheetCell {
  std::uint32_t column = 0;  // from 0
  std::uint32_t span = 1;    // the columns that it is merged over
  std::string text;          // a date is YYYY-MM-DD
  // A workbook's number in full, but in the unit shown: 31.5 for 0.315 as a percentage.
  std::optional<double> number;
  std::string unit;           // what the number's format writes around it: "%", "$ m", "x"
  bool uncalculated = false;  // a formula with no stored value
};

struct SheetRow {
  std::uint32_t number = 0;      // from 1; in a CSV file, its line
  bool follows_gap = false;      // an empty row is above it
  std::vector<SheetCell> cells;  // in order, less the empty ones
};

struct Sheet {
  std::string name;            // empty for a CSV file
  std::vector<SheetRow> rows;  // less the empty ones
};

// "IS!I7", "'Cash flow'!B2"; in a CSV file, "line 7".
std::string cell_name(const Sheet& sheet, std::uint32_t row, std::uint32_t column);

}  // namespace rl
