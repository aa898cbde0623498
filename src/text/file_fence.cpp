#include "text/file_fence.hpp"

#include <filesystem>

#include "text/error.hpp"

namespace rl {
namespace {

namespace fs = std::filesystem;

std::string fence;  // a real path that ends in a slash

}  // namespace

void fence_files_in(const std::string& folder) { fence = (fs::canonical(folder) / "").string(); }

void require_inside_fence(const std::string& path) {
  if (fence.empty()) return;
  std::error_code failure;
  const fs::path real = fs::weakly_canonical(fs::path(fence) / path, failure);
  if (failure || !(real / "").string().starts_with(fence)) {
    throw Error(path, "is outside the server's working folder",
                "use a file inside it, or start the server in a folder that holds this one");
  }
}

}  // namespace rl
