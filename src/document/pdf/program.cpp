#include "document/pdf/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>

#include "text/descriptor.hpp"
#include "text/error.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl::pdf {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

constexpr int not_found_status = 127;

[[noreturn]] void refuse_missing(std::string_view name) {
  throw Error(
      name, "reading a PDF needs the program pdftotext, which is not on the PATH",
      "install it (on Debian, apt install poppler-utils), or check the document that the PDF was made from");
}

// A file with no name, so that nothing is left behind and no name can pass for an option.
File scratch_file(std::string_view content, std::string_view name) {
  File file(std::tmpfile(), [](std::FILE* opened) { return std::fclose(opened); });
  if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0)
    throw Error(name, "it cannot be handed to pdftotext", "make room in the folder for temporary files");
  return file;
}

// 0 if it cannot be started.
pid_t start(int input, int output, int errors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  std::array<std::string, 6> words = {"pdftotext", "-bbox-layout", "-enc", "UTF-8", "-", "-"};
  std::array<char*, words.size() + 1> arguments{};
  for (std::size_t i = 0; i < words.size(); ++i) arguments.at(i) = words.at(i).data();
  pid_t child = 0;
  const int failure = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return failure == 0 ? child : 0;
}

// Stops once it has more than `most` bytes.
std::string read_from(int descriptor, std::size_t most) {
  std::string text;
  std::array<char, 1U << 16U> buffer{};
  while (text.size() <= most) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    if (count == 0 || (count < 0 && errno != EINTR)) break;
    if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
  }
  return text;
}

}  // namespace

std::string word_boxes(std::string_view bytes, std::string_view name) {
  const File input = scratch_file(bytes, name);
  const File errors = scratch_file("", name);
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0)
    throw Error(name, "pdftotext cannot be started", "close some files and try again");
  const Descriptor output(ends[0]);
  const pid_t child = start(fileno(input.get()), ends[1], fileno(errors.get()));
  ::close(ends[1]);
  if (child == 0) refuse_missing(name);

  std::string boxes = read_from(output.get(), limits::inflated_docx_bytes);
  const bool is_too_long = boxes.size() > limits::inflated_docx_bytes;
  if (is_too_long) ::kill(child, SIGKILL);
  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (is_too_long) {
    throw Error(name,
                "its words and their places take more than " +
                    std::to_string(limits::inflated_docx_bytes >> 20U) + " MB",
                "split the report");
  }
  if (WIFEXITED(status) && WEXITSTATUS(status) == 0) return boxes;
  if (WIFEXITED(status) && WEXITSTATUS(status) == not_found_status) refuse_missing(name);
  ::lseek(fileno(errors.get()), 0, SEEK_SET);
  const std::string complaint = read_from(fileno(errors.get()), 0);
  if (contains(complaint, "password") || contains(complaint, "Permission"))
    throw Error(name, "it is encrypted", "save a copy without its password");
  throw Error(name, "it is not a whole PDF file", "get a fresh copy, or export it again");
}

}  // namespace rl::pdf
