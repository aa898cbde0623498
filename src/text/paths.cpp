#include "text/paths.hpp"

#include <algorithm>
#include <filesystem>

#include "text/error.hpp"
#include "text/file_fence.hpp"
#include "text/strings.hpp"

namespace rl {

namespace fs = std::filesystem;

std::string folder_prefix(std::string_view path) { return std::string(path.substr(0, path.rfind('/') + 1)); }

std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view file_stem(std::string_view path) {
  const std::string_view name = file_name(path);
  return name.substr(0, name.rfind('.'));
}

std::string file_extension(std::string_view path) {
  return to_lower(file_name(path).substr(file_stem(path).size()));
}

bool path_exists(const std::string& path) {
  std::error_code failure;
  return fs::exists(path, failure);
}

bool is_folder(const std::string& path) {
  std::error_code failure;
  return fs::is_directory(path, failure);
}

std::string real_path(const std::string& path) {
  std::error_code failure;
  const fs::path real = fs::canonical(path, failure);
  return failure ? path : real.string();
}

std::string tidy_path(const std::string& path) {
  std::string tidy = fs::path(path).lexically_normal().string();
  const bool same = !contains(path, "..") || !path_exists(path) || real_path(tidy) == real_path(path);
  return same ? tidy : path;
}

std::vector<FolderEntry> list_folder(const std::string& path) {
  require_inside_fence(path);
  std::vector<FolderEntry> entries;
  std::error_code failure;
  for (fs::directory_iterator entry(path, failure); !failure && entry != fs::end(entry);
       entry.increment(failure)) {
    std::error_code gone;
    entries.push_back(
        {entry->path().filename().string(), !entry->is_symlink(gone) && entry->is_directory(gone)});
  }
  if (failure) throw Error(path, "cannot be listed: " + to_lower(failure.message()), "check its permissions");
  std::ranges::sort(entries, {}, &FolderEntry::name);
  return entries;
}

}  // namespace rl
