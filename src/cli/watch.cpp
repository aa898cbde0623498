#include "cli/watch.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <map>
#include <thread>
#include <utility>

namespace rl::cli {
namespace {

// Polling works on every system and on network drives, where notifications do not.
constexpr std::chrono::milliseconds shortest_pause(100);

using Stamp = std::array<long long, 4>;
using Stamps = std::map<std::string, Stamp>;

Stamp stamp_of(const std::string& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return {};
#ifdef __APPLE__
  const timespec changed = status.st_ctimespec;
#else
  const timespec changed = status.st_ctim;
#endif
  return {static_cast<long long>(status.st_ino), status.st_size, changed.tv_sec, changed.tv_nsec};
}

Stamps stamps_of(const std::vector<std::string>& listed, const std::vector<std::string>& used) {
  Stamps stamps;
  for (const auto* paths : {&listed, &used}) {
    for (const std::string& path : *paths) {
      if (!stamps.contains(path)) stamps.emplace(path, stamp_of(path));
    }
  }
  return stamps;
}

}  // namespace

void watch(const FileList& list, const FileList& run) {
  std::vector<std::string> used;
  std::chrono::steady_clock::duration pause = shortest_pause;
  const auto look = [&] {
    std::this_thread::sleep_for(pause);
    const auto start = std::chrono::steady_clock::now();
    Stamps stamps = stamps_of(list(), used);
    // However large the tree, looking takes at most a tenth of the time.
    pause = std::max<decltype(pause)>(shortest_pause, (std::chrono::steady_clock::now() - start) * 10);
    return stamps;
  };

  for (;;) {
    const std::vector<std::string> listed = list();
    const Stamps before = stamps_of(listed, used);
    used = run();
    Stamps seen = stamps_of(listed, used);
    // A file saved during the run counts as changed.
    for (auto& [path, stamp] : seen) {
      if (const auto earlier = before.find(path); earlier != before.end()) stamp = earlier->second;
    }
    Stamps now = look();
    while (now == seen) now = look();
    // Saving takes some editors several steps.
    while (now != seen) seen = std::exchange(now, look());
  }
}

}  // namespace rl::cli
