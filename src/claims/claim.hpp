// A number in a report, what its surroundings say it is, and the fact that it states.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "document/document.hpp"
#include "facts/facts.hpp"
#include "facts/lexicon.hpp"
#include "quantity/period.hpp"
#include "quantity/scan.hpp"

namespace rl {

// Only a level or a change can state a fact as it is today.
enum class Stance : std::uint8_t { level, change, forecast, threshold, range, scenario, operand, share };

// What a number or a fact measures. Equal descriptions name the same figure.
struct Description {
  std::string metric;                   // the vocabulary's key ("pe_ratio"); empty if none is named
  std::vector<std::string> qualifiers;  // sorted: its basis ("adjusted", "forward"), segment and the like
  std::string entity;                   // a ticker or a name; empty for the report's subject
  std::string scenario;                 // "bull", "base", "bear" and their kin
  Period period;
  Stance stance = Stance::level;

  bool operator==(const Description&) const = default;
};

enum class Confidence : std::uint8_t { unbound, likely, certain };
enum class Status : std::uint8_t { unbound, verified, mismatch, excluded };

struct Claim {
  BlockId block = 0;
  Quantity quantity;  // with the scale, currency and sign that its surroundings give it
  TextSpan sentence;
  bool data_point = true;  // false in a heading, and for a count of days or a score

  Description description;
  std::optional<Place> label;  // the words that name its metric
  // Certain: the label names the metric with no word left unexplained. It needs no data.
  Confidence reading = Confidence::unbound;

  std::optional<FactId> fact;
  Confidence confidence = Confidence::unbound;
  Status status = Status::unbound;
  double expected = 0;  // the fact's value, on the scale of quantity.value()
  bool wrong_currency = false;
  bool sign_in_words = false;      // "fell 5%", "a loss of $80M"
  bool scale_unchecked = false;    // the fact has no unit, so only digits were compared
  std::vector<std::string> notes;  // why it is bound no more firmly, or not at all

  Place place() const { return {block, quantity.span}; }
};

// A blank ("—", "N/A") in a tile or cell that is labelled with a fact.
struct Blank {
  Place place;
  FactId fact = 0;
};

struct Claims {
  // In reading order. Dates, years, list numbers and digits in names are not claims.
  std::vector<Claim> claims;
  std::vector<Blank> blanks;
  std::vector<Description> fact_descriptions;  // one for each of Facts::facts
  std::vector<const Metric*> fact_metrics;     // likewise
  std::shared_ptr<const Lexicon> lexicon;      // with the data's own words
  DecimalMark decimal_mark = DecimalMark::point;
  std::string data_doubt;  // why the data seems to be for another report, if it does
};

// What `fix` writes after a value that it has changed.
constexpr std::string_view corrected_mark = "[corrected]";

bool is_marked_corrected(const Document& document, Place number);

}  // namespace rl
