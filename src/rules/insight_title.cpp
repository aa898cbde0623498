#include <algorithm>

#include "language/phrases.hpp"
#include "rules/rule.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

bool has_figure(std::string_view title) {
  for (std::size_t at = 0; at < title.size();) {
    const auto [code, size] = character_at(title, at);
    const bool is_currency =
        code == U'$' || code == U'£' || code == U'¥' || (code >= 0x20A0 && code <= 0x20BF);
    const bool is_multiple =
        (code == U'x' || code == U'×') && at > 0 && title[at - 1] == '(' && title.substr(at + size, 1) == ")";
    if (is_digit(title[at]) || code == U'%' || is_currency || is_multiple) return true;
    at += size;
  }
  return false;
}

// A Word memo's title has a style of its own, so its sections start one level higher.
bool is_section_title(const Document& document, const Block& block) {
  const int level = block.level + (document.traits.title_style ? 1 : 0);
  return block.kind == BlockKind::heading && block.region != Region::navigation && (level == 2 || level == 3);
}

// One picture, and no more than a line about it.
bool is_lone_chart(const Document& document, const Section& section) {
  std::size_t charts = 0;
  std::size_t others = 0;
  bool has_drawn_text = false;
  for (BlockId id = section.first; id < section.end && others <= 1; ++id) {
    const Block& block = document.blocks[id];
    if (block.kind == BlockKind::image) {
      ++charts;
    } else if (block.region == Region::graphic) {
      has_drawn_text = true;
    } else if (block.kind != BlockKind::caption) {
      ++others;
    }
  }
  return (charts == 1 || (charts == 0 && has_drawn_text)) && others <= 1;
}

}  // namespace

Outcome insight_title(const Report& report, const Value& options) {
  const Document& document = report.document;
  const bool literal = options["literal"].is_true();
  const std::vector<std::string> exempt = name_keys(options["exempt"]);
  const std::vector<std::string> openings = name_keys(options["exempt_openings"]);
  Outcome outcome;
  for (const Section& section : document.sections) {
    if (section.heading == no_index) continue;
    const Block& heading = document.blocks[section.heading];
    if (!is_section_title(document, heading)) continue;
    if (document.traits.title_style && section.heading == 0) continue;

    const std::string_view title = without_numbering(heading.text);
    if (literal ? heading.text.find_first_of("0123456789%x$") != std::string::npos : has_figure(title))
      continue;
    const std::string key = name_key(title);
    const auto opens_title = [&](const std::string& opening) {
      return key.starts_with(opening.substr(0, opening.size() - 1));
    };
    if (std::ranges::find(exempt, key) != exempt.end() || std::ranges::any_of(openings, opens_title))
      continue;
    if (is_lone_chart(document, section)) continue;

    outcome.findings.push_back(
        {.severity = Severity::minor,
         .message = "this title states no figure; give it a number, percentage, amount or multiple",
         .place = document.whole(section.heading),
         .flag = Flag{.item = "insight-title-rule", .style = FlagStyle::beside, .block = section.heading}});
  }
  return outcome;
}

}  // namespace rl::rules
