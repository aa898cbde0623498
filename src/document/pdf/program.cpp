#include "document/pdf/program.hpp"

#include <fcntl.h>
#include <sys/time.h>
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

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace rl::pdf {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

constexpr int not_found_status = 127;

[[noreturn]] void refuse_missing(std::string_view name) {
  throw Error(
      name, "reading a PDF needs the program pdftotext, which is not on the PATH",
      "install it (on Debian, apt install poppler-utils), or check the document that the PDF was made from");
}

[[noreturn]] void refuse_unstarted(std::string_view name) {
  throw Error(name, "pdftotext cannot be started", "close some files or programs and try again");
}

// A file with no name, so that nothing is left behind and no name can pass for an option.
File scratch_file(std::string_view content, std::string_view name) {
  File file(std::tmpfile(), [](std::FILE* opened) { return std::fclose(opened); });
  if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0)
    throw Error(name, "it cannot be handed to pdftotext", "make room in the folder for temporary files");
  return file;
}

// Negative if it cannot be started. It gets what is left of this process's time limit, which would not count
// a child's work, and dies with this process.
pid_t start(int input, int output, int errors) {
  itimerval time_left{};
  ::getitimer(ITIMER_PROF, &time_left);
  const pid_t child = ::fork();
  if (child != 0) return child;
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  const bool is_profilers = timerisset(&time_left.it_interval);
  if (!is_profilers) ::setitimer(ITIMER_PROF, &time_left, nullptr);
  if (::dup2(input, STDIN_FILENO) >= 0 && ::dup2(output, STDOUT_FILENO) >= 0 &&
      ::dup2(errors, STDERR_FILENO) >= 0)
    ::execlp("pdftotext", "pdftotext", "-bbox-layout", "-enc", "UTF-8", "-", "-", nullptr);
  ::_exit(not_found_status);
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
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) refuse_unstarted(name);
  const Descriptor output(ends[0]);
  const pid_t child = start(fileno(input.get()), ends[1], fileno(errors.get()));
  ::close(ends[1]);
  if (child < 0) refuse_unstarted(name);

  std::string boxes = read_from(output.get(), limits::inflated_bytes);
  const bool is_too_long = boxes.size() > limits::inflated_bytes;
  if (is_too_long) ::kill(child, SIGKILL);
  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (is_too_long) {
    throw Error(
        name,
        "its words and their places take more than " + std::to_string(limits::inflated_bytes >> 20U) + " MB",
        "split the report");
  }
  if (WIFEXITED(status) && WEXITSTATUS(status) == 0) return boxes;
  if (WIFEXITED(status) && WEXITSTATUS(status) == not_found_status) refuse_missing(name);
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF)
    throw Error(name, "pdftotext took too long and was given up",
                "export it again, or allow more time with --timeout");
  if (WIFSIGNALED(status))
    throw Error(name, "pdftotext crashed or ran out of memory", "export it again, or split it");
  ::lseek(fileno(errors.get()), 0, SEEK_SET);
  const std::string complaint = read_from(fileno(errors.get()), 0);
  if (contains(complaint, "password") || contains(complaint, "Permission"))
    throw Error(name, "it is encrypted", "save a copy without its password");
  throw Error(name, "it is not a whole PDF file", "get a fresh copy, or export it again");
}

}  // namespace rl::pdf
