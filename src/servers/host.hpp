// What a server needs from the program that runs it.
#pragma once

#include <functional>
#include <string>

#include "data/value.hpp"
#include "reportlint/reportlint.hpp"

namespace rl::servers {

struct Request {
  std::string action;
  std::string name;
  std::string report;  // its bytes
};

using Task = std::function<Value(const Request&)>;

struct Host {
  reportlint::Options options;
  reportlint::Files files;
  std::function<void(std::string_view)> write;  // to the client

  // Gives a task that runs this one in a worker process, where it keeps its state between calls. A call
  // throws reportlint::Error if it fails, or if the worker dies; the next one then starts a new worker.
  std::function<Task(Task)> isolate;
};

}  // namespace rl::servers
