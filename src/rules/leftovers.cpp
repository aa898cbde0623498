#include "rules/leftovers/kinds.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rules/figure_findings.hpp"
#include "rules/rule.hpp"
#include "rules/words.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

constexpr BlockId opening_blocks = 3;
constexpr BlockId closing_blocks = 4;
constexpr BlockId longest_failed_run = 20;  // blocks

// A manual writes of "{name}", "null" and errors on purpose. It has more code than figures, or else is long
// and says nothing of stocks.
bool is_manual(const Report& report) {
  static const Phrases stock_words = listed("stock_words");
  const Document& document = report.document;
  if (!report.facts.facts.empty()) return false;
  const auto figures = std::ranges::count_if(report.claims.claims, [&](const Claim& claim) {
    const Block& block = document.blocks[claim.block];
    const bool has_unit = claim.quantity.kind != Kind::plain && claim.quantity.kind != Kind::duration;
    return has_unit && !claim.description.metric.empty() && block.kind != BlockKind::code;
  });
  std::ptrdiff_t code = 0;
  for (const Block& block : document.blocks) {
    code += block.kind == BlockKind::code && !find_error(block.text) ? 1 : 0;
    code += std::ranges::count_if(block.marks, [&](const Mark& mark) {
      return mark.kind == MarkKind::code && std::ranges::none_of(mark.span.of(block.text), is_digit);
    });
  }
  if (code > 2 * figures + 2) return true;
  const bool is_about_stocks = std::ranges::any_of(
      document.blocks, [](const Block& block) { return stock_words.found_in(block.text); });
  return !is_about_stocks && figures < 3 && (code > figures || document.blocks.size() > longest_failed_run);
}

class Leftovers {
 public:
  Leftovers(const Document& document, Severity severity) : document_(document), severity_(severity) {}

  std::vector<Finding> find() {
    for (BlockId id = 0; id < document_.blocks.size(); ++id) {
      const Block& block = document_.blocks[id];
      if (block.kind == BlockKind::code) {
        read_code(id);
      } else if (!block.text.empty()) {
        read_values(id);
        if (!block.quoted && block.kind != BlockKind::cell) read_remarks(id);
        if (!document_.traits.shows_markup) read_markup(id);
      }
    }
    if (document_.cut_off && !document_.blocks.empty()) {
      findings_.push_back(
          {.severity = Severity::minor,
           .message = "the report ends inside a table, a tag or a code block; it seems cut off",
           .place = document_.whole(document_.blocks.size() - 1)});
    }
    return std::move(findings_);
  }

 private:
  // `message` has a {} for the text.
  bool add(BlockId id, std::optional<TextSpan> span, Severity severity, std::string_view message) {
    if (!span || ledger::is_in_code(document_.blocks[id], *span)) return false;
    const std::string_view text = first_bytes(document_.text({id, *span}), 80);
    findings_.push_back({.severity = severity,
                         .message = fmt::format(fmt::runtime(message), text),
                         .place = Place{id, *span}});
    return true;
  }

  // A sample of code may hold anything, but a traceback is no sample.
  void read_code(BlockId id) {
    constexpr std::string_view traceback = "Traceback (most recent call last)";
    if (document_.blocks[id].text.starts_with(traceback))
      add(id, TextSpan{0, traceback.size()}, severity_, error_message);
  }

  void read_values(BlockId id) {
    const Block& block = document_.blocks[id];
    for (const TextSpan span : find_placeholders(block.text))
      add(id, span, severity_, "'{}' is a placeholder that was never filled in");
    const bool is_value =
        block.kind == BlockKind::cell || (block.text.size() < 16 && block.kind == BlockKind::paragraph);
    for (const TextSpan span : find_non_values(block.text, is_value))
      add(id, span, severity_, "'{}' stands where a value should; give the value or a dash");
    add(id, find_error(block.text), severity_, error_message);
  }

  void read_remarks(BlockId id) {
    const std::string& text = document_.blocks[id].text;
    const bool may_have_failed = id < opening_blocks || document_.blocks.size() <= longest_failed_run;
    if (may_have_failed &&
        add(id, find_apology(text), severity_, "'{}' tells of a failed run; make the report again"))
      return;
    if (id < opening_blocks)
      add(id, find_chat_opening(text), Severity::minor, "'{}' is a chat opening, not part of the report");
    if (id + closing_blocks >= document_.blocks.size())
      add(id, find_sign_off(text), Severity::minor, "'{}' is a chat sign-off, not part of the report");
  }

  // One conversion was missed, however many marks show, so there is one finding.
  void read_markup(BlockId id) {
    constexpr std::size_t most_places = 3;
    const auto span = find_markdown(document_.blocks[id].text);
    if (markup_ == no_index) {
      if (add(id, span, Severity::minor, "'{}' is Markdown that was not rendered"))
        markup_ = findings_.size() - 1;
    } else if (span && findings_[markup_].related.size() < most_places) {
      findings_[markup_].related.push_back({{id, *span}, "and here"});
    }
  }

  static constexpr std::string_view error_message = "'{}' is a program's error, not part of the report";

  const Document& document_;
  Severity severity_;  // of a placeholder or an error
  std::vector<Finding> findings_;
  std::size_t markup_ = no_index;
};

}  // namespace

Outcome leftovers(const Report& report, const Value& options) {
  const Severity severity = options["blocking"].is_true() ? Severity::blocker : Severity::major;
  std::vector<Finding> findings = Leftovers(report.document, severity).find();
  if (!findings.empty() && is_manual(report))
    return skip("the document reads as technical writing, not as a report");
  return outcome_of(std::move(findings), "leftovers");
}

}  // namespace rl::rules
