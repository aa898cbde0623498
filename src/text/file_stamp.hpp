// Telling whether a file has changed without reading it.
#pragma once

#include <sys/stat.h>

#include <string>

namespace rl {

// All zero for a file that is missing.
struct FileStamp {
  long long inode = 0;
  long long size = 0;
  long long seconds = 0;  // when it last changed
  long long nanoseconds = 0;
  bool operator==(const FileStamp&) const = default;
};

inline FileStamp stamp_of(const std::string& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return {};
#ifdef __APPLE__
  const timespec changed = status.st_ctimespec;
#else
  const timespec changed = status.st_ctim;
#endif
  return {static_cast<long long>(status.st_ino), status.st_size, changed.tv_sec, changed.tv_nsec};
}

}  // namespace rl
