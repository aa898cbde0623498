#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ledger/checks.hpp"
#include "ledger/formula.hpp"
#include "ledger/sums.hpp"
#include "ledger/words.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

constexpr std::size_t most_parts = 40;

using Lines = std::vector<std::size_t>;
using Values = std::vector<const Figure*>;

enum class Summary : std::uint8_t { none, mean, median, weighted, other };

Summary summary_of(std::string_view label) {
  static const Phrases means = listed("means");
  static const Phrases medians = listed("medians");
  static const Phrases weighted = listed("weighted");
  if (weighted.found_in(label)) return Summary::weighted;
  if (medians.found_in(label)) return Summary::median;
  if (means.found_in(label)) return Summary::mean;
  return names_a_total(label) ? Summary::other : Summary::none;
}

Values values_in(const Sheet& sheet, const Lines& lines, std::size_t slot, std::size_t left_out = no_index) {
  Values values;
  for (const std::size_t line : lines) {
    if (line != left_out && sheet.at(line, slot) != nullptr) values.push_back(sheet.at(line, slot));
  }
  return values;
}

Interval centre_of(Parts parts, Summary summary) {
  std::vector<Interval> values;
  Interval sum;
  for (const Figure* part : parts) sum = sum + values.emplace_back(part->interval());
  return summary == Summary::median ? median(values) : sum * (1 / static_cast<double>(parts.size()));
}

// Authors leave out what is not meaningful: a negative multiple, or one many times the rest.
bool holds_without_outliers(Values parts, const Figure& stated, Summary summary) {
  const double middle = std::abs(centre_of(parts, Summary::median).value);
  std::ranges::sort(parts, {}, [](const Figure* part) { return part->quantity.value(); });
  const auto holds = [&] { return centre_of(parts, summary).overlaps(result_interval(stated.quantity)); };
  while (parts.size() > 2 && parts.back()->quantity.value() > 2 * middle) {
    parts.pop_back();
    if (holds()) return true;
  }
  std::erase_if(parts, [](const Figure* part) { return part->quantity.value() <= 0; });
  return !parts.empty() && holds();
}

Calculation centre_calculation(Parts parts, const Figure& stated, Summary summary) {
  Calculation calculation{.result = stated.index, .ground = Ground::table};
  calculation.formula = summary == Summary::median
                            ? fmt::format("median({})", joined_operands(parts.size(), ", "))
                            : fmt::format("({}) / {}", joined_operands(parts.size(), " + "), parts.size());
  for (const Figure* part : parts) calculation.operands.push_back(part->as("one of the values"));
  const Interval centre = centre_of(parts, summary);
  if (!centre.overlaps(result_interval(stated.quantity))) {
    calculation.fault =
        fmt::format("the {} of the {} values is {}, not {}", summary == Summary::median ? "median" : "mean",
                    parts.size(), written_like(stated, centre.value), stated.text());
  }
  return calculation;
}

// Over all the lines, or all but one, which is the report's subject among its peers.
void check_centre(const Sheet& sheet, std::size_t line, const Lines& lines, Summary summary,
                  Calculations& found) {
  Lesson best;
  std::size_t subject = no_index;
  Lines choices = lines;
  choices.insert(choices.begin(), no_index);
  for (const std::size_t left_out : choices) {
    Lesson lesson;
    for (std::size_t slot = 0; slot < sheet.slots() && !lesson.is_hopeless(); ++slot) {
      const Figure* stated = sheet.at(line, slot);
      const Values parts = values_in(sheet, lines, slot, left_out);
      if (stated == nullptr || parts.size() < 3 || !are_alike(*parts.front(), *stated)) continue;
      const Interval centre = centre_of(parts, summary);
      if (centre.overlaps(result_interval(stated->quantity))) {
        lesson.hold(slot, *stated, centre);
      } else if (!holds_without_outliers(parts, *stated, summary)) {
        lesson.broken.push_back(slot);
      }
    }
    if (lesson.held.size() <= best.held.size()) continue;
    best = std::move(lesson);
    subject = left_out;
  }
  // An industry's average is of more companies than the table lists.
  static const Phrases outside = listed("outside_groups");
  if (best.held.size() < 2 * best.broken.size() ||
      (!best.broken.empty() && outside.found_in(sheet.labels[line])))
    return;
  for (const Lines& slots : {best.held, best.broken}) {
    for (const std::size_t slot : slots)
      found.push_back(
          centre_calculation(values_in(sheet, lines, slot, subject), *sheet.at(line, slot), summary));
  }
}

