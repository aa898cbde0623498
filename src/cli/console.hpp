// Standard output and standard error.
#pragma once

#include <chrono>
#include <string_view>

#include "cli/command.hpp"
#include "output/terminal.hpp"

namespace rl::cli {

enum class Stream : std::uint8_t { out, err };

// Thrown when the reader of standard output has gone, as `head` does. There is no one left to tell.
struct OutputClosed {};

// Unbuffered. Throws OutputClosed, or Error if standard output fails in another way.
void print(std::string_view text, Stream stream = Stream::out);

// "reportlint: error: …" on standard error, with control characters spelt out.
void print_error(std::string_view message);

bool is_terminal(Stream stream);

// From --color, --quiet, NO_COLOR and the terminal itself.
TextStyle style_of(const Arguments& arguments, Stream stream = Stream::out);

// A line on a terminal's standard error that counts files, once a batch has taken a noticeable time.
class Progress {
 public:
  Progress(std::size_t total, bool wanted);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { hide(); }

  void advance();
  void hide();  // before anything else is printed

 private:
  std::size_t total_;
  std::size_t done_ = 0;
  bool wanted_;
  bool visible_ = false;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace rl::cli
