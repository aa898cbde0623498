#include "language/word_classes.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t deepest_brackets = 3;

// A bracket with no partner, or too deep, is no more than a comma.
void pair_brackets(std::span<Token> tokens) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].role == Role::open) open.push_back(i);
    if (tokens[i].role != Role::close) continue;
    if (open.empty() || open.size() > deepest_brackets) {
      tokens[i].role = Role::comma;
    } else {
      tokens[open.back()].index = i - open.back();
    }
    if (!open.empty()) open.pop_back();
  }
  for (Token& token : tokens) {
    if (token.role == Role::open && token.index == 0) token.role = Role::comma;
  }
}

// "A high payout ratio" names no high, and "revenue base" no scenario.
void settle_ambiguous_words(std::span<Token> tokens, bool label) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    Token& token = tokens[i];
    const Token* next = i + 1 < tokens.size() ? &tokens[i + 1] : nullptr;
    const bool before_outlook =
        next != nullptr && next->names_metric() && next->term->senses.front().metric->outlook;
    const bool may_be_scenario =
        token.is(Role::filler) && token.term != nullptr && !token.term->scenario.empty();
    const bool opens_field =
        i == 0 || tokens[i - 1].is(Role::stop, Role::comma, Role::slash, Role::open, Role::colon);
    const bool stands_alone = next == nullptr || next->is(Role::colon, Role::stop, Role::number, Role::open,
                                                          Role::close, Role::slash);
    const bool closes_outlook = next == nullptr && i > 0 && tokens[i - 1].names_metric() &&
                                tokens[i - 1].term->senses.front().metric->outlook;
    if (may_be_scenario && (before_outlook || closes_outlook || (opens_field && stands_alone)))
      token.role = Role::scenario;
    const bool is_adjective =
        equals_ignoring_case(token.text, "high") || equals_ignoring_case(token.text, "low");
    if (is_adjective && !label && next != nullptr && next->is(Role::metric, Role::unknown, Role::other) &&
        !before_outlook)
      token.role = Role::filler;
  }
}

// "Capital Returns: ..." is a title in capitals, not a company's returns.
bool is_title_word(std::span<const Token> tokens, std::size_t index) {
  const Token& next = tokens[index + 1];
  const bool is_title_case = next.text.size() > 1 && is_upper(next.text[0]) && is_lower(next.text[1]);
  return is_title_case && index + 3 < tokens.size() && tokens[index + 2].is(Role::colon) &&
         !tokens[index + 3].is(Role::number);
}

// A capital that does not open a clause, or a word that acts as a company does, makes a name.
void find_names(std::span<Token> tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    Token& token = tokens[i];
    const bool is_reference = token.text.size() <= 3 && std::ranges::any_of(token.text, is_digit);  // "A2"
    if (token.role != Role::unknown || token.korean || is_reference) continue;
    const std::string_view rest = token.text.substr(1);
    const bool capital = is_upper(token.text.front());
    const bool opens_clause =
        i == 0 || tokens[i - 1].is(Role::colon, Role::stop, Role::open, Role::quote, Role::numbering);
    const Token* next = i + 1 < tokens.size() ? &tokens[i + 1] : nullptr;
    const bool is_plural =
        next != nullptr && (next->text == "are" || next->text == "have" || next->text == "were");
    const bool acts = next != nullptr && !is_plural &&
                      (next->is(Role::possessive, Role::verb, Role::open, Role::topic) ||
                       (next->is(Role::metric) && !token.inflected && !is_title_word(tokens, i)));
    const bool closes_title =
        i > 0 && tokens[i - 1].is(Role::metric) && next != nullptr && next->is(Role::colon);  // "Stop Level:"
    if (closes_title && !std::ranges::any_of(rest, is_upper)) continue;
    if (std::ranges::any_of(rest, is_upper) || (capital && (!opens_clause || acts))) token.role = Role::name;
  }
}

}  // namespace

void settle_word_classes(std::span<Token> tokens, bool label) {
  pair_brackets(tokens);
  if (!label) find_names(tokens);
  settle_ambiguous_words(tokens, label);
}

}  // namespace rl
