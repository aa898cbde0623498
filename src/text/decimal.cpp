#include "text/decimal.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include "text/strings.hpp"

namespace rl {
namespace {

// Moves `at` past an exponent, if there is a whole one.
long long take_exponent(const char*& at, const char* last) {
  constexpr long long far_out_of_range = 1'000'000'000;
  if (at == last || to_lower(*at) != 'e') return 0;
  const char* next = at + 1;
  const bool negative = next != last && *next == '-';
  if (negative || (next != last && *next == '+')) ++next;
  long long power = 0;
  for (; next != last && is_digit(*next); at = ++next)
    power = std::min(power * 10 + (*next - '0'), far_out_of_range);
  return negative ? -power : power;
}

}  // namespace

std::from_chars_result read_decimal_portably(const char* first, const char* last, double& value) {
  const bool negative = first != last && *first == '-';
  const char* whole = negative ? first + 1 : first;
  const char* at = std::find_if_not(whole, last, is_digit);
  std::string digits(whole, at);
  long long decimals = 0;
  if (at != last && *at == '.') {
    for (++at; at != last && is_digit(*at); ++decimals) digits += *at++;
  }
  if (digits.empty()) return {first, std::errc::invalid_argument};
  const bool is_zero = digits.find_first_not_of('0') == std::string::npos;
  // The point is the only part that a locale changes, so it goes into the exponent.
  digits.append("e").append(std::to_string(take_exponent(at, last) - decimals));
  const double size = std::strtod(digits.c_str(), nullptr);
  if (std::isinf(size) || (size == 0 && !is_zero)) return {at, std::errc::result_out_of_range};
  value = negative ? -size : size;
  return {at, std::errc()};
}

}  // namespace rl
