// A server's standard input, read a message at a time.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace rl::servers {

// Each reading gives nothing once the client has gone, and throws Error for what is no message.
class Input {
 public:
  // Whether there is something to read, or the end, within `patience`.
  bool wait(std::chrono::milliseconds patience) const;

  std::optional<std::string> line();    // without its line end
  std::optional<std::string> framed();  // the content after a Content-Length header

 private:
  bool fill();
  std::string take(std::size_t size);

  std::string buffer_;
};

}  // namespace rl::servers
