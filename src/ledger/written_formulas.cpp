#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "ledger/checks.hpp"
#include "ledger/expression.hpp"
#include "ledger/words.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

using enum SymbolKind;

constexpr std::size_t most_symbols = 120;
constexpr std::size_t longest_label = 4;  // words

template <class Predicate>
bool any_operand(Symbols symbols, Predicate predicate) {
  return std::ranges::any_of(
      symbols, [&](const Symbol& symbol) { return symbol.kind == number && predicate(*symbol.figure); });
}

bool has(Symbols symbols, SymbolKind kind) {
  return std::ranges::find(symbols, kind, &Symbol::kind) != symbols.end();
}

// The symbols before `end`, back to punctuation or a bracket that is still open.
Symbols clause_before(Symbols symbols, std::size_t end) {
  std::size_t start = end;
  for (int depth = 0; start > 0; --start) {
    const SymbolKind kind = symbols[start - 1].kind;
    if (end - start > most_symbols) return {};
    depth += kind == close ? 1 : (kind == open ? -1 : 0);
    if (kind == stop || kind == equals || depth < 0) break;
  }
  return symbols.subspan(start, end - start);
}

Symbols clause_after(Symbols symbols, std::size_t start) {
  std::size_t end = start;
  for (int depth = 0; end < symbols.size(); ++end) {
    const SymbolKind kind = symbols[end].kind;
    if (end - start > most_symbols) return {};
    depth += kind == open ? 1 : (kind == close ? -1 : 0);
    if (kind == stop || kind == equals || depth < 0) break;
  }
  return symbols.subspan(start, end - start);
}

// Less the prose that leads up to the formula, which may have numbers and dashes of its own.
Symbols without_preamble(Symbols clause) {
  std::size_t start = 0;
  std::size_t words = 0;
  bool after_number = false;
  for (std::size_t at = 0; at < clause.size(); ++at) {
    const Symbol& symbol = clause[at];
    if (symbol.kind == dash && !after_number) {
      start = at + 1;
    } else if (symbol.is_operator()) {
      break;
    } else if (symbol.kind == number) {
      if (after_number && words >= 2) start = at;
      after_number = true;
    }
    words = symbol.kind == word ? words + 1 : 0;
  }
  return clause.subspan(start);
}

// Many words in a row are prose, in which "plus" and a dash need not be operators.
bool has_only_labels(Symbols formula) {
  std::size_t words = 0;
  bool has_begun = false;
  for (const Symbol& symbol : formula) {
    has_begun |= symbol.kind == number;
    words = symbol.kind == word && has_begun ? words + 1 : 0;
    if (words > longest_label) return false;
  }
  return true;
}

// Whether a rate is added or subtracted by itself, outside any brackets.
bool adds_a_rate(Symbols formula) {
  int depth = 0;
  bool is_alone = true;  // in its term, so far
  bool has_rate = false;
  for (const Symbol& symbol : formula) {
    depth += int{symbol.kind == open} - int{symbol.kind == close};
    if (depth > 0) continue;
    if (symbol.kind == number) has_rate = symbol.figure->is_rate();
    if (symbol.kind == times || symbol.kind == divide) is_alone = false;
    if (symbol.kind != plus && symbol.kind != minus && symbol.kind != dash) continue;
    if (is_alone && has_rate) return true;
    is_alone = true;
    has_rate = false;
  }
  return is_alone && has_rate;
}

// "40% + 7% = 27%" is a blend, and "$2.00 + $0.50 = $103M" is what those come to for all shares.
bool is_no_sum(Symbols formula, const Figure& result) {
  const double stated = result.quantity.value();
  if (!result.is_rate())
    return result.quantity.scale > 1 &&
           !any_operand(formula, [](const Figure& figure) { return figure.quantity.scale > 1; });
  return !has(formula, minus) && !has(formula, dash) &&
         any_operand(formula, [&](const Figure& figure) { return figure.quantity.value() > stated; }) &&
         any_operand(formula, [&](const Figure& figure) { return figure.quantity.value() < stated; });
}

// The result is of another unit than the formula gives, or its words name a further step.
bool has_unwritten_step(Symbols formula, const Figure& result) {
  static const Phrases adjustments = listed("adjustments");
  static const Phrases per_share = listed("per_share");
  const std::string_view note = bare(first_bytes(result.tail_text(), 32));
  if (adjustments.opens(note) && !note.starts_with("net") && !note.starts_with("discount rate")) return true;
  if (has(formula, divide)) return false;
  const auto is_money = [](const Figure& figure) { return figure.is(Kind::money); };
  const auto is_total = [](const Figure& figure) { return figure.quantity.scale >= 1e6; };
  const auto is_foreign = [&](const Figure& figure) {
    return is_money(figure) && !are_alike(figure, result);
  };
  if (result.is_rate()) return any_operand(formula, is_money);
  const bool has_rate_of_exchange = any_operand(
      formula, [](const Figure& figure) { return figure.is(Kind::plain) && figure.quantity.decimals > 0; });
  return (per_share.found_in(first_bytes(result.tail_text(), 12)) && any_operand(formula, is_total)) ||
         (is_money(result) && any_operand(formula, is_foreign) && !has_rate_of_exchange);
}

