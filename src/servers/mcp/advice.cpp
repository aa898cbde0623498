#include "servers/mcp/advice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>
#include <vector>

#include "data/json.hpp"
#include "output/terminal.hpp"
#include "text/strings.hpp"

namespace rl::servers {
namespace {

using reportlint::Tick;

constexpr std::size_t page_size = 25;
constexpr std::string_view unsupported_rule = "unsupported-number";

std::string in_quotes(std::string_view text) { return to_json(text, one_line); }

template <class Items, class Line>
std::string page_of(const Items& items, std::size_t offset, const Line& line) {
  const std::size_t end = std::min(items.size(), offset + page_size);
  std::string text;
  for (std::size_t i = offset; i < end; ++i) text += "\n" + printable(line(items[i]));
  if (end < items.size())
    text += fmt::format("\n{} more; call again with offset {}.", items.size() - end, end);
  return text;
}

template <class Placed>
std::string where(const Placed& placed) {
  if (!placed.place.empty()) return placed.place;
  return placed.start == placed.end ? "whole report" : fmt::format("line {}", placed.line);
}

// An edit inside an archive is to markup that the author never sees.
std::string instruction(const reportlint::Finding& finding, std::span<const reportlint::Edit> edits,
                        const std::string& title, std::string_view report) {
  constexpr std::size_t longest_quotation = 600;
  const auto& [start, end, text] = edits.front();
  if (edits.size() > 1 || !finding.part.empty() || end > report.size() ||
      end - start + text.size() > longest_quotation) {
    return title;
  }
  const std::string old = in_quotes(report.substr(start, end - start));
  if (text.empty()) return "delete " + old;
  if (start != end) return fmt::format("replace {} with {}", old, in_quotes(text));
  const std::string_view before = report.substr(0, start);
  return fmt::format("add {} on line {}", in_quotes(trim(text)), std::ranges::count(before, '\n') + 1);
}

std::string finding_line(const reportlint::Finding& finding, std::string_view report) {
  std::string line =
      fmt::format("{}: {} {}: {}.", where(finding), name_of(finding.severity), finding.rule, finding.message);
  for (const reportlint::Related& other : finding.related)
    line += fmt::format(" See {}: {}.", where(other), other.message);
  if (!finding.fix.empty())
    return line + " Fix: " + instruction(finding, finding.fix, finding.fix_title, report);
  if (finding.rule == unsupported_rule) return line + " Tie it with submit_ties, or take it out.";
  if (finding.suggestion.empty()) return line;
  return line + " Likely fix: " + instruction(finding, finding.suggestion, finding.suggestion_title, report);
}

std::vector<const reportlint::Claim*> ticked(const reportlint::Result& result, Tick tick) {
  std::set<std::size_t> unsupported;
  for (const reportlint::Finding& finding : result.findings) {
    if (finding.rule == unsupported_rule) unsupported.insert(finding.start);
  }
  std::vector<const reportlint::Claim*> claims;
  for (const reportlint::Claim& claim : result.claims) {
    if (claim.tick == tick && (claim.counted || unsupported.contains(claim.start))) claims.push_back(&claim);
  }
  return claims;
}

std::string coverage_line(const reportlint::Result& result) {
  const std::size_t wrong = ticked(result, Tick::wrong).size();
  const std::size_t open = ticked(result, Tick::open).size();
  const auto backed = static_cast<std::size_t>(std::ranges::count_if(
      result.claims, [](const auto& claim) { return claim.counted && claim.tick < Tick::wrong; }));
  const std::string data =
      result.data.empty() ? "No data was found; give it in data." : "Data: " + join(result.data, ", ") + ".";
  return fmt::format("{}: {} backed, {} wrong, {} open{}. {}", counted(backed + wrong + open, "number"),
                     backed, wrong, open, open > 0 ? " (see open_numbers)" : "", printable(data));
}

std::string not_run_line(const reportlint::Result& result) {
  std::vector<std::string> rules;
  for (const reportlint::SkippedRule& skipped : result.skipped) rules.push_back(skipped.rule);
  return rules.empty() ? "" : "\nHad nothing to judge by: " + printable(join(rules, ", ")) + ".";
}

// In the form that a tie takes, so that it can be copied into one.
std::string open_line(const reportlint::Claim* claim) {
  const auto& [before, text, after, occurrence] = claim->address;
  Value tie = Value::object({{"before", before}, {"text", text}, {"after", after}});
  if (occurrence > 0) tie.set("occurrence", occurrence);
  return where(*claim) + ": " + to_json(tie, one_line);
}

}  // namespace

std::string check_advice(const reportlint::Result& result, std::string_view report, std::size_t offset) {
  std::vector<const reportlint::Finding*> findings;
  for (const reportlint::Finding& finding : result.findings) findings.push_back(&finding);
  std::ranges::stable_sort(findings, std::greater(), &reportlint::Finding::severity);
  std::string next = "make the changes below, then check again";
  if (result.ready_for_delivery) next = findings.empty() ? "no findings" : "no blocker, but " + next;
  return fmt::format("{}: {}.\n{}", result.verdict, next, coverage_line(result)) +
         page_of(findings, offset, [&](const auto* finding) { return finding_line(*finding, report); }) +
         not_run_line(result);
}

std::string open_advice(const reportlint::Result& result, std::size_t offset) {
  const std::vector<const reportlint::Claim*> open = ticked(result, Tick::open);
  if (open.empty()) return "No number is open.";
  return counted(open.size(), "open number") +
         ". Find each with search_facts, then correct it, tie it with submit_ties, or take it out." +
         page_of(open, offset, open_line);
}

std::string ties_advice(const reportlint::Tied& tied, const Value& offered) {
  std::string lines;
  std::size_t held = 0;
  for (std::size_t i = 0; i < tied.refusals.size(); ++i) {
    if (tied.refusals[i].empty()) {
      ++held;
    } else {
      lines += "\n" +
               printable(fmt::format("Refused {}: {}.", offered.items()[i]["text"].text(), tied.refusals[i]));
    }
  }
  if (tied.dropped > 0)
    lines += "\nDropped " + counted(tied.dropped, "earlier tie") + " that found no number.";
  return fmt::format("{} of {} held{}.{}", held, counted(tied.refusals.size(), "tie"),
                     held > 0 ? ", saved in " + printable(tied.file) : "", lines);
}

std::string facts_advice(std::span<const reportlint::Fact> facts, std::size_t offset) {
  if (facts.empty()) return "No fact matches. Try other words, or leave the query out to list them all.";
  return counted(facts.size(), "fact") + "." + page_of(facts, offset, [](const reportlint::Fact& fact) {
           const std::string entity = fact.entity.empty() ? "" : fact.entity + ", ";
           return fmt::format("{} = {} ({}{})", fact.key, fact.text, entity, fact.source);
         });
}

}  // namespace rl::servers
