// Finds the data of a report that the pipeline named: AAPL_C_EN_2026-03-28.html.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "check/discovery.hpp"
#include "data/value.hpp"

namespace rl {

struct PipelineName {
  std::vector<std::string> tickers;
  std::string mode;
  std::string sub_mode;  // "preview" or "review", in Mode E
  std::string language;  // "en" or "ko"
  std::string date;
};

// A file name has BRKB for BRK.B and BRK-B.
bool is_same_ticker(std::string_view a, std::string_view b);

// A to E.
bool is_mode(std::string_view text);

std::optional<PipelineName> parse_pipeline_name(std::string_view stem);

// A DataFinder.
class PipelineData {
 public:
  // One file for each ticker, from folders beside the report or in the run under ../runs that made it.
  // Throws Error if several runs fit equally well.
  DataPlaces operator()(const std::string& report_path);

 private:
  std::vector<std::string> search_runs(const std::string& report_path, const PipelineName& name);
  const std::vector<std::string>& runs_in(const std::string& folder);
  const Value& labels_of(const std::string& folder);

  std::map<std::string, std::vector<std::string>> runs_;
  std::map<std::string, Value> labels_;
};

}  // namespace rl
