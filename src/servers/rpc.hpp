// JSON-RPC 2.0, which both servers speak.
#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

#include "data/value.hpp"

namespace rl::servers {

enum class RpcCode : std::int16_t {
  parse_error = -32700,
  invalid_request = -32600,
  method_not_found = -32601,
  invalid_params = -32602,
  internal_error = -32603,
  not_initialized = -32002,
};

struct RpcError : std::runtime_error {
  RpcError(RpcCode why, const std::string& message) : std::runtime_error(message), code(why) {}
  RpcCode code;
};

RpcError no_such_method(const std::string& method);

// Returns the result, which a notification's sender never sees.
using Handler = std::function<Value(const std::string& method, const Value& params)>;

// The response to a message or a batch of them, on one line; nothing if none is due. What `handle` throws
// becomes an error response.
std::optional<std::string> respond(std::string_view message, const Handler& handle);

std::string notification(std::string_view method, Value params);

}  // namespace rl::servers
