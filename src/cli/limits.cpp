#include "cli/limits.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <set>

#include "check/workload.hpp"
#include "cli/confinement.hpp"
#include "document/formats.hpp"
#include "reportlint/reportlint.hpp"
#include "text/file_stamp.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl::cli {
namespace {

Error out_of_memory(const std::string& path) {
  return {path, "needs more than the limit of " + std::to_string(worker_memory_gigabytes) + " GB of memory",
          "split it, or simplify its markup or its data"};
}

Error lost_worker(const std::string& path, int signal) {
  if (is_time_limit(signal)) {
    return {path, "took too long and was given up",
            "simplify its markup or its data, or allow more time with --timeout"};
  }
  const std::string how = signal > 0 ? " (" + to_lower(::strsignal(signal)) + ")" : "";
  return {path, "stopped the process that was reading it" + how, "look for malformed markup, or split it"};
}

std::size_t unpacked_size(std::size_t bytes, bool is_compressed) {
  constexpr std::size_t usual_ratio = 20;
  return std::min(bytes * (is_compressed ? usual_ratio : 1), limits::inflated_bytes);
}

std::size_t unpacked_size(const std::string& path) {
  constexpr std::array compressed = {".xlsx", ".xlsm", ".docx", ".pdf"};
  const std::string name = to_lower(path);
  return unpacked_size(static_cast<std::size_t>(stamp_of(path).size),
                       std::ranges::any_of(compressed, [&](const char* end) { return name.ends_with(end); }));
}

// Processor time is the real limit, since a busy machine does not use it up. Elapsed time catches waiting.
void allow_time_for(std::size_t bytes) {
  constexpr std::size_t least_seconds = 5;
  constexpr std::size_t bytes_per_second = 200'000;
  const std::size_t seconds = least_seconds + bytes / bytes_per_second;
  limit_time(seconds, seconds * 24);
}

}  // namespace

void limit_time_for(std::size_t bytes, std::size_t timeout) {
  if (timeout > 0) return limit_time(timeout, timeout);
  allow_time_for(bytes);
  observe_workload([bytes, counted = std::set<std::string>()](const std::string& path) mutable {
    const std::size_t more = counted.insert(path).second ? unpacked_size(path) : 0;
    if (more > 0) allow_time_for(bytes += more);
  });
}

void limit_time_for(const StoredReport& report, std::size_t timeout) {
  limit_time_for(unpacked_size(report.bytes.size(), is_zipped(report) || report.bytes.starts_with("%PDF")),
                 timeout);
}

Reply reply_in(const JobResult& result, const std::string& path) {
  return result.signal == 0 ? decode(result.reply) : Reply{.error = lost_worker(path, result.signal).what()};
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
