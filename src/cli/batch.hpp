// What every command on reports shares: finding them, parsing each in a worker, printing and the exit status.
#pragma once

#include <functional>

#include "cli/inputs.hpp"
#include "cli/printer.hpp"

namespace rl::cli {

// One report, in a worker process.
struct Job {
  const Input& input;
  ParsedReport report;
  Discovery& discovery;
  OutputFormat format;
  TextStyle style;
  bool alone;  // the only report, so it gets a summary of its own
};

struct Batch {
  std::function<Reply(Job&)> task;  // may throw Error
  // The text that ends the output; `alone` is as in Job. Not asked for under --quiet.
  std::function<std::string(const Tally& tally, bool alone, const TextStyle& style)> closing;
  bool has_product = false;    // standard output is taken, so entries go to standard error
  std::string_view needs_one;  // an option that allows only one report, if one was given
  // Takes each report's product, which is then not printed.
  std::function<void(const std::string& path, const std::string& product)> collect;
};

// Honours --watch, and then never returns. The exit status follows the replies' tallies and --fail-on.
int run_batch(const Arguments& arguments, const Batch& batch);

// For a command that finds its own reports: runs `task` in a worker, then prints its product, and its entry
// on standard error. `name` is what messages blame. Returns the exit status.
int run_alone(const Arguments& arguments, const std::string& name, const std::function<Reply()>& task);

// A file's findings in the job's format. `extra` holds further members for JSON.
Reply reply_of(const FileResult& result, const Job& job, const Value& extra = {});

// The usual closing for a command whose replies come from reply_of().
decltype(Batch::closing) findings_closing(const Arguments& arguments);

}  // namespace rl::cli
