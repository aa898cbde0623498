#include "data/sheet.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl {

std::string cell_name(const Sheet& sheet, std::uint32_t row, std::uint32_t column) {
  if (sheet.name.empty()) return "line " + std::to_string(row);
  const bool is_plain = !is_digit(sheet.name.front()) && std::ranges::all_of(sheet.name, [](char c) {
    return is_alnum(c) || c == '_' || !is_ascii(c);
  });
  std::string name;
  for (const char c : sheet.name) name.append(c == '\'' ? 2 : 1, c);
  std::string letters;
  for (std::uint32_t rest = column + 1; rest > 0; rest = (rest - 1) / 26)
    letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
  return (is_plain ? name : "'" + name + "'") + "!" + letters + std::to_string(row);
}

}  // namespace rl
