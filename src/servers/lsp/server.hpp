// The language server.
#pragma once

#include "servers/host.hpp"

namespace rl::servers {

// Serves standard input until the client leaves. Returns whether it first asked for a shutdown.
bool serve_lsp(Host host);

}  // namespace rl::servers
