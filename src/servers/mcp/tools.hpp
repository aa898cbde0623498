// What the tools of mcp/tools.json do. Their arguments have passed that file's schema.
#pragma once

#include "servers/host.hpp"

namespace rl::servers {

// Reads the report, unless its text is given. Throws Error.
Request request_for(const std::string& tool, const Value& arguments);

// In a worker. Returns the reply's text. Throws Error, or the library's.
Value run_tool(const Host& host, const Request& request, const Value& arguments);

}  // namespace rl::servers