// "$100 + 10%" and "12/5/3" mean something other than they say, and "60 * 60 = 1 hour" has units unread.
bool is_plain_arithmetic(Symbols formula, const Figure& result) {
  const auto is_money = [](const Figure& figure) { return figure.is(Kind::money); };
  const auto has_unit = [](const Figure& figure) {
    return !figure.is(Kind::plain) && !figure.is(Kind::count);
  };
  const bool only_adds = !has(formula, times) && !has(formula, divide);
  if ((result.is(Kind::money) || result.is(Kind::multiple)) && adds_a_rate(formula)) return false;
  if ((only_adds && is_no_sum(formula, result)) || has_unwritten_step(formula, result)) return false;
  if (std::ranges::count(formula, divide, &Symbol::kind) > 1 && !has(formula, open) &&
      !any_operand(formula, is_money))
    return false;
  if (any_operand(formula, has_unit) || has_unit(result)) return true;
  const bool has_decimals =
      any_operand(formula, [](const Figure& figure) { return figure.quantity.decimals > 0; });
  const bool is_tex = contains(result.sentence_before(), "\\frac");
  return has_decimals || is_tex || (only_adds && bare(result.tail_text()).empty());
}

bool matches(Interval value, Symbols formula, const Figure& result) {
  const Interval stated = result_interval(result.quantity);
  const auto holds = [&](Interval candidate) {
    return stated.overlaps(candidate) || (!result.is_signed() && stated.overlaps(-candidate));
  };
  if (holds(value)) return true;
  if (result.is_rate() || any_operand(formula, std::mem_fn(&Figure::is_rate))) {
    if (holds(value * 100) || holds(value * 0.01)) return true;
    if (result.is_rate() && has(formula, divide) && holds((value - Interval::exactly(1)) * 100)) return true;
  }
  // A scale that only one side shows is understood on the other.
  const bool is_scaled = any_operand(formula, [](const Figure& figure) { return figure.quantity.scale > 1; });
  const bool is_in_pence = result.is(Kind::money) && result.quantity.scale < 1;
  const bool is_partly_scaled = is_scaled && any_operand(formula, [](const Figure& figure) {
                                  return figure.quantity.scale == 1 && figure.is(Kind::plain);
                                });
  // TeX sets a scale as text, which is not read.
  const bool is_hidden =
      contains(result.sentence_before(), "\\text") || contains(result.tail_text(), "\\text");
  if ((is_scaled == (result.quantity.scale > 1) && !is_partly_scaled && !is_in_pence && !is_hidden) ||
      value.value == 0 || stated.value == 0)
    return false;
  return holds(value * nearest_power_of_ten(stated.value / value.value));
}

bool holds_somehow(Symbols formula, const Figure& result) {
  for (const bool left_to_right : {false, true}) {
    const auto value = evaluate(formula, {.left_to_right = left_to_right});
    if (value && matches(*value, formula, result)) return true;
  }
  // "1.2 + 3.4B" shares one scale.
  const bool is_mixed = any_operand(
      formula, [](const Figure& figure) { return figure.quantity.scale == 1 && !figure.is_rate(); });
  const auto digits = is_mixed && !has(formula, times) ? evaluate(formula, {.scaled = false}) : std::nullopt;
  return digits && matches(*digits * result.quantity.scale, formula, result);
}

double on_scale_of(const Figure& result, double value) {
  const double stated = std::abs(result.quantity.value());
  if (result.is_rate() && std::abs(std::abs(value) * 100 - stated) < std::abs(std::abs(value) - stated) * 10)
    return value * 100;
  return value;
}

Calculation calculation_of(Symbols formula, const Figure& result) {
  Expression expression = *expression_of(formula);
  Calculation calculation{.result = result.index, .formula = std::move(expression.formula)};
  for (const Figure* operand : expression.operands) calculation.operands.push_back(operand->as("an operand"));
  return calculation;
}

// "ROIC 28.9% = 15/15" awards points.
bool is_score(Symbols formula) {
  return !has(formula, plus) && !has(formula, times) && has(formula, divide) &&
         !any_operand(formula, [](const Figure& figure) {
           return figure.quantity.span != figure.quantity.numeral || figure.quantity.decimals > 0;
         });
}

