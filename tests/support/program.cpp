#include "support/program.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include "support/paths.hpp"

namespace rl::test {
namespace {

constexpr int cannot_start = 127;

void redirect(int stream, const std::string& path, int flags) {
  const int file = ::open(path.c_str(), flags | O_CLOEXEC);
  if (file < 0 || ::dup2(file, stream) < 0) ::_exit(cannot_start);
}

[[noreturn]] void become(std::vector<std::string> words, RunOptions options, const TempFolder& streams) {
  redirect(STDIN_FILENO, streams.path("in"), O_RDONLY);
  redirect(STDOUT_FILENO, streams.path("out"), O_WRONLY);
  redirect(STDERR_FILENO, streams.path("err"), O_WRONLY);
  if (!options.folder.empty() && ::chdir(options.folder.c_str()) != 0) ::_exit(cannot_start);
  for (const char* name : {"NO_COLOR", "COLUMNS"}) ::unsetenv(name);
  for (std::string& pair : options.environment) ::putenv(pair.data());
  if (options.prepare) options.prepare();

  words.insert(words.begin(), options.program.empty() ? binary_path() : options.program);
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  ::execvp(pointers[0], pointers.data());
  ::_exit(cannot_start);
}

}  // namespace

Process::Process(const std::vector<std::string>& arguments, const RunOptions& options) {
  streams_.write("in", options.input);
  streams_.write("out", "");
  streams_.write("err", "");
  id_ = ::fork();
  if (id_ < 0) throw std::runtime_error("cannot start a process");
  if (id_ == 0) become(arguments, options, streams_);
}

Process::~Process() {
  if (id_ <= 0) return;
  ::kill(id_, SIGKILL);
  ::waitpid(id_, nullptr, 0);
}

Run Process::wait() {
  int status = 0;
  ::waitpid(id_, &status, 0);
  id_ = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), streams_.read("err")};
}

Run run_reportlint(const std::vector<std::string>& arguments, const RunOptions& options) {
  return Process(arguments, options).wait();
}

Run run_reportlint(const std::vector<std::string>& arguments, const TempFolder& folder) {
  return run_reportlint(arguments, RunOptions{.folder = folder.path()});
}

}  // namespace rl::test
