// A briefing has enough KPI tiles, and each shows where its figure comes from.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "document/grid.hpp"
#include "facts/fields.hpp"
#include "language/phrases.hpp"
#include "rules/data_trust.hpp"
#include "rules/key_places.hpp"
#include "rules/tag_placement.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

struct Kpi {
  std::size_t claim = no_index;  // no_index if it shows a blank
  BlockId label = no_index;
  BlockId first = 0;  // its blocks are [first, end)
  BlockId end = 0;
};

std::size_t first_claim_in(const std::vector<Claim>& claims, BlockId block) {
  const auto claim = std::ranges::lower_bound(claims, block, {}, &Claim::block);
  return claim != claims.end() && claim->block == block ? static_cast<std::size_t>(claim - claims.begin())
                                                        : no_index;
}

// The innermost box that holds more than the tile.
std::size_t group_of(const Document& document, const Kpi& kpi) {
  std::size_t box = document.blocks[kpi.first].box;
  while (box != no_index && document.boxes[box].first >= kpi.first && document.boxes[box].end <= kpi.end)
    box = document.boxes[box].parent;
  return box;
}

// For each section, whether it or one around it has one of the names.
std::vector<bool> sections_named(const Document& document, const Value& names) {
  const std::vector<std::string> keys = name_keys(names);
  std::vector<bool> named;
  for (const Section& section : document.sections) {
    named.push_back(section.heading != no_index && section.heading != 0 &&
                    (named[section.parent] || has_name(document.blocks[section.heading].text, keys)));
  }
  return named;
}

// A cell, or a block of labels and figures rather than of sentences.
bool is_terse(const Report& report, BlockId id) {
  constexpr std::size_t longest_line = 90;
  const Block& block = report.document.blocks[id];
  if (block.kind == BlockKind::cell) return true;
  if (block.kind != BlockKind::list_item && (block.kind != BlockKind::paragraph || block.text.ends_with('.')))
    return false;
  const auto breaks = std::ranges::count(block.marks, MarkKind::soft_break, &Mark::kind) +
                      std::ranges::count(block.text, '\n') + std::ranges::count(block.text, '|');
  return block.text.size() <= longest_line * static_cast<std::size_t>(breaks + 1);
}

// A change or a peer's figure beside the one that a line is for.
bool annotates(const Report& report, const Claim& claim, const Claim& before) {
  const Block& block = report.document.blocks[claim.block];
  const bool own_card = claim.block != before.block && contains(block.text, "\n");
  if (own_card || (claim.block != before.block && !share_row(block, report.document.blocks[before.block])))
    return false;
  const Description& said = claim.description;
  return said.metric.empty() || (said.metric == before.description.metric && !claim.label) ||
         claim.label == before.label;
}

// In a report with no tiles, a table's row or a short line that gives one figure serves as one.
std::vector<Kpi> labelled_lines(const Report& report, const Value& options) {
  const Document& document = report.document;
  const std::vector<Claim>& claims = report.claims.claims;
  const std::vector<bool> for_kpis = sections_named(document, options["kpi_sections"]);
  const std::vector<bool> for_others = sections_named(document, options["other_sections"]);
  const bool has_section = std::ranges::count(for_kpis, true) > 0;
  std::vector<Kpi> lines;
  BlockId judged = no_index;
  bool terse = false;
  for (std::size_t index = 0; index < claims.size(); ++index) {
    const Claim& claim = claims[index];
    const Block& block = document.blocks[claim.block];
    if (std::exchange(judged, claim.block) != claim.block) terse = is_terse(report, claim.block);
    const bool is_named = !claim.description.metric.empty() || contains(block.text, "\n");
    const bool in_place = has_section ? for_kpis[block.section] : is_named && !for_others[block.section];
    if (!terse || !in_place || !claim.data_point || block.tile != no_index) continue;
    if (!lines.empty() && annotates(report, claim, claims[lines.back().claim])) continue;
    Kpi& line = lines.emplace_back(Kpi{.claim = index, .first = claim.block, .end = claim.block + 1});
    while (line.end < document.blocks.size() && share_row(block, document.blocks[line.end]) &&
           first_claim_in(claims, line.end) == no_index) {
      ++line.end;
    }
  }
  return lines;
}

// It has no label, though the rating that follows it can pass for one.
bool is_banner_price(const Claim& claim, const Kpi& kpi) {
  const bool per_share = claim.quantity.kind == Kind::money && !claim.quantity.has_scale;
  return per_share && !claim.label && kpi.label != no_index && kpi.label > claim.block;
}

