#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "ledger/checks.hpp"
#include "ledger/formula.hpp"
#include "ledger/words.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

constexpr std::size_t furthest_line = 12;
constexpr std::size_t most_lines = 120;  // beyond which a table is a listing

enum class Form : std::uint8_t { sum, difference, ratio, product };

struct Hypothesis {
  Form form = Form::sum;
  std::span<const std::size_t> lines;
};

struct Fit {
  Form form = Form::sum;
  std::vector<std::size_t> lines;
  double factor = 1;  // a power of ten, for percentages and for scales that the cells do not show
  Lesson lesson;
};

bool is_quotient(const Figure& figure) { return figure.is(Kind::percent) || figure.is(Kind::multiple); }

// A difference takes the rest from the first, whichever sign they are shown with.
std::optional<Interval> value_at(const Sheet& sheet, const Hypothesis& hypothesis, std::size_t slot) {
  std::optional<Interval> value;
  for (const std::size_t line : hypothesis.lines) {
    const Figure* operand = sheet.at(line, slot);
    if (operand == nullptr) return std::nullopt;
    const Interval next = operand->interval();
    // A note in a cell may hide it from the table's scale.
    const bool is_sum = hypothesis.form == Form::sum || hypothesis.form == Form::difference;
    if (is_sum && operand->quantity.has_scale != sheet.first_in(line)->quantity.has_scale)
      return std::nullopt;
    if (!value) {
      value = next;
    } else if (is_sum) {
      value = hypothesis.form == Form::sum ? *value + next : *value - next;
    } else if (hypothesis.form == Form::ratio && next.low <= 0) {
      return std::nullopt;
    } else {
      value = hypothesis.form == Form::ratio ? *value / next : *value * next;
    }
  }
  return value;
}

// The formula of a line need not hold for its average or its growth.
bool is_summary(std::string_view header) {
  static const std::array lists = {listed("means"), listed("medians"), listed("changes"),
                                   listed("other_rates"), listed("weighted")};
  return names_a_total(header) ||
         std::ranges::any_of(lists, [&](const Phrases& list) { return list.found_in(header); });
}

// A formula is learnt from no fewer.
bool has_two_figures(const Sheet& sheet, std::size_t line) {
  std::size_t figures = 0;
  for (std::size_t slot = 0; slot < sheet.slots() && figures < 2; ++slot)
    figures += sheet.at(line, slot) == nullptr ? 0U : 1U;
  return figures == 2;
}

class LineFormula {
 public:
  LineFormula(const Sheet& sheet, std::size_t line, std::span<const Figure* const> samples)
      : sheet_(sheet), line_(line), samples_(samples), sample_(*samples[line]) {}

  Fit best() {
    try_runs();
    std::vector<std::size_t> near;
    const std::size_t end = std::min(sheet_.lines(), is_quotient(sample_) ? line_ + 3 : line_);
    for (std::size_t other = 0; other < end; ++other) {
      // The first line, which is often revenue, is the base of ratios far below it.
      if (other != line_ && samples_[other] != nullptr && (other == 0 || other + furthest_line >= line_))
        near.push_back(other);
    }
    for (const std::size_t a : near) {
      for (const std::size_t b : near) {
        if (a != b) try_pair({a, b});
      }
    }
    return std::move(best_);
  }

 private:
  bool is_alike(std::size_t line) const {
    return samples_[line] != nullptr && are_alike(*samples_[line], sample_);
  }

  // The lines just above, less the rates among them.
  void try_runs() {
    std::vector<std::size_t> run;
    for (std::size_t other = line_; other-- > 0 && run.size() < furthest_line;) {
      if (!is_alike(other)) continue;
      run.insert(run.begin(), other);
      if (run.size() < 3) continue;
      test({Form::sum, run});
      test({Form::difference, run});
    }
  }

  void try_pair(std::array<std::size_t, 2> lines) {
    const auto [a, b] = lines;
    if (is_alike(a) && is_alike(b) && std::max(a, b) < line_) {
      if (a < b) test({Form::sum, lines});
      test({Form::difference, lines});
    }
    if (!is_quotient(*samples_[a]) && !samples_[b]->is(Kind::percent)) test({Form::ratio, lines});
    if (a < b && b < line_ && !(samples_[a]->is(Kind::money) && samples_[b]->is(Kind::money)))
      test({Form::product, lines});
  }

