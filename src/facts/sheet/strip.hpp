// A sheet cut into strips, so that blocks which stand side by side are each read from top to bottom.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "data/sheet.hpp"
#include "facts/sheet/label.hpp"
#include "quantity/numeral.hpp"

namespace rl::sheet {

// A year could be a figure or a heading. A blank is "N/A" or an error.
enum class Holds : std::uint8_t { words, figure, year, blank, formula };

struct Cell {
  const SheetCell* stored = nullptr;
  Holds holds = Holds::words;
  const Label* label = nullptr;  // of words and of a year
  double number = 0;             // of a figure, as far as it can be read

  std::uint32_t column() const { return stored->column; }
  bool is_words() const { return holds == Holds::words; }
  bool is_figure() const { return holds == Holds::figure || holds == Holds::formula; }
};

// The part of a row that lies in one strip. It has a cell at least.
struct Line {
  std::uint32_t row = 0;
  bool follows_gap = false;
  std::vector<Cell> cells;

  const Cell* at(std::uint32_t column) const;
  std::size_t count(Holds holds) const;
  std::size_t figures() const { return count(Holds::figure) + count(Holds::formula); }
};

using Strip = std::vector<Line>;
using Lines = std::span<const Line>;

bool has_field(const Line& line, Field field);
const Cell* label_of(const Line& line);  // the last words before its first figure
bool is_heading_word(const Cell& cell);

// Where a cell of a header stands, given the lines of figures below.
bool is_over_figure(const Cell& cell, Lines body);
bool is_in_corner(const Cell& cell, Lines body);

std::vector<Strip> cut_into_strips(const Sheet& sheet, DecimalMark mark, Labels& labels);

// Whether it is a number with no words but its unit: "$4.5B", "(12)", but not "52-week high".
bool is_figure_text(std::string_view text);

}  // namespace rl::sheet
