// Numbers as reports write them, with their sign, currency, scale and unit, in English and Korean.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/span.hpp"

namespace rl {

// `points` is a difference of percentages ("2pp", "120bp"). `count` has a unit of its own ("주", "GW").
enum class Kind : std::uint8_t { plain, money, percent, points, multiple, count, duration };

enum class Sign : std::uint8_t { none, plus, minus, brackets, plus_or_minus };

// "~5" and "약 5"; "over 5" and "5 이상"; "under 5" and "5 미만".
enum class Bound : std::uint8_t { exact, about, at_least, at_most };

enum class RangeEnd : std::uint8_t { none, low, high };

struct Quantity {
  TextSpan span;     // with its sign, currency and unit
  TextSpan numeral;  // the digits alone; for a compound ("3조 2,150억"), from its first digit to its last
  double shown = 0;  // unsigned and unscaled: 4.5 for "-$4.5B"
  double scale = 1;  // 1e9 for "B"; 0.01 for "bp"
  int decimals = 0;
  Kind kind = Kind::plain;
  Sign sign = Sign::none;
  Bound bound = Bound::exact;
  RangeEnd range = RangeEnd::none;
  std::string_view currency;  // ISO 4217, in static storage; empty if none is shown
  bool has_scale = false;     // written on this number or on the other end of its range
  bool compound = false;
  bool estimate = false;  // "45E"

  bool negative() const { return sign == Sign::minus || sign == Sign::brackets; }
  // Signed, in base units: dollars rather than millions, percent in points.
  double value() const { return (negative() ? -shown : shown) * scale; }
  // One unit of the last digit shown, in base units.
  double step() const;
};

// A text that is one quantity and nothing else: "$410.2B", "-3.2%", "3조 2,150억원".
std::optional<Quantity> parse_quantity(std::string_view text);

// What a unit's name says: "millions_usd", "조원", "M USD", "percent", "x", "(in thousands)".
struct Unit {
  std::optional<double> scale;
  Kind kind = Kind::plain;
  std::string_view currency;
};
std::optional<Unit> parse_unit(std::string_view name);

// "USD" for "$", "usd" and "달러". Empty if it names no currency.
std::string_view currency_code(std::string_view name);

// A value in base units as we write it ourselves: "$186.03", "₩955,000", "$3.2B", "28.26x", "31.5%".
std::string format_value(double value, Kind kind, std::string_view currency = {});

std::string_view name_of(Kind kind);

}  // namespace rl
