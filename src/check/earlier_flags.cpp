#include "check/earlier_flags.hpp"

#include "rules/rule.hpp"
#include "text/strings.hpp"

namespace rl {

// It is searched once for each number, so it holds no more of the report than it must.
std::string earlier_flags_of(const ParsedReport& report) {
  if (!report.document.traits.has_lines) return letters_and_digits(diffable_text(report));
  std::string letters;
  for (const SourceSpan flag : report.document.flags)
    letters += letters_and_digits(flag.of(report.source.text));
  const std::string whole = letters_and_digits(report.source.text);
  for (const std::string_view mark : {corrected_mark, korean_corrected_mark, excluded_mark}) {
    if (contains(whole, letters_and_digits(mark))) letters += letters_and_digits(mark);
  }
  return letters;
}

}  // namespace rl
