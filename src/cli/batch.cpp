#include "cli/batch.hpp"

#include <algorithm>
#include <utility>

#include "cli/hook.hpp"
#include "cli/limits.hpp"
#include "cli/options.hpp"
#include "cli/watch.hpp"
#include "cli/workers.hpp"
#include "facts/load.hpp"
#include "output/github.hpp"
#include "output/json.hpp"
#include "output/text.hpp"
#include "profile/configuration.hpp"
#include "text/error.hpp"
#include "text/files.hpp"
#include "text/limits.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"
#include "workflows/pipeline_data.hpp"

namespace rl::cli {
namespace {

using Paths = std::vector<std::string>;

// A review page repeats its report's numbers, wrong ones included.
bool is_review_page(std::string_view bytes) {
  constexpr std::size_t head_bytes = 1024;
  return contains(bytes.substr(0, head_bytes), R"(<meta name="generator" content="reportlint">)");
}

// One pass over the inputs.
class Run {
 public:
  Run(const Arguments& arguments, const Batch& batch, const Paths& paths)
      : arguments_(arguments),
        batch_(batch),
        hook_(arguments.has("--hook")),
        timeout_(count_of(arguments, "--timeout")),
        format_(format_of(arguments)),
        stream_(batch.has_product ? Stream::err : Stream::out),
        style_(style_of(arguments, stream_)),
        discovery_(choices_of(arguments), PipelineData()),
        inputs_(find_inputs(paths, arguments, discovery_)),
        alone_(inputs_.reports.size() == 1 && !hook_),
        hook_log_(arguments) {
    std::erase_if(inputs_.reports, [&](const Input& input) { return hook_log_.has(input.path); });
  }

  int execute() {
    if (!batch_.needs_one.empty() && inputs_.reports.size() != 1) {
      throw Error(batch_.needs_one, "takes one report, not " + grouped(inputs_.reports.size()),
                  "name a single file");
    }
    const std::size_t jobs = count_of(arguments_, "--jobs");
    Printer printer(format_, stream_);
    Progress progress(inputs_.reports.size(), !style_.quiet && !hook_);
    run_in_workers(
        inputs_.reports.size(), jobs > 0 ? jobs : available_cores(),
        [&](std::size_t job) { return encode(guarded_work(inputs_.reports[job])); },
        [&](std::size_t job, const JobResult& result) {
          receive(inputs_.reports[job], result, printer, progress);
        });
    progress.hide();
    report_unused_data(printer);
    printer.finish();
    const std::optional<Tally> whole = hook_log_.close(tally_);
    if (whole && format_ == OutputFormat::text && !style_.quiet && batch_.closing) {
      print(batch_.closing(*whole, alone_, style_), stream_);
    }
    if (tally_.errors > 0) return exit_error;
    return tally_.at_least(fail_on_of(arguments_)) > 0 ? exit_findings : exit_clean;
  }

  Paths consulted() const { return {consulted_.begin(), consulted_.end()}; }

 private:
  bool uses_named_data(const ParsedReport& report, Reply& reply) {
    Paths paths = discovery_.data_paths_for(report);
    for (std::size_t i = 0, found = paths.size(); i < found; ++i)
      paths.push_back(analysis_path_beside(paths[i]));
    for (const std::string& path : paths) {
      if (std::ranges::count(inputs_.data, real_path(path)) > 0) reply.consulted.push_back(real_path(path));
    }
    return !reply.consulted.empty();
  }

  // `wanted` turns true once the file is known to be one that the user asked for.
  void work(const Input& input, Reply& reply, bool& wanted) {
    limit_time_for(0, timeout_);
    StoredReport stored{input.path, input.bytes ? *input.bytes : read_file(input.path)};
    if (input.walked && is_review_page(stored.bytes)) return;
    limit_time_for(stored, timeout_);
    Job job{input, discovery_.parse(input.path, std::move(stored.bytes)), discovery_, format_, style_,
            alone_};
    if (!inputs_.data.empty() && uses_named_data(job.report, reply)) wanted = true;
    if (!wanted) return;
    require_text(job.report);
    Reply made = batch_.task(job);
    made.consulted = std::move(reply.consulted);
    reply = std::move(made);
  }

  Reply guarded_work(const Input& input) {
    if (!input.error.empty()) return {.error = input.error};
    Reply reply;
    bool wanted = input.wanted;
    std::string error = error_of(input.path, [&] { work(input, reply, wanted); });
    if (wanted) reply.error = std::move(error);
    const Paths consulted = discovery_.take_consulted();
    if (arguments_.has("--watch"))
      reply.consulted.insert(reply.consulted.end(), consulted.begin(), consulted.end());
    return reply;
  }

