// std::from_chars for double, which libc++ lacks.
#pragma once

#include <charconv>

namespace rl {

// The same from strtod, in any locale, except that "inf" and "nan" are no numbers.
std::from_chars_result read_decimal_portably(const char* first, const char* last, double& value);

inline std::from_chars_result read_decimal(const char* first, const char* last, double& value) {
#ifdef __cpp_lib_to_chars
  return std::from_chars(first, last, value);
#else
  return read_decimal_portably(first, last, value);
#endif
}

}  // namespace rl
