#include "cli/printer.hpp"

#include "output/github.hpp"
#include "output/json.hpp"
#include "output/tie_out_sheet.hpp"
#include "reportlint/reportlint.hpp"

namespace rl::cli {

OutputFormat format_of(const Arguments& arguments) {
  const std::string name = arguments.value("--format");
  if (name == "json") return OutputFormat::json;
  if (name == "csv") return OutputFormat::csv;
  if (name == "sarif") return OutputFormat::sarif;
  return name == "github" ? OutputFormat::github : OutputFormat::text;
}

Printer::Printer(OutputFormat format, Stream stream) : format_(format), stream_(stream) {
  if (format_ == OutputFormat::json) print(json_opening, stream_);
  if (format_ == OutputFormat::csv) print(tie_out_header(), stream_);
  if (format_ == OutputFormat::sarif) print(sarif_opening(reportlint::version()), stream_);
}

void Printer::add(const std::string& path, const Reply& reply) {
  print(reply.product);
  add_entry(reply.entry);
  if (!reply.error.empty()) add_error(path, reply.error);
}

void Printer::finish() const {
  if (format_ == OutputFormat::json) print(json_closing, stream_);
  if (format_ == OutputFormat::sarif) print(sarif_closing(errors_), stream_);
}

void Printer::add_entry(std::string_view entry) {
  if (entry.empty()) return;
  if (format_ == OutputFormat::json || format_ == OutputFormat::sarif)
    print(has_entries_ ? ",\n" : "\n", stream_);
  print(entry, stream_);
  has_entries_ = true;
}

void Printer::add_error(const std::string& path, const std::string& message) {
  if (format_ == OutputFormat::json) add_entry(error_json(path, message));
  if (format_ == OutputFormat::sarif) errors_.push_back({path, message});
  // One broken data file or option fails many reports in the same words.
  if (!told_.insert(message).second) return;
  if (format_ == OutputFormat::github) add_entry(github_error(path, message));
  if (format_ == OutputFormat::text || stream_ == Stream::out) print_error(message);
}

}  // namespace rl::cli
