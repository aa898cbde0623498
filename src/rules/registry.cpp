#include "rules/registry.hpp"

#include <algorithm>
#include <array>

#include "data/embedded.hpp"
#include "profile/builtin.hpp"
#include "text/strings.hpp"

namespace rl {
namespace rules {

RuleFunction financial_consistency, analysis_consistency, rounding, stale_tie, unsupported_number,
    price_and_date, disclaimer, source_tags, kpi_tiles, blank_over_wrong, missing_value, required_sections,
    hedging, insight_title, scenarios, self_contradiction, arithmetic, recommendation, leftovers, general;

}  // namespace rules

namespace {

constexpr auto named_rules = std::to_array<RuleEntry>({
    {"financial-consistency", rules::financial_consistency, "Financial consistency"},
    {"rounding", rules::rounding, "Rounding"},
    {"stale-tie", rules::stale_tie, "Ties"},
    {"unsupported-number", rules::unsupported_number, "Unsupported numbers"},
    {"price-and-date", rules::price_and_date, "Price and date"},
    {"disclaimer", rules::disclaimer, "Disclaimer"},
    {"source-tags", rules::source_tags, "Source tag coverage"},
    {"kpi-tiles", rules::kpi_tiles, "KPI tiles"},
    {"blank-over-wrong", rules::blank_over_wrong, "Blank-over-wrong"},
    {"missing-value", rules::missing_value, "Missing values"},
    {"required-sections", rules::required_sections, "Required sections"},
    {"hedging", rules::hedging, "Hedging"},
    {"insight-title", rules::insight_title, "Insight titles"},
    {"scenarios", rules::scenarios, "Scenarios"},
    {"self-contradiction", rules::self_contradiction, "Self-contradiction"},
    {"arithmetic", rules::arithmetic, "Arithmetic"},
    {"recommendation", rules::recommendation, "Recommendation"},
    {"analysis-consistency", rules::analysis_consistency, "Analysis consistency"},
    {"leftovers", rules::leftovers, "Leftovers"},
});

constexpr RuleEntry general_rule = {general_rule_kind, rules::general, "General rule"};

}  // namespace

std::span<const RuleEntry> all_rules() { return named_rules; }

const RuleEntry* find_rule(std::string_view name) {
  if (name == general_rule.name) return &general_rule;
  const auto rules = all_rules();
  const auto found = std::ranges::find(rules, name, &RuleEntry::name);
  return found == rules.end() ? nullptr : &*found;
}

std::string rule_title(const RuleSettings& settings) {
  if (settings.kind != general_rule_kind) return std::string(find_rule(settings.kind)->title);
  std::string title = settings.name;
  std::ranges::replace(title, '-', ' ');
  if (title.ends_with(" json")) title.replace(title.size() - 4, 4, "JSON");
  if (!title.empty()) title.front() = to_upper(title.front());
  return title;
}

std::string_view rule_page(std::string_view name) {
  const auto files = embedded_files();
  const std::string path = "docs/rules/" + std::string(name) + ".md";
  const auto found = std::ranges::find(files, path, &EmbeddedFile::name);
  return found == files.end() ? std::string_view() : found->text;
}

std::string rule_summary(std::string_view name) {
  const std::string_view page = rule_page(name);
  const std::string_view body = trim(page.substr(std::min(page.find('\n'), page.size())));
  std::string summary(body.substr(0, body.find("\n\n")));
  std::ranges::replace(summary, '\n', ' ');
  return summary;
}

}  // namespace rl
