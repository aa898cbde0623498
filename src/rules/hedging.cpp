#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "language/phrases.hpp"
#include "language/sentences.hpp"
#include "profile/builtin.hpp"
#include "reading/lines.hpp"
#include "rules/rule.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

// Whether hedges are judged in a part of the report, free in it, or judged only beside the rating.
enum class Zone : std::uint8_t { body, recommendation, free };

// Most reports never need the longer lists, which cost more to build than to search for.
class LazyPhrases {
 public:
  explicit LazyPhrases(const Value& list) : list_(list) {}

  bool found_in(std::string_view text) const {
    if (!phrases_) phrases_.emplace(list_);
    return phrases_->found_in(text);
  }

 private:
  const Value& list_;
  mutable std::optional<Phrases> phrases_;
};

struct Wording {
  Wording(Phrases words, const Value& options)
      : hedges(std::move(words)),
        allowed(options["allowed"]),
        ratings(options["ratings"]),
        calls(options["calls"]),
        advice(options["advice"]),
        others(options["other_voices"]),
        free_subjects(options["free_subjects"]),
        disclaimers(default_options("disclaimer")["phrases"]),
        recommendation_names(name_keys(options["recommendation_sections"])),
        closing_names(name_keys(options["closing_sections"])),
        free_names(name_keys(options["free_sections"])) {}

  Phrases hedges, allowed, ratings;
  LazyPhrases calls, advice, others, free_subjects, disclaimers;
  std::vector<std::string> recommendation_names, closing_names, free_names;
};

Zone zone_of_title(std::string_view title, const Wording& wording, Zone otherwise) {
  if (title.empty()) return otherwise;
  const std::string key = name_key(title);
  const auto first_of = [&](const std::vector<std::string>& names) {
    std::size_t first = no_index;
    for (const std::string& name : names) {
      if (const auto span = find_name(key, name)) first = std::min(first, span->start);
    }
    return first;
  };
  // "Recommendation: buy despite the risks" and "Risks to our rating" are about what they name first.
  const std::size_t recommendation = first_of(wording.recommendation_names);
  const std::size_t free = first_of(wording.free_names);
  if (recommendation == no_index && free == no_index) return otherwise;
  return recommendation < free ? Zone::recommendation : Zone::free;
}

// What names a block from close by: its row, column, tile or own label.
std::vector<std::string_view> labels_of(const Document& document, BlockId id) {
  const Block& block = document.blocks[id];
  std::vector<std::string_view> labels;
  const auto add = [&](BlockId label) {
    constexpr std::size_t longest_label = 60;
    if (label == no_index || label == id || document.blocks[label].text.size() > longest_label) return;
    labels.emplace_back(document.blocks[label].text);
  };
  if (block.kind == BlockKind::cell) {
    add(document.tables[block.table].at(0, block.column));
    add(document.tables[block.table].at(block.row, 0));
  } else if (block.tile != no_index) {
    add(document.tiles[block.tile].label);
  } else if (id > 0 && block.box != no_index && document.boxes[block.box].first == id - 1 &&
             document.blocks[id - 1].kind == BlockKind::paragraph) {
    add(id - 1);
  } else if (block.kind == BlockKind::list_item && block.box != no_index) {
    const BlockId first = document.boxes[block.box].first;
    const bool is_introduced = first > 0 && document.blocks[first - 1].kind == BlockKind::paragraph &&
                               !document.blocks[first - 1].text.ends_with('.');
    if (is_introduced) add(first - 1);
  }
  labels.push_back(label_at(block).of(block.text));
  return labels;
}

// Which bytes are in quotation marks, code, an address or struck out.
std::vector<bool> quoted_bytes(const Block& block) {
  const std::string_view text = block.text;
  std::vector<bool> quoted(text.size());
  const auto cover = [&](TextSpan span) {
    for (std::size_t at = span.start; at < std::min(span.end, text.size()); ++at) quoted[at] = true;
  };
  for (const Mark& mark : block.marks) {
    if (mark.kind == MarkKind::code || mark.kind == MarkKind::url || mark.kind == MarkKind::struck)
      cover(mark.span);
  }
  using Pair = std::pair<std::string_view, std::string_view>;
  for (const auto& [open, close] : {Pair{"\"", "\""}, Pair{"“", "”"}, Pair{"‘", "’"}, Pair{"「", "」"}}) {
    for (std::size_t start = text.find(open); start != std::string_view::npos;) {
      const std::size_t end = text.find(close, start + open.size());
      if (end == std::string_view::npos) break;
      cover({start, end});
      start = text.find(open, end + close.size());
    }
  }
  return quoted;
}

bool is_the_month(std::string_view text, TextSpan word) {
  if (!equals_ignoring_case(word.of(text), "may")) return false;
  const std::string_view after = trim(text.substr(word.end, 12));
  if (!after.empty() && is_digit(after.front())) return true;
  return word.of(text) == "May" && !equals_ignoring_case(after.substr(0, 3), "be ");
}

std::vector<TextSpan> hedges_in(const Block& block, const Wording& wording) {
  std::vector<TextSpan> hedges = wording.hedges.find_all(block.text);
  if (hedges.empty()) return hedges;
  std::vector<bool> exempt = quoted_bytes(block);
  for (const TextSpan span : wording.allowed.find_all(block.text)) {
    for (std::size_t at = span.start; at < span.end; ++at) exempt[at] = true;
  }
  std::erase_if(hedges, [&](TextSpan span) { return exempt[span.start] || is_the_month(block.text, span); });
  return hedges;
}

