#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "quantity/respell.hpp"
#include "quantity/units.hpp"

namespace rl {
namespace {

struct NumeralStyle {
  char group = ',';  // '\0' for none
  char decimal = '.';
  bool indian = false;
};

// Halves round up, as people round them, though 2.675 is stored a little below.
double rounded(double magnitude, int decimals) {
  const double unit = std::pow(10.0, decimals);
  return std::floor(magnitude * unit * (1 + 1e-14) + 0.5) / unit;
}

std::string write_numeral(double magnitude, int decimals, NumeralStyle style = {}) {
  std::string digits = fmt::format("{:.{}f}", rounded(magnitude, decimals), decimals);
  std::size_t end = std::min(digits.find('.'), digits.size());
  if (end < digits.size()) digits[end] = style.decimal;
  for (std::size_t size = 3; style.group != '\0' && end > size; size = style.indian ? 2 : 3) {
    end -= size;
    digits.insert(end, 1, style.group);
  }
  return digits;
}

std::string shortest_numeral(double magnitude) {
  int decimals = magnitude < 1 ? 4 : 2;
  while (decimals > 0 && rounded(magnitude, decimals) == rounded(magnitude, decimals - 1)) --decimals;
  return write_numeral(magnitude, decimals);
}

std::string scaled_numeral(double magnitude) {
  constexpr std::array<std::pair<double, char>, 3> scales = {{{1e12, 'T'}, {1e9, 'B'}, {1e6, 'M'}}};
  for (const auto& [scale, letter] : scales) {
    if (magnitude >= std::max(scale, 1e7)) return shortest_numeral(magnitude / scale) + letter;
  }
  return shortest_numeral(magnitude);
}

NumeralStyle style_of(std::string_view numeral, const Quantity& quantity) {
  NumeralStyle style;
  if (quantity.decimals > 0) {
    numeral.remove_suffix(static_cast<std::size_t>(quantity.decimals));
    style.decimal = numeral.back();
    numeral.remove_suffix(1);
  }
  const std::size_t separator = numeral.find_first_not_of("0123456789");
  if (separator != std::string_view::npos) {
    style.group = numeral[separator];
    style.indian = Cursor{numeral, separator + 1}.digits_ahead() == 2;
    if (style.group == '.') style.decimal = ',';
  } else if (numeral.size() > 3 || style.decimal == ',') {
    style.group = '\0';
  }
  return style;
}

// Only the usual two parts, ten thousand apart: "3조 2,150억".
std::optional<std::string> write_compound(std::string_view numeral, const Quantity& quantity, double shown) {
  Cursor cursor{numeral, numeral.find_first_not_of("0123456789,")};
  const std::size_t scale_start = cursor.at;
  const auto scale = take_korean_scale(cursor);
  cursor.take(" ");
  const std::string_view low = numeral.substr(cursor.at);
  if (scale != quantity.scale * 1e4 || low.find_first_not_of("0123456789,.") != std::string_view::npos) {
    return std::nullopt;
  }
  const NumeralStyle style = style_of(low, quantity);
  shown = rounded(shown, quantity.decimals);
  const double high = std::floor(shown / 1e4);
  std::string rest = write_numeral(shown - high * 1e4, quantity.decimals, style);
  if (high == 0) return rest;
  return write_numeral(high, 0, style) + std::string(numeral.substr(scale_start, cursor.at - scale_start)) +
         rest;
}

std::optional<std::string> with_other_sign(std::string_view prefix, const Quantity& quantity) {
  if (quantity.sign == Sign::none) {
    const bool after_code = prefix.ends_with(' ');
    return after_code ? std::string(prefix) + "-" : "-" + std::string(prefix);
  }
  for (const std::string_view sign : {"+", "-", "−", "–"}) {
    const std::size_t at = prefix.find(sign);
    if (at == std::string_view::npos || quantity.sign == Sign::plus_or_minus || prefix.starts_with('('))
      continue;
    return std::string(prefix).replace(at, sign.size(), quantity.sign == Sign::plus ? "-" : "");
  }
  return std::nullopt;
}

}  // namespace

std::string format_value(double value, Kind kind, std::string_view currency) {
  const std::string sign = value < 0 ? "-" : "";
  const double magnitude = std::abs(value);
  if (kind == Kind::percent) return sign + shortest_numeral(magnitude) + "%";
  if (kind == Kind::points) return sign + shortest_numeral(magnitude) + "pp";
  if (kind == Kind::multiple) return sign + shortest_numeral(magnitude) + "x";
  if (kind != Kind::money || currency.empty()) return sign + scaled_numeral(magnitude);
  const bool shows_cents = magnitude < 1e5 && magnitude >= 1 && currency != "KRW" && currency != "JPY";
  const std::string numeral = shows_cents ? write_numeral(magnitude, 2) : scaled_numeral(magnitude);
  const std::string_view symbol = currency_sign(currency);
  return symbol.empty() ? fmt::format("{} {}{}", currency, sign, numeral)
                        : fmt::format("{}{}{}", sign, symbol, numeral);
}

std::optional<Respelling> respell(std::string_view text, const Quantity& quantity, double value) {
  const double shown = std::abs(value) / quantity.scale;
  const std::string_view old = quantity.numeral.of(text);
  if (!std::isfinite(shown) || shown >= 1e18) return std::nullopt;
  int decimals = quantity.decimals;
  while (decimals < quantity.decimals + 6 && std::abs(rounded(shown, decimals) - shown) > 0.25 * shown)
    ++decimals;
  const auto numeral = quantity.compound ? write_compound(old, quantity, shown)
                                         : write_numeral(shown, decimals, style_of(old, quantity));
  if (!numeral) return std::nullopt;
  if ((value < 0) == quantity.negative()) return Respelling{quantity.numeral, *numeral};
  const auto prefix =
      with_other_sign(TextSpan{quantity.span.start, quantity.numeral.start}.of(text), quantity);
  if (!prefix) return std::nullopt;
  return Respelling{{quantity.span.start, quantity.numeral.end}, *prefix + *numeral};
}

std::string_view name_of(Kind kind) {
  constexpr std::array<std::string_view, 7> names = {"plain",    "money", "percent", "points",
                                                     "multiple", "count", "duration"};
  return names.at(static_cast<std::size_t>(kind));
}

}  // namespace rl
