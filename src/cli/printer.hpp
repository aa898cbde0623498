// Prints a batch's replies as they come, inside whatever their format needs around them.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/reply.hpp"
#include "output/sarif.hpp"

namespace rl::cli {

enum class OutputFormat : std::uint8_t { text, json, sarif, github, csv };

OutputFormat format_of(const Arguments& arguments);

class Printer {
 public:
  // Entries go to `stream`; products always go to standard output, and errors to standard error.
  Printer(OutputFormat format, Stream stream);

  void add(const std::string& path, const Reply& reply);
  void finish() const;

 private:
  void add_entry(std::string_view entry);
  void add_error(const std::string& path, const std::string& message);

  OutputFormat format_;
  Stream stream_;
  bool has_entries_ = false;
  std::vector<FileError> errors_;
  std::set<std::string> told_;
};

}  // namespace rl::cli
