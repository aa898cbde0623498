// Our messages in Korean. They are worded in English where they arise, and compared and stored so; the
// catalogue beside this file gives each English pattern its Korean.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rl {

// Nothing if no pattern of the catalogue fits, as none does a message from a user's own rule.
std::optional<std::string> find_korean(std::string_view message);

inline std::string in_korean(std::string_view message) {
  return find_korean(message).value_or(std::string(message));
}

// "선행 PER" for "forward P/E". Tickers, and words that the data made up, stay as they are.
std::string korean_name(std::string_view name);

// "8.64조원" for "₩8.64T", "125.3억 달러" for "$12.53B". Any other text stays as it is.
std::string korean_amount(std::string_view amount);

}  // namespace rl
