// A number in a report, what its surroundings say it is, and the fact that it states.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "document/document.hpp"
#include "facts/facts.hpp"
#include "language/lexicon.hpp"
#include "ledger/calculation.hpp"
#include "reading/reading.hpp"

namespace rl {

enum class Confidence : std::uint8_t { unbound, likely, certain };
enum class Status : std::uint8_t { unbound, verified, mismatch, excluded };

// What an editor would mark it with. docs/binding.md defines each.
enum class Tick : std::uint8_t { tied, close, traced, derived, accepted, wrong, open };
constexpr std::size_t tick_count = static_cast<std::size_t>(Tick::open) + 1;

struct Echoes;

struct Claim {
  const Reading* reading = nullptr;
  BlockId block = 0;
  Quantity quantity;  // with the scale, currency and sign that its surroundings give it
  TextSpan sentence;
  bool data_point = true;  // false in a heading, and for a count of days or a score

  Description description;
  std::optional<Place> label;  // the words that name its metric
  // Certain: the label names the metric with no word left unexplained. It needs no data.
  Confidence clarity = Confidence::unbound;

  Tick tick = Tick::open;
  std::string source;  // where its value stands, or its working
  // If it is derived. Its formula gives quantity.value(); see recompute() in derivation.hpp.
  std::shared_ptr<const ledger::Calculation> derivation;

  std::optional<FactId> fact;  // unless it is unbound
  Confidence confidence = Confidence::unbound;
  Status status = Status::unbound;
  double expected = 0;       // the fact's value, on the scale of quantity.value()
  bool is_explicit = false;  // a tie says what it is
  bool wrong_currency = false;
  bool sign_in_words = false;         // "fell 5%", "a loss of $80M"
  bool scale_unchecked = false;       // the fact has no unit, so only digits were compared
  bool by_layout = false;             // tied by a renderer's label, which is proof unless it has a note
  bool is_verbatim = false;           // it stands in a passage of the analysis, as that has it
  std::vector<std::string> features;  // "name=value", if they were asked for
  std::vector<std::string> notes;     // why it is bound no more firmly, or not at all

  Place place() const { return {block, quantity.span}; }
  void forget_fact() {
    fact.reset();
    status = Status::unbound;
    confidence = Confidence::unbound;
  }
};

// A blank ("—", "N/A") in a tile or cell that is labelled with a fact.
struct Blank {
  Place place;
  FactId fact = 0;
};

// A number that differs from the one in the analysis's own wording of its passage.
struct Misquotation {
  std::size_t claim = 0;
  TextSpan numeral;  // with its sign
  std::string right;
  std::string path;
};

struct TieFault {
  std::optional<Place> place;
  std::string message;
};

struct Claims {
  // In reading order. Dates, years, list numbers and digits in names are not claims.
  std::vector<Claim> claims;
  // Amounts that the readers pass over ("nine billion", "7.24Gbps"). They have a place and a tick, but no
  // reading, so they can only be accepted.
  std::vector<Claim> unread;
  std::vector<Blank> blanks;
  std::vector<ledger::Calculation> faults;  // the numbers that should follow from others, and do not
  std::vector<Misquotation> misquotations;
  std::vector<TieFault> tie_faults;
  std::vector<Description> fact_descriptions;  // one for each of Facts::facts
  std::vector<const Metric*> fact_metrics;     // likewise
  std::unique_ptr<const Lexicon> lexicon;      // with the data's own words
  std::unique_ptr<const Readings> readings;
  std::shared_ptr<const Echoes> echoes;  // if they were asked for
  std::string data_doubt;                // why the data seems to be for another report, if it does

  // The claims, and then the unread amounts.
  std::size_t number_count() const { return claims.size() + unread.size(); }
  const Claim& number(std::size_t index) const {
    return index < claims.size() ? claims[index] : unread[index - claims.size()];
  }
};

// What `fix` writes after a value that it has changed.
constexpr std::string_view corrected_mark = "[corrected]";
constexpr std::string_view korean_corrected_mark = "[수정]";

// The size of the mark, in either language, that opens the text; 0 if none does.
constexpr std::size_t corrected_mark_size(std::string_view text) {
  if (text.starts_with(corrected_mark)) return corrected_mark.size();
  return text.starts_with(korean_corrected_mark) ? korean_corrected_mark.size() : 0;
}

// The first claim that overlaps the place; null if none does.
const Claim* claim_at(const Claims& claims, Place place);

bool is_marked_corrected(const Document& document, Place number);

}  // namespace rl