// `is_labelled`: the sentence is the value of "Rating" or the like.
bool gives_rating(std::string_view sentence, const Wording& wording, Zone zone, bool is_labelled) {
  const std::vector<TextSpan> ratings = wording.ratings.find_all(sentence);
  if (ratings.empty() || wording.others.found_in(sentence)) return false;
  if (wording.calls.found_in(sentence) || (zone == Zone::recommendation && wording.advice.found_in(sentence)))
    return true;
  return is_labelled || (zone != Zone::free && std::ranges::any_of(ratings, [&](TextSpan span) {
                           const std::string_view word = span.of(sentence);
                           const bool is_named = zone == Zone::recommendation && is_upper(word.front());
                           return is_named || std::ranges::all_of(word, is_upper);
                         }));
}

bool opens_with_call(const Document& document, const Section& section, const Wording& wording) {
  if (section.first >= section.end) return false;
  const std::string_view text = document.blocks[section.first].text;
  return std::ranges::any_of(split_sentences(text), [&](TextSpan sentence) {
    return gives_rating(sentence.of(text), wording, Zone::recommendation, false);
  });
}

std::vector<Zone> zones_of_sections(const Document& document, const Wording& wording) {
  const BlockId title = title_block(document);
  std::vector<Zone> zones;
  for (const Section& section : document.sections) {
    const Zone outer = section.parent < zones.size() ? zones[section.parent] : Zone::body;
    const bool is_named = section.heading != no_index && section.heading != title;
    const std::string_view name = is_named ? std::string_view(document.blocks[section.heading].text) : "";
    const bool concludes =
        is_named && has_name(name, wording.closing_names) && opens_with_call(document, section, wording);
    zones.push_back(concludes ? Zone::recommendation : zone_of_title(name, wording, outer));
  }
  return zones;
}

struct BlockSetting {
  Zone zone = Zone::body;
  bool is_labelled = false;
};

BlockSetting setting_of(const Document& document, BlockId id, const Wording& wording,
                        const std::vector<Zone>& zones) {
  const Block& block = document.blocks[id];
  BlockSetting setting{block.section < zones.size() ? zones[block.section] : Zone::body};
  const bool in_free_section = setting.zone == Zone::free;
  for (const std::string_view label : labels_of(document, id)) {
    const Zone zone = zone_of_title(label, wording, Zone::body);
    if (zone == Zone::free) return {Zone::free};
    if (zone == Zone::recommendation && !in_free_section) setting = {zone, true};
  }
  if (block.region == Region::footer || (block.quoted && !setting.is_labelled)) return {Zone::free};
  return setting;
}

bool has_a_call(const Document& document, const Wording& wording, const std::vector<Zone>& zones) {
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    const Block& block = document.blocks[id];
    if (block.kind == BlockKind::code || !wording.ratings.found_in(block.text)) continue;
    const BlockSetting setting = setting_of(document, id, wording, zones);
    for (const TextSpan sentence : split_sentences(block.text)) {
      if (gives_rating(sentence.of(block.text), wording, setting.zone, setting.is_labelled)) return true;
    }
  }
  return false;
}

Finding hedge_finding(const Document& document, Place place, bool in_rating) {
  const Finding finding{
      .severity = in_rating ? Severity::major : Severity::minor,
      .message = fmt::format("'{}' hedges the {}; state the call plainly, or move the doubt to the risks",
                             document.text(place), in_rating ? "rating" : "recommendation"),
      .place = place};
  return in_rating ? flagged(finding, "hedging") : finding;
}

void judge_block(const Document& document, BlockId id, const Wording& wording, const std::vector<Zone>& zones,
                 std::vector<Finding>& findings) {
  const Block& block = document.blocks[id];
  const std::vector<TextSpan> hedges = hedges_in(block, wording);
  if (hedges.empty()) return;
  const auto [zone, is_labelled] = setting_of(document, id, wording, zones);
  if (zone == Zone::free) return;
  auto hedge = hedges.begin();
  bool is_first = true;
  for (const TextSpan span : split_sentences(block.text)) {
    const bool is_value = std::exchange(is_first, false) && is_labelled;
    if (hedge == hedges.end() || hedge->start >= span.end) continue;
    const std::string_view sentence = span.of(block.text);
    if (wording.disclaimers.found_in(sentence)) return;
    const bool in_rating = gives_rating(sentence, wording, zone, is_value);
    const bool counts =
        in_rating || (zone == Zone::recommendation && !wording.free_subjects.found_in(sentence));
    for (; hedge != hedges.end() && hedge->start < span.end; ++hedge) {
      if (counts) findings.push_back(hedge_finding(document, {id, *hedge}, in_rating));
    }
  }
}

}  // namespace

Outcome hedging(const Report& report, const Value& options) {
  const Document& document = report.document;
  Phrases hedges(options["words"]);
  const bool needs_rating = options["needs_rating"].is_true();
  const auto has_hedge = [&](const Block& block) { return hedges.found_in(block.text); };
  if (!needs_rating && std::ranges::none_of(document.blocks, has_hedge)) return {};

  const Wording wording(std::move(hedges), options);
  const std::vector<Zone> zones = zones_of_sections(document, wording);
  if (needs_rating && !has_a_call(document, wording, zones)) {
    return skip("the report gives no buy, hold or sell call");
  }
  Outcome outcome;
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    if (document.blocks[id].kind != BlockKind::code)
      judge_block(document, id, wording, zones, outcome.findings);
  }
  return outcome;
}

}  // namespace rl::rules
