// Digits with their separators, in a report and in a data file alike: "1,234.5", "1.234,5", "12,34,567".
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "quantity/cursor.hpp"

namespace rl {

// It matters only for "1.234" and "1,234".
enum class DecimalMark : std::uint8_t { point, comma, unknown };

struct Numeral {
  double value = 0;
  int decimals = 0;
  std::size_t digits = 0;
};

// As much of running text as makes one numeral.
std::optional<Numeral> take_numeral(Cursor& cursor, DecimalMark mark);

// A text that is one finite numeral and nothing else. `exponent` is what followed it, if anything: "E+11".
std::optional<Numeral> parse_numeral(std::string_view text, DecimalMark mark, std::string_view exponent = {});

// The mark that a numeral itself shows: `unknown` if it could be either, nothing if it has none.
std::optional<DecimalMark> mark_shown(std::string_view numeral);

// Counts the numerals that can be read only one way, to learn how a report writes decimals.
class DecimalMarkVote {
 public:
  void add(std::string_view text);
  DecimalMark result() const { return commas_ > 4 * points_ ? DecimalMark::comma : DecimalMark::point; }

 private:
  std::size_t points_ = 0;
  std::size_t commas_ = 0;
};

}  // namespace rl
