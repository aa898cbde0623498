#include "output/text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "binding/binder.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::string_view indent = "    ";

Color color_of(Severity severity) {
  if (severity == Severity::blocker) return Color::red;
  return severity == Severity::major ? Color::yellow : Color::cyan;
}

std::string fix_label(const LocatedFinding& finding, const TextStyle& style) {
  if (finding.fix) return paint("fix: " + printable(finding.fix->title), Color::green, style);
  return finding.suggestion ? paint("suggestion: " + printable(finding.suggestion->title), Color::cyan, style)
                            : "";
}

// The excerpt, cut to the terminal around its marked text, and a line of carets that ends with `label`.
std::string excerpt_lines(const Excerpt& excerpt, Color color, std::string_view label,
                          const TextStyle& style) {
  constexpr std::size_t narrowest = 24;
  const std::size_t room = std::max(style.width, narrowest) - indent.size();
  const std::string marked = keep_start(printable(excerpt.text), room - room / 4);
  const std::string after = printable(excerpt.after);
  const std::size_t spare = room - display_width(marked);
  const std::string before =
      keep_end(printable(excerpt.before), spare - std::min(display_width(after), spare / 3));
  const std::size_t lead = display_width(before);
  const std::string carets(std::max<std::size_t>(display_width(marked), 1), '^');
  return fmt::format("{0}{1}{2}{3}\n{0}{4}{5}{6}{7}\n", indent, before, paint(marked, Color::bold, style),
                     keep_start(after, spare - lead), std::string(lead, ' '), paint(carets, color, style),
                     label.empty() ? "" : " ", label);
}

std::string headline(std::string_view path, const LocatedFinding& finding, std::string_view word, Color color,
                     const TextStyle& style) {
  return fmt::format("{}: {}: {}", paint(place_text(path, finding.location), Color::bold, style),
                     paint(fmt::format("{}[{}]", word, printable(finding.rule)), color, style),
                     printable(finding.message));
}

std::string details(std::string_view path, const LocatedFinding& finding, const TextStyle& style) {
  std::string text;
  const std::string label = fix_label(finding, style);
  if (finding.excerpt &&
      !(finding.excerpt->before + finding.excerpt->text + finding.excerpt->after).empty()) {
    text += excerpt_lines(*finding.excerpt, color_of(finding.severity), label, style);
  } else if (!label.empty()) {
    text += fmt::format("{}{}\n", indent, label);
  }
  if (!finding.detail.empty()) {
    text += fmt::format("{}{}\n", indent, paint(printable(finding.detail), Color::dim, style));
  }
  for (const LocatedNote& related : finding.related) {
    text += fmt::format("  {}: {}\n", place_text(path, related.location), printable(related.note));
    text += excerpt_lines(related.excerpt, Color::dim, "", style);
  }
  return text;
}

// "2 blockers, 1 minor"
std::string findings_count(const Tally& tally) {
  std::vector<std::string> parts;
  if (const auto count = tally.count(Severity::blocker)) parts.push_back(counted(count, "blocker"));
  if (const auto count = tally.count(Severity::major)) parts.push_back(grouped(count) + " major");
  if (const auto count = tally.count(Severity::minor)) parts.push_back(grouped(count) + " minor");
  return join(parts, ", ");
}

bool passes_with_majors(const Tally& tally, Severity fail_on) {
  return tally.errors == 0 && tally.at_least(fail_on) == 0 && tally.count(Severity::major) > 0;
}

std::string rule_line(const FileResult& result, const RuleOutcome& outcome, const TextStyle& style) {
  Tally left;
  for (const LocatedFinding& finding : result.findings) {
    if (finding.rule == outcome.rule) left.add(finding);
  }
  const auto fixed =
      result.fixed ? std::ranges::count(*result.fixed, outcome.rule, &LocatedFinding::rule) : 0;
  const bool passed = left.at_least(Severity::minor) == 0;
  std::string sign = passed ? paint("✓", Color::green, style) : paint("⚠", Color::yellow, style);
  if (left.count(Severity::blocker) > 0) sign = paint("✗", Color::red, style);

  std::string state = passed ? "PASS" : "FAIL";
  if (fixed > 0) state = fmt::format("FAIL → {} fixed → {}", fixed, passed ? "PASS after fix" : "FAIL");
  std::string notes = findings_count(left);
  if (!outcome.summary.empty()) notes += (notes.empty() ? "" : "; ") + printable(outcome.summary);
  return fmt::format("{} {}: {}{}\n", sign, printable(outcome.title), state,
                     notes.empty() ? "" : " (" + notes + ")");
}

// A verdict says only that nothing blocks; these say what it does not.
std::string verdict_words(const FileResult& result) {
  if (!ready_for_delivery(result.verdict)) return "not ready for delivery";
  switch (caveat_of(result.coverage, result.has_foreign_data)) {
    case Caveat::foreign_data:
      return "no blocker, but the data seems to be another report's";
    case Caveat::wrong_numbers:
      return "no blocker, but " + counted(result.coverage.wrong, "number") + " may be wrong";
    case Caveat::unchecked:
      return "no blocker, but no number was checked against data";
    case Caveat::none:
      break;
  }
  return "ready for delivery";
}

std::string result_line(const FileResult& result, const TextStyle& style) {
  const bool ready = ready_for_delivery(result.verdict);
  const Color color = result.verdict == Verdict::pass ? Color::green : Color::yellow;
  std::string line =
      fmt::format("Result: {} — {}", paint(name_of(result.verdict), ready ? color : Color::red, style),
                  verdict_words(result));
  if (result.flags > 0) line += ", " + counted(result.flags, "finding") + " flagged inline";
  if (result.suppressed > 0) line += ", " + counted(result.suppressed, "finding") + " suppressed";
  if (result.baselined > 0) line += ", " + counted(result.baselined, "finding") + " in the baseline";
  return line + "\n";
}

