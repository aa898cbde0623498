#include "workflows/gate/run.hpp"

#include <algorithm>

#include "text/error.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"
#include "workflows/gate/layout.hpp"
#include "workflows/pipeline_data.hpp"

namespace rl::gate {
namespace {

namespace fs = std::filesystem;

constexpr const char* data_name = "validated-data.json";
constexpr const char* analysis_name = "analysis-result.json";

// macro/, comparison/ and peers/ have none of these.
bool is_company_folder(const fs::path& folder) {
  return path_exists(folder / data_name) || path_exists(folder / analysis_name) ||
         path_exists(folder / "research-plan.json") || path_exists(folder / "quality-report.json");
}

Artifacts load_company(const fs::path& folder) {
  Artifacts company{.folder = folder.string(),
                    .plan = load_artifact(folder / "research-plan.json"),
                    .data = load_artifact(folder / data_name),
                    .analysis = load_artifact(folder / analysis_name),
                    .evidence = load_artifact(folder / "evidence-pack.json"),
                    .budget = load_artifact(folder / "context-budget.json"),
                    .peer_summary = load_artifact(folder / "peer-fetch-summary.json"),
                    .earlier = load_artifact(folder / "quality-report.json")};
  company.ticker = company.first("ticker").text();
  if (company.ticker.empty()) company.ticker = folder.filename().string();
  for (const Value* file : {&company.analysis, &company.data, &company.plan, &company.earlier}) {
    const std::string mode = to_upper((*file)["output_mode"].text());
    if (is_mode(mode)) {
      company.mode = mode;
      return company;
    }
  }
  throw Error(company.folder, "none of its files gives an output_mode from A to E",
              "add one to analysis-result.json");
}

std::vector<Delivery> group_companies(const fs::path& run) {
  std::vector<Delivery> deliveries;
  for (const fs::path& folder : entries_of(run)) {
    if (folder.filename().string().starts_with('.') || !is_company_folder(folder)) continue;
    Artifacts company = load_company(folder);
    const auto comparison = std::ranges::find_if(deliveries, [&](const Delivery& delivery) {
      return company.mode == "B" && delivery.companies.front().mode == "B";
    });
    Delivery& delivery = comparison == deliveries.end() ? deliveries.emplace_back() : *comparison;
    delivery.companies.push_back(std::move(company));
  }
  if (!deliveries.empty()) return deliveries;
  if (!path_exists(run)) throw Error(run.string(), "no such folder", "give --run-dir the folder of one run");
  throw Error(run.string(), "holds no ticker folder with a validated-data.json or an analysis-result.json",
              is_company_folder(run) ? "give --run-dir the folder above this one"
                                     : "give --run-dir the folder of one run");
}

// A comparison may draw on runs of its own for the other tickers. Only one of the same date will do, since
// other figures would rewrite right numbers.
fs::path peer_data(const std::string& ticker, const Artifacts& lead, const fs::path& run) {
  const fs::path root = data_root_of(run);
  if (root.empty() || contains(ticker, "/")) return {};
  fs::path best;
  for (const fs::path& other : entries_of(root / "runs")) {
    if (!path_exists(other / ticker / data_name)) continue;
    // Another run's broken file is no reason to stop this one.
    const Value analysis = load_if_sound(other / ticker / analysis_name);
    if (analysis["analysis_date"] != lead.first("analysis_date")) continue;
    const bool is_comparison = analysis["output_mode"].text() == "B";
    if (is_comparison && analysis["report_path"] == lead.analysis["report_path"])
      return other / ticker / data_name;
    if (is_comparison || best.empty()) best = other / ticker / data_name;
  }
  return best;
}

void find_data(Delivery& delivery, const fs::path& run) {
  for (const Artifacts& company : delivery.companies) {
    if (!company.has_facts()) continue;
    delivery.data_files.push_back(
        (fs::path(company.folder) / (company.data.is_null() ? analysis_name : data_name)).string());
  }
  const std::vector<std::string> tickers = tickers_in(delivery);
  for (const std::string& peer : std::span(tickers).subspan(delivery.companies.size())) {
    const fs::path found = peer_data(peer, delivery.companies.front(), run);
    if (found.empty()) {
      delivery.peers_without_data.push_back(peer);
    } else {
      delivery.data_files.push_back(found.string());
    }
  }
}

// The pipeline gives paths from its repository's root, wherever it is called from.
fs::path resolve_report(const fs::path& given, const fs::path& run) {
  const fs::path root = data_root_of(run);
  if (given.empty() || root.empty() || path_exists(given)) return given;
  const fs::path from_repository = (root / ".." / given).lexically_normal();
  return path_exists(from_repository) ? from_repository : given;
}

}  // namespace

const Value& Artifacts::first(std::string_view key) const {
  for (const Value* file : {&analysis, &data, &plan}) {
    if (!(*file)[key].is_null()) return (*file)[key];
  }
  return earlier[key];
}

std::vector<Delivery> find_deliveries(const std::string& run_folder, const std::string& report_path) {
  fs::path run = fs::path(run_folder).lexically_normal();
  if (!run.has_filename()) run = run.parent_path();
  const fs::path chosen = resolve_report(report_path, run);
  std::vector<Delivery> deliveries = group_companies(run);
  if (!chosen.empty() && deliveries.size() > 1) {
    std::erase_if(deliveries, [&](const Delivery& delivery) { return !is_report_of(delivery, run, chosen); });
    if (deliveries.empty()) {
      throw Error(report_path, "the run has a report for each of several tickers, and this name fits none",
                  "leave out --report-path, or name the report TICKER_MODE_LANGUAGE_DATE");
    }
  }
  for (Delivery& delivery : deliveries) {
    find_copies(delivery, run, chosen);
    find_data(delivery, run);
  }
  return deliveries;
}

}  // namespace rl::gate
