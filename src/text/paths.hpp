// File paths as strings, without the weight of <filesystem>.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rl {

// Of "reports/note.v2.MD": "reports/" (empty for a bare name), "note.v2.MD", "note.v2" and ".md".
std::string folder_prefix(std::string_view path);
std::string_view file_name(std::string_view path);
std::string_view file_stem(std::string_view path);
std::string file_extension(std::string_view path);

// Both follow symlinks.
bool path_exists(const std::string& path);
bool is_folder(const std::string& path);

// Absolute, with symlinks resolved; `path` itself if there is no such file.
std::string real_path(const std::string& path);

// Without "." and "x/..", unless that would name another file.
std::string tidy_path(const std::string& path);

struct FolderEntry {
  std::string name;
  bool is_folder = false;  // a symlink to one is not
};

// Sorted by name. Throws Error.
std::vector<FolderEntry> list_folder(const std::string& path);

}  // namespace rl
