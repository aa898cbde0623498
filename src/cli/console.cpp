#include "cli/console.hpp"

#include <sys/ioctl.h>

#include <cstdlib>
#include <cstring>

#include "text/descriptor.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl::cli {
namespace {

constexpr std::chrono::milliseconds first_draw(300);
constexpr std::chrono::milliseconds redraw(80);

int descriptor_of(Stream stream) { return stream == Stream::out ? STDOUT_FILENO : STDERR_FILENO; }

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool takes_escapes(Stream stream) { return is_terminal(stream) && environment("TERM") != "dumb"; }

}  // namespace

void print(std::string_view text, Stream stream) {
  if (write_all(descriptor_of(stream), text) || stream == Stream::err) return;
  if (errno == EPIPE) throw OutputClosed{};
  throw Error("standard output", to_lower(std::strerror(errno)), "send it somewhere that can be written");
}

void print_error(std::string_view message) {
  write_all(STDERR_FILENO, "reportlint: error: " + printable(message) + "\n");
}

bool is_terminal(Stream stream) { return ::isatty(descriptor_of(stream)) == 1; }

TextStyle style_of(const Arguments& arguments, Stream stream) {
  const std::string color = arguments.value("--color", "auto");
  TextStyle style{.color = color == "always" ||
                           (color == "auto" && environment("NO_COLOR").empty() && takes_escapes(stream)),
                  .quiet = arguments.has("--quiet")};
  winsize size{};
  if (::ioctl(descriptor_of(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0) style.width = size.ws_col;
  return style;
}

Progress::Progress(std::size_t total, bool wanted)
    : total_(total),
      wanted_(wanted && total > 1 && takes_escapes(Stream::err)),
      next_draw_(std::chrono::steady_clock::now() + first_draw) {}

void Progress::advance() {
  ++done_;
  if (!wanted_ || std::chrono::steady_clock::now() < next_draw_) return;
  next_draw_ = std::chrono::steady_clock::now() + redraw;
  visible_ = true;
  write_all(STDERR_FILENO, "\r" + grouped(done_) + " of " + counted(total_, "file"));
}

void Progress::hide() {
  if (std::exchange(visible_, false)) write_all(STDERR_FILENO, "\r\x1b[K");
}

}  // namespace rl::cli
