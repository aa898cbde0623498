// The one exception for input that cannot be used. Commands turn it into exit status 2.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace rl {

class Error : public std::runtime_error {
 public:
  // Reads "where: cause; remedy". `where` is a file name, with a line or JSON path if there is one.
  Error(std::string_view where, std::string_view cause, std::string_view remedy)
      : std::runtime_error(std::string(where).append(": ").append(cause).append("; ").append(remedy)) {}
};

}  // namespace rl
