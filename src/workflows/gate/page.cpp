// Faults of a rendered page that are the pipeline's own: test output, no charts, macro talk with no data.
#include <algorithm>

#include "language/phrases.hpp"
#include "text/strings.hpp"
#include "workflows/gate/policy.hpp"
#include "workflows/gate/report_items.hpp"

namespace rl::gate {
namespace {

// `list` is a key of policy.toml's [rendering]. Empty if the text has none of them.
std::string first_word_in(std::string_view text, std::string_view list) {
  const auto found = Phrases(policy("rendering")[list]).find_all(text);
  return found.empty() ? "" : std::string(found.front().of(text));
}

bool has_any(std::string_view text, std::string_view list) {
  return std::ranges::any_of(policy("rendering")[list].items(),
                             [&](const Value& part) { return contains(text, part.text()); });
}

bool lacks_macro_data(const Artifacts& company) {
  for (const Value* holder : {&company.analysis["sections"], &company.analysis, &company.data}) {
    const Value& structured = (*holder)["macro_context"]["structured"];
    if (structured.is_object()) return structured["status"].text() == "unavailable";
  }
  return false;
}

}  // namespace

Problems page_problems(const Artifacts& company, const ParsedReport& page) {
  std::string visible;
  for (const Block& block : page.document.blocks) visible.append(to_lower(block.text)).push_back('\n');
  const bool is_html = page.document.traits.web_page;
  const std::string markup = is_html ? to_lower(page.source.text) : "";
  Problems problems;
  if (is_html && !contains(markup, "<html")) problems.emplace_back("the page has no <html> element");
  if (is_html && company.mode == "C") {
    if (const std::string word = first_word_in(visible, "test_words"); !word.empty()) {
      problems.push_back("the dashboard shows the word \"" + word + "\", which only test output has");
    }
    if (!has_any(markup, "chart_markers")) problems.emplace_back("the dashboard draws no chart");
    if (!has_any(visible, "dcf_words")) problems.emplace_back("the dashboard has no DCF valuation");
  }
  // A comparison is rendered from an analysis of its own, which the tickers' files say nothing about.
  if (company.mode != "B" && lacks_macro_data(company) && !has_any(visible, "unavailable_words")) {
    if (const std::string word = first_word_in(visible, "macro_words"); !word.empty()) {
      problems.push_back("the report speaks of \"" + word +
                         "\" without saying that the macro data is unavailable");
    }
  }
  return problems;
}

}  // namespace rl::gate
