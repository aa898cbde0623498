#include <algorithm>

#include "facts/fields.hpp"
#include "facts/key_words.hpp"
#include "facts/written.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr double largest_scale = 1e15;

bool is_unit_word(std::string_view list, std::string_view word) {
  return lists(field_words()["units"][list], word);
}

bool may_hide_scale(std::string_view word) {
  const Value& units = field_words()["units"];
  if (is_unit_word("measures", word)) return false;
  const auto is_in_word = [&](const Value& mark) { return contains(word, mark.text()); };
  const bool abbreviation = word.size() <= 4 && contains("kmbt", word.substr(0, 1)) && !is_digit(word.back());
  const bool power = word.starts_with("1e") || word == "10";
  return abbreviation || power || std::ranges::any_of(units["scale_marks"].items(), is_in_word) ||
         !nearest_spelling(word, units["scales"].texts()).empty();
}

bool names_total(std::string_view key) {
  const Metric* metric = metric_named_in(key);
  // "class_b" and "Series B" name a kind of share.
  return metric != nullptr && metric->measure == Measure::total && !contains(key, " ") &&
         !contains(key, "class") && !contains(key, "segment");
}

void add(Unit& unit, const Unit& part) {
  if (part.scale) unit.scale = unit.scale.value_or(1) * *part.scale;
  if (unit.kind == Kind::plain || part.kind == Kind::money) unit.kind = part.kind;
  if (unit.currency.empty()) unit.currency = part.currency;
}

}  // namespace

Unit read_unit(std::string_view name, std::string_view where) {
  if (name.empty()) return {};
  const std::string text = tidy(name);
  if (is_blank_text(text)) return {};
  // "000t" is thousands of tonnes, and no trillions.
  const auto before_tonnes = text.ends_with('t') ? parse_unit(text.substr(0, text.size() - 1)) : std::nullopt;
  if (before_tonnes && before_tonnes->kind == Kind::plain && before_tonnes->scale) return *before_tonnes;
  if (const auto unit = parse_unit(text)) return *unit;
  Unit unit;
  const std::string words = normal_key(text);
  for (const std::string_view word : split(words, '_')) {
    if (word.empty() || is_unit_word("fillers", word)) continue;
    const auto part = parse_unit(word);
    if (part) add(unit, *part);
    if (part ? unit.scale > largest_scale : may_hide_scale(word)) {
      throw Error(where, "the unit \"" + text + "\" is unknown and may hide a scale",
                  "write one such as millions_usd, billions, percent or x");
    }
  }
  return unit;
}

bool names_fraction(std::string_view unit) {
  return !unit.empty() && is_unit_word("fractions", to_lower(unit));
}

std::string read_currency(std::string_view name) {
  if (const std::string_view code = currency_code(name); !code.empty()) return std::string(code);
  return name.size() == 3 && std::ranges::all_of(name, is_letter) ? to_upper(name) : std::string();
}

Unit unit_in_key(std::string_view key) {
  if (const std::size_t open = key.find_last_of("(["); open != std::string_view::npos && open > 0) {
    const std::string_view inside = key.substr(open + 1, key.find_first_of(")]", open) - open - 1);
    if (const auto unit = parse_unit(tidy(inside)); unit && unit->kind != Kind::duration) return *unit;
  }
  const std::string normal = normal_key(key);
  const auto words = split(normal, '_');
  Unit unit;
  for (std::size_t at = words.size(); at-- > 1 && words.size() - at <= 2;) {
    const std::string_view word = words[at];
    const std::string_view previous = words[at - 1];
    if (word.size() == 4 && contains("kmb", word.substr(0, 1)) && !currency_code(word.substr(1)).empty())
      return parse_unit(std::string(word).insert(1, " ")).value_or(unit);  // "musd"
    const bool priced = !unit.currency.empty() || !currency_code(previous).empty();
    const bool months =
        word == "m" && previous.size() <= 2 && !priced && std::ranges::all_of(previous, is_digit);
    const bool named = is_unit_word("suffixes", word) ||
                       (is_unit_word("short_suffixes", word) && (priced || names_total(key))) ||
                       !currency_code(word).empty() || word == "%" || word.starts_with('$');
    const auto part = named && !months ? parse_unit(word) : std::nullopt;
    if (!part) break;
    add(unit, *part);
  }
  return unit;
}

}  // namespace rl
