// What the names in a JSON file say, and the key that they give a figure. The words are in words.toml.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "data/memo.hpp"
#include "data/value.hpp"
#include "facts/json/when.hpp"
#include "language/lexicon.hpp"

namespace rl::json {

const Value& words();

// What a field says of its record, if its value is text or a date.
enum class Says : std::uint8_t {
  nothing,
  ticker,
  company,
  name,  // the company's or the record's
  label,
  metric,
  year,
  period,
  day,
  unit,
  currency,
  statement_currency,
};

struct Name {
  std::string text;      // as a key
  std::string core;      // less the words of wrappers and headings
  std::string topic;     // for a name inside that says too little alone
  std::string scope;     // its words that hold for everything under it
  std::string range_of;  // "52w" for "range_52w"
  const Metric* metric = nullptr;
  std::optional<When> when;  // if it is a period and nothing else
  int months = 0;            // "annualReports"
  Says says = Says::nothing;
  bool is_known = false;  // to the vocabulary, as a whole
  bool is_wrapper = false;
  bool is_heading = false;
  bool is_part = false;  // "low", "growth"
  bool is_rate = false;
  bool has_rate = false;
  bool is_bookkeeping = false;
  bool holds_peers = false;
  bool holds_owner = false;
  bool holds_segments = false;
};

Name read_name(std::string_view written);
using Names = Memo<read_name>;

struct Step {
  const Name* name = nullptr;
  bool is_label = false;  // a record's own name
  bool is_muted = false;  // it only groups companies
};

struct Key {
  std::string text;
  std::vector<std::string> spare;  // the enclosing names that were left out, nearest first
  bool is_whole = true;            // none of them could have changed its meaning
};

// `steps` lead from the root to the figure.
Key key_of(std::span<const Step> steps);

// "ACME", "BRK-B", "005930", "7203.T".
bool has_shape_of_ticker(std::string_view text);

}  // namespace rl::json
