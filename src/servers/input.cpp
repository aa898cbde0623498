#include "servers/input.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>

#include "text/error.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl::servers {
namespace {

// JSON's escapes make a report at most six times as long.
constexpr std::size_t longest_message = limits::file_bytes * 7;
constexpr int forever = -1;

Error too_long() { return {"standard input", "a message is too long", "split the report"}; }

bool is_readable(int milliseconds) {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  return ::poll(&input, 1, milliseconds) > 0;
}

std::optional<std::size_t> content_length(std::string_view header) {
  constexpr std::string_view name = "Content-Length:";
  if (!equals_ignoring_case(header.substr(0, name.size()), name)) return std::nullopt;
  const std::string_view digits = trim(header.substr(name.size()));
  std::size_t length = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), length);
  return error == std::errc() && end == digits.data() + digits.size() ? std::optional(length) : std::nullopt;
}

}  // namespace

bool Input::wait(std::chrono::milliseconds patience) const {
  return !buffer_.empty() || is_readable(static_cast<int>(patience.count()));
}

bool Input::fill() {
  std::array<char, std::size_t{64} << 10U> chunk;
  for (;;) {
    const ssize_t got = ::read(STDIN_FILENO, chunk.data(), chunk.size());
    if (got > 0) buffer_.append(chunk.data(), static_cast<std::size_t>(got));
    if (got >= 0) return got > 0;
    if (errno != EINTR && errno != EAGAIN) return false;
    is_readable(forever);
  }
}

std::string Input::take(std::size_t size) {
  std::string taken = buffer_.substr(0, size);
  buffer_.erase(0, size);
  return taken;
}

std::optional<std::string> Input::line() {
  std::size_t searched = 0;
  while (buffer_.find('\n', searched) == std::string::npos) {
    searched = buffer_.size();
    if (searched > longest_message) throw too_long();
    if (!fill()) return buffer_.empty() ? std::nullopt : std::optional(take(searched));
  }
  std::string text = take(buffer_.find('\n', searched) + 1);
  text.resize(text.size() - (text.ends_with("\r\n") ? 2 : 1));
  return text;
}

std::optional<std::string> Input::framed() {
  std::optional<std::size_t> length;
  for (;;) {
    const std::optional<std::string> header = line();
    if (!header) return std::nullopt;
    if (header->empty()) break;
    if (!length) length = content_length(*header);
  }
  if (!length) {
    throw Error("standard input", "a message has no Content-Length",
                "start this command from an editor that speaks the Language Server Protocol");
  }
  if (*length > longest_message) throw too_long();
  while (buffer_.size() < *length) {
    if (!fill()) return std::nullopt;
  }
  return take(*length);
}

}  // namespace rl::servers
