#include "servers/lsp/analysis.hpp"

#include <array>
#include <memory>
#include <optional>

#include "text/strings.hpp"

namespace rl::servers {
namespace {

using reportlint::Tick;

template <class Placed>
Value span_of(const Placed& placed, std::string_view key, std::string_view text) {
  return Value::object({{"start", placed.start}, {"end", placed.end}, {std::string(key), text}});
}

Value remedy_of(const std::string& title, const std::vector<reportlint::Edit>& edits) {
  if (edits.empty()) return {};
  Value remedy = Value::object({{"title", title}, {"edits", Value::array()}});
  for (const reportlint::Edit& edit : edits) remedy.find("edits")->push(span_of(edit, "text", edit.text));
  return remedy;
}

Value finding_value(const reportlint::Finding& finding) {
  Value value = span_of(finding, "message", finding.message);
  value.set("rule", finding.rule);
  value.set("severity", name_of(finding.severity));
  value.set("detail", finding.detail);
  value.set("fix", remedy_of(finding.fix_title, finding.fix));
  value.set("suggestion", remedy_of(finding.suggestion_title, finding.suggestion));
  Value& related = value.set("related", Value::array());
  for (const reportlint::Related& other : finding.related)
    related.push(span_of(other, "message", other.message));
  return value;
}

std::string hover_text(const reportlint::Claim& claim) {
  constexpr std::array leads = {"Tied to",  "Close to",  "Traced to",
                                "Derived:", "Accepted:", "Disagrees with"};
  std::string text = claim.tick == Tick::open ? "Open: nothing backs this number" : "Wrong";
  if (claim.tick != Tick::open && !claim.source.empty())
    text = leads.at(static_cast<std::size_t>(claim.tick)) + (" " + claim.source);
  for (const std::string& line : claim.evidence) {
    if (claim.source.empty() || !contains(line, claim.source)) text += "\n" + line;
  }
  return text;
}

Value checked(reportlint::Linter& linter, const Request& request) {
  Value reply;
  if (trim(request.report).empty() || linter.excludes(request.name)) return reply;
  const reportlint::Result result = linter.check(request.report, request.name);
  Value& findings = reply.set("findings", Value::array());
  for (const reportlint::Finding& finding : result.findings) findings.push(finding_value(finding));
  Value& claims = reply.set("claims", Value::array());
  for (const reportlint::Claim& claim : result.claims) {
    if (claim.counted || claim.tick != Tick::open) claims.push(span_of(claim, "text", hover_text(claim)));
  }
  return reply;
}

}  // namespace

Task analysis_task(const reportlint::Options& options, const reportlint::Files& files) {
  const auto kept = std::make_shared<std::optional<reportlint::Linter>>();
  return [kept, options, files](const Request& request) {
    std::optional<reportlint::Linter>& linter = *kept;
    Value reply;
    try {
      if (!linter) linter.emplace(options, files);
      if (request.action == fix_action) {
        reply.set("report", linter->fix(request.report, request.name).report);
      } else {
        reply = checked(*linter, request);
      }
    } catch (const reportlint::Error& error) {
      reply.set("error", error.what());
    }
    reply.set("consulted", linter ? linter->take_consulted() : std::vector{files.configuration});
    return reply;
  };
}

}  // namespace rl::servers
