#include "text/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "text/descriptor.hpp"
#include "text/error.hpp"
#include "text/file_access.hpp"
#include "text/file_fence.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::string last_failure() { return to_lower(std::strerror(errno)); }

Error cannot_read(const std::string& path) {
  if (errno == ENOENT) return {path, "no such file", "check the path"};
  if (errno == EISDIR) return {path, "is a folder", "name a file"};
  return {path, "cannot be read: " + last_failure(), "check the path and its permissions"};
}

Error cannot_write(const std::string& path) {
  const char* remedy = "check the permissions of the file and its folder";
  if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG) remedy = "free some space and run again";
  if (errno == ENOENT) remedy = "create its folder first";
  return {path, "was not written: " + last_failure(), remedy};
}

Error changed_meanwhile(const std::string& path) {
  return {path, "was not written: it changed after it was read", "run again"};
}

// The file that `path` leads to, which need not exist yet.
std::string follow_links(std::string path) {
  constexpr int most_links = 40;
  std::string target(4096, '\0');
  for (int i = 0; i < most_links; ++i) {
    const ssize_t size = ::readlink(path.c_str(), target.data(), target.size());
    if (size <= 0) break;
    path.erase(target[0] == '/' ? 0 : path.rfind('/') + 1);
    path.append(target, 0, static_cast<std::size_t>(size));
  }
  return path;
}

bool is_same_file(const Descriptor& file, const std::string& path) {
  struct stat held{};
  struct stat named{};
  return ::fstat(file.get(), &held) == 0 && ::lstat(path.c_str(), &named) == 0 &&
         held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

// The hidden file in which a target's new bytes are gathered. Its lock makes writers of one target take
// turns, and its fixed name lets the next writer clear away what a killed one left.
class Draft {
 public:
  Draft(const std::string& target, const std::string& shown) {
    constexpr std::size_t longest_name = 200;
    const std::size_t name = target.rfind('/') + 1;
    path_ = target.substr(0, name) + "." + target.substr(name, longest_name) + ".reportlint-tmp";
    constexpr int flags = O_WRONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    for (;;) {
      file_ = Descriptor(::open(path_.c_str(), flags | O_CREAT | O_EXCL, 0666));
      const bool ours = file_.is_open();
      if (!ours) {
        if (errno != EEXIST) throw cannot_write(shown);
        file_ = Descriptor(::open(path_.c_str(), flags));
        if (!file_.is_open() && errno == ENOENT) continue;
        if (!file_.is_open()) throw Error(shown, "was not written: " + path_ + " is in the way", "remove it");
      }
      ::flock(file_.get(), LOCK_EX);
      if (!is_same_file(file_, path_)) continue;
      if (ours) return;
      if (::unlink(path_.c_str()) != 0) throw cannot_write(shown);
    }
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (!path_.empty()) ::unlink(path_.c_str());
  }

  // On failure it is left private.
  bool take_access_from(const std::string& target, const struct stat& old) const {
    if (copy_access(target, old, file_)) return true;
    ::fchmod(file_.get(), S_IRUSR | S_IWUSR);
    return false;
  }

  bool write(std::string_view bytes) const {
    return write_all(file_.get(), bytes) && ::fsync(file_.get()) == 0;
  }

  bool replace(const std::string& target) {
    if (::rename(path_.c_str(), target.c_str()) != 0) return false;
    path_.clear();
    return true;
  }

 private:
  std::string path_;
  Descriptor file_;
};

// The room is reserved first, so that a full disk leaves the old bytes.
bool overwrite(const std::string& path, std::string_view bytes) {
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
  if (!file.is_open()) return false;
  const auto size = static_cast<off_t>(bytes.size());
#ifdef FALLOC_FL_KEEP_SIZE
  if (size > 0 && ::fallocate(file.get(), FALLOC_FL_KEEP_SIZE, 0, size) != 0 && errno != EOPNOTSUPP)
    return false;
#endif
  return write_all(file.get(), bytes) && ::ftruncate(file.get(), size) == 0 && ::fsync(file.get()) == 0;
}

std::string read_descriptor(int descriptor, const std::string& name) {
  constexpr std::size_t chunk = std::size_t{64} << 10U;
  struct stat status{};
  const bool sized = ::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
  if (sized && static_cast<std::size_t>(status.st_size) > limits::file_bytes) throw too_large(name);

  std::string bytes(sized ? static_cast<std::size_t>(status.st_size) + 1 : chunk, '\0');
  std::size_t size = 0;
  for (;;) {
    if (size == bytes.size()) bytes.resize(size * 2);
    const ssize_t got = ::read(descriptor, bytes.data() + size, bytes.size() - size);
    if (got == 0) break;
    if (got < 0 && errno != EINTR) throw cannot_read(name);
    if (got > 0) size += static_cast<std::size_t>(got);
    if (size > limits::file_bytes) throw too_large(name);
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace

Error too_large(std::string_view name) {
  return {name, "is larger than the limit of " + std::to_string(limits::file_bytes >> 20U) + " MB",
          name.ends_with(".json") ? "split it" : "split it, or move embedded images out of it"};
}

std::string read_file(const std::string& path) {
  require_inside_fence(path);
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) throw cannot_read(path);
  return read_descriptor(file.get(), path);
}

std::string read_standard_input() { return read_descriptor(STDIN_FILENO, "standard input"); }

void write_file(const std::string& path, std::string_view bytes, std::optional<std::string_view> expected) {
  require_inside_fence(follow_links(path));
  struct stat old{};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) throw cannot_write(path);
  if (!exists && expected) throw changed_meanwhile(path);
  if (exists && !S_ISREG(old.st_mode)) {
    // A device or a pipe is written to, never replaced.
    const Descriptor stream(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!stream.is_open() || !write_all(stream.get(), bytes)) throw cannot_write(path);
    return;
  }
  // access() lets root write anything.
  if (exists && (old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) {
    throw Error(path, "was not written: it is read-only", "make it writable, or write a copy with --output");
  }
  if (exists && ::access(path.c_str(), W_OK) != 0) throw cannot_write(path);

  const std::string target = follow_links(path);
  Draft draft(target, path);
  // Only root may give a file away, so a colleague's file stays theirs only if it is not replaced.
  const bool replaceable = !exists || draft.take_access_from(target, old);
  if (!draft.write(bytes)) throw cannot_write(path);
  if (expected) {
    const std::string present = read_file(target);
    if (present == bytes) return;
    if (present != *expected) throw changed_meanwhile(path);
  }
  if (!(replaceable ? draft.replace(target) : overwrite(target, bytes))) throw cannot_write(path);
}

}  // namespace rl
