#include "check/result.hpp"

#include <algorithm>

#include "check/planned_fix.hpp"
#include "document/place_name.hpp"
#include "language/messages/korean.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

bool is_about_number(const Finding& finding, std::string_view text) {
  constexpr std::size_t longest_number = 40;
  return !finding.expected.empty() || (text.size() <= longest_number && std::ranges::any_of(text, is_digit));
}

Location draft_location(SourceSpan span) {
  return {{.stored_offset = span.start}, {.stored_offset = span.end}};
}

Location draft_location(const ParsedReport& report, Place place) {
  const Document& document = report.document;
  const SourceSpan span = source_of(document, place);
  Location location = draft_location(span);
  if (document.traits.has_lines) return location;
  location.place = place_name(document, place.block);
  // Outside an archive, the parts of a source are its pages.
  const auto& pages = report.source.parts;
  const auto next =
      std::ranges::upper_bound(pages, span.start, {}, [](const SourcePart& page) { return page.span.start; });
  if (!document.traits.zipped && next != pages.begin()) location.place.insert(0, (next - 1)->name + ", ");
  return location;
}

// Edits that touch are joined, so that a consumer may apply them in any order. So are those with only a unit
// between them, which makes a corrected number and its mark one edit.
LocatedFix draft_fix(std::string title, const PlannedFix& planned, std::string_view source) {
  const auto is_unit = [](std::string_view gap) {
    constexpr std::size_t longest_unit = 16;
    return gap.size() <= longest_unit && std::ranges::all_of(gap, [](char c) {
             return is_letter(c) || !is_ascii(c) || c == '%' || c == ' ';
           });
  };
  LocatedFix fix{.title = std::move(title)};
  std::size_t end = 0;
  for (const auto& [edit, rank] : planned.edits) {
    const std::string_view gap = SourceSpan{end, edit.span.start}.of(source);
    if (!fix.edits.empty() && is_unit(gap)) {
      fix.edits.back().location.end.stored_offset = edit.span.end;
      fix.edits.back().text.append(gap).append(edit.text);
    } else {
      fix.edits.push_back({draft_location(edit.span), edit.text});
    }
    end = edit.span.end;
  }
  return fix;
}

void locate_positions(const Source& source, const std::vector<Position*>& drafts) {
  if (drafts.empty()) return;
  std::vector<std::size_t> offsets;
  offsets.reserve(drafts.size());
  for (const Position* draft : drafts) offsets.push_back(std::min(draft->stored_offset, source.text.size()));
  std::vector<Position> positions = locate(source, offsets);
  for (std::size_t i = 0; i < drafts.size(); ++i) *drafts[i] = std::move(positions[i]);
}

void translate(LocatedFinding& finding) {
  finding.message = in_korean(finding.message);
  finding.detail = in_korean(finding.detail);
  for (LocatedNote& related : finding.related) related.note = in_korean(related.note);
  for (std::optional<LocatedFix>* fix : {&finding.fix, &finding.suggestion}) {
    if (*fix) (*fix)->title = in_korean((*fix)->title);
  }
}

}  // namespace

SourceSpan source_of(const Document& document, Place place) {
  const Block& block = document.blocks[place.block];
  return block.map.enclosing(place.span, block.source);
}

std::vector<Location> locate_places(const ParsedReport& report, std::span<const Place> places) {
  std::vector<Location> locations(places.size());
  std::vector<Position*> drafts;
  for (std::size_t i = 0; i < places.size(); ++i) {
    locations[i] = draft_location(report, places[i]);
    drafts.insert(drafts.end(), {&locations[i].start, &locations[i].end});
  }
  locate_positions(report.source, drafts);
  return locations;
}

LocatedFinding draft_finding(const ParsedReport& report, const Finding& finding,
                             const WriteOptions& options) {
  const Document& document = report.document;
  LocatedFinding draft{finding.rule, finding.severity, finding.message, finding.metric, finding.detail};
  if (finding.place) {
    draft.location = draft_location(report, *finding.place);
    draft.excerpt = excerpt_of(document, *finding.place);
    if (const std::string_view text = document.text(*finding.place); is_about_number(finding, text)) {
      draft.found = text;
      draft.expected = finding.expected;
      draft.sentence = sentence_at(document, *finding.place);
    }
  }
  for (const auto& [place, note] : finding.related) {
    draft.related.push_back({draft_location(report, place), excerpt_of(document, place), note});
  }
  const auto drafted = [&](const std::optional<Fix>& fix) -> std::optional<LocatedFix> {
    const auto planned = fix ? plan_fix(report, *fix, options) : std::nullopt;
    return planned ? std::optional(draft_fix(fix->title, *planned, report.source.text)) : std::nullopt;
  };
  draft.fix = drafted(finding.fix);
  draft.suggestion = drafted(finding.suggestion);
  if (finding.fix && !draft.fix)
    draft.detail +=
        std::string(draft.detail.empty() ? "" : "; ") + "not mended, since the edit would disturb the markup";
  if (options.language == Language::korean) translate(draft);
  return draft;
}

std::vector<Position*> positions_in(std::span<LocatedFinding> findings) {
  std::vector<Position*> positions;
  const auto add = [&](Location& location) {
    positions.push_back(&location.start);
    positions.push_back(&location.end);
  };
  for (LocatedFinding& finding : findings) {
    add(finding.location);
    for (LocatedNote& note : finding.related) add(note.location);
    for (std::optional<LocatedFix>* fix : {&finding.fix, &finding.suggestion}) {
      if (!*fix) continue;
      for (LocatedEdit& edit : (*fix)->edits) add(edit.location);
    }
  }
  return positions;
}

void locate_drafts(const Source& source, std::span<LocatedFinding> findings) {
  locate_positions(source, positions_in(findings));
}

FileResult outline_of(const CheckedReport& report) {
  const Setup& setup = report.setup;
  FileResult result{.path = report.parsed.source.name,
                    .profile = setup.profile->name,
                    .mode = setup.profile->mode,
                    .data = setup.facts->files,
                    .verdict = verdict_of(report),
                    .coverage = coverage_of(report),
                    .outcomes = report.outcomes,
                    .suppressed = report.suppressed,
                    .has_foreign_data = report.has_foreign_data,
                    .baselined = report.baselined,
                    .encoding = report.parsed.source.encoding};
  for (const Company& company : setup.facts->companies) {
    if (!company.ticker.empty()) result.tickers.push_back(company.ticker);
  }
  if (setup.write.language != Language::korean) return result;
  for (RuleOutcome& outcome : result.outcomes) {
    for (std::string* text : {&outcome.title, &outcome.skipped, &outcome.summary}) *text = in_korean(*text);
  }
  return result;
}

FileResult result_of(const CheckedReport& report) {
  FileResult result = outline_of(report);
  result.findings.reserve(report.findings.size());
  for (const Finding& finding : report.findings) {
    result.findings.push_back(draft_finding(report.parsed, finding, report.setup.write));
  }
  locate_drafts(report.parsed.source, result.findings);
  return result;
}

}  // namespace rl