// The one slot of percentages that make 100.
std::size_t slot_of_weights(const Sheet& sheet, const Lines& lines) {
  std::size_t found = no_index;
  for (std::size_t slot = 0; slot < sheet.slots(); ++slot) {
    const Values weights = values_in(sheet, lines, slot);
    double sum = 0;
    for (const Figure* weight : weights)
      sum += weight->is(Kind::percent) && !weight->is_signed() ? weight->quantity.shown : 1000;
    if (weights.size() != lines.size() || std::abs(sum - 100) > 1.5) continue;
    if (found != no_index) return no_index;
    found = slot;
  }
  return found;
}

std::optional<Calculation> weighted_mean(Parts parts, Parts weights, const Figure& stated) {
  Calculation calculation{.result = stated.index, .ground = Ground::table};
  std::vector<std::string> terms;
  std::vector<std::string> texts;
  Interval mean;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Quantity& weight = weights[index]->quantity;
    if (!are_alike(*parts[index], stated)) return std::nullopt;
    // Weights are chosen, so only thirds and the like are rounded.
    const bool is_round = std::fmod(weight.shown, 5) == 0;
    mean = mean + parts[index]->interval() *
                      (is_round ? Interval::exactly(weight.shown) : interval_of(weight)) * 0.01;
    terms.push_back(fmt::format("x{} * x{}", 2 * index + 1, 2 * index + 2));
    texts.push_back(fmt::format("{} × {}", weights[index]->text(), parts[index]->text()));
    calculation.operands.push_back(weights[index]->as("a weight"));
    calculation.operands.push_back(parts[index]->as("its value"));
  }
  calculation.formula = fmt::format("({}) / 100", join(terms, " + "));
  if (mean.overlaps(result_interval(stated.quantity))) return calculation;
  if (std::abs(stated.quantity.value() - mean.value) > std::abs(mean.value) / 2) return std::nullopt;
  calculation.fault = fmt::format("{} is {}, not the weighted {}", join(texts, " + "),
                                  written_like(stated, mean.value), stated.text());
  return calculation;
}

void check_weighted(const Sheet& sheet, std::size_t line, const Lines& lines, Calculations& found) {
  const std::size_t weights = slot_of_weights(sheet, lines);
  for (std::size_t slot = 0; slot < sheet.slots() && weights != no_index; ++slot) {
    const Figure* stated = sheet.at(line, slot);
    const Values parts = values_in(sheet, lines, slot);
    if (slot == weights || stated == nullptr || parts.size() != lines.size()) continue;
    // The column may hold each value's contribution.
    if (adds_up(parts, *stated)) {
      found.push_back(sum_of(parts, *stated));
    } else if (auto mean = weighted_mean(parts, values_in(sheet, lines, weights), *stated)) {
      found.push_back(std::move(*mean));
    }
  }
}

}  // namespace

void check_table_summaries(const Sheet& sheet, Calculations& found) {
  Lines lines;
  bool is_closed = false;
  for (std::size_t line = 0; line < sheet.lines(); ++line) {
    if (sheet.first_in(line) == nullptr) continue;
    const Summary summary = summary_of(sheet.labels[line]);
    if (summary == Summary::none) {
      if (is_closed) lines.clear();
      lines.push_back(line);
    } else if (lines.size() > 1 && lines.size() <= most_parts) {
      if (summary == Summary::weighted) check_weighted(sheet, line, lines, found);
      if (summary == Summary::mean || summary == Summary::median)
        check_centre(sheet, line, lines, summary, found);
    }
    is_closed = summary != Summary::none;
  }
}

}  // namespace rl::ledger
