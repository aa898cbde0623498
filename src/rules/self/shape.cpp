#include "rules/self/shape.hpp"

#include "claims/tokens.hpp"
#include "rules/self/word_list.hpp"
#include "text/strings.hpp"

namespace rl::self {
namespace {

constexpr std::string_view phrase_ends = "(),;c";
constexpr char no_letter = ' ';

char letter_of_role(const Token& token) {
  switch (token.role) {
    case Role::filler:
    case Role::subject:
    case Role::pronoun:
    case Role::possessive:
    case Role::about:
    case Role::tag:
      return token.names_metric() ? 'm' : no_letter;
    case Role::verb:
    case Role::topic:
      return 's';
    case Role::up:
      return 'u';
    case Role::down:
      return 'd';
    case Role::change:
      return 'g';
    case Role::from:
    case Role::since:
      return equals_ignoring_case(token.text, "since") ? '?' : 'f';
    case Role::to:
    case Role::into:
      return 't';
    case Role::versus:
    case Role::against:
      return 'v';
    case Role::period:
      return 'p';
    case Role::in:
    case Role::at:
    case Role::by:
      return 'i';
    case Role::of:
      return 'o';
    case Role::metric:
      return 'm';
    case Role::scenario:
    case Role::peer:
      return 'q';
    case Role::qualifier:
      if (token.term->qualifier->key == "yoy") return 'y';
      return token.in_family("growth") ? 'g' : 'q';
    case Role::conjunction:
    case Role::clause:
      return 'c';
    case Role::comma:
    case Role::colon:
      return ',';
    case Role::stop:
      return ';';
    default:
      return '?';
  }
}

char letter_of(const Token& token) {
  static const WordList above("above");
  static const WordList below("below");
  static const WordList fillers("fillers");
  if (fillers.is(token.text)) return no_letter;
  if (token.text == "(" || token.text == "[" || token.text == "（") return '(';
  if (token.text == ")" || token.text == "]" || token.text == "）") return ')';
  if (above.opens(token.text)) return 'a';
  if (below.opens(token.text)) return 'b';
  return letter_of_role(token);
}

// The text is read from `start`, so that a Korean particle is seen with the number that it closes.
std::string shape_of(std::string_view text, std::size_t start, std::string_view gap) {
  if (gap.empty()) return {};
  const auto end = static_cast<std::size_t>(gap.data() - text.data()) + gap.size();
  std::string shape;
  for (const Token& token : Lexer{BuiltInVocabulary::lexicon()}.read(text, {start, end}, {}, false).tokens) {
    if (token.text.data() >= gap.data() && letter_of(token) != no_letter) shape += letter_of(token);
  }
  return shape;
}

}  // namespace

std::string lead_shape(const Figure& figure) {
  const std::string_view lead = figure.lead_text();
  return shape_of(figure.block_text, figure.lead.end - lead.size(), lead);
}

std::string tail_shape(const Figure& figure) {
  return shape_of(figure.block_text, figure.quantity.span.start, figure.tail_text());
}

std::string without(std::string shape, std::string_view letters) {
  std::erase_if(shape, [&](char letter) { return letters.find(letter) != std::string_view::npos; });
  return shape;
}

std::string_view first_phrase(std::string_view shape) {
  return shape.substr(0, shape.find_first_of(phrase_ends));
}

std::string_view last_phrase(std::string_view shape) {
  return shape.substr(shape.find_last_of(phrase_ends) + 1);
}

bool is_hypothetical(const Figure& figure) {
  static const WordList before("hypothetical");
  static const WordList after("hypothetical_after");
  return before.found_in(figure.sentence_before()) || after.found_in(figure.sentence_after());
}

}  // namespace rl::self
