// A report's numbers as the ledger uses them: in reading order, as written, with the text around each.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "document/table_view.hpp"
#include "ledger/calculation.hpp"
#include "quantity/interval.hpp"
#include "reading/reading.hpp"

namespace rl::ledger {

// How surely the words around a number name its metric.
enum class Naming : std::uint8_t { unclear, likely, certain };

// A number, with what has been decided about it.
struct Number {
  const Reading* reading = nullptr;
  const Description* described = nullptr;
  Naming naming = Naming::unclear;
  bool data_point = true;
  bool is_ticked = false;
  bool is_wrong = false;        // it differs from its fact
  std::size_t fact = no_index;  // that it states
};

struct Figure : Number {
  std::size_t index = 0;  // among the numbers
  Quantity quantity;      // the reading's, less a sign that only words give it
  std::string_view block_text;
  std::span<const Mark> marks;
  TextSpan lead;  // back to the figure before, within the sentence
  TextSpan tail;  // on to the next

  BlockId block() const { return reading->block; }
  Place place() const { return {block(), quantity.span}; }
  const Description& description() const { return *described; }
  const std::string& metric() const { return described->metric; }
  Operand as(std::string_view role) const { return {.index = index, .role = role}; }

  std::string_view text() const { return quantity.span.of(block_text); }
  // These four are cut short, so that work on each figure stays bounded.
  std::string_view lead_text() const;
  std::string_view tail_text() const;
  std::string_view sentence_before() const;
  std::string_view sentence_after() const;
  // The tokens of lead_text() and tail_text().
  std::span<const Token> lead_words() const;
  std::span<const Token> tail_words() const;

  Interval interval() const { return interval_of(quantity); }
  bool is(Kind kind) const { return quantity.kind == kind; }
  bool is_rate() const { return is(Kind::percent) || is(Kind::points); }
  bool is_signed() const { return quantity.sign == Sign::plus || quantity.sign == Sign::minus; }
  // Not a bound, a margin of error or an end of a range.
  bool is_point() const;
  bool has_qualifier(std::string_view key) const;
  bool shares_sentence(const Figure& other) const;
};

using FigureSpan = std::span<const Figure>;

// Durations are left out, and whatever stands in a code block is kept apart.
class Figures {
 public:
  Figures(const Document& report, std::span<const Number> numbers);

  std::size_t count() const { return count_; }  // of the numbers
  FigureSpan all() const { return figures_; }
  FigureSpan in_code() const { return in_code_; }
  FigureSpan in(BlockId first, BlockId end) const;
  FigureSpan in(BlockId block) const { return block == no_index ? FigureSpan() : in(block, block + 1); }
  // The figures of its sentence, up to `reach` on either side, with itself.
  FigureSpan beside(const Figure& figure, std::size_t reach) const;

  const Document& document;

 private:
  std::size_t count_;
  std::vector<Figure> figures_;
  std::vector<Figure> in_code_;
  std::vector<std::size_t> starts_;  // for each block and one more, its first figure
};

// A table's figures by line and slot.
class Grid : public TableView {
 public:
  Grid(const Figures& figures, const Table& table, bool turned)
      : TableView(figures.document, table, turned), figures_(figures) {}

  // The figure that the cell opens with, if that is the cell's value.
  const Figure* value(std::size_t line, std::size_t slot) const;

 private:
  const Figures& figures_;
};

// Whether the two could be values of one thing: their kinds and currencies do not conflict.
bool are_alike(const Figure& a, const Figure& b);

// Whether the span lies in one piece of inline code, or in quotation marks, and so shows rather than states.
bool is_in_code(const Block& block, TextSpan span);
bool is_cited(const Document& document, const Figure& first, const Figure& last);

// What a scale that is not shown would account for of a ratio: 1,000 of -980.
double nearest_power_of_ten(double ratio);

// A value in base units, in the format of the figure.
std::string written_like(const Figure& figure, double value);
// "+50.0%", with at least the decimals of the figure.
std::string written_as_change(const Figure& figure, double percent);

using Calculations = std::vector<Calculation>;

// "x1 + x2 + x3"
std::string joined_operands(std::size_t count, std::string_view separator);

}  // namespace rl::ledger
