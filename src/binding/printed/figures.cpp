#include "binding/printed/figures.hpp"

#include <algorithm>
#include <cmath>

#include "binding/input.hpp"
#include "quantity/equality.hpp"

namespace rl::printed {
namespace {

bool includes(const Words& words, const Words& part) { return std::ranges::includes(words, part); }

bool has_any(const Words& words, const Words& others, const Words& excepted = {}) {
  return std::ranges::any_of(
      others, [&](const std::string& word) { return words.contains(word) && !excepted.contains(word); });
}

bool suits(const Quantity& quantity, std::string_view kind, bool is_bare) {
  const bool is_plain = quantity.kind == Kind::plain && !is_bare;
  if (kind == "price" || kind == "amount") return is_plain || quantity.kind == Kind::money;
  if (kind == "points") return quantity.kind == Kind::points;
  if (kind == "score") return is_plain || quantity.kind == Kind::multiple;
  if (kind == "rate") return is_plain || quantity.kind == Kind::percent;
  return quantity.kind == Kind::percent || (is_plain && !quantity.has_scale && quantity.decimals > 0);
}

}  // namespace

Figures::Figures(const Facts& facts, const LabelReader& reader) : facts_(facts) {
  for (FactId id = 0; id < facts.facts.size(); ++id) {
    const Fact& fact = facts.facts[id];
    if (fact.layout == nullptr || !fact.value || fact.excluded) continue;
    Figure figure{.fact = id, .row = reader.read(fact.row).words};
    figure.row.erase("scenario");
    figure.allowed = words_of((*fact.layout)["may"].text() + " scenario");
    std::vector<std::string> labels = (*fact.layout)["words"].texts();
    if (labels.empty()) labels.emplace_back();
    for (const std::string& label : labels) {
      Words& words = figure.labels.emplace_back(words_of(label));
      words.insert(figure.row.begin(), figure.row.end());
      figure.allowed.insert(words.begin(), words.end());
    }
    if (figure.labels.front().empty()) continue;
    known_.insert(figure.allowed.begin(), figure.allowed.end());
    figures_.push_back(std::move(figure));
  }
}

std::vector<Match> Figures::named(const Words& label, const Quantity& quantity,
                                  const Setting& setting) const {
  std::vector<Match> anywhere;
  std::vector<Match> in_own_section;
  if (label.empty() || !includes(known_, label)) return anywhere;
  for (const Figure& figure : figures_) {
    const Fact& fact = facts_.facts[figure.fact];
    if (fact.company != setting.company || !includes(figure.allowed, label)) continue;
    const Value& layout = *fact.layout;
    const bool is_bare =
        std::ranges::none_of(figure.labels, [&](const Words& words) { return includes(label, words); });
    if (is_bare && (!setting.headings.contains(layout["bare"].text()) || !includes(label, figure.row) ||
                    has_any(setting.headings, other_metrics_)))
      continue;
    if ((layout.has("under") && !setting.headings.contains(layout["under"].text())) ||
        has_any(setting.headings, shifts_, figure.allowed) ||
        has_any(setting.card.words, shifts_, figure.allowed))
      continue;
    if (suits(quantity, layout["kind"].text(), is_bare))
      (layout.has("under") ? in_own_section : anywhere).push_back({figure.fact, is_bare});
  }
  return in_own_section.empty() ? anywhere : in_own_section;
}

double Figures::expected(FactId id, const Quantity& quantity) const {
  const Fact& fact = facts_.facts[id];
  const double value = fact.in_base_units();
  const bool is_amount = fact.layout != nullptr && (*fact.layout)["kind"].text() == "amount";
  // A table's note of its unit is about its amounts only.
  if (!is_amount) return quantity.span.end == quantity.numeral.end ? value * quantity.scale : value;
  const bool is_scale_known = fact.scale && (quantity.scale != 1 || !quantity.currency.empty());
  if (is_scale_known || value == 0 || quantity.value() == 0) return value;
  return value * std::pow(1e3, std::round(std::log10(std::abs(quantity.value() / value)) / 3));
}

bool shows_exactly(const Quantity& quantity, double expected) {
  // Brackets round a number may be no more than brackets.
  const double shown = quantity.sign == Sign::brackets && expected > 0 ? -quantity.value() : quantity.value();
  return are_equal(shown, expected, {.step = quantity.step()});
}

bool shows(const Quantity& quantity, double expected) {
  return shows_exactly(quantity, expected) ||
         are_equal(quantity.value(), expected, {.share = default_tolerance});
}

std::string name_of(const Fact& fact) {
  const std::string& name = (*fact.layout)["name"].text();
  if (fact.row.empty()) return name;
  return (*fact.layout)["row"].text() == "{*}" ? fact.row + " " + name : name + " (" + fact.row + ")";
}

}  // namespace rl::printed
