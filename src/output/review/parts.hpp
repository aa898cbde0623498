// The parts of the review page. Each returns HTML in which all of the user's text is escaped.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "binding/binder.hpp"
#include "check/checker.hpp"
#include "text/glob.hpp"

namespace rl::review {

// The page's own words, from words.toml, and ours in its language. None is escaped.
class Words {
 public:
  explicit Words(Language language);
  const Value& table() const { return table_; }
  const std::string& operator[](std::string_view key) const { return table_[key].text(); }
  std::string filled(std::string_view key, const GlobCaptures& blanks) const {
    return fill_in((*this)[key], blanks);
  }

  std::string message(std::string_view english) const;
  std::string name(std::string_view english) const;
  std::string amount(std::string_view english) const;

 private:
  bool is_korean_;
  const Value& table_;
};

// Indexes of Claims::number(), in reading order. Counts of days, scores and the like are left unmarked unless
// the data or a tie has them.
std::vector<std::size_t> marked_numbers(const Claims& claims);

// The key in Words of what a claim is called: its tick, "doubtful" or "excluded".
std::string_view standing_of(const Claim& claim);

std::string fact_name(const Fact& fact, const Description& description, const Words& words);

// What selecting a number shows. Numbers with the same story share a card.
struct Cards {
  std::string templates;
  std::vector<std::size_t> of_claim;
};

Cards number_cards(const CheckedReport& report, const Words& words);

// For each block, its text with its formatting, numbers and findings marked.
std::vector<std::string> marked_texts(const CheckedReport& report, const Cards& cards, const Words& words);

std::string report_body(const Document& document, const std::vector<std::string>& texts, const Words& words);

std::string findings_panel(const CheckedReport& report, const Words& words);

// What the script needs, as JSON that may stand in a <script> element.
std::string model_json(const CheckedReport& report, const Words& words, bool read_only);

}  // namespace rl::review