std::vector<Kpi> without_verdict(std::vector<Kpi> kpis, const Report& report, const Value& options) {
  const Document& document = report.document;
  const std::vector<Claim>& claims = report.claims.claims;
  const auto gives_verdict = [&](const Kpi& kpi) {
    if (kpi.claim == no_index) return false;
    const Description& description = claims[kpi.claim].description;
    return !description.scenario.empty() || lists(options["verdict_metrics"], description.metric);
  };
  std::unordered_set<std::size_t> verdict_cards;
  for (const Kpi& kpi : kpis) {
    if (gives_verdict(kpi)) verdict_cards.insert(group_of(document, kpi));
  }
  std::unordered_set<BlockId> labelled_blanks;
  for (const Blank& blank : report.claims.blanks) labelled_blanks.insert(blank.place.block);
  std::erase_if(kpis, [&](const Kpi& kpi) {
    const bool in_card = document.blocks[kpi.first].region == Region::header ||
                         verdict_cards.contains(group_of(document, kpi));
    if (kpi.claim == no_index)
      return in_card || (kpi.label > kpi.first && !labelled_blanks.contains(kpi.first));
    const Claim& claim = claims[kpi.claim];
    return gives_verdict(kpi) || (in_card && claim.description.metric == "price") ||
           is_banner_price(claim, kpi);
  });
  return kpis;
}

std::vector<Kpi> find_kpis(const Report& report, const Value& options) {
  const std::vector<Claim>& claims = report.claims.claims;
  std::vector<Kpi> kpis;
  for (const Tile& tile : report.document.tiles)
    kpis.push_back({first_claim_in(claims, tile.value), tile.label, tile.first, tile.end});
  kpis = without_verdict(std::move(kpis), report, options);

  const KeyPlace card = verdict_card(report.document, report.profile.rule("price-and-date")->options);
  const auto is_card_price = [&](const Kpi& kpi) {
    return kpi.claim != no_index && claims[kpi.claim].description.metric == "price" &&
           card.holds(report.document, kpi.first);
  };
  if (!std::ranges::all_of(kpis, is_card_price)) return kpis;
  kpis = without_verdict(labelled_lines(report, options), report, options);
  std::erase_if(kpis, is_card_price);
  return kpis;
}

bool is_attributed(const Report& report, const Kpi& kpi) {
  if (kpi.claim == no_index || report.tagging.tagged[kpi.claim]) return true;
  const auto blocks = std::span(report.document.blocks).subspan(kpi.first, kpi.end - kpi.first);
  return std::ranges::any_of(blocks, shows_grade);
}

Finding unattributed(const Report& report, const Kpi& kpi, bool trusted) {
  const Claim& claim = report.claims.claims[kpi.claim];
  const Document& document = report.document;
  const std::string_view label = kpi.label != no_index ? document.text(document.whole(kpi.label))
                                 : claim.label         ? document.text(*claim.label)
                                                       : "unlabelled";
  Finding finding =
      flagged({.message = fmt::format("the {} tile shows {} with neither a source tag nor a grade", label,
                                      document.text(claim.place())),
               .place = claim.place()},
              "kpi-tiles");
  const Fact* fact = vouching_fact(report, claim);
  if (fact == nullptr || !trusted) return finding;
  finding.metric = fact->key;
  finding.detail = provenance_of(*fact);

  const Value& tag_options = report.profile.rule("source-tags")->options;
  const std::string tag = own_tag(report, claim, TagSyntax(tag_options));
  if (tag.empty() && fact->grade.empty()) return finding;
  const std::string text = tag.empty() ? "(Grade " + fact->grade + ")" : "[" + tag + "]";
  finding.fix = Fix{
      "add " + text, {add_attribution(report, phrase_of(report, claim, tag_options), text)}, FixStage::tags};
  return finding;
}

}  // namespace

Outcome kpi_tiles(const Report& report, const Value& options) {
  const std::vector<Kpi> kpis = find_kpis(report, options);
  const std::string count = fmt::format("{} KPI tile{}", kpis.size(), kpis.size() == 1 ? "" : "s");
  Outcome outcome{.summary = count};
  const bool trusted = may_rewrite_from_data(report);
  for (const Kpi& kpi : kpis) {
    if (!is_attributed(report, kpi)) outcome.findings.push_back(unattributed(report, kpi, trusted));
  }
  const double minimum = options["minimum"].number().value_or(0);
  if (static_cast<double>(kpis.size()) < minimum) {
    outcome.findings.push_back(
        flagged({.severity = Severity::blocker,
                 .message = fmt::format("the report has {} but needs at least {:g}", count, minimum)},
                "kpi-tiles"));
  }
  return outcome;
}

}  // namespace rl::rules
