#include "support/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "text/files.hpp"

namespace rl::test {

namespace fs = std::filesystem;

TempFolder::TempFolder() : path_((fs::canonical(fs::temp_directory_path()) / "reportlint-XXXXXX").string()) {
  if (::mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot make " + path_);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) const {
  std::string file = path(name);
  fs::create_directories(fs::path(file).parent_path());
  if (!(std::ofstream(file, std::ios::binary) << bytes)) throw std::runtime_error("cannot write " + file);
  return file;
}

std::string TempFolder::read(std::string_view name) const { return read_file(path(name)); }

bool TempFolder::has(std::string_view name) const { return fs::exists(path(name)); }

void TempFolder::copy_from(const std::string& folder) const {
  for (const std::string& name : files_below(folder))
    write(name, read_file((fs::path(folder) / name).string()));
}

std::vector<std::string> files_below(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_directory()) names.push_back(entry.path().lexically_relative(folder).string());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace rl::test
