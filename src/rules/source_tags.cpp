// Enough of the numbers name a source, and a tag on a single verified number names the right one.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "rules/data_trust.hpp"
#include "rules/tag_placement.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

// For each block, whether it is part of a disclaimer.
std::vector<bool> exempt_blocks(const Document& document, const Value& options) {
  constexpr std::size_t opening_size = 40;
  std::vector<std::string> openings = options["exempt"].texts();
  for (std::string& opening : openings) opening = to_lower(opening);
  const auto opens_so = [&](const Block& block) {
    const std::string opening = to_lower(std::string_view(block.text).substr(0, opening_size));
    return std::ranges::any_of(openings, [&](const std::string& word) {
      const std::size_t at = opening.find(word);
      return at != std::string::npos &&
             std::ranges::none_of(std::string_view(opening).substr(0, at), is_letter);
    });
  };
  std::vector<bool> exempt(document.blocks.size());
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    const Block& block = document.blocks[id];
    const BlockId heading =
        block.section < document.sections.size() ? document.sections[block.section].heading : no_index;
    const bool under_exempt_heading = heading < id && block.kind != BlockKind::heading && exempt[heading];
    exempt[id] = under_exempt_heading || (block.kind != BlockKind::cell && opens_so(block));
  }
  return exempt;
}

std::vector<bool> data_points(const Report& report, const Value& options) {
  const std::vector<bool> exempt = exempt_blocks(report.document, options);
  std::vector<bool> counted;
  for (const Claim& claim : report.claims.claims) {
    const Region region = report.document.blocks[claim.block].region;
    counted.push_back(claim.data_point && !exempt[claim.block] && region != Region::graphic &&
                      region != Region::navigation);
  }
  return counted;
}

// A tag in a header or caption would cover its column or table; the rest are not the author's running text.
bool takes_tags(const Document& document, BlockId id) {
  const Block& block = document.blocks[id];
  if (block.kind == BlockKind::cell) return block.row >= document.tables[block.table].header_rows;
  const bool heads_section =
      block.section < document.sections.size() && document.sections[block.section].heading == id;
  return (block.kind == BlockKind::paragraph || block.kind == BlockKind::list_item) && !heads_section &&
         block.region != Region::header;
}

bool ends_in_code(const Block& block, TextSpan phrase) {
  return std::ranges::any_of(block.marks, [&](const Mark& mark) {
    return mark.kind == MarkKind::code && mark.span.contains(phrase.end - 1);
  });
}

// Adds tags in reading order, minding how far each would reach.
class Tagger {
 public:
  Tagger(const Report& report, const Value& options) : report_(report), options_(options), syntax_(options) {}

  void meet(std::size_t index) {
    const Claim& claim = report_.claims.claims[index];
    const std::vector<SourceTag>& tags = report_.tagging.tags;
    for (; next_tag_ < tags.size() && precedes(tags[next_tag_].place, claim.place()); ++next_tag_)
      last_tag_ = tags[next_tag_].place;
    if (!report_.tagging.tagged[index]) try_to_tag(index);
    last_number_ = claim.place();
  }

  std::vector<Change> take() { return std::move(changes_); }

 private:
  static bool precedes(Place a, Place b) {
    return std::pair(a.block, a.span.start) < std::pair(b.block, b.span.start);
  }

  // A tag that closes a scope, and is alone there, would vouch for the numbers before it too.
  bool reaches_too_far(Place phrase, TextSpan scope) const {
    const auto is_inside = [&](Place place) {
      return place.block == phrase.block && place.span.start >= scope.start;
    };
    const TextSpan rest{phrase.span.end, std::max(phrase.span.end, scope.end)};
    return is_inside(last_number_) && !is_inside(last_tag_) &&
           is_trailing_filler(report_.document.text({phrase.block, rest}));
  }

  void try_to_tag(std::size_t index) {
    const std::vector<Claim>& claims = report_.claims.claims;
    const Claim& claim = claims[index];
    const std::string tag = own_tag(report_, claim, syntax_);
    if (tag.empty() || claim.quantity.range != RangeEnd::none || !takes_tags(report_.document, claim.block))
      return;
    const Place phrase = phrase_of(report_, claim, options_);
    if (ends_in_code(report_.document.blocks[claim.block], phrase.span)) return;
    if (index + 1 < claims.size() && claims[index + 1].block == claim.block &&
        claims[index + 1].quantity.span.start < phrase.span.end)
      return;
    if (reaches_too_far(phrase, claim.sentence) ||
        reaches_too_far(phrase, report_.document.whole(claim.block).span))
      return;
    changes_.push_back(add_attribution(report_, phrase, "[" + tag + "]"));
    last_tag_ = phrase;
  }

