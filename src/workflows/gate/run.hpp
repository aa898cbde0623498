// A pipeline run on disk: its companies' files, and the reports that it delivers.
#pragma once

#include <string>
#include <vector>

#include "data/value.hpp"

namespace rl::gate {

// The files in one ticker's folder. Each is null if the file is absent.
struct Artifacts {
  std::string folder;
  std::string ticker;
  std::string mode;  // A to E
  Value plan;
  Value data;
  Value analysis;
  Value evidence;
  Value budget;
  Value peer_summary;
  Value earlier;  // the quality report that is being replaced

  // From the analysis, else the data, the plan or the earlier quality report.
  const Value& first(std::string_view key) const;
  // Mode E keeps its figures in the analysis.
  bool has_facts() const { return !(mode == "E" ? analysis : data).is_null(); }
};

// One report and the companies that it is about.
struct Delivery {
  std::vector<Artifacts> companies;
  std::vector<std::string> copies;      // the published report, then its twin in the run; empty if missing
  std::string missing_report;           // where it was looked for
  std::vector<std::string> data_files;  // of the companies, and of compared ones in other runs
  std::vector<std::string> peers_without_data;
};

// `report_path` may be empty. With one, only its delivery is returned. Throws Error.
std::vector<Delivery> find_deliveries(const std::string& run_folder, const std::string& report_path);

}  // namespace rl::gate
