#include "rules/self/expression.hpp"

#include <algorithm>

#include "rules/self/words.hpp"
#include "text/strings.hpp"

namespace rl::self {
namespace {

using enum SymbolKind;

SymbolKind kind_of_sign(char32_t code) {
  const auto among = [&](std::u32string_view codes) { return codes.find(code) != std::u32string_view::npos; };
  if (among(U"+＋")) return plus;
  if (among(U"−")) return minus;
  if (among(U"-–")) return dash;
  if (among(U"×*✕✖∗")) return times;
  if (among(U"/÷")) return divide;
  if (among(U"([（")) return open;
  if (among(U")]）")) return close;
  if (among(U"=≈≒＝")) return equals;
  if (among(U",;:|—→⇒•·\n")) return stop;
  return among(U"^√²³±Σ∑<>≤≥!%") ? foreign : word;
}

SymbolKind kind_of_word(std::string_view text) {
  static const Phrases plus_words = listed("plus");
  static const Phrases minus_words = listed("minus");
  static const Phrases times_words = listed("times");
  static const Phrases divide_words = listed("divided");
  if (plus_words.is(text)) return plus;
  if (minus_words.is(text)) return minus;
  if (times_words.is(text)) return times;
  if (divide_words.is(text)) return divide;
  return std::ranges::all_of(text, is_digit) ? foreign : word;
}

// The hyphen of "cash-rich" and the slash of "$4/share" are parts of words.
bool joins_words(std::string_view text, std::size_t at) {
  const auto is_word_part = [](char32_t code) {
    return code < 0x80 ? is_alnum(static_cast<char>(code)) : is_hangul(code);
  };
  return is_word_part(character_at(text, at + 1).code) &&
         (text[at] == '/' || (text[at] == '-' && is_word_part(character_before(text, at).code)));
}

// Words are the sentence's own tokens. Signs are taken from the text, since most of them make no token.
void add_gap(const Figure& figure, TextSpan gap, std::span<const Token> tokens,
             std::vector<Symbol>& symbols) {
  const std::string_view text = figure.block_text.substr(gap.start, gap.size());
  for (std::size_t at = 0; at < text.size();) {
    while (!tokens.empty() && tokens.front().text.data() < &text[at]) tokens = tokens.subspan(1);
    const bool is_word =
        !tokens.empty() && tokens.front().text.data() == &text[at] && !bare(tokens.front().text).empty();
    const Character next = character_at(text, at);
    const std::size_t size = is_word ? tokens.front().text.size() : next.size;
    const SymbolKind kind = is_word ? kind_of_word(tokens.front().text) : kind_of_sign(next.code);
    const bool is_aside = is_word && tokens.front().is(Role::tag) && kind_of_sign(next.code) == open;
    if (is_word ? !is_aside : kind != word && !joins_words(text, at))
      symbols.push_back({kind, {gap.start + at, gap.start + at + size}});
    at += size;
  }
}

void add_figure(const Figure& figure, std::vector<Symbol>& symbols) {
  const TextSpan span = figure.quantity.span;
  const bool follows_operand =
      !symbols.empty() && (symbols.back().kind == number || symbols.back().kind == close);
  const bool is_joined = follows_operand && figure.is_signed();
  if (is_joined) symbols.push_back({figure.quantity.negative() ? minus : plus, {span.start, span.start}});
  const bool is_subtracted = figure.lead_text() == " - " || figure.tail_text() == " - " ||
                             figure.lead_text() == " – " || figure.tail_text() == " – ";
  const bool is_plain = (figure.is_point() || is_subtracted) && figure.quantity.sign != Sign::brackets;
  symbols.push_back({is_plain ? number : foreign, span, &figure, is_joined});
  // In "0.5×(3 + 4)" and "4× $5" the sign that looks like a unit is an operator.
  const bool has_cross = figure.text().ends_with("×") || figure.text().ends_with('x');
  const bool is_multiplier =
      figure.tail_text().starts_with('(') || (figure.tail_text() == " " && figure.text().ends_with("×"));
  if (has_cross && is_multiplier) symbols.push_back({times, {span.end, span.end}});
}

// Brackets are an aside if they hold no number, or follow a number or word with no operator between.
void drop_asides(std::vector<Symbol>& symbols) {
  struct Group {
    std::size_t start = 0;
    bool has_number = false;
    bool has_equals = false;
  };
  std::vector<Symbol> kept;
  std::vector<Group> groups;
  for (const Symbol& symbol : symbols) {
    if (symbol.kind == open) groups.push_back({kept.size()});
    kept.push_back(symbol);
    if (groups.empty()) continue;
    groups.back().has_number |= symbol.kind == number;
    groups.back().has_equals |= symbol.kind == equals;
    if (symbol.kind != close) continue;
    const Group group = groups.back();
    groups.pop_back();
    const bool annotates = group.start > 0 && kept[group.start - 1].kind == number;
    if (!group.has_equals && (annotates || !group.has_number)) {
      kept.resize(group.start);
    } else if (!groups.empty()) {
      groups.back().has_number = true;
      groups.back().has_equals |= group.has_equals;
    }
  }
  symbols = std::move(kept);
}

class Evaluator {
 public:
  Evaluator(Symbols symbols, Evaluation how) : symbols_(symbols), how_(how) {}