  const Report& report_;
  const Value& options_;
  TagSyntax syntax_;
  std::size_t next_tag_ = 0;
  Place last_tag_{.block = no_index};
  Place last_number_{.block = no_index};
  std::vector<Change> changes_;
};

std::optional<Fix> tagging_fix(const Report& report, const std::vector<bool>& counted, const Value& options) {
  Tagger tagger(report, options);
  for (std::size_t index = 0; index < counted.size(); ++index) {
    if (counted[index]) tagger.meet(index);
  }
  std::vector<Change> changes = tagger.take();
  if (changes.empty()) return std::nullopt;
  std::string title = fmt::format("tag {} verified number{}", changes.size(), changes.size() == 1 ? "" : "s");
  return Fix{std::move(title), std::move(changes), FixStage::tags};
}

Flag closing_note(const Report& report) {
  Flag flag{.item = "source-tags", .description = "Some numerical values may lack source attribution."};
  if (report.facts.companies.empty()) return flag;
  const Company& company = report.facts.companies.front();
  if (!company.data_mode.empty() && !company.analysis_date.empty()) {
    flag.description +=
        fmt::format(" Data from {} collection on {}.", company.data_mode, company.analysis_date);
  }
  return flag;
}

std::vector<Finding> wrong_tags(const Report& report, const Value& options) {
  const TagSyntax syntax(options);
  const std::vector<Claim>& claims = report.claims.claims;
  std::vector<std::size_t> tags_on(claims.size());
  for (const SourceTag& tag : report.tagging.tags) {
    for (const std::size_t claim : tag.claims) ++tags_on[claim];
  }
  std::vector<Finding> findings;
  for (const SourceTag& tag : report.tagging.tags) {
    // Where several tags meet on a number, each may name one of its sources.
    if (!tag.simple || tag.claims.size() != 1 || tags_on[tag.claims.front()] != 1) continue;
    const Claim& claim = claims[tag.claims.front()];
    const std::string own = own_tag(report, claim, syntax);
    if (own.empty() || own == tag.name || claim.confidence != Confidence::certain) continue;
    const Fact& fact = report.facts.facts[*claim.fact];
    const std::string right = "[" + own + "]";
    findings.push_back({.severity = Severity::minor,
                        .message = fmt::format("{} is tagged [{}] here but {} in the data",
                                               report.document.text(claim.place()), tag.name, right),
                        .place = tag.place,
                        .metric = fact.key,
                        .detail = provenance_of(fact),
                        .fix = Fix{right, {ReplaceText{tag.place, right}}, FixStage::tags}});
  }
  return findings;
}

bool uses_tags(const Report& report) {
  return !report.tagging.tags.empty() ||
         std::ranges::any_of(report.facts.facts, [](const Fact& fact) { return !fact.tag.empty(); });
}

}  // namespace

Outcome source_tags(const Report& report, const Value& options) {
  if (report.profile.mode.empty() && !options["required"].is_true() && !uses_tags(report)) {
    return skip("neither the report nor its data uses source tags");
  }
  Outcome outcome;
  if (may_rewrite_from_data(report)) outcome.findings = wrong_tags(report, options);
  const double threshold = options["threshold"].number().value_or(0);
  const std::vector<bool> counted = data_points(report, options);
  const auto total = std::ranges::count(counted, true);
  if (total == 0 || threshold <= 0) return outcome;
  std::size_t tagged = 0;
  for (std::size_t index = 0; index < counted.size(); ++index) {
    if (counted[index] && report.tagging.tagged[index]) ++tagged;
  }

  const double share = 100.0 * static_cast<double>(tagged) / static_cast<double>(total);
  const double shown = std::floor(share * 10 + 1e-9) / 10;  // so that 79.96 does not read as 80
  outcome.summary = fmt::format("{:g}% tagged", shown);
  if (share >= threshold) return outcome;
  outcome.findings.push_back(
      {.message = fmt::format("{} of {} numbers ({:g}%) have a source, but at least {:g}% must", tagged,
                              total, shown, threshold),
       .fix = tagging_fix(report, counted, options),
       .flag = closing_note(report)});
  return outcome;
}

}  // namespace rl::rules
