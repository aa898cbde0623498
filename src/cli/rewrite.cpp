#include "cli/rewrite.hpp"

#include <algorithm>

#include "output/diff.hpp"
#include "text/error.hpp"
#include "text/files.hpp"

namespace rl::cli {
namespace {

// With its BOM, so that a diff of the first line applies.
std::string text_to_diff(const ParsedReport& report) {
  constexpr std::string_view bom = "\xEF\xBB\xBF";
  return std::string(report.source.bytes.starts_with(bom) ? bom : "") + diffable_text(report);
}

}  // namespace

std::vector<Option> rewrite_options(std::vector<Option> own) {
  own.push_back({"--diff", "", "Print a unified diff, and write nothing"});
  own.push_back({"--output", "FILE", "Write the one report here, not in place; - is standard output", 'o'});
  return own;
}

Batch rewriting_batch(const Arguments& arguments, Batch batch) {
  if (arguments.has("--diff") && arguments.has("--output")) {
    throw Error("--output", "writes a file, and --diff writes none", "give only one of them");
  }
  if (is_data_name(arguments.value("--output"))) {
    throw Error(arguments.value("--output"), "is named like a data file, and --output writes a report",
                "give --output another name");
  }
  const bool from_stdin = std::ranges::count(arguments.operands, "-") > 0 ||
                          (arguments.operands.empty() && arguments.has("--stdin-name"));
  if (arguments.has("--diff")) {
    batch.has_product = format_of(arguments) != OutputFormat::json;
  } else if (arguments.has("--output") || from_stdin) {
    batch.has_product = arguments.value("--output", "-") == "-";
    batch.needs_one = from_stdin ? "-" : "--output";
  }
  return batch;
}

Rewrite::Rewrite(const Arguments& arguments, const Job& job)
    : arguments_(arguments),
      job_(job),
      text_before_(arguments.has("--diff") ? text_to_diff(job.report) : "") {}

Rewrite::Delivery Rewrite::deliver(const Source& original, const ParsedReport& after) const {
  Delivery delivery{.changed = after.source.text != original.text};
  delivery.extra.set("changed", delivery.changed);
  const std::string& bytes = delivery.changed ? after.source.bytes : original.bytes;
  const std::string output = arguments_.value("--output", job_.input.bytes ? "-" : "");

  if (arguments_.has("--diff")) {
    std::string diff = unified_diff(job_.input.path, text_before_, text_to_diff(after));
    const TextStyle style = style_of(arguments_);
    if (job_.format == OutputFormat::json) {
      delivery.extra.set("diff", std::move(diff));
    } else {
      delivery.product = style.color || is_terminal(Stream::out) ? diff_text(diff, style) : std::move(diff);
    }
  } else if (output == "-") {
    delivery.product = bytes;
  } else if (!output.empty()) {
    write_file(output, bytes);
  } else if (delivery.changed) {
    write_file(job_.input.path, bytes, original.bytes);
  }
  return delivery;
}

}  // namespace rl::cli
