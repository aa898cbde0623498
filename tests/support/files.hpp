// A scratch folder for one test.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rl::test {

class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::string& path() const { return path_; }
  std::string path(std::string_view name) const { return path_ + "/" + std::string(name); }

  // Makes the folders on the way, and returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;
  std::string read(std::string_view name) const;
  bool has(std::string_view name) const;
  void copy_from(const std::string& folder) const;

 private:
  std::string path_;
};

// Every file below `folder`, relative to it and sorted.
std::vector<std::string> files_below(const std::string& folder);

}  // namespace rl::test
