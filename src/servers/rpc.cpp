#include "servers/rpc.hpp"

#include <utility>

#include "data/json.hpp"
#include "text/error.hpp"

namespace rl::servers {
namespace {

constexpr std::size_t largest_batch = 1000;

Value response(const Value& id, std::string key, Value content) {
  Value message = Value::object({{"jsonrpc", "2.0"}, {"id", id}});
  message.append(std::move(key), std::move(content));
  return message;
}

Value failure(const Value& id, RpcCode code, std::string_view message) {
  return response(id, "error", Value::object({{"code", static_cast<int>(code)}, {"message", message}}));
}

Value outcome_of(const Value& message, const Handler& handle) {
  const Value& id = message["id"];
  try {
    return response(id, "result", handle(message["method"].text(), message["params"]));
  } catch (const RpcError& error) {
    return failure(id, error.code, error.what());
  } catch (const std::exception& error) {
    return failure(id, RpcCode::internal_error, error.what());
  }
}

// Null if none is due.
Value response_to(const Value& message, const Handler& handle) {
  if (message.has("result") || message.has("error")) return {};
  if (message["id"].is_object() || message["id"].is_array())
    return failure({}, RpcCode::invalid_request, "an id must be text or a number");
  if (!message["method"].is_string())
    return failure(message["id"], RpcCode::invalid_request, "a request needs a method");
  Value outcome = outcome_of(message, handle);
  return message.has("id") ? std::move(outcome) : Value();
}

}  // namespace

RpcError no_such_method(const std::string& method) {
  return {RpcCode::method_not_found, "no such method: " + method};
}

std::optional<std::string> respond(std::string_view message, const Handler& handle) {
  Value parsed;
  try {
    parsed = parse_json(message, "message");
  } catch (const Error& error) {
    return to_json(failure({}, RpcCode::parse_error, error.what()), one_line);
  }
  if (parsed.items().size() > largest_batch) {
    const std::string cause =
        "a batch has more than " + std::to_string(largest_batch) + " messages; split it";
    return to_json(failure({}, RpcCode::invalid_request, cause), one_line);
  }
  Value reply = parsed.items().empty() ? response_to(parsed, handle) : Value();
  for (const Value& item : parsed.items()) {
    if (Value one = response_to(item, handle); !one.is_null()) reply.push(std::move(one));
  }
  return reply.is_null() ? std::nullopt : std::optional(to_json(reply, one_line));
}

std::string notification(std::string_view method, Value params) {
  Value message = Value::object({{"jsonrpc", "2.0"}, {"method", method}});
  message.append("params", std::move(params));
  return to_json(message, one_line);
}

}  // namespace rl::servers
