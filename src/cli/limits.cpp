#include "cli/limits.hpp"

#include <cstring>

#include "cli/workers.hpp"
#include "reportlint/reportlint.hpp"
#include "text/strings.hpp"

namespace rl::cli {
namespace {

Error out_of_memory(const std::string& path) {
  return {path, "needs more than the limit of " + std::to_string(worker_memory_gigabytes) + " GB of memory",
          "split it, or simplify its markup"};
}

}  // namespace

// Processor time is the real limit, since a busy machine does not use it up. Elapsed time catches waiting.
void limit_time_for(std::size_t bytes, std::size_t timeout) {
  constexpr std::size_t least_seconds = 5;
  constexpr std::size_t bytes_per_second = 200'000;
  const std::size_t seconds = timeout > 0 ? timeout : least_seconds + bytes / bytes_per_second;
  limit_time(seconds, timeout > 0 ? timeout : seconds * 24);
}

Error lost_worker(const std::string& path, int signal) {
  if (is_time_limit(signal)) {
    return {path, "took too long and was given up", "simplify its markup, or allow more time with --timeout"};
  }
  const std::string how = signal > 0 ? " (" + to_lower(::strsignal(signal)) + ")" : "";
  return {path, "stopped the process that was reading it" + how, "look for malformed markup, or split it"};
}

std::string error_of(const std::string& path, const std::function<void()>& work) {
  try {
    work();
    return {};
  } catch (const Error& error) {
    return error.what();
  } catch (const reportlint::Error& error) {
    return error.what();
  } catch (const std::bad_alloc&) {
    return out_of_memory(path).what();
  } catch (const std::exception& error) {
    return Error(path, std::string("internal error: ") + error.what(), "please report it").what();
  }
}

}  // namespace rl::cli
