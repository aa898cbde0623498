#include "servers/mcp/server.hpp"

#include <algorithm>
#include <array>

#include "data/embedded.hpp"
#include "data/json.hpp"
#include "data/schema.hpp"
#include "servers/input.hpp"
#include "servers/mcp/tools.hpp"
#include "servers/rpc.hpp"
#include "text/error.hpp"
#include "text/file_fence.hpp"
#include "text/strings.hpp"

namespace rl::servers {
namespace {

const Value& catalogue() { return embedded_value("servers/mcp/tools.json"); }

Value input_schema(const Value& tool) {
  Value properties;
  for (const std::string& name : tool["arguments"].texts())
    properties.set(name, catalogue()["arguments"][name]);
  Value schema =
      Value::object({{"type", "object"}, {"properties", properties}, {"additionalProperties", false}});
  if (tool.has("required")) schema.set("required", tool["required"]);
  return schema;
}

Value list_tools() {
  Value tools;
  for (const Value& tool : catalogue()["tools"].items()) {
    const Value hints =
        Value::object({{"readOnlyHint", !tool["writes"].is_true()}, {"openWorldHint", false}});
    tools.push(Value::object({{"name", tool["name"]},
                              {"description", tool["description"]},
                              {"inputSchema", input_schema(tool)},
                              {"annotations", hints}}));
  }
  return object_of("tools", tools);
}

Value initialize(const Value& params) {
  constexpr std::array<std::string_view, 4> versions = {"2025-11-25", "2025-06-18", "2025-03-26",
                                                        "2024-11-05"};
  const std::string_view asked = params["protocolVersion"].text();
  return Value::object(
      {{"protocolVersion", std::ranges::count(versions, asked) > 0 ? asked : versions.front()},
       {"capabilities", object_of("tools", Value::object())},
       {"serverInfo", Value::object({{"name", "reportlint"}, {"version", reportlint::version()}})},
       {"instructions", catalogue()["instructions"]}});
}

std::size_t count_values(const Value& value) {
  std::size_t count = 1;
  for (const Value& item : value.items()) count += count_values(item);
  for (const Member& member : value.members()) count += count_values(member.value);
  return count;
}

// A new worker for each call, so that it sees the files as the agent has just left them.
std::string run_isolated(const Host& host, const Value& tool, const Value& arguments) {
  const std::string& name = tool["name"].text();
  // They are validated in the server itself, whose time and memory have no limit.
  constexpr std::size_t most_values = 10'000;
  if (count_values(arguments) > most_values)
    throw Error(name, "its arguments hold more than " + std::to_string(most_values) + " values",
                "spread them over several calls");
  const std::vector<SchemaViolation> violations = validate_schema(arguments, input_schema(tool), name);
  if (!violations.empty()) throw Error(name, violations.front().message(), "correct the arguments");
  const Task task = host.isolate([&](const Request& request) { return run_tool(host, request, arguments); });
  return task(request_for(name, arguments)).text();
}

// A failure is a result too, so that the model reads it and can try again.
Value tool_result(std::string_view text, bool is_error) {
  Value content;
  content.push(Value::object({{"type", "text"}, {"text", text}}));
  return Value::object({{"content", content}, {"isError", is_error}});
}

Value call_tool(const Host& host, const Value& params) {
  const auto tools = catalogue()["tools"].items();
  const auto tool =
      std::ranges::find_if(tools, [&](const Value& one) { return one["name"] == params["name"]; });
  if (tool == tools.end()) throw RpcError(RpcCode::invalid_params, "no such tool: " + params["name"].text());
  try {
    const Value& arguments = params["arguments"];
    return tool_result(run_isolated(host, *tool, arguments.is_null() ? Value::object() : arguments), false);
  } catch (const std::runtime_error& error) {
    return tool_result(error.what(), true);
  }
}

}  // namespace

void serve_mcp(const Host& host) {
  fence_files_in(".");
  const Handler handler = [&](const std::string& method, const Value& params) {
    if (method == "initialize") return initialize(params);
    if (method == "ping") return Value::object();
    if (method == "tools/list") return list_tools();
    if (method == "tools/call") return call_tool(host, params);
    throw no_such_method(method);
  };
  Input input;
  while (const std::optional<std::string> message = input.line()) {
    if (trim(*message).empty()) continue;
    if (const auto response = respond(*message, handler)) host.write(*response + "\n");
  }
}

}  // namespace rl::servers
