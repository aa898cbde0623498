#include "cli/watch.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <thread>
#include <utility>

#include "text/file_stamp.hpp"

namespace rl::cli {
namespace {

// Polling works on every system and on network drives, where notifications do not.
constexpr std::chrono::milliseconds shortest_pause(100);

using Stamps = std::map<std::string, FileStamp>;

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
