// Where the tests find the checkout and the built program.
#pragma once

#include <string>
#include <string_view>

namespace rl::test {

std::string project_path(std::string_view relative);
std::string binary_path();

}  // namespace rl::test
