// A PDF's pages as runs of words with their places. Lengths are in points, from the top left corner.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace rl::pdf {

// Words on one line with no more than a space between them: a line of prose, or of a table's cell.
struct Run {
  std::string text;
  double left = 0;
  double right = 0;
  double top = 0;
  double bottom = 0;
  std::size_t words = 1;
  double first_word = 0;  // its width
  std::size_t group = 0;  // shared by the lines that pdftotext takes for one paragraph

  double height() const { return bottom - top; }
  double middle() const { return (top + bottom) / 2; }
};

// Runs side by side, from the left.
using Row = std::vector<Run>;

struct Page {
  double height = 0;
  std::vector<Run> runs;
};

// Reads what word_boxes gives. Throws Error, naming `name`.
std::vector<Page> parse_pages(std::string_view boxes, std::string_view name);

// From the top.
std::vector<Row> rows_of(std::vector<Run> runs);

// The size of the bullet that the text opens with, and of the space after it; 0 if it has none.
std::size_t bullet_size(std::string_view text);

// "12.5%", "(3)", "$4.5B", "—".
bool is_value(std::string_view text);
bool is_amount(std::string_view text);  // a value that is no year

}  // namespace rl::pdf
