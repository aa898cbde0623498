// Writes what the model would be asked about versions of one report, for scripts/train.
//
//   training_examples DATA... -- [--without FACT,...] REPORT...
//
// A line of JSON names the features and the facts. Rows follow, each a Row and then one byte a feature. The
// first report is written whole, and of each later one only the numbers that look different from all before.
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <iostream>
#include <unordered_set>

#include "binding/binder.hpp"
#include "binding/certainty.hpp"
#include "binding/decision.hpp"
#include "binding/overrides.hpp"
#include "check/result.hpp"
#include "data/json.hpp"
#include "facts/load.hpp"
#include "text/files.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

struct Row {
  std::int32_t report;
  std::int32_t start;  // of the number, in bytes of the file
  std::int32_t end;
  std::int32_t fact = -1;  // for a number with no candidate
  float value;
  std::uint8_t is_equal;
  std::uint8_t is_plain_tie;
  std::uint8_t is_plainly_labelled;
  std::uint8_t is_certain;
};

std::string header(const Facts& facts) {
  Value list = Value::array();
  for (const Fact& fact : facts.facts) {
    list.push(Value::object({{"key", fact.key},
                             {"path", source_of(fact, facts)},
                             {"period", fact.period},
                             {"entity", facts.companies[fact.company].ticker}}));
  }
  return to_json(Value::object({{"features", feature_names()}, {"facts", list}}), -1) + "\n";
}

void append(std::string& rows, const Row& row, const Features& features) {
  const auto bytes = std::bit_cast<std::array<char, sizeof(Row)>>(row);
  rows.append(bytes.begin(), bytes.end()).append(features.begin(), features.end());
}

struct Version {
  std::string path;
  std::int32_t ordinal = 0;
  std::string_view hidden;  // facts
};

class Writer {
 public:
  explicit Writer(const Facts& facts) : all_(facts) {}

  void write(const Version& version) {
    const Facts facts = without(version.hidden);
    const ParsedReport report = parse_report(version.path, read_file(version.path), {});
    Lexicon lexicon;
    Stems stems;
    const KnownFacts known(facts, {}, lexicon, stems);
    const BindingInput input{report.document, facts, known, lexicon};
    const Readings readings = read_numbers(lexicon, report.document, facts.companies.size());
    std::vector<Place> places;
    for (const Reading& reading : readings.numbers)
      places.push_back({reading.block, reading.quantity.numeral});
    const Pairing pairing(input, readings, stems);
    for (std::size_t index = 0; const Location& location : locate_places(report, places)) {
      write_number(pairing, index++,
                   {.report = version.ordinal,
                    .start = static_cast<std::int32_t>(location.start.stored_offset),
                    .end = static_cast<std::int32_t>(location.end.stored_offset)});
    }
  }

 private:
  Facts without(std::string_view hidden) {
    const std::vector<std::string_view> hidden_ids = split(hidden, ',');
    Facts facts{.companies = all_.companies, .files = all_.files};
    ids_.clear();
    for (FactId id = 0; id < all_.facts.size(); ++id) {
      if (std::ranges::count(hidden_ids, std::to_string(id)) > 0) continue;
      facts.facts.push_back(all_.facts[id]);
      ids_.push_back(static_cast<std::int32_t>(id));
    }
    return facts;
  }

  void write_number(const Pairing& pairing, std::size_t index, Row row) {
    const Number& number = pairing.number(index);
    row.value = static_cast<float>(number.reading->quantity.value());
    row.is_plain_tie = static_cast<std::uint8_t>(number.is_plain_tie);
    std::string rows;
    std::string looks = fmt::format("{} {}", index, row.value);
    const std::vector<Pair> pairs = pairing.pairs_of(index);
    for (const Pair& pair : pairs) {
      if (!is_scored(pair) || (number.is_plain_tie && number.anchored() != &pair.candidate)) continue;
      row.fact = ids_[pair.candidate.fact];
      row.is_equal = static_cast<std::uint8_t>(pair.candidate.is_equal());
      row.is_plainly_labelled = static_cast<std::uint8_t>(is_plainly_labelled(pair));
      row.is_certain = static_cast<std::uint8_t>(is_certain_mismatch(pair, pairs));
      const Features features = features_of(pair);
      append(rows, row, features);
      if (!number.is_plain_tie) looks.append(features.begin(), features.end());
    }
    if (rows.empty()) append(rows, row, Features(feature_names().size()));
    if (seen_.insert(std::hash<std::string>()(looks)).second) std::cout << rows;
  }

  const Facts& all_;
  std::vector<std::int32_t> ids_;  // in `all_`, of the facts that are not hidden
  std::unordered_set<std::size_t> seen_;
};

void run(std::span<char*> arguments) {
  const auto mark = std::ranges::find(arguments, std::string_view("--"));
  const Facts facts = load_facts(std::vector<std::string>(arguments.begin(), mark));
  std::cout << header(facts);
  Writer writer(facts);
  Version version;
  for (auto word = mark; word != arguments.end() && ++word != arguments.end();) {
    if (std::string_view(*word) == "--without" && word + 1 != arguments.end()) {
      version.hidden = *++word;
    } else {
      version.path = *word;
      writer.write(version);
      version = {.ordinal = version.ordinal + 1};
    }
  }
}

}  // namespace
}  // namespace rl

int main(int count, char** arguments) {
  try {
    rl::run(std::span(arguments, static_cast<std::size_t>(count)).subspan(1));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 2;
  }
}
