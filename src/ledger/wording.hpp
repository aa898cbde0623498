// The words between two figures by what they do, so that a check can ask how the figures are joined. Words
// that say nothing ("the", "about", "[Calc]") are left out.
#pragma once

#include <initializer_list>
#include <vector>

#include "ledger/figures.hpp"

namespace rl::ledger {

enum class Word : std::uint8_t {
  up,
  down,
  growth,  // or another change that does not say which way, such as "improved"
  from,
  to,  // or an arrow
  versus,
  above,
  below,
  yearly,  // "year on year"
  period,
  in,  // or "at", "by"
  of,
  metric,
  qualifier,  // or a scenario
  verb,
  conjunction,
  other,
  open,
  close,
  comma,  // any lighter punctuation
  stop,   // a semicolon or a bar
};

class Wording {
 public:
  using Words = std::initializer_list<Word>;

  Wording() = default;
  explicit Wording(std::span<const Token> tokens);

  std::size_t size() const { return words_.size(); }
  bool empty() const { return words_.empty(); }
  bool is(Word word) const { return size() == 1 && starts_with(word); }
  bool starts_with(Word word) const { return !empty() && words_.front() == word; }
  bool ends_with(Word word) const { return !empty() && words_.back() == word; }
  std::size_t count(Words words) const;
  bool has_any(Words words) const { return count(words) > 0; }
  bool has_only(Words words) const { return count(words) == size(); }
  std::size_t find(Words words) const;  // size() if there is none

  Wording first(std::size_t count) const;
  Wording after(std::size_t count) const;
  Wording last(std::size_t count) const { return after(size() - std::min(count, size())); }
  Wording without(Words words) const;
  Wording without_empty_brackets() const;
  // Up to the first punctuation or conjunction, and after the last.
  Wording first_phrase() const;
  Wording last_phrase() const;
  Wording operator+(const Wording& more) const;

 private:
  std::vector<Word> words_;
};

inline Wording words_before(const Figure& figure) { return Wording(figure.lead_words()); }
inline Wording words_after(const Figure& figure) { return Wording(figure.tail_words()); }

// 1 if the text opens with a Korean word for above, -1 for below, and otherwise 0.
int korean_side_at(std::string_view text);

// Whether its sentence is a condition, a forecast or a denial, in which "above" and "fell" assert nothing.
bool is_hypothetical(const Figure& figure);

// Whether "improved" or the like stands beside the rate, so that its sign may be either.
bool has_verdict(const Figure& rate);

// Whether to beat a forecast of it is to come in above.
bool is_better_higher(const Figure& figure);

}  // namespace rl::ledger
