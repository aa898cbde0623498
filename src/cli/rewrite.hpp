// Where the new bytes go for the commands that rewrite a report: in place, to --output, or shown by --diff.
#pragma once

#include <string>

#include "cli/batch.hpp"

namespace rl::cli {

// --diff and --output, after a command's `own`.
std::vector<Option> rewrite_options(std::vector<Option> own);

// Sets what those options and standard input imply for a batch. Throws Error if they clash.
Batch rewriting_batch(const Arguments& arguments, Batch batch);

class Rewrite {
 public:
  // Before the job's report is moved from.
  Rewrite(const Arguments& arguments, const Job& job);

  struct Delivery {
    std::string product;  // for standard output
    Value extra;          // members for the file's JSON entry
    bool changed = false;
  };
  // Writes or shows `after`. Throws Error.
  Delivery deliver(const Source& original, const ParsedReport& after) const;

 private:
  const Arguments& arguments_;
  const Job& job_;
  std::string text_before_;  // for --diff
};

}  // namespace rl::cli
