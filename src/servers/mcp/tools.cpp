#include "servers/mcp/tools.hpp"

#include <filesystem>

#include "data/json.hpp"
#include "servers/mcp/advice.hpp"
#include "servers/mcp/fact_search.hpp"
#include "text/error.hpp"
#include "text/file_fence.hpp"
#include "text/files.hpp"
#include "text/paths.hpp"

namespace rl::servers {
namespace {

reportlint::Options options_for(const Host& host, const Value& arguments) {
  reportlint::Options options = host.options;
  options.marks = false;  // the author is mending its own draft
  if (arguments.has("text")) options.encoding = "UTF-8";
  return options;
}

reportlint::Files files_for(const Host& host, const Value& arguments) {
  reportlint::Files files = host.files;
  files.ties_beside = true;
  if (arguments["data"].items().empty()) return files;
  if (host.options.strict)
    throw Error("data", "a strict check does not let the author choose it", "leave this argument out");
  if (!files.data.empty())
    throw Error("data", "the server was started with the data to check against", "leave this argument out");
  files.data = arguments["data"].texts();
  return files;
}

std::string submit_ties(reportlint::Linter& linter, const Request& request, const Value& ties) {
  const std::string offered = to_json(Value::object({{"version", 1}, {"ties", ties}}));
  const reportlint::Tied tied = linter.tie(request.report, offered, request.name);
  if (!tied.content.empty()) write_file(tied.file, tied.content);
  return ties_advice(tied, ties);
}

}  // namespace

Request request_for(const std::string& tool, const Value& arguments) {
  const std::string& path = arguments["path"].text();
  if (!path.empty()) require_inside_fence(path);
  if (path.empty() && !arguments.has("text") && tool != "search_facts")
    throw Error(tool, "there is no report", "give path or text");
  if (path.empty() || arguments.has("text"))
    return {tool, path.empty() ? "draft" : path, arguments["text"].text()};
  // A draft's data can be searched before the draft is written.
  if (tool == "search_facts" && !path_exists(path)) return {tool, path};
  std::error_code missing;
  if (std::filesystem::is_other(path, missing)) throw Error(path, "is not an ordinary file", "name a report");
  return {tool, path, read_file(path)};
}

Value run_tool(const Host& host, const Request& request, const Value& arguments) {
  const auto offset = static_cast<std::size_t>(arguments["offset"].number().value_or(0));
  reportlint::Linter linter(options_for(host, arguments), files_for(host, arguments));
  if (request.action == "submit_ties") return submit_ties(linter, request, arguments["ties"]);
  if (request.action == "search_facts") {
    const std::vector<reportlint::Fact> facts = linter.facts(request.report, request.name);
    if (facts.empty()) throw Error(request.action, "no data was found", "give data, or the report's path");
    return facts_advice(search_facts(facts, arguments["query"].text()), offset);
  }
  const reportlint::Result result = linter.check(request.report, request.name);
  return request.action == "check" ? check_advice(result, request.report, offset)
                                   : open_advice(result, offset);
}

}  // namespace rl::servers
