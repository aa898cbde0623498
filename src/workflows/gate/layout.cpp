#include "workflows/gate/layout.hpp"

#include <algorithm>

#include "data/inspect.hpp"
#include "data/json.hpp"
#include "document/formats.hpp"
#include "text/error.hpp"
#include "text/files.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"
#include "workflows/gate/policy.hpp"
#include "workflows/pipeline_data.hpp"

namespace rl::gate {
namespace {

namespace fs = std::filesystem;

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

fs::path real(const fs::path& path) {
  std::error_code ignored;
  return path.empty() ? path : fs::weakly_canonical(fs::absolute(path), ignored);
}

bool is_inside(const fs::path& file, const fs::path& folder) {
  return !folder.empty() && real(file).string().starts_with(real(folder).string() + "/");
}

fs::path twin_of(const Delivery& delivery, const fs::path& run) {
  const Artifacts& lead = delivery.companies.front();
  const std::string& name = policy("layout")["twins"][lead.mode].text();
  return name.empty() ? fs::path() : (lead.mode == "B" ? run : fs::path(lead.folder)) / name;
}

bool has_name_of(const Delivery& delivery, const fs::path& report) {
  const auto name = parse_pipeline_name(report.stem().string());
  if (!name || !has_report_extension(report.string())) return false;
  const Artifacts& lead = delivery.companies.front();
  const auto fits = [&](std::string_view key, std::string_view part) {
    return !lead.first(key).is_string() || equals_ignoring_case(lead.first(key).text(), part);
  };
  return name->mode == lead.mode && fits("analysis_date", name->date) &&
         fits("earnings_sub_mode", name->sub_mode) && fits("output_language", name->language) &&
         std::ranges::is_permutation(name->tickers, tickers_in(delivery), is_same_ticker);
}

std::vector<fs::path> report_folders(const Delivery& delivery, const fs::path& run) {
  std::vector<fs::path> folders = {run, delivery.companies.front().folder};
  if (const fs::path root = data_root_of(run); !root.empty())
    folders.insert(folders.begin(), root / "reports");
  return folders;
}

// A run's files may have been copied from elsewhere, and are written by a model. So a path in them is
// followed only within this run's own tree: the gate must never rewrite some other file.
fs::path follow(const fs::path& declared, const Delivery& delivery, const fs::path& run) {
  if (!has_report_extension(declared.string())) return {};
  const fs::path root = data_root_of(run);
  if (!root.empty()) {
    const fs::path whole = (root / ".." / declared).lexically_normal();
    if (is_file(whole) && is_inside(whole, root / "reports")) return whole;
  }
  for (const fs::path& folder : report_folders(delivery, run)) {
    if (is_file(folder / declared.filename())) return folder / declared.filename();
  }
  return {};
}

fs::path declared_report(const Delivery& delivery, const fs::path& run) {
  const Artifacts& lead = delivery.companies.front();
  std::vector<std::string> declared = {lead.analysis["report_path"].text()};
  // The metadata names one report, though the run may have one for each ticker.
  const fs::path published = load_artifact(run / "run-metadata.json")["published_report_path"].text();
  const std::string name = published.filename().string();
  const auto is_lead = [&](std::string_view word) { return is_same_ticker(word, lead.ticker); };
  if (std::ranges::any_of(split(name, '_'), is_lead)) declared.push_back(published.string());
  for (const std::string& path : declared) {
    const fs::path found = follow(path, delivery, run);
    if (!found.empty() && real(found) != real(twin_of(delivery, run))) return found;
  }
  return {};
}

fs::path published_report(const Delivery& delivery, const fs::path& run) {
  if (fs::path declared = declared_report(delivery, run); !declared.empty()) return declared;
  for (const fs::path& folder : report_folders(delivery, run)) {
    std::vector<std::string> found;
    for (const fs::path& entry : entries_of(folder)) {
      if (has_name_of(delivery, entry)) found.push_back(entry.string());
    }
    if (found.size() > 1) {
      throw Error(run.string(), "several reports fit this run: " + join(found, ", "),
                  "choose one with --report-path");
    }
    if (!found.empty()) return found.front();
  }
  return follow(delivery.companies.front().earlier["report_path"].text(), delivery, run);
}

std::string where_it_should_be(const Delivery& delivery, const fs::path& run) {
  const Artifacts& lead = delivery.companies.front();
  const std::string& date = lead.first("analysis_date").text();
  const fs::path name = join(tickers_in(delivery), "_") + "_" + lead.mode + "_*" + date + ".*";
  return (report_folders(delivery, run).front() / name).string();
}

}  // namespace

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) entries.push_back(entry.path());
  std::ranges::sort(entries);
  return entries;
}

Value load_artifact(const fs::path& file) {
  std::error_code error;
  if (fs::symlink_status(file, error).type() == fs::file_type::not_found) return {};
  const Value value = parse_json(read_file(file.string()), file.string());
  if (!value.is_object()) {
    throw Error(file.string(), "holds " + std::string(value.type_name()) + ", not a JSON object",
                "write it again");
  }
  // Writing keeps the last of a repeated key, which is the one that the pipeline reads.
  return parse_json(to_json(value, one_line), file.string());
}

Value load_if_sound(const fs::path& file) {
  try {
    return load_artifact(file);
  } catch (const Error&) {
    return {};
  }
}

fs::path data_root_of(const fs::path& run) {
  if (run.parent_path().filename() == "runs" && run.filename() != "..") {
    return run.parent_path().has_parent_path() ? run.parent_path().parent_path() : ".";
  }
  const fs::path runs = real(run).parent_path();
  return runs.filename() == "runs" ? runs.parent_path() : fs::path();
}

std::vector<std::string> tickers_in(const Delivery& delivery) {
  std::vector<std::string> tickers;
  for (const Artifacts& company : delivery.companies) tickers.push_back(company.ticker);
  for (const Artifacts& company : delivery.companies) {
    if (company.mode != "B") continue;
    for (const std::string& peer : company.analysis["peer_tickers"].texts()) {
      if (std::ranges::find(tickers, peer) == tickers.end()) tickers.push_back(peer);
    }
  }
  return tickers;
}

bool is_report_of(const Delivery& delivery, const fs::path& run, const fs::path& report) {
  return has_name_of(delivery, report) || real(report) == real(twin_of(delivery, run)) ||
         real(report) == real(declared_report(delivery, run));
}

void find_copies(Delivery& delivery, const fs::path& run, const fs::path& chosen) {
  const fs::path twin = twin_of(delivery, run);
  const bool chose_twin = !chosen.empty() && real(chosen) == real(twin);
  const fs::path published = chosen.empty() || chose_twin ? published_report(delivery, run) : chosen;
  if (!chosen.empty() && !is_file(chosen)) {
    delivery.missing_report = chosen.string();
    return;
  }
  if (!published.empty()) delivery.copies.push_back(published.string());
  if (is_file(twin) && real(twin) != real(published) &&
      (chosen.empty() || is_report_of(delivery, run, chosen))) {
    delivery.copies.push_back(twin.string());
  }
  if (delivery.copies.empty()) delivery.missing_report = where_it_should_be(delivery, run);
}

}  // namespace rl::gate
