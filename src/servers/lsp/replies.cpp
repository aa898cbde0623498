#include "servers/lsp/replies.hpp"

#include <algorithm>
#include <utility>

#include "data/json.hpp"
#include "text/strings.hpp"

namespace rl::servers {
namespace {

struct Extent {
  std::size_t start = 0;
  std::size_t end = 0;
};

Extent extent_of(const Value& span) {
  return {static_cast<std::size_t>(span["start"].number().value_or(0)),
          static_cast<std::size_t>(span["end"].number().value_or(0))};
}

// What is about the whole report is shown on its first line, since an empty range is easy to miss.
Extent shown_extent(const Value& finding, std::string_view text) {
  const Extent extent = extent_of(finding);
  if (extent.start != extent.end) return extent;
  return {extent.start, std::min(text.find_first_of("\r\n", extent.start), text.size())};
}

int severity_code(std::string_view severity) {
  constexpr int error = 1;
  constexpr int warning = 2;
  constexpr int information = 3;
  if (severity == "MINOR") return information;
  return severity == "MAJOR" ? warning : error;
}

// A title is either the new text, "28.3x", or an instruction, "add the disclaimer".
std::string action_title(std::string title) {
  if (title.empty() || !is_lower(title.front())) return "Change to " + title;
  title.front() = to_upper(title.front());
  return title;
}

}  // namespace

Replies::Replies(const std::string& uri, std::string_view text, const Value& analysis, CodeUnit unit)
    : uri_(uri), text_(text), analysis_(analysis), positions_(text, unit) {}

Value Replies::range_of(const Value& span) const {
  const auto [start, end] = extent_of(span);
  return positions_.range(start, end);
}

Value Replies::diagnostic(const Value& finding) const {
  const auto [start, end] = shown_extent(finding, text_);
  const std::string& detail = finding["detail"].text();
  Value value =
      Value::object({{"range", positions_.range(start, end)},
                     {"severity", severity_code(finding["severity"].text())},
                     {"source", "reportlint"},
                     {"message", finding["message"].text() + (detail.empty() ? "" : "\n" + detail)}});
  if (finding.has("rule")) value.set("code", finding["rule"]);
  Value related;
  for (const Value& other : finding["related"].items()) {
    const Value location = Value::object({{"uri", uri_}, {"range", range_of(other)}});
    related.push(Value::object({{"location", location}, {"message", other["message"]}}));
  }
  if (!related.is_null()) value.set("relatedInformation", std::move(related));
  return value;
}

Value Replies::diagnostics() const {
  Value list = Value::array();
  if (analysis_.has("error"))
    list.push(diagnostic(object_of("message", "not checked: " + analysis_["error"].text())));
  for (const Value& finding : analysis_["findings"].items()) list.push(diagnostic(finding));
  return list;
}

Value Replies::hover(const Value& position) const {
  const std::size_t offset = positions_.offset(position);
  for (const Value& claim : analysis_["claims"].items()) {
    const auto [start, end] = extent_of(claim);
    if (offset < start || offset >= end) continue;
    // Plain, since it quotes the report and its data.
    const Value contents = Value::object({{"kind", "plaintext"}, {"value", claim["text"]}});
    return Value::object({{"contents", contents}, {"range", range_of(claim)}});
  }
  return {};
}

Value Replies::action(std::string title, std::string_view kind, Value edits) const {
  return Value::object({{"title", std::move(title)},
                        {"kind", kind},
                        {"edit", object_of("changes", object_of(uri_, std::move(edits)))}});
}

Value Replies::quick_fix(const Value& finding, bool is_safe) const {
  const Value& remedy = finding[is_safe ? "fix" : "suggestion"];
  Value edits;
  for (const Value& edit : remedy["edits"].items())
    edits.push(Value::object({{"range", range_of(edit)}, {"newText", edit["text"]}}));
  Value value = action(action_title(remedy["title"].text()) + (is_safe ? "" : " (a suggestion: check it)"),
                       quick_fix_kind, std::move(edits));
  value.set("diagnostics", Value()).push(diagnostic(finding));
  value.set("isPreferred", is_safe);
  return value;
}

Value Replies::quick_fixes(const Value& range) const {
  const Extent asked{positions_.offset(range["start"]), positions_.offset(range["end"])};
  Value actions = Value::array();
  for (const Value& finding : analysis_["findings"].items()) {
    const auto [start, end] = shown_extent(finding, text_);
    if (end < asked.start || start > asked.end) continue;
    if (!finding["fix"].is_null()) actions.push(quick_fix(finding, true));
    if (!finding["suggestion"].is_null()) actions.push(quick_fix(finding, false));
  }
  return actions;
}

bool Replies::has_safe_fix() const {
  return std::ranges::any_of(analysis_["findings"].items(),
                             [](const Value& finding) { return !finding["fix"].is_null(); });
}

// One edit, of just the stretch that differs, so that the cursor and marks outside it stay.
Value Replies::fix_all(std::string_view fixed) const {
  const auto can_cut = [&](std::size_t at) {
    return at == 0 || at == text_.size() || (!is_continuation_byte(text_[at]) && text_[at - 1] != '\r');
  };
  const std::size_t most = std::min(text_.size(), fixed.size());
  std::size_t head = 0;
  while (head < most && text_[head] == fixed[head]) ++head;
  while (!can_cut(head)) --head;
  std::size_t tail = 0;
  while (head + tail < most && text_[text_.size() - tail - 1] == fixed[fixed.size() - tail - 1]) ++tail;
  while (tail > 0 && !can_cut(text_.size() - tail)) --tail;
  Value edits;
  edits.push(Value::object({{"range", positions_.range(head, text_.size() - tail)},
                            {"newText", fixed.substr(head, fixed.size() - head - tail)}}));
  return action("Apply all of reportlint's safe fixes", fix_all_kind, std::move(edits));
}

}  // namespace rl::servers
