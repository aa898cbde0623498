#include "quantity/scale_note.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "quantity/units.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_note = 400;
constexpr auto npos = std::string_view::npos;

std::optional<Unit> worded_scale(std::string_view clause) {
  for (std::size_t at = clause.find("in "); at != npos; at = clause.find("in ", at + 1)) {
    Cursor words{clause, at + 3};
    if (!take_currency(words).empty()) words.take(" ");
    if (const auto scale = take_scale_word(words); scale && (at == 0 || !is_letter(clause[at - 1])))
      return Unit{.scale = scale};
  }
  return std::nullopt;
}

// With its currency, if it has one.
std::optional<Unit> any_scale(std::string_view clause) {
  constexpr std::size_t most_words = 5;
  const std::vector<std::string_view> words = split(clause, ' ');
  for (std::size_t first = 0; first < words.size(); ++first) {
    if (first > 0 && !words[first - 1].empty() && is_digit(words[first - 1].back())) continue;
    for (std::size_t last = std::min(words.size(), first + most_words); last-- > first;) {
      const std::string_view phrase(words[first].begin(), words[last].end());
      const auto unit = parse_unit(phrase);
      if (!unit || unit->scale.value_or(1) <= 1) continue;
      // A last "t" is for tonnes.
      const bool stands_alone = phrase.size() == clause.size() && phrase.size() > 1 && !phrase.ends_with('t');
      if (stands_alone || unit->kind == Kind::money || phrase.starts_with("in ")) return unit;
    }
  }
  return worded_scale(clause);
}

bool counts_shares(std::string_view clause) {
  for (std::size_t at = clause.find("share"); at != npos; at = clause.find("share", at + 1)) {
    const std::string_view before = trim(clause.substr(0, at));
    const bool is_per_share = before.ends_with("per") || before.ends_with("per-") ||
                              before.ends_with("per common") || before.ends_with("per diluted");
    if (!is_per_share && !clause.substr(at).starts_with("shareh")) return true;
  }
  return contains(clause, "주식");
}

std::optional<ScaleNote> read_note(std::string_view text, std::optional<Unit> (&scale_in)(std::string_view)) {
  if (text.size() > longest_note) return std::nullopt;
  const std::string lower = to_lower(text);
  ScaleNote note;
  bool is_of_shares = false;
  bool is_exception = false;
  for (std::size_t at = 0, end = 0; at < lower.size(); at = end + 1) {
    end = std::min({lower.find_first_of(",;:|()[]", at), lower.find(" except", at), lower.size()});
    const auto words_until = [&](std::size_t last) {
      return trim(std::string_view(lower).substr(at, last - at));
    };
    // "Income in millions and shares in thousands" is two clauses, and "$ and shares in millions" one.
    if (const std::size_t joint = lower.find(" and ", at); joint < end && scale_in(words_until(joint)))
      end = joint;
    const std::string_view clause = words_until(end);
    is_exception |= clause.starts_with("except");
    is_of_shares = counts_shares(clause) || (is_of_shares && clause.starts_with("which"));
    const auto unit = scale_in(clause);
    if (is_of_shares && (unit || (is_exception && note.amounts.scale))) note.shares = unit ? unit->scale : 1;
    if (unit && !note.amounts.scale && (!is_of_shares || contains(clause, " and "))) note.amounts = *unit;
  }
  return note.amounts.scale || note.shares ? std::optional(note) : std::nullopt;
}

}  // namespace

std::optional<ScaleNote> read_scale_note(std::string_view text) { return read_note(text, any_scale); }

std::optional<ScaleNote> read_worded_scale_note(std::string_view text) {
  return contains(text, "n ") || contains(text, "N ") ? read_note(text, worded_scale) : std::nullopt;
}

std::optional<Unit> pence_in(std::string_view in_brackets, std::string_view label) {
  if (in_brackets != "p" || std::ranges::any_of(label, is_digit) || has_hangul(label)) return std::nullopt;
  return Unit{0.01, Kind::money, "GBP"};
}

}  // namespace rl
