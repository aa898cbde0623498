// The spellings of currencies, scales and units.
#pragma once

#include <optional>
#include <string_view>

#include "quantity/cursor.hpp"
#include "quantity/quantity.hpp"

namespace rl {

struct CurrencyMark {
  std::string_view code;
  std::size_t size = 0;
};

// The currency sign or code that `text` ends with.
std::optional<CurrencyMark> currency_before(std::string_view text);

// Each moves the cursor only on success.
std::string_view take_currency(Cursor& cursor);
std::optional<double> take_scale_word(Cursor& cursor);    // "billion", "bn", "crore"
std::optional<double> take_scale_letter(Cursor& cursor);  // "B"
std::optional<double> take_korean_scale(Cursor& cursor);  // "조", "천억"
std::optional<Unit> take_measure(Cursor& cursor);         // "%", "bp", "배", "months", "주"

// "$" is also the sign of other dollars, and "¥" of the yuan.
bool same_currency(std::string_view shown, std::string_view expected);

// Empty if we write the currency by its code.
std::string_view currency_sign(std::string_view code);

}  // namespace rl