std::string not_run_line(const FileResult& result) {
  std::vector<std::string> parts;
  std::vector<std::string> off;
  for (const RuleOutcome& outcome : result.outcomes) {
    if (!outcome.enabled) off.push_back(outcome.rule);
    if (!outcome.skipped.empty()) parts.push_back(outcome.rule + " (" + outcome.skipped + ")");
  }
  if (!off.empty()) parts.push_back(join(off, ", ") + " (off; --select RULE runs one)");
  return parts.empty() ? "" : "Not run: " + printable(join(parts, "; "));
}

}  // namespace

std::string place_text(std::string_view path, const Location& location) {
  if (!location.place.empty()) return printable(path) + ", " + printable(location.place);
  if (!location.start.part.empty()) return printable(path);
  return fmt::format("{}:{}:{}", printable(path), location.start.line, location.start.column);
}

std::string findings_text(const FileResult& result, const TextStyle& style) {
  std::string text;
  for (const LocatedFinding& finding : result.findings) {
    text += headline(result.path, finding, to_lower(severity_name(finding.severity)),
                     color_of(finding.severity), style);
    text += style.quiet ? "\n" : "\n" + details(result.path, finding, style) + "\n";
  }
  return text;
}

std::string fixes_text(const FileResult& result, const TextStyle& style) {
  std::string text;
  if (!result.fixed || style.quiet) return text;
  for (const LocatedFinding& finding : *result.fixed) {
    text += headline(result.path, finding, "fixed", Color::green, style);
    const std::optional<LocatedFix>& edit = finding.fix ? finding.fix : finding.suggestion;
    text += edit ? " → " + printable(edit->title) + "\n" : "\n";
  }
  return text.empty() ? text : text + "\n";
}

std::string coverage_text(const FileResult& result) {
  const auto& [numbers, verified, wrong, tagged, ticks] = result.coverage;
  if (result.data.empty()) {
    return fmt::format(
        "{}: none checked against data, as none was found (name it with --data)\nProfile: {}\n",
        counted(numbers, "number"), printable(result.profile));
  }
  std::string others;
  for (const Tick tick : {Tick::traced, Tick::derived, Tick::accepted}) {
    if (const std::size_t count = ticks.at(static_cast<std::size_t>(tick)); count > 0)
      others += fmt::format(", {} {}", grouped(count), name_of(tick));
  }
  return fmt::format("{}: {} verified{}, {} wrong, {} open\nProfile: {}; data: {}\n",
                     counted(numbers, "number"), grouped(verified), others, grouped(wrong),
                     grouped(ticks.at(static_cast<std::size_t>(Tick::open))), printable(result.profile),
                     printable(join(result.data, ", ")));
}

std::string summary_text(const FileResult& result, const TextStyle& style) {
  const std::string subject = result.tickers.empty() ? result.path : join(result.tickers, ", ");
  const std::string mode = result.mode.empty() ? "" : " Mode " + result.mode;
  std::string text =
      paint("=== Quality Check: " + printable(subject + mode) + " ===", Color::bold, style) + "\n";
  for (const RuleOutcome& outcome : result.outcomes) {
    if (outcome.ran()) text += rule_line(result, outcome, style);
  }
  text += "\n" + result_line(result, style) + coverage_text(result);
  const std::string not_run = not_run_line(result);
  return not_run.empty() ? text : text + paint(not_run, Color::dim, style) + "\n";
}

std::string batch_text(const Tally& tally, bool preview, Severity fail_on, const TextStyle& style) {
  std::string line = "Checked " + counted(tally.files, "report");
  if (tally.without_data > 0) line += " (" + grouped(tally.without_data) + " without data)";
  std::vector<std::string> parts;
  if (tally.changed > 0) {
    parts.push_back(fmt::format("{} {} and {} {}", preview ? "would fix" : "fixed",
                                counted(tally.fixed, "finding"), preview ? "change" : "changed",
                                counted(tally.changed, "file")));
  }
  const std::string left = tally.at_least(Severity::minor) == 0 ? "no findings" : findings_count(tally);
  parts.push_back(tally.changed > 0 ? left + " left" : left);
  if (tally.fixable > 0) parts.push_back(grouped(tally.fixable) + " fixable with `reportlint fix`");
  if (tally.suggested > 0) parts.push_back(grouped(tally.suggested) + " more with --unsafe-fixes");
  if (tally.suppressed > 0) parts.push_back(grouped(tally.suppressed) + " suppressed");
  if (tally.baselined > 0) parts.push_back(grouped(tally.baselined) + " in the baseline");
  if (passes_with_majors(tally, fail_on)) parts.emplace_back("--fail-on major would fail this run");
  if (tally.errors > 0) parts.push_back(counted(tally.errors, "file") + " could not be checked");
  return paint(line + ": " + join(parts, "; "), Color::bold, style) + "\n";
}

std::string advice_text(const Tally& tally, Severity fail_on, const TextStyle& style) {
  std::string advice;
  if (tally.fixable > 0) {
    advice = "`reportlint fix` can mend " + counted(tally.fixable, "finding") + "; add --diff to preview";
  }
  if (tally.suggested > 0) {
    advice += advice.empty() ? "" : "\n";
    advice += "`reportlint fix --unsafe-fixes` would also apply " + counted(tally.suggested, "suggestion");
  }
  if (passes_with_majors(tally, fail_on)) {
    advice += advice.empty() ? "" : "\n";
    advice += "Major findings do not fail this run; with --fail-on major they would";
  }
  return advice.empty() ? "" : paint(advice, Color::dim, style) + "\n";
}

}  // namespace rl