  std::optional<Interval> whole() {
    const Interval value = sum();
    return failed_ || peek() != stop || !symbols_.empty() ? std::nullopt : std::optional(value);
  }

 private:
  SymbolKind peek() {
    while (!symbols_.empty() && symbols_.front().kind == word) symbols_ = symbols_.subspan(1);
    return symbols_.empty() ? stop : symbols_.front().kind;
  }

  bool take(SymbolKind kind) {
    if (peek() != kind) return false;
    symbols_ = symbols_.subspan(1);
    return true;
  }

  Interval value_of(const Symbol& symbol) const {
    const Quantity& quantity = symbol.figure->quantity;
    const bool is_constant = quantity.span == quantity.numeral && quantity.decimals == 0 &&
                             (quantity.shown == 1 || quantity.shown == 100);
    Interval value = is_constant ? Interval::exactly(quantity.value()) : interval_of(quantity);
    if (symbol.sign_is_operator && quantity.negative()) value = -value;
    if (quantity.kind == Kind::percent || quantity.kind == Kind::points) return value * 0.01;
    return how_.scaled ? value : value * (1 / quantity.scale);
  }

  Interval operand() {
    if (take(open)) {
      const Interval value = sum();
      failed_ |= !take(close);
      return value;
    }
    if (peek() != number) {
      failed_ = true;
      return {};
    }
    const Interval value = value_of(symbols_.front());
    take(number);
    return value;
  }

  Interval product(Interval value) {
    while (peek() == times || peek() == divide) {
      value = take(times) ? value * operand() : (take(divide), value / operand());
    }
    return value;
  }

  Interval sum() {
    Interval value = product(operand());
    for (SymbolKind kind = peek(); kind == plus || kind == minus || kind == dash; kind = peek()) {
      take(kind);
      const Interval term = how_.left_to_right ? operand() : product(operand());
      value = product(kind == plus ? value + term : value - term);
    }
    return value;
  }

  Symbols symbols_;
  Evaluation how_;
  bool failed_ = false;
};

}  // namespace

std::vector<Symbol> read_symbols(FigureSpan sentence) {
  const std::span<const Token> tokens = sentence.front().claim->reading->words->tokens;
  std::vector<Symbol> symbols;
  for (const Figure& figure : sentence) {
    const Token* previous = &figure == sentence.data() ? tokens.data() : (&figure)[-1].claim->reading->token;
    add_gap(figure, figure.lead, {previous, figure.claim->reading->token}, symbols);
    add_figure(figure, symbols);
  }
  add_gap(sentence.back(), sentence.back().tail, tokens, symbols);
  drop_asides(symbols);
  return symbols;
}

std::optional<Interval> evaluate(Symbols symbols, Evaluation how) { return Evaluator(symbols, how).whole(); }

}  // namespace rl::self
