#include "document/fact_spans.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "text/strings.hpp"

namespace rl {

void add_fact_span(Document& document, const Block& block, BlockId id, std::size_t start,
                   std::string_view fact) {
  const std::string_view text = trim(std::string_view(block.text).substr(start));
  fact = trim(fact);
  if (text.empty() || fact.empty()) return;
  start = static_cast<std::size_t>(text.data() - block.text.data());
  // An outer element closes after those inside it, and goes before them.
  const auto next = std::ranges::lower_bound(
      document.fact_spans, std::pair(id, start), {},
      [](const FactSpan& span) { return std::pair(span.place.block, span.place.span.start); });
  document.fact_spans.insert(next, {{id, {start, start + text.size()}}, std::string(fact)});
}

}  // namespace rl
