#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "data/embedded.hpp"
#include "document/html/escape.hpp"
#include "output/review.hpp"
#include "output/review/parts.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl::review {
namespace {

// The page is made to be sent to others, so it names files without their folders.
std::string shown_name(std::string_view path) { return escape_html(file_name(path)); }

std::string coverage(const CheckedReport& report, const Words& words) {
  std::string bar;
  std::string legend;
  for (const Status status : {Status::verified, Status::mismatch, Status::excluded, Status::unbound}) {
    const auto count = std::ranges::count_if(
        report.claims.claims, [&](const Claim& claim) { return is_marked(claim) && claim.status == status; });
    const std::string_view mark = mark_of(status);
    if (count > 0) bar += fmt::format(R"(<i class="{}" style="flex-grow:{}"></i>)", mark, count);
    legend += fmt::format(R"(<li><span class="key {}">{}</span> {}</li>)", mark, count, words[mark]);
  }
  return fmt::format(R"(<div class="coverage"><div class="bar">{}</div><ul aria-label="{}">{}</ul></div>)",
                     bar, words["numbers"], legend);
}

std::string verdict_words(const CheckedReport& report, const Words& words) {
  constexpr std::array caveats = {"", "none_checked", "some_wrong", "foreign_data"};
  const Verdict verdict = verdict_of(report);
  const Caveat caveat = caveat_of(coverage_of(report), report.has_foreign_data);
  if (!ready_for_delivery(verdict) || caveat == Caveat::none) return words[name_of(verdict)];
  return words[caveats.at(static_cast<std::size_t>(caveat))];
}

std::string provenance(const CheckedReport& report, const Words& words) {
  std::vector<std::string> files;
  for (const std::string& path : report.setup.facts->files) {
    if (std::ranges::find(files, shown_name(path)) == files.end()) files.push_back(shown_name(path));
  }
  return fmt::format("{}: {} · {}: {}", words["profile"], escape_html(report.setup.profile->name),
                     words["data"], files.empty() ? words["no_data"] : join(files, ", "));
}

}  // namespace

Words::Words(Language language)
    : table_(
          embedded_value("output/review/words.toml")[language == Language::korean ? "korean" : "english"]) {}

}  // namespace rl::review

namespace rl {

std::string review_page(const CheckedReport& report) {
  const Document& document = report.parsed.document;
  const review::Words words(document.language);
  const review::Cards cards = review::number_cards(report, words);
  const std::string_view verdict = name_of(verdict_of(report));
  const Value parts = Value::object({
      {"script_hash", REVIEW_SCRIPT_HASH},
      {"script", embedded_text("output/review/page.js")},
      {"style", embedded_text("output/review/page.css")},
      {"name", review::shown_name(report.parsed.source.name)},
      {"provenance", review::provenance(report, words)},
      {"verdict", verdict},
      {"verdict_words", review::verdict_words(report, words)},
      {"coverage", review::coverage(report, words)},
      {"findings", review::findings_panel(report, words)},
      {"body", review::report_body(document, review::marked_texts(report, cards, words), words)},
      {"cards", cards.templates},
  });

  // One pass over the template, so that braces in the user's text are never looked at.
  std::string page;
  std::string_view rest = embedded_text("output/review/page.html");
  for (std::size_t open = rest.find("{{"); open != std::string_view::npos; open = rest.find("{{")) {
    const std::size_t close = rest.find("}}", open);
    const std::string_view key = rest.substr(open + 2, close - open - 2);
    page.append(rest.substr(0, open)).append(parts.has(key) ? parts[key].text() : words[key]);
    rest.remove_prefix(close + 2);
  }
  return page.append(rest);
}

}  // namespace rl
