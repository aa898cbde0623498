// Usage: bench_stopwatch RUNS COMMAND... [vs COMMAND...]...
// Runs the commands in turn, so that a busy moment slows them alike. For each it prints the median elapsed
// and processor time in milliseconds, and the peak memory of its largest process in megabytes.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>
#include <vector>

namespace {

struct Trial {
  std::vector<char*> words;
  std::vector<double> elapsed;
  std::vector<double> processor;
  std::vector<double> memory;
};

double milliseconds(timeval time) {
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

[[noreturn]] void become(std::vector<char*> words) {
  const int nowhere = ::open("/dev/null", O_WRONLY);
  ::dup2(nowhere, STDOUT_FILENO);
  ::dup2(nowhere, STDERR_FILENO);
  words.push_back(nullptr);
  ::execvp(words.front(), words.data());
  ::_exit(127);
}

// Status 1 is a linter's word for findings. Anything worse would time a failure.
bool run(Trial& trial) {
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = ::fork();
  if (child == 0) become(trial.words);
  int status = 0;
  rusage usage{};
  if (child < 0 || ::wait4(child, &status, 0, &usage) < 0) return false;
  const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;
  trial.elapsed.push_back(elapsed.count());
  trial.processor.push_back(milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime));
  trial.memory.push_back(static_cast<double>(usage.ru_maxrss) / 1024);
  return WIFEXITED(status) && WEXITSTATUS(status) <= 1;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  std::vector<Trial> trials(1);
  for (char* word : std::span(argv + 2, argv + argc)) {
    if (std::string_view(word) == "vs") {
      trials.emplace_back();
    } else {
      trials.back().words.push_back(word);
    }
  }
  for (int runs = std::max(1, std::stoi(argv[1])); runs > 0; --runs) {
    for (Trial& trial : trials) {
      if (run(trial)) continue;
      std::fprintf(stderr, "%s failed on %s\n", trial.words.front(), trial.words.back());
      return 2;
    }
  }
  for (const Trial& trial : trials) {
    std::printf("%.2f %.2f %.1f ", median(trial.elapsed), median(trial.processor), median(trial.memory));
  }
  std::puts("");
  return 0;
}
