#include "text/width.hpp"

#include <unicode/uchar.h>

#include "text/strings.hpp"

namespace rl {

std::size_t width_of(char32_t code) {
  if (code < 0x300) return 1;
  const auto character = static_cast<UChar32>(code);
  const auto category = u_charType(character);
  const bool joining_jamo = code >= 0x1160 && code <= 0x11FF;
  if (category == U_NON_SPACING_MARK || category == U_ENCLOSING_MARK || category == U_FORMAT_CHAR ||
      joining_jamo) {
    return 0;
  }
  const auto width = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t at = 0; at < text.size();) {
    const Character character = character_at(text, at);
    width += width_of(character.code);
    at += character.size;
  }
  return width;
}

}  // namespace rl
