#include "check/earlier_flags.hpp"

#include <charconv>
#include <cstdint>

#include "rules/rule.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

// Flags and marks are escaped as they are written: "R&amp;D", "&#8212;". Only a numbered reference can be a
// letter.
std::string letters_shown(std::string_view source) {
  constexpr std::size_t longest_reference = 10;
  std::string shown;
  for (std::size_t at = source.find('&'); at != std::string_view::npos; at = source.find('&')) {
    shown += source.substr(0, at);
    source.remove_prefix(at + 1);
    const std::size_t end = source.substr(0, longest_reference).find_first_of("; ");
    if (end == std::string_view::npos || source[end] != ';') continue;
    if (std::uint16_t code = 0;
        source.starts_with('#') && std::from_chars(&source[1], &source[end], code).ec == std::errc())
      append_character(shown, code);
    source.remove_prefix(end + 1);
  }
  return letters_and_digits(shown.append(source));
}

}  // namespace

// It is searched once for each number, so it holds no more of the report than it must.
std::string earlier_flags_of(const ParsedReport& report) {
  if (!report.document.traits.has_lines) return letters_and_digits(diffable_text(report));
  std::string letters;
  for (const SourceSpan flag : report.document.flags) letters += letters_shown(flag.of(report.source.text));
  const std::string whole = letters_shown(report.source.text);
  for (const std::string_view mark :
       {corrected_mark, korean_corrected_mark, excluded_mark, korean_excluded_mark}) {
    if (contains(whole, letters_and_digits(mark))) letters += letters_and_digits(mark);
  }
  return letters;
}

}  // namespace rl
