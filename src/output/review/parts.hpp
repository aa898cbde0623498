// The parts of the review page. Each returns HTML in which all of the user's text is escaped.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/checker.hpp"

namespace rl::review {

// The page's own words, from words.toml.
class Words {
 public:
  explicit Words(Language language);
  const std::string& operator[](std::string_view key) const { return table_[key].text(); }

 private:
  const Value& table_;
};

// Counts of days, scores and the like are left unmarked unless the data has them.
inline bool is_marked(const Claim& claim) { return claim.data_point || claim.status != Status::unbound; }

// "verified", "wrong", "excluded" or "unchecked": a CSS class, and a key of Words.
std::string_view mark_of(Status status);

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

}  // namespace rl::review
