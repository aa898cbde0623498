// The Model Context Protocol server, with which an agent checks its own draft.
#pragma once

#include "servers/host.hpp"

namespace rl::servers {

// Serves standard input until it ends. From then on this process uses no file outside the working folder.
void serve_mcp(const Host& host);

}  // namespace rl::servers
