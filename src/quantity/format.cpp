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
    style.group = numeral[separator] == '{' ? ',' : numeral[separator];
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

// What stands before the numeral, for the opposite sign.
std::optional<std::string> with_other_sign(std::string_view prefix, const Quantity& quantity,
                                           SignStyle signs) {
  const std::string minus(signs.minus);
  if (quantity.sign == Sign::none)
    return prefix.ends_with(' ') ? std::string(prefix) + minus : minus + std::string(prefix);
  if (quantity.sign != Sign::plus && quantity.sign != Sign::minus) return std::nullopt;
  const std::string_view plus = signs.shows_plus ? "+" : "";
  for (const auto& [sign, other] : std::to_array<std::pair<std::string_view, std::string_view>>(
           {{"+", signs.minus}, {"-", plus}, {"−", plus}, {"–", plus}, {"▼", "▲"}, {"▲", "▼"}, {"△", ""}})) {
    const std::size_t at = prefix.find(sign);
    if (at != std::string_view::npos) return std::string(prefix).replace(at, sign.size(), other);
  }
  return std::nullopt;
}

struct ScaleWord {
  TextSpan span;  // of the one written
  std::string_view text;
  double scale = 1;
};

// "$12.53B" rather than "$12,531.10M": the author's kind of scale word that suits the value best.
std::optional<ScaleWord> better_scale(std::string_view text, const Quantity& quantity, double magnitude) {
  struct Family {
    double step;
    std::array<std::string_view, 4> words;
  };
  constexpr auto families = std::to_array<Family>({{1e3, {"thousand", "million", "billion", "trillion"}},
                                                   {1e3, {"k", "mn", "bn", "tn"}},
                                                   {1e3, {"k", "m", "bn", "tn"}},
                                                   {1e3, {"K", "M", "B", "T"}},
                                                   {1e4, {"만", "억", "조", "경"}}});
  const double shown = magnitude / quantity.scale;
  const bool is_unnatural =
      (shown >= 1000 && shown >= 100 * quantity.shown) || (shown < 0.1 && 100 * shown <= quantity.shown);
  if (!is_unnatural || quantity.compound) return std::nullopt;
  const std::size_t start =
      quantity.numeral.end + (text.substr(quantity.numeral.end).starts_with(' ') ? 1 : 0);
  const std::string_view after = TextSpan{start, std::max(start, quantity.span.end)}.of(text);
  for (const auto& [step, words] : families) {
    const double old = std::log(quantity.scale) / std::log(step) - 1;
    const double best = std::floor(std::log(magnitude) / std::log(step) + 1e-9) - 1;
    if (std::abs(old - std::round(old)) > 1e-6 || old < -0.5 || old > 3.5 || best < 0 || best > 3) continue;
    const std::string_view written = words.at(static_cast<std::size_t>(std::lround(old)));
    if (!after.starts_with(written) || (after.size() > written.size() && is_letter(after[written.size()])))
      continue;
    return ScaleWord{
        {start, start + written.size()}, words.at(static_cast<std::size_t>(best)), std::pow(step, best + 1)};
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

std::optional<Respelling> respell(std::string_view text, const Quantity& quantity, double value,
                                  SignStyle signs) {
  const auto rescaled = better_scale(text, quantity, std::abs(value));
  const double shown = std::abs(value) / (rescaled ? rescaled->scale : quantity.scale);
  const std::string_view old = quantity.numeral.of(text);
  if (!std::isfinite(shown) || shown >= 1e18) return std::nullopt;
  // On a larger scale, the author's decimals would say less than they did.
  const double error = rescaled && rescaled->scale > quantity.scale ? 0.002 : 0.01;
  int decimals = quantity.decimals;
  while (decimals < quantity.decimals + 6 && std::abs(rounded(shown, decimals) - shown) > error * shown)
    ++decimals;
  const bool needs_cents = quantity.kind == Kind::money && quantity.scale == 1 && quantity.decimals == 0;
  if (needs_cents && decimals == 1) decimals = 2;
  const auto numeral = quantity.compound ? write_compound(old, quantity, shown)
                                         : write_numeral(shown, decimals, style_of(old, quantity));
  if (!numeral) return std::nullopt;

  Respelling respelling{quantity.numeral, *numeral, rescaled && rescaled->scale != quantity.scale};
  if (respelling.changes_scale) {
    respelling.text.append(TextSpan{quantity.numeral.end, rescaled->span.start}.of(text))
        .append(rescaled->text);
    respelling.span.end = rescaled->span.end;
  }
  if ((value < 0) == quantity.negative()) return respelling;
  const TextSpan before{quantity.span.start, quantity.numeral.start};
  const auto prefix = with_other_sign(before.of(text), quantity, signs);
  if (prefix)
    return Respelling{
        {before.start, respelling.span.end}, *prefix + respelling.text, respelling.changes_scale};

  // "($95M)" loses its brackets.
  const std::size_t open =
      before.of(text).starts_with('(') ? before.start : before.start - std::min<std::size_t>(before.start, 1);
  const std::size_t close = text.find(')', respelling.span.end);
  if (quantity.sign != Sign::brackets || text[open] != '(' || close > quantity.span.end) return std::nullopt;
  return Respelling{{open, close + 1},
                    std::string(TextSpan{open + 1, before.end}.of(text)) + respelling.text +
                        std::string(TextSpan{respelling.span.end, close}.of(text)),
                    respelling.changes_scale};
}

std::string_view name_of(Kind kind) {
  constexpr std::array<std::string_view, 7> names = {"plain",    "money", "percent", "points",
                                                     "multiple", "count", "duration"};
  return names.at(static_cast<std::size_t>(kind));
}

}  // namespace rl
