// What a report may cost its worker, and the words for when that goes wrong.
#pragma once

#include <functional>
#include <string>

#include "cli/reply.hpp"
#include "cli/workers.hpp"
#include "text/error.hpp"

namespace rl {
struct StoredReport;
}

namespace rl::cli {

// In a worker. `timeout` is the user's choice in seconds, or 0. Without one, the time grows with each file
// that is added to the workload.
void limit_time_for(std::size_t bytes, std::size_t timeout);
void limit_time_for(const StoredReport& report, std::size_t timeout);

// What the worker replied, or else why it was lost.
Reply reply_in(const JobResult& result, const std::string& path);

// Empty if `work` succeeds.
std::string error_of(const std::string& path, const std::function<void()>& work);

}  // namespace rl::cli
