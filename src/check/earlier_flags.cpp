#include "check/earlier_flags.hpp"

#include "rules/rule.hpp"
#include "text/references.hpp"
#include "text/strings.hpp"

namespace rl {

// It is searched once for each number, so it holds no more of the report than it must.
std::string earlier_flags_of(const ParsedReport& report) {
  if (!report.document.traits.has_lines) return letters_and_digits(diffable_text(report));
  std::string letters;
  for (const SourceSpan flag : report.document.flags)
    letters += letters_and_digits(resolve_references(flag.of(report.source.text)));
  std::string shown;
  for (const Block& block : report.document.blocks) shown += letters_and_digits(block.text);
  for (const std::string_view mark :
       {corrected_mark, korean_corrected_mark, excluded_mark, korean_excluded_mark}) {
    if (contains(shown, letters_and_digits(mark))) letters += letters_and_digits(mark);
  }
  return letters;
}

}  // namespace rl
