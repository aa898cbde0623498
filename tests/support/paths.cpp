#include "support/paths.hpp"

namespace rl::test {

std::string project_path(std::string_view relative) { return PROJECT_ROOT "/" + std::string(relative); }
std::string binary_path() { return BINARY_PATH; }

}  // namespace rl::test
