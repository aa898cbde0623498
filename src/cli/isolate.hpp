// Runs a server's task in a worker process.
#pragma once

#include "servers/host.hpp"

namespace rl::cli {

// As Host::isolate. `timeout` is the user's limit in seconds, or 0.
servers::Task isolate(servers::Task task, std::size_t timeout);

}  // namespace rl::cli
