#include "workflows/pipeline_data.hpp"

#include <algorithm>
#include <array>

#include "data/json.hpp"
#include "quantity/date.hpp"
#include "text/error.hpp"
#include "text/files.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::array label_keys = {"output_mode", "analysis_date", "output_language", "earnings_sub_mode",
                                   "report_path"};

// The ticker's folder below `prefix`, which may spell it with the dot that a file name drops.
std::string folder_of(const std::string& prefix, const std::string& ticker) {
  const std::string parent = prefix.empty() ? "." : prefix;
  if (is_folder(prefix + ticker) || !is_folder(parent)) return prefix + ticker;
  for (const FolderEntry& entry : list_folder(parent)) {
    if (is_same_ticker(entry.name, ticker)) return prefix + entry.name;
  }
  return prefix + ticker;
}

// The data of every ticker below `prefix`, or nothing if one has none.
std::vector<std::string> data_below(const std::string& prefix, const PipelineName& name) {
  std::vector<std::string> paths;
  for (const std::string& ticker : name.tickers) {
    const std::string folder = folder_of(prefix, ticker);
    std::string path = folder + "/validated-data.json";
    if (name.mode == "E" && !path_exists(path)) path = folder + "/analysis-result.json";
    if (!path_exists(path)) return {};
    paths.push_back(tidy_path(path));
  }
  return paths;
}

// How well a run's labels fit a report: 0 if they contradict it, and more for each that agrees.
int fit_of(const Value& labels, const PipelineName& name, std::string_view report_path) {
  int fit = 1;
  for (const auto& [key, wanted] :
       {std::pair("output_mode", &name.mode), std::pair("analysis_date", &name.date),
        std::pair("earnings_sub_mode", &name.sub_mode)}) {
    const std::string& label = labels[key].text();
    if (label.empty() || wanted->empty()) continue;
    if (!to_lower(label).starts_with(to_lower(*wanted))) return 0;
    fit += 4;
  }
  if (file_name(labels["report_path"].text()) == file_name(report_path)) fit += 2;
  return equals_ignoring_case(labels["output_language"].text(), name.language) ? fit + 1 : fit;
}

}  // namespace

bool is_same_ticker(std::string_view a, std::string_view b) {
  return letters_and_digits(a) == letters_and_digits(b);
}

bool is_mode(std::string_view text) { return text.size() == 1 && contains("ABCDE", text); }

std::optional<PipelineName> parse_pipeline_name(std::string_view stem) {
  std::vector<std::string_view> words = split(stem, '_');
  const auto take = [&] {
    std::string word(words.back());
    words.pop_back();
    return word;
  };
  if (words.size() < 4 || !parse_moment(words.back()).value_or(Moment{}).whole_day) return std::nullopt;
  PipelineName name;
  name.date = take();
  name.language = to_lower(take());
  if (name.language == "kr") name.language = "ko";
  if (words.back() == "preview" || words.back() == "review") name.sub_mode = take();
  name.mode = take();
  if (words.empty() || name.language.size() != 2 || !is_mode(name.mode)) return std::nullopt;
  name.tickers.assign(words.begin(), words.end());
  return name;
}

DataPlaces PipelineData::operator()(const std::string& report_path) {
  const auto name = parse_pipeline_name(file_stem(report_path));
  if (!name) return {};
  const std::string folder = folder_prefix(report_path);
  const std::vector<std::string> beside = data_below(folder, *name);
  return {.own = beside.empty() ? search_runs(report_path, *name) : beside,
          .shared = name->mode == "E" ? folder + "analysis-result.json" : ""};
}

std::vector<std::string> PipelineData::search_runs(const std::string& report_path, const PipelineName& name) {
  std::vector<std::string> best_runs;
  int best_fit = 1;
  for (const std::string& run : runs_in(folder_prefix(report_path) + "../runs")) {
    if (data_below(run + "/", name).empty()) continue;
    const int fit = fit_of(labels_of(folder_of(run + "/", name.tickers.front())), name, report_path);
    if (fit > best_fit) best_runs.clear();
    if (fit >= best_fit) best_runs.push_back(run);
    best_fit = std::max(best_fit, fit);
  }
  if (best_runs.size() > 1) {
    throw Error(report_path, "several runs fit it equally well (" + join(best_runs, ", ") + ")",
                "name the right one's data with --data");
  }
  return best_runs.empty() ? best_runs : data_below(best_runs.front() + "/", name);
}

const std::vector<std::string>& PipelineData::runs_in(const std::string& folder) {
  const auto [entry, is_new] = runs_.try_emplace(folder);
  if (is_new && is_folder(folder)) {
    const std::string prefix = tidy_path(folder) + "/";
    for (const FolderEntry& run : list_folder(folder)) {
      if (run.is_folder) entry->second.push_back(prefix + run.name);
    }
  }
  return entry->second;
}

const Value& PipelineData::labels_of(const std::string& folder) {
  const auto [entry, is_new] = labels_.try_emplace(folder);
  if (!is_new) return entry->second;
  for (const char* file : {"/validated-data.json", "/analysis-result.json"}) {
    try {
      const Value data = parse_json(read_file(folder + file), folder + file);
      for (const char* key : label_keys) {
        if (data[key].is_string()) entry->second.set(key, data[key]);
      }
    } catch (const Error&) {
      continue;  // a broken file labels nothing; loading it will say why, should this run be chosen
    }
  }
  return entry->second;
}

}  // namespace rl
