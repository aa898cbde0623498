#include "output/json.hpp"

#include "binding/binder.hpp"
#include "data/json.hpp"
#include "text/encoding.hpp"

namespace rl {
namespace {

Value fix_value(const LocatedFix& fix, bool is_safe) {
  Value edits = Value::array();
  for (const auto& [location, text] : fix.edits) {
    Value& edit = edits.push(Value::object(
        {{"start", location.start.stored_offset}, {"end", location.end.stored_offset}, {"text", text}}));
    if (!location.start.part.empty()) edit.set("part", location.start.part);
  }
  Value value = Value::object({{"safe", is_safe}, {"title", fix.title}});
  value.set("edits", std::move(edits));
  return value;
}

Value finding_value(const LocatedFinding& finding) {
  Value value = Value::object(
      {{"rule", finding.rule}, {"severity", severity_name(finding.severity)}, {"message", finding.message}});
  if (!finding.metric.empty()) value.set("metric", finding.metric);
  if (!finding.detail.empty()) value.set("detail", finding.detail);
  if (!finding.found.empty()) value.set("found", finding.found);
  if (!finding.expected.empty()) value.set("expected", finding.expected);
  if (!finding.sentence.empty()) value.set("sentence", finding.sentence);
  set_location(value, finding.location);
  Value related;
  for (const LocatedNote& note : finding.related) {
    set_location(related.push(Value::object({{"message", note.note}})), note.location);
  }
  if (!related.is_null()) value.set("related", std::move(related));
  if (finding.fix) value.set("fix", fix_value(*finding.fix, true));
  if (finding.suggestion) value.set("suggestion", fix_value(*finding.suggestion, false));
  return value;
}

std::string with_findings(std::string object, std::string_view key,
                          std::span<const LocatedFinding> findings) {
  JsonList list(std::move(object), key);
  for (const LocatedFinding& finding : findings) list.add(finding_value(finding));
  return list.finish();
}

}  // namespace

JsonList::JsonList(std::string object, std::string_view key) : text_(std::move(object)) {
  text_.pop_back();
  text_.append(",\n \"").append(key).append("\":[");
}

void JsonList::add(const Value& item) {
  text_.append(text_.back() == '[' ? "\n  " : ",\n  ").append(to_json(item, one_line));
}

void set_location(Value& object, const Location& location) {
  if (!location.start.part.empty()) object.set("part", location.start.part);
  if (!location.place.empty()) object.set("place", location.place);
  object.set("start", location.start.stored_offset);
  object.set("end", location.end.stored_offset);
  object.set("line", location.start.line);
  object.set("column", location.start.column);
}

Value address_value(const TieAddress& address) {
  Value value = Value::object({{"before", address.before}, {"text", address.text}, {"after", address.after}});
  if (address.occurrence > 0) value.set("occurrence", address.occurrence);
  return value;
}

Value result_head(const FileResult& result) {
  const auto& [numbers, verified, wrong, tagged, counts] = result.coverage;
  Value ticks;
  for (std::size_t tick = 0; tick < tick_count; ++tick)
    ticks.set(name_of(static_cast<Tick>(tick)), counts.at(tick));
  Value head = Value::object({{"path", result.path},
                              {"profile", result.profile},
                              {"data", result.data},
                              {"result", name_of(result.verdict)},
                              {"ready_for_delivery", ready_for_delivery(result.verdict)},
                              {"coverage", Value::object({{"numbers", numbers},
                                                          {"verified", verified},
                                                          {"wrong", wrong},
                                                          {"tagged", tagged},
                                                          {"ticks", ticks}})}});
  if (!result.encoding.empty() && result.encoding != utf8_name && result.encoding != ascii_name)
    head.set("encoding", result.encoding);
  return head;
}

std::string result_json(const FileResult& result, const Value& extra) {
  Value head = result_head(result);
  head.set("suppressed", result.suppressed);
  if (result.baselined > 0) head.set("baselined", result.baselined);
  if (result.fixed) head.set("flags", result.flags);
  for (const auto& [key, value] : extra.members()) head.set(key, value);

  std::string text = with_findings(to_json(head, one_line), "findings", result.findings);
  if (result.fixed) text = with_findings(std::move(text), "fixed", *result.fixed);
  JsonList skipped(std::move(text), "skipped");
  for (const RuleOutcome& outcome : result.outcomes) {
    if (outcome.ran()) continue;
    const std::string reason =
        outcome.enabled ? outcome.skipped : "off; --select " + outcome.rule + " runs it";
    skipped.add(Value::object({{"rule", outcome.rule}, {"reason", reason}}));
  }
  return skipped.finish();
}

std::string error_json(std::string_view path, std::string_view error) {
  return to_json(Value::object({{"path", path}, {"error", error}}), one_line);
}

}  // namespace rl