  void test(const Hypothesis& hypothesis) {
    const bool is_scaled = hypothesis.form == Form::ratio || hypothesis.form == Form::product;
    double factor = is_scaled ? 0 : 1;
    Lesson lesson;
    for (std::size_t slot = 0; slot < sheet_.slots() && !lesson.is_hopeless(); ++slot) {
      const Figure* stated = sheet_.at(line_, slot);
      const auto value = stated == nullptr || !are_alike(*stated, sample_)
                             ? std::nullopt
                             : value_at(sheet_, hypothesis, slot);
      if (!value || value->value == 0 || stated->quantity.shown == 0) continue;
      if (factor == 0) factor = nearest_power_of_ten(stated->quantity.value() / value->value);
      const Interval shown = result_interval(stated->quantity);
      if (is_scaled ? magnitude(shown).overlaps(magnitude(*value * factor)) : shown.overlaps(*value)) {
        lesson.hold(slot, *stated, *value * factor);
      } else {
        lesson.broken.push_back(slot);
      }
    }
    if (lesson.held.size() < 2 || !lesson.is_better_than(best_.lesson)) return;
    best_ = {hypothesis.form, {hypothesis.lines.begin(), hypothesis.lines.end()}, factor, std::move(lesson)};
  }

  const Sheet& sheet_;
  std::size_t line_;
  std::span<const Figure* const> samples_;  // the first figure of each line
  const Figure& sample_;
  Fit best_;
};

Calculation calculation_at(const Sheet& sheet, std::size_t line, std::size_t slot, const Fit& fit,
                           bool holds) {
  constexpr std::array signs = {" + ", " - ", " / ", " * "};
  const std::string_view sign = signs.at(static_cast<std::size_t>(fit.form));
  const Figure& stated = *sheet.at(line, slot);
  Calculation calculation{
      .result = stated.index, .ground = Ground::table, .formula = joined_operands(fit.lines.size(), sign)};
  std::vector<std::string> texts;
  for (const std::size_t operand : fit.lines) {
    const Figure& figure = *sheet.at(operand, slot);
    calculation.operands.push_back(figure.as("an operand"));
    if (!holds)
      texts.push_back(
          fmt::format(fmt::runtime(figure.quantity.sign == Sign::brackets ? "({})" : "{}"), figure.text()));
  }
  if (holds) return calculation;
  const double value = value_at(sheet, {fit.form, fit.lines}, slot)->value * fit.factor;
  calculation.fault = fmt::format("{} is {}, not {}; {} other cells of the table follow this formula",
                                  join(texts, fit.form == Form::product ? " × " : sign),
                                  written_like(stated, value), stated.text(), fit.lesson.held.size());
  return calculation;
}

// An item may count the other way in one period, or count in that period alone.
bool adds_up_otherwise(const Sheet& sheet, std::size_t line, std::size_t slot, const Fit& fit) {
  if (fit.form != Form::sum && fit.form != Form::difference) return false;
  const Interval value = *value_at(sheet, {fit.form, fit.lines}, slot);
  // The share count changes from quarter to quarter.
  if (fit.form == Form::sum && sheet.at(fit.lines.front(), slot)->metric() == "eps") return true;
  const Interval gap = magnitude(sheet.at(line, slot)->interval() - value);
  for (std::size_t other = fit.lines.front() - std::min<std::size_t>(fit.lines.front(), 2); other < line;
       ++other) {
    const Figure* item = sheet.at(other, slot);
    if (item == nullptr || !are_alike(*item, *sheet.at(line, slot))) continue;
    if (gap.overlaps(magnitude(item->interval()) * (std::ranges::count(fit.lines, other) > 0 ? 2 : 1)))
      return true;
  }
  return false;
}

// As in a table in which one operand is nothing beside the other, or the same throughout.
bool repeats_an_operand(const Sheet& sheet, std::size_t line, const Fit& fit) {
  return std::ranges::any_of(fit.lines, [&](std::size_t operand) {
    const auto same = std::ranges::count_if(fit.lesson.held, [&](std::size_t slot) {
      return magnitude(sheet.at(operand, slot)->interval())
          .overlaps(magnitude(sheet.at(line, slot)->interval()));
    });
    return 2 * same > std::ssize(fit.lesson.held);
  });
}

}  // namespace

void check_table_formulas(const Sheet& sheet, Calculations& found) {
  if (sheet.slots() < 2 || sheet.lines() > most_lines) return;
  std::vector<const Figure*> samples;
  for (std::size_t line = 0; line < sheet.lines(); ++line) samples.push_back(sheet.first_in(line));
  for (std::size_t line = 0; line < sheet.lines(); ++line) {
    if (!has_two_figures(sheet, line)) continue;
    Fit fit = LineFormula(sheet, line, samples).best();
    std::erase_if(fit.lesson.broken, [&](std::size_t slot) {
      return is_summary(sheet.headers[slot]) || adds_up_otherwise(sheet, line, slot, fit);
    });
    if (!fit.lesson.is_taught() || repeats_an_operand(sheet, line, fit)) continue;
    for (const std::size_t slot : fit.lesson.held)
      found.push_back(calculation_at(sheet, line, slot, fit, true));
    for (const std::size_t slot : fit.lesson.broken)
      found.push_back(calculation_at(sheet, line, slot, fit, false));
  }
}

}  // namespace rl::ledger
