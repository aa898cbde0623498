#include "ledger/formula.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "text/decimal.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

constexpr int deepest_nesting = 64;

bool is_in_name(char c) { return is_alnum(c) || !is_ascii(c) || contains("_.!$", {&c, 1}); }

}  // namespace

class Formula::Parser {
 public:
  Parser(Formula& formula, std::string_view where) : formula_(formula), text_(formula.text_), where_(where) {}

  void whole() {
    sum();
    if (skip_spaces() < text_.size()) fail("an operator");
  }

 private:
  [[noreturn]] void fail(std::string_view wanted) const {
    const std::string place =
        at_ < text_.size() ? fmt::format("before \"{}\"", first_bytes(text_.substr(at_), 20)) : "at its end";
    throw Error(where_, fmt::format("the formula \"{}\" needs {} {}", first_bytes(text_, 80), wanted, place),
                "write it with names, numbers, + - * / ^ and brackets");
  }

  std::size_t skip_spaces() {
    while (at_ < text_.size() && is_space(text_[at_])) ++at_;
    return at_;
  }

  bool take(char c) {
    if (skip_spaces() == text_.size() || text_[at_] != c) return false;
    ++at_;
    return true;
  }

  void close() {
    if (!take(')')) fail("a closing bracket");
  }

  void emit(Operation operation, std::size_t index = 0) {
    formula_.steps_.push_back({.operation = operation, .index = index});
  }

  void sum() {
    product();
    for (bool adds = take('+'); adds || take('-'); adds = take('+')) {
      product();
      emit(adds ? Operation::add : Operation::subtract);
    }
  }

  void product() {
    factor();
    for (bool multiplies = take('*'); multiplies || take('/'); multiplies = take('*')) {
      factor();
      emit(multiplies ? Operation::multiply : Operation::divide);
    }
  }

  void factor() {
    if (depth_++ > deepest_nesting) fail(fmt::format("at most {} levels of brackets", deepest_nesting));
    if (take('-')) {
      factor();
      emit(Operation::negate);
    } else {
      operand();
      if (take('^')) {
        factor();
        emit(Operation::raise);
      }
    }
    --depth_;
  }

  void operand() {
    const std::size_t start = skip_spaces();
    if (take('(')) {
      sum();
      close();
    } else if (take('{')) {
      at_ = std::min(text_.find('}', at_), text_.size());
      if (!take('}')) fail("a closing brace");
      add_name(trim(text_.substr(start + 1, at_ - start - 2)), {start, at_});
    } else if (!constant()) {
      while (at_ < text_.size() && is_in_name(text_[at_])) ++at_;
      const TextSpan span{start, at_};
      if (span.empty()) fail("a name or a number");
      if (!call(span.of(text_))) add_name(span.of(text_), span);
    }
  }

  // Digits that run on into letters are a name: "52w_high".
  bool constant() {
    if (at_ == text_.size() || (!is_digit(text_[at_]) && text_[at_] != '.')) return false;
    double value = 0;
    const char* end = text_.data() + text_.size();
    const auto [rest, error] = read_decimal(text_.data() + at_, end, value);
    if (error != std::errc() || (rest != end && is_in_name(*rest))) return false;
    at_ = static_cast<std::size_t>(rest - text_.data());
    formula_.steps_.push_back({.constant = value});
    return true;
  }

  bool call(std::string_view function) {
    if ((function != "abs" && function != "median") || !take('(')) return false;
    std::size_t count = 1;
    for (sum(); function == "median" && take(','); ++count) sum();
    close();
    emit(function == "abs" ? Operation::abs : Operation::median, count);
    return true;
  }

  void add_name(std::string_view name, TextSpan span) {
    std::vector<std::string>& names = formula_.names_;
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (index == names.size()) names.emplace_back(name);
    formula_.steps_.push_back({.operation = Operation::name, .index = index, .span = span});
  }

  Formula& formula_;
  std::string_view text_;
  std::string_view where_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

Formula::Formula(std::string_view text, std::string_view where) : text_(text) {
  Parser(*this, where).whole();
}

std::vector<double> Formula::constants() const {
  std::vector<double> constants;
  for (const Step& step : steps_) {
    if (step.operation == Operation::constant) constants.push_back(step.constant);
  }
  return constants;
}

std::optional<Interval> Formula::evaluate(std::span<const Interval> values) const {
  if (values.size() != names_.size()) return std::nullopt;
  std::vector<Interval> stack;
  stack.reserve(steps_.size());
  const auto pop = [&] {
    const Interval top = stack.back();
    stack.pop_back();
    return top;
  };
  for (const Step& step : steps_) {
    using enum Operation;
    const bool is_binary = step.operation >= add && step.operation <= raise;
    const Interval right = is_binary ? pop() : Interval();
    std::optional<Interval> result;
    switch (step.operation) {
      case constant:
        result = Interval::exactly(step.constant);
        break;
      case name:
        result = values[step.index];
        break;
      case add:
        result = pop() + right;
        break;
      case subtract:
        result = pop() - right;
        break;
      case multiply:
        result = pop() * right;
        break;
      case divide:
        if (right.low > 0 || right.high < 0) result = pop() / right;
        break;
      case raise:
        result = power(pop(), right);
        break;
      case negate:
        result = -pop();
        break;
      case abs:
        result = magnitude(pop());
        break;
      case median:
        result = ledger::median(std::span(stack).last(step.index));
        stack.resize(stack.size() - step.index);
        break;
    }
    if (!result || !std::isfinite(result->low) || !std::isfinite(result->high)) return std::nullopt;
    stack.push_back(*result);
  }
  return stack.back();
}

std::optional<double> Formula::evaluate(std::span<const double> values) const {
  std::vector<Interval> points(values.size());
  std::ranges::transform(values, points.begin(), Interval::exactly);
  const auto result = evaluate(std::span<const Interval>(points));
  return result ? std::optional(result->value) : std::nullopt;
}

std::string Formula::written_with(std::span<const std::string> texts) const {
  std::string written;
  std::size_t copied = 0;
  for (const Step& step : steps_) {
    if (step.operation != Operation::name) continue;
    written.append(text_, copied, step.span.start - copied).append(texts[step.index]);
    copied = step.span.end;
  }
  return written.append(text_, copied);
}

std::optional<Interval> power(Interval base, Interval exponent) {
  const bool is_whole = exponent.low == exponent.high && exponent.value == std::round(exponent.value);
  const bool spans_zero = base.low <= 0 && base.high >= 0;
  if ((base.low < 0 && !is_whole) || (spans_zero && exponent.low < 0)) return std::nullopt;
  const auto [low, high] =
      std::minmax({std::pow(base.low, exponent.low), std::pow(base.low, exponent.high),
                   std::pow(base.high, exponent.low), std::pow(base.high, exponent.high)});
  return Interval{std::pow(base.value, exponent.value), spans_zero ? std::min(low, 0.0) : low, high};
}

Interval median(std::span<const Interval> values) {
  const auto middle = [&](double Interval::* end) {
    std::vector<double> sorted;
    for (const Interval& value : values) sorted.push_back(value.*end);
    std::ranges::sort(sorted);
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
  };
  return {middle(&Interval::value), middle(&Interval::low), middle(&Interval::high)};
}

}  // namespace rl::ledger