  void receive(const Input& input, const JobResult& result, Printer& printer, Progress& progress) {
    Reply reply = reply_in(result, input.path);
    if (!reply.error.empty()) reply.tally = {.errors = 1};
    if (reply.tally.files + reply.tally.errors > 0) hook_log_.add(input.path);
    if (batch_.collect && !reply.product.empty())
      batch_.collect(input.path, std::exchange(reply.product, {}));
    if (!reply.product.empty() || !reply.entry.empty() || !reply.error.empty()) progress.hide();
    printer.add(input.path, reply);
    progress.advance();
    tally_ += reply.tally;
    consulted_.insert(reply.consulted.begin(), reply.consulted.end());
  }

  void report_unused_data(Printer& printer) {
    for (const std::string& path : inputs_.data) {
      if (hook_ || consulted_.contains(path)) continue;
      printer.add(
          path,
          {.error =
               Error(path, "no report uses this data", "name a report, and this file with --data").what()});
      ++tally_.errors;
    }
  }

  const Arguments& arguments_;
  const Batch& batch_;
  bool hook_;
  std::size_t timeout_;
  OutputFormat format_;
  Stream stream_;
  TextStyle style_;
  Discovery discovery_;
  Inputs inputs_;
  bool alone_;
  HookLog hook_log_;
  Tally tally_;
  std::set<std::string> consulted_;
};

// The reports, and every place where their configuration is or could be put.
Paths watched_files(const Arguments& arguments, const Paths& paths) {
  Paths files = arguments.values("--config");
  try {
    Discovery discovery(choices_of(arguments), PipelineData());
    std::set<std::string> folders;
    for (const Input& input : find_inputs(paths, arguments, discovery).reports) {
      if (!is_folder(input.path)) files.push_back(input.path);
      if (!folders.insert(folder_prefix(input.path)).second) continue;
      for (std::string& place : configuration_places(input.path)) files.push_back(std::move(place));
    }
  } catch (const Error&) {
    return files;  // a broken --config, which the run reports
  }
  return files;
}

[[noreturn]] void watch_batch(const Arguments& arguments, const Batch& batch, const Paths& paths) {
  if (std::ranges::count(paths, "-") > 0)
    throw Error("--watch", "cannot watch standard input", "name a file");
  bool first = true;
  const auto run_once = [&] {
    if (is_terminal(Stream::out)) print("\x1b[H\x1b[2J");
    Paths consulted;
    try {
      Run run(arguments, batch, paths);
      run.execute();
      consulted = run.consulted();
    } catch (const Error& error) {
      if (first) throw;
      print_error(error.what());
    }
    first = false;
    print("Watching for changes; press Ctrl-C to stop\n", Stream::err);
    return consulted;
  };
  watch([&] { return watched_files(arguments, paths); }, run_once);
}

}  // namespace

int run_batch(const Arguments& arguments, const Batch& batch) {
  const Paths paths = paths_of(arguments);
  if (arguments.has("--watch")) watch_batch(arguments, batch, paths);
  return Run(arguments, batch, paths).execute();
}

int run_alone(const Arguments& arguments, const std::string& name, const std::function<Reply()>& task) {
  const std::size_t timeout = count_of(arguments, "--timeout");
  const auto work = [&](std::size_t /*job*/) {
    limit_time_for(limits::file_bytes, timeout);
    Reply made;
    std::string error = error_of(name, [&] { made = task(); });
    return encode(error.empty() ? made : Reply{.error = std::move(error)});
  };
  Reply reply;
  run_in_workers(1, 1, work,
                 [&](std::size_t /*job*/, const JobResult& result) { reply = reply_in(result, name); });
  if (!reply.error.empty()) {
    print_error(reply.error);
    return exit_error;
  }
  if (!arguments.has("--quiet")) print(reply.entry, Stream::err);
  print(reply.product);
  return reply.tally.at_least(Severity::blocker) > 0 ? exit_findings : exit_clean;
}

Reply reply_of(const FileResult& result, const Job& job, const Value& extra) {
  Reply reply{.tally = tally_of(result)};
  switch (job.format) {
    case OutputFormat::csv:  // only `claims` offers it
    case OutputFormat::text:
      reply.entry = findings_text(result, job.style);
      if (job.alone && !job.style.quiet) reply.entry += summary_text(result, job.style);
      break;
    case OutputFormat::json:
      reply.entry = result_json(result, extra);
      break;
    case OutputFormat::sarif:
      reply.entry = sarif_results(result);
      break;
    case OutputFormat::github:
      reply.entry = github_annotations(result);
      break;
  }
  return reply;
}

decltype(Batch::closing) findings_closing(const Arguments& arguments) {
  return [&arguments](const Tally& tally, bool alone, const TextStyle& style) -> std::string {
    const bool clean = tally.at_least(Severity::minor) + tally.changed + tally.errors == 0;
    if ((clean && arguments.has("--hook")) || (tally.files == 0 && tally.errors > 0)) return "";
    if (alone) return advice_text(tally, fail_on_of(arguments), style);
    return batch_text(tally, arguments.has("--diff"), fail_on_of(arguments), style);
  };
}

}  // namespace rl::cli
