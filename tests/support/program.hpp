// Runs the real binary.
#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace rl::test {

struct Run {
  int status = 0;  // 128 and the signal's number, if one ended it
  std::string out;
  std::string err;
};

struct RunOptions {
  std::string folder;                    // the working directory
  std::string input;                     // standard input
  std::vector<std::string> environment;  // further NAME=value pairs
  std::function<void()> prepare;         // runs in the child, just before the program starts
  std::string program;                   // a path or a name on PATH; reportlint if empty
};

// A program in the background. It is killed if it outlives this.
class Process {
 public:
  Process(const std::vector<std::string>& arguments, const RunOptions& options);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  std::string out() const { return streams_.read("out"); }  // so far
  Run wait();

 private:
  TempFolder streams_;
  pid_t id_ = 0;
};

Run run_reportlint(const std::vector<std::string>& arguments, const RunOptions& options = {});
Run run_reportlint(const std::vector<std::string>& arguments, const TempFolder& folder);

}  // namespace rl::test
