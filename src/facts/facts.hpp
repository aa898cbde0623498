// The validated data, in one form whatever file it came from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quantity/quantity.hpp"

namespace rl {

class Value;

using FactId = std::size_t;

// A passage of an analysis result that has a number in it, and that a renderer prints word for word.
struct AnalysisText {
  std::string path;
  std::string text;
};

// Any of these may be empty.
struct Company {
  std::string ticker;
  std::vector<std::string> names;
  std::string currency;       // ISO 4217
  std::string analysis_date;  // YYYY-MM-DD
  std::string output_mode;    // A to E
  std::string data_mode;
  std::vector<std::string> peers;  // the tickers and names of the companies it is compared with
  int fiscal_year_end = 0;         // the month, 1 to 12
  bool is_peer = false;            // only a row beside the subject's figures, so a report need not name it

  std::string verdict;  // its analysis result's
  std::vector<AnalysisText> texts;
};

// `detail` is a further number inside a validated entry (its "forward" or "upside_pct"). A `printed` fact is
// found only by the label that a pipeline's renderer gives it; the binder passes over it.
enum class Origin : std::uint8_t { validated, detail, analysis, printed };

struct Fact {
  std::size_t company = 0;
  std::string key;                 // "non_gaap_eps_q1_2027", or a human name; its words say what it measures
  std::vector<std::string> names;  // further names that the data gives it
  std::string period;              // as the data writes it, if apart from the key
  std::string period_end;

  std::optional<double> value;  // as stored; nothing if null or excluded
  std::optional<double> scale;  // to base units; nothing if neither the unit nor the key says
  double step = 0;              // its last digit as stored, if the file shows it rounded ("32%"); else 0
  Kind kind = Kind::plain;      // plain if neither says
  std::string currency;         // its own; else its company's holds

  bool excluded = false;  // listed in the exclusions, or graded D
  std::string grade;      // "A" to "D"
  std::string tag;        // canonical, without brackets
  std::vector<std::string> sources;
  Origin origin = Origin::validated;
  std::size_t file = 0;  // among Facts::files
  std::string path;      // where its file has it: "validated_metrics.pe_ratio", "line 4", "IS!I7"

  const Value* layout = nullptr;  // its entry in facts/printed.toml, if it has one
  std::string row;                // what tells it from that entry's other facts: "bull", "Q1 2027"

  // 0 if it has no value.
  double in_base_units() const { return value.value_or(0) * scale.value_or(1); }
};

// Something in a data file that gave no fact.
struct DataNote {
  std::size_t file = 0;  // among Facts::files
  std::string path;      // as Fact::path; empty for the whole file
  std::string reason;
  bool is_loss = false;  // a figure was there and cannot be used, which a check must say
};

struct Facts {
  std::vector<Company> companies;
  std::vector<Fact> facts;
  std::vector<std::string> files;    // every file read
  std::vector<std::string> formats;  // what each was read as: "validated data", "Excel workbook", "Finnhub"
  std::vector<DataNote> notes;

  const std::string& currency_of(const Fact& fact) const {
    return fact.currency.empty() ? companies[fact.company].currency : fact.currency;
  }
};

}  // namespace rl
