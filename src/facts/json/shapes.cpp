#include "facts/json/shapes.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl::json {
namespace {

bool is_in_vocabulary(const Cell& cell) { return BuiltInVocabulary::lexicon().knows(cell.key); }

bool may_be_ticker(const Cell& cell) {
  return has_shape_of_ticker(cell.key) && cell.name->metric == nullptr && !cell.name->when;
}

bool repeats_ticker(const Cell& cell) {
  return !cell.key.empty() &&
         ((*cell.value)["symbol"].text() == cell.key || (*cell.value)["ticker"].text() == cell.key);
}

// Capitals are as often a metric's or a region's: {"EPS": {…}}, {"US": 4, "EMEA": 2}.
bool is_surely_ticker(const Cell& cell, bool all_may_be, Names& names) {
  const Value& value = *cell.value;
  const Name& name = *cell.name;
  if (name.when || name.is_heading || name.is_part || name.is_bookkeeping || name.says != Says::nothing)
    return false;
  const auto is_module = [](const Member& member) { return member.value.has("maxAge"); };
  if (value.has("maxAge") || std::ranges::any_of(value.members(), is_module))
    return !is_in_vocabulary(cell) && has_shape_of_ticker(to_upper(cell.key));
  if (!has_shape_of_ticker(cell.key)) return false;

  if (is_in_vocabulary(cell) || value.has("value")) return false;
  const auto holds_figures = [&](const Member& member) {
    const Name& inner = names[member.key];
    return inner.metric != nullptr || inner.is_heading || (inner.when && !is_scalar(member.value));
  };
  return all_may_be || std::ranges::any_of(value.members(), holds_figures) ||
         (!value.items().empty() && value.items().front().is_object());
}

}  // namespace

bool is_sequence(const Value& value) {
  const auto is_index = [](const Member& member) {
    return !member.key.empty() && member.key.size() <= 3 && std::ranges::all_of(member.key, is_digit);
  };
  return value.is_array() || (value.has("0") && std::ranges::all_of(value.members(), is_index));
}

std::vector<Element> elements_of(const Value& sequence, const std::string& path) {
  std::vector<Element> elements;
  for (const Value& item : sequence.items())
    elements.push_back({&item, path_of(path, elements.size(), item)});
  for (const Member& member : sequence.members())
    elements.push_back({&member.value, path_of(path, member.key)});
  return elements;
}

bool is_entry(const Value& object, const Place& place) {
  bool has_value = false;
  for (const Member& member : object.members()) {
    const Field field = field_named(member.key, Level::entry);
    if (!is_scalar(member.value) && field != Field::sources && field != Field::names) return false;
    has_value |= field == Field::value && !place.in_list;
    has_value |= field == Field::grade && member.value.text() == "D" && !place.in_list;
    if (field == Field::grade || field == Field::tag || field == Field::sources)
      has_value |= object.has("value");
  }
  return has_value && place.provider == nullptr;
}

std::vector<std::string> levels_of(std::string_view key) {
  std::vector<std::string> levels;
  if (!key.starts_with('(') || !key.ends_with(')')) return levels;
  const std::vector<std::string_view> pieces = split(key, '\'');
  for (std::size_t at = 1; at + 1 < pieces.size() && levels.size() < 4; at += 2)
    levels.emplace_back(pieces[at]);
  return levels;
}

std::vector<bool> find_tickers(std::span<const Cell> cells, const Place& place, std::string_view subject,
                               Names& names) {
  const bool all_may_be =
      !place.steps.empty() && cells.size() > 1 && std::ranges::all_of(cells, may_be_ticker);
  // Among one company's own figures, capitals name a segment or a method.
  const bool has_own_figures = std::ranges::any_of(
      cells, [](const Cell& cell) { return cell.name->metric != nullptr && cell.value->is_number(); });
  const bool lists_companies = place.among_peers || std::ranges::count(cells, subject, &Cell::key) > 0 ||
                               (subject.empty() && !has_own_figures &&
                                (place.steps.empty() || !place.steps.back().name->holds_segments));
  std::vector<bool> tickers;
  for (const Cell& cell : cells)
    tickers.push_back(repeats_ticker(cell) || (lists_companies && is_surely_ticker(cell, all_may_be, names)));
  if (std::ranges::count(tickers, true) == 0) return tickers;
  // Beside sure ones, so is a ticker that is also a word: NOW, ALL.
  for (std::size_t at = 0; at < cells.size(); ++at)
    tickers[at] = tickers[at] || (may_be_ticker(cells[at]) && !cells[at].name->is_heading);
  return tickers;
}

}  // namespace rl::json