void judge(const Figures& figures, Symbols formula, const Figure& result, Calculations& found) {
  if (std::ranges::none_of(formula, &Symbol::is_operator) || !has_only_labels(formula)) return;
  const auto value = evaluate(formula, {});
  if (!value) return;
  Calculation calculation = calculation_of(formula, result);
  if (holds_somehow(formula, result)) {
    found.push_back(std::move(calculation));
    return;
  }
  if (!is_plain_arithmetic(formula, result)) return;
  // A dash may only set a numbered label off from the formula.
  const auto first_operator = std::ranges::find_if(formula, &Symbol::is_operator);
  if (first_operator->kind == dash && holds_somehow({first_operator + 1, formula.end()}, result)) return;

  while (formula.front().kind == word) formula = formula.subspan(1);
  while (formula.back().kind == word) formula = formula.first(formula.size() - 1);
  const Figure& first = *std::ranges::find(formula, number, &Symbol::kind)->figure;
  const bool is_about_money = result.is(Kind::money);
  if (!is_about_money && is_cited(figures.document, *std::min(&first, &result), *std::max(&first, &result)))
    return;
  const TextSpan span{formula.front().span.start, formula.back().span.end};
  const bool is_scaled = any_operand(formula, [](const Figure& figure) { return figure.quantity.scale > 1; });
  const double scale = is_scaled ? 1 : std::max(result.quantity.scale, 1.0);
  const bool shares_scale = std::abs(value->value) * 100 < std::abs(result.quantity.value());
  calculation.fault = fmt::format(
      "{} is {}, not {}", span.of(result.block_text),
      written_like(result, on_scale_of(result, value->value * (shares_scale ? scale : 1))), result.text());
  found.push_back(std::move(calculation));
}

// The clause's number, if it opens with one that is not the start of a further formula.
const Figure* lone_number(Symbols clause) {
  const auto first = std::ranges::find_if(clause, [](const Symbol& symbol) { return symbol.kind != word; });
  if (first == clause.end() || first->kind != number || first - clause.begin() > 2) return nullptr;
  const auto next =
      std::find_if(first + 1, clause.end(), [](const Symbol& symbol) { return symbol.kind != word; });
  const bool goes_on = next != clause.end() && (next->is_operator() || next->kind == foreign);
  return goes_on && next - first <= static_cast<std::ptrdiff_t>(longest_label) ? nullptr : first->figure;
}

void check_equations(const Figures& figures, FigureSpan sentence, Calculations& found) {
  const std::vector<Symbol> symbols = read_symbols(sentence);
  const auto equals_at = [&](const Symbol* symbol) {
    return symbol != symbols.data() + symbols.size() && symbol->kind == equals;
  };
  for (std::size_t at = 1; at < symbols.size(); ++at) {
    if (symbols[at].kind != equals) continue;
    const Symbols left = clause_before(symbols, at);
    const Symbols right = clause_after(symbols, at + 1);
    if (left.empty() || right.empty()) continue;
    if (const Figure* result = lone_number(right)) {
      Figure rounded = *result;
      if (symbols[at].span.of(result->block_text) != "=") rounded.quantity.bound = Bound::about;
      const Symbols formula = without_preamble(left);
      const bool holds = holds_somehow(formula, rounded);
      // In "at 8x EBIT of $55M + $30M" the prose is part of the formula.
      const auto is_multiple = [](const Figure& figure) { return figure.is(Kind::multiple); };
      if (holds || !any_operand(left.first(left.size() - formula.size()), is_multiple))
        judge(figures, formula, holds ? rounded : *result, found);
    } else if (left.back().kind == number && std::ranges::none_of(left, &Symbol::is_operator) &&
               !has(left, foreign) && !equals_at(right.data() + right.size()) && !is_score(right)) {
      judge(figures, right, *left.back().figure, found);
    }
  }
}

// "$100 ($4.00 × 25x)": a price with its working in brackets.
void check_working(const Figures& figures, FigureSpan three, Calculations& found) {
  const Figure& result = three[0];
  if (!result.is(Kind::money) || !result.is_point() || !trim(result.tail_text()).starts_with('(')) return;
  const std::string_view rest = three[2].tail_text();
  const bool is_priced = (three[1].is(Kind::money) && three[2].is(Kind::multiple)) ||
                         (three[1].is(Kind::multiple) && three[2].is(Kind::money));
  if (!is_priced || !contains(rest, ")") || three[1].quantity.scale != result.quantity.scale ||
      three[2].quantity.scale != result.quantity.scale)
    return;
  const std::vector<Symbol> symbols = read_symbols(three.subspan(1));
  const Symbols formula = clause_after(symbols, 1);
  const bool is_closed = formula.size() + 1 < symbols.size() && symbols[formula.size() + 1].kind == close;
  static const Phrases adjustments = listed("adjustments");
  if (is_closed && has(formula, times) && !adjustments.found_in(rest.substr(0, rest.find(')'))))
    judge(figures, formula, result, found);
}

}  // namespace

void check_formulas(const Figures& figures, Calculations& found) {
  const FigureSpan all = figures.all();
  for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
    while (end < all.size() && all[end].shares_sentence(all[first])) ++end;
    const FigureSpan sentence = all.subspan(first, end - first);
    if (sentence.size() < 3) continue;
    const std::string_view text = all[first].reading->sentence.of(all[first].block_text);
    if (contains(text, "=") || contains(text, "≈") || contains(text, "≒") || contains(text, "\\approx"))
      check_equations(figures, sentence, found);
    for (std::size_t at = 0; at + 3 <= sentence.size(); ++at)
      check_working(figures, sentence.subspan(at, 3), found);
  }
}

}  // namespace rl::ledger
