// The names of figures, and amounts, as a Korean reader expects them.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "data/embedded.hpp"
#include "data/inspect.hpp"
#include "language/messages/korean.hpp"
#include "quantity/quantity.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

const Value& catalogue() { return embedded_value("language/messages/names.toml"); }

// A metric's Korean name is the first that the vocabulary has, unless the catalogue gives a better.
const std::map<std::string_view, std::string_view>& names() {
  static const auto table = [] {
    std::map<std::string_view, std::string_view> read;
    for (const auto& [english, korean] : catalogue()["names"].members()) read.emplace(english, korean.text());
    for (const auto& [key, metric] :
         embedded_value("language/vocabulary/metrics.toml")["metrics"].members()) {
      const auto all = metric["names"].items();
      const auto korean = std::ranges::find_if(
          all, [](const Value& name) { return !std::ranges::all_of(name.text(), is_ascii); });
      if (korean != all.end() && std::ranges::any_of(all.front().text(), is_lower))
        read.emplace(all.front().text(), korean->text());
    }
    return read;
  }();
  return table;
}

// Up to four decimals, with its thousands grouped.
std::string numeral_of(double value) {
  std::string numeral = show_number(value);
  for (std::size_t end = std::min(numeral.find('.'), numeral.size()); end > 3; end -= 3)
    numeral.insert(end - 3, 1, ',');
  return numeral;
}

}  // namespace

std::string korean_name(std::string_view name) {
  std::string korean;
  for (std::size_t at = 0; at < name.size();) {
    const auto is_border = [&](std::size_t end) { return end == name.size() || !is_alnum(name[end]); };
    std::size_t end = name.size();
    while (end > at && !(is_border(end) && names().contains(name.substr(at, end - at)))) --end;
    if (end > at) {
      korean += names().at(name.substr(at, end - at));
    } else {
      for (end = at + 1; is_alnum(name[at]) && !is_border(end);) ++end;
      korean += name.substr(at, end - at);
    }
    at = end;
  }
  return korean;
}

std::string korean_amount(std::string_view amount) {
  const auto quantity = parse_quantity(amount);
  if (quantity && quantity->kind == Kind::multiple && amount.ends_with('x'))
    return std::string(amount.substr(0, amount.size() - 1)) + "배";
  const bool is_korean = !amount.empty() && is_hangul(character_before(amount, amount.size()).code);
  if (!quantity || is_korean || (!quantity->has_scale && quantity->currency != "KRW"))
    return std::string(amount);
  constexpr std::array<std::pair<double, std::string_view>, 4> scales = {
      {{1e12, "조"}, {1e8, "억"}, {1e4, "만"}, {1, ""}}};
  const double size = std::abs(quantity->value());
  const auto [scale, word] = *std::ranges::find_if(scales, [&](const auto& each) {
    return each.first == 1 || (quantity->has_scale && size >= each.first);
  });
  const Value& currency = catalogue()["currencies"][quantity->currency];
  std::string text = (quantity->negative() ? "-" : "") + numeral_of(size / scale).append(word);
  if (currency.is_string()) return text + currency.text();
  return quantity->currency.empty() ? text : text.append(" ").append(quantity->currency);
}

}  // namespace rl
