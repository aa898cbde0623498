#include "facts/load.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "data/loose_json.hpp"
#include "data/office.hpp"
#include "data/yaml.hpp"
#include "facts/readers.hpp"
#include "text/error.hpp"
#include "text/files.hpp"
#include "text/paths.hpp"
#include "text/source.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::string_view validated_name = "validated-data.json";
constexpr std::string_view analysis_name = "analysis-result.json";

std::optional<std::string>& piped_bytes() {
  static std::optional<std::string> bytes;
  return bytes;
}

bool is_json(std::string_view name, std::string_view text) {
  const std::string extension = file_extension(name);
  if (extension == ".csv" || extension == ".tsv") return false;
  while (text.starts_with('#') || text.starts_with("//"))
    text = trim(text.substr(std::min(text.find('\n'), text.size())));
  return extension == ".json" || text.starts_with('{') || text.starts_with('[') || text.starts_with("```");
}

bool is_yaml(std::string_view name) { return is_among(file_extension(name), {".yaml", ".yml"}); }

bool is_analysis(std::string_view name, const Value& root) {
  if (!root.is_object() || root.has("validated_metrics")) return false;
  return name.ends_with(analysis_name) ||
         (root.has("output_mode") && (root.has("key_metrics") || root.has("earnings_sub_mode")));
}

bool is_markup(std::string_view text) {
  return text.size() > 1 && text[0] == '<' && (is_letter(text[1]) || text[1] == '?' || text[1] == '!') &&
         contains(text, "</");
}

void read_json(const Value& root, DataReading& reading) {
  if (is_company_facts(root)) return read_company_facts(root, reading);
  reading.mark = find_file_decimals(root.has("validated_metrics") ? root["validated_metrics"] : root,
                                    DecimalMark::point);
  const bool is_validated = is_validated_data(root);
  reading.format = is_yaml(reading.file) ? "YAML" : "JSON";
  if (is_validated) reading.format = "validated data";
  is_validated ? read_validated(root, {}, {}, reading) : read_any_json(root, reading);
}

Value parse_tree(const Source& source) {
  if (!is_yaml(source.name)) return parse_loose_json(source.text, source.name);
  auto root = parse_yaml(source.text, source.name);
  if (!root) throw Error(source.name, "it is not valid YAML", "correct the file or write it again");
  return std::move(*root);
}

// Returns whether it is an analysis result. A file that is not needed may hold only a message, or nothing.
bool read_file_into(const DataFile& file, bool is_needed, DataReading& reading) {
  if (is_office_file(file.bytes)) {
    reading.format = "Excel workbook";
    read_workbook(file.bytes, reading);
    return false;
  }
  const Source source = decode_source(file.name, file.bytes);
  const std::string_view text = trim(source.text);
  if (text.empty() && is_needed) throw Error(file.name, "the data file is empty", "write it again");
  if (!is_needed && text.find_first_of("0123456789{[") == std::string_view::npos) {
    reading.format = "text";
    return false;
  }
  if (is_markup(text)) {
    read_filing(source.text, reading);
    return false;
  }
  if (!is_json(file.name, text) && !is_yaml(file.name)) {
    reading.format = "CSV";
    read_csv(source.text, reading);
    return false;
  }
  const Value root = parse_tree(source);
  if (is_analysis(file.name, root)) {
    reading.format = "analysis result";
    read_analysis(root, reading);
    return true;
  }
  read_json(root, reading);
  if (root.has("run_context") && reading.found.companies.size() == 1) read_printed(root, 0, reading);
  return false;
}

bool says_nothing(const Facts& facts) {
  return facts.facts.empty() &&
         std::ranges::all_of(facts.companies, [](const Company& company) { return company.ticker.empty(); });
}

// Data of which nothing can be used is refused for its first loss.
void refuse_if_unusable(const Facts& facts) {
  if (!facts.facts.empty()) return;
  const auto loss = std::ranges::find(facts.notes, true, &DataNote::is_loss);
  if (loss == facts.notes.end()) return;
  const std::size_t remedy = loss->reason.rfind("; ");
  throw Error(DataReading{.file = facts.files[loss->file]}.where(loss->path), loss->reason.substr(0, remedy),
              remedy == std::string::npos ? "correct the file" : loss->reason.substr(remedy + 2));
}

}  // namespace

Facts parse_facts(std::span<const DataFile> files) {
  std::vector<DataReading> readings;
  std::vector<DataReading> analyses;
  std::vector<std::string> formats;
  for (const DataFile& file : files) {
    DataReading reading{.file = file.name};
    const bool is_needed =
        files.size() == 1 || file.name.ends_with(validated_name) || file.name.ends_with(analysis_name);
    const bool analysis = read_file_into(file, is_needed, reading);
    if (!analysis && says_nothing(reading.found)) {
      const std::string remedy = is_office_file(file.bytes)
                                     ? "put each metric's name in a row, with its numbers beside it"
                                     : R"(give each metric a number, as in {"pe_ratio": 28.3})";
      reading.lose({}, "the data file holds no figures; " + remedy);
    }
    for (Fact& fact : reading.found.facts) fact.file = formats.size();
    for (DataNote& note : reading.found.notes) note.file = formats.size();
    formats.push_back(reading.format);
    (analysis ? analyses : readings).push_back(std::move(reading));
  }
  std::ranges::move(analyses, std::back_inserter(readings));
  Facts facts = merge_readings(std::move(readings));
  for (const DataFile& file : files) facts.files.push_back(file.name);
  facts.formats = std::move(formats);
  refuse_if_unusable(facts);
  return facts;
}

std::string analysis_path_beside(std::string_view path) {
  if (!path.ends_with(validated_name)) return {};
  return std::string(path.substr(0, path.size() - validated_name.size())).append(analysis_name);
}

void take_data_from_standard_input() {
  if (!piped_bytes()) piped_bytes() = read_standard_input();
}

Facts load_facts(std::span<const std::string> paths) {
  std::vector<DataFile> files;
  const auto add = [&](const std::string& path) {
    const bool is_piped = path == "-" && piped_bytes();
    const std::string name = is_piped ? "<stdin>" : path;
    if (std::ranges::find(files, name, &DataFile::name) == files.end())
      files.push_back({name, is_piped ? *piped_bytes() : read_file(path)});
  };
  for (const std::string& path : paths) {
    add(path);
    const std::string analysis = analysis_path_beside(path);
    if (!analysis.empty() && path_exists(analysis)) add(analysis);
  }
  return parse_facts(files);
}

}  // namespace rl
