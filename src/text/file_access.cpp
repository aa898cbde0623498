#include "text/file_access.hpp"

#if defined(__linux__)
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <copyfile.h>
#include <fcntl.h>
#endif

#include <algorithm>

#include "text/strings.hpp"

namespace rl {
namespace {

#if defined(__linux__)

constexpr std::size_t largest_attribute = std::size_t{64} << 10U;  // and list of names, in Linux

// These vouch for the old content, and the system makes them anew.
bool is_signature(std::string_view name) { return name == "security.ima" || name == "security.evm"; }

bool copy_attributes(const std::string& path, const Descriptor& file) {
  // A new file takes its folder's default ACL, which the old one may not have.
  ::fremovexattr(file.get(), "system.posix_acl_access");
  std::string names(largest_attribute, '\0');
  const ssize_t listed = ::listxattr(path.c_str(), names.data(), names.size());
  if (listed <= 0) return listed == 0 || errno == ENOTSUP;
  names.resize(static_cast<std::size_t>(listed) - 1);
  std::string value(largest_attribute, '\0');
  return std::ranges::all_of(split(names, '\0'), [&](std::string_view listed_name) {
    if (is_signature(listed_name)) return true;
    const std::string name(listed_name);
    const ssize_t size = ::getxattr(path.c_str(), name.c_str(), value.data(), value.size());
    return size >= 0 &&
           ::fsetxattr(file.get(), name.c_str(), value.data(), static_cast<std::size_t>(size), 0) == 0;
  });
}

#elif defined(__APPLE__)

bool copy_attributes(const std::string& path, const Descriptor& file) {
  const Descriptor model(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return model.is_open() && ::fcopyfile(model.get(), file.get(), nullptr, COPYFILE_ACL | COPYFILE_XATTR) == 0;
}

#else

// The caller then writes in place, which keeps whatever the file has.
bool copy_attributes(const std::string& /*path*/, const Descriptor& /*file*/) { return false; }

#endif

}  // namespace

bool copy_access(const std::string& path, const struct stat& model, const Descriptor& file) {
  return ::fchown(file.get(), model.st_uid, model.st_gid) == 0 && copy_attributes(path, file) &&
         ::fchmod(file.get(), model.st_mode & 07777U) == 0;
}

}  // namespace rl
