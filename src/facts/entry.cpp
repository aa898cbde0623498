#include "facts/entry.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "facts/key_words.hpp"
#include "language/lexicon.hpp"
#include "quantity/date.hpp"
#include "quantity/scan_period.hpp"
#include "quantity/units.hpp"
#include "text/error.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::string read_grade(const std::string& written, std::string_view where) {
  std::string grade = to_upper(written);
  if (grade.starts_with("GRADE")) grade = trim(grade.substr(5));
  if (grade.empty()) return grade;
  if (grade[0] >= 'A' && grade[0] <= 'D' && (grade.size() == 1 || !is_letter(grade[1])))
    return grade.substr(0, 1);
  throw Error(where, "the grade \"" + written + "\" is unknown", "write A, B, C or D, or leave it out");
}

// Takes in what one more of the value, the unit and the key says. The first to speak wins, save on scale.
void add_unit(Fact& fact, const Unit& unit, std::string_view where) {
  const bool scaled = fact.scale && *fact.scale != 1;
  if (unit.scale && *unit.scale != 1 && scaled && *unit.scale != *fact.scale) {
    throw Error(where, "its value, unit and name give different scales", "give the scale once");
  }
  if (unit.scale && !scaled) fact.scale = unit.scale;
  if (fact.kind == Kind::plain) fact.kind = unit.kind;
  if (fact.currency.empty()) fact.currency = unit.currency;
}

// `declared` is that of the entry's own field, and `written` the text in which the fact's was found.
void settle_currency(Fact& fact, const std::string& declared, std::string_view written,
                     std::string_view where) {
  fact.currency = std::string(currency_as_written(fact.currency, written));
  if (declared.empty() || declared == fact.currency) return;
  const bool fits = fact.currency.empty() ||
                    (fact.currency == any_dollar && same_currency("USD", declared)) ||
                    (fact.currency == "JPY" && same_currency("JPY", declared));
  if (!fits)
    throw Error(where, "it is given in both " + fact.currency + " and " + declared, "give one currency");
  fact.currency = declared;
}

// "28.3x [Calc]" carries its own tag.
std::string_view take_tag(std::string_view text, Fact& fact) {
  const std::size_t open = text.rfind('[');
  if (open == std::string_view::npos || open == 0 || !trim(text).ends_with(']')) return text;
  if (fact.tag.empty()) fact.tag = canonical_tag(text.substr(open));
  return text.substr(0, open);
}

// "24.1x (TTM)" carries its period, and "$4.5B (+9% y/y)" a remark.
std::string_view take_remark(std::string_view text, Fact& fact) {
  text = trim(text);
  const std::size_t open = text.find(" (");
  if (open == std::string_view::npos || !text.ends_with(')') || !parse_quantity(text.substr(0, open)))
    return text;
  const std::string_view remark = text.substr(open + 2, text.size() - open - 3);
  if (parse_unit(remark)) return text;
  const auto period = scan_period(remark, 0);
  const bool is_period = remark == "TTM" || remark == "LTM" ||
                         (period && period->end == remark.size() && period->period.kind != PeriodKind::day);
  if (is_period && fact.period.empty()) {
    fact.period = remark;
  } else if (!is_period && BuiltInVocabulary::lexicon().knows(remark)) {
    fact.key += text.substr(open);
  }
  return text.substr(0, open);
}

bool promises_number(std::string_view unit_name, std::string_view where) {
  const Unit unit = read_unit(unit_name, where);
  return unit.kind != Kind::plain || unit.scale.value_or(1) != 1;
}

bool is_period_word(std::string_view word) {
  return std::ranges::any_of(word, is_digit) || lists(field_words()["not_tickers"], to_upper(word));
}

// A stored number of three digits or more may have been rounded at its last decimal.
double step_of(const Fact& fact) {
  const double size = std::abs(fact.value.value_or(0));
  if (fact.step != 0 || size == std::floor(size)) return fact.step;
  double step = 0.1;
  while (step > 1e-7 && (size / step < 100 || std::abs(size / step - std::round(size / step)) > 1e-6))
    step /= 10;
  return step;
}

void add_value(const Fact& seed, const Value& value, std::string_view unit, DataReading& reading) {
  if (auto fact = valued(seed, value, unit, reading)) {
    reading.found.facts.push_back(std::move(*fact));
  } else {
    reading.pass_over(seed.path, "not a figure");
  }
}

// The numbers beside an entry's value, or all those of an object that has none.
void read_members(const Fact& parent, const Value& entry, const Fields& fields, DataReading& reading) {
  const bool beside_value = fields.has(Field::value);
  const bool group = !beside_value && lists(field_words()["groups"], normal_key(parent.key));
  for (const Member& member : entry.members()) {
    const Field field = field_named(member.key, Level::entry);
    const bool nested_value = field == Field::value && member.value.is_object();
    if ((field != Field::none && !nested_value) || member.value.is_null()) continue;
    if (beside_value && member.value.is_string() && !parse_quantity(member.value.text())) continue;
    Fact child = parent;
    child.names.clear();
    child.path = path_of(parent.path, member.key);
    if (!nested_value) child.key = group ? member.key : parent.key + "_" + member.key;
    if (parent.origin == Origin::validated && !nested_value) {
      const bool graded = fields.has(Field::grade) && !group && !is_period_word(member.key);
      if (beside_value || graded) child.origin = Origin::detail;
    }
    // "revenue": {"unit": "millions", "fy2025": 100} shares its unit; "upside_pct" has its own.
    const bool shares_unit = !member.value.is_object() && !group &&
                             unit_in_key(child.key).kind != Kind::percent &&
                             (!beside_value || is_period_word(member.key));
    if (!shares_unit) {
      read_entry(child, member.value, reading);
      continue;
    }
    reading.attempt(child.path, [&] { add_value(child, member.value, fields.text(Field::unit), reading); });
  }
}

void read_entry_or_throw(const Fact& seed, const Value& entry, DataReading& reading) {
  if (entry.is_array()) {
    // One metric over several periods.
    for (std::size_t i = 0; const Value& item : entry.items()) {
      Fact row = seed;
      row.path = path_of(seed.path, i++, item);
      const Fields fields(item, Level::entry, reading.where(row.path));
      if (fields.has(Field::period) || fields.has(Field::year) || fields.has(Field::period_end))
        read_entry(row, item, reading);
    }
    return;
  }
  if (!entry.is_object()) return add_value(seed, entry, {}, reading);
  const Fields fields(entry, Level::entry, reading.where(seed.path));
  const Fact fact = described(seed, fields, reading);
  const Value& value = fields[Field::value];
  if (fields.has(Field::value) || fact.excluded) {
    auto own =
        valued(fact, value.is_object() && fact.excluded ? Value() : value, fields.text(Field::unit), reading);
    if (!own) refuse_hidden_figure(value.text(), reading.where(seed.path));
    // A unit promises a number, where a rating or a date has none.
    const bool wordy = value.is_bool() || (value.is_string() && std::ranges::none_of(value.text(), is_digit));
    if (!own && wordy && !fact.excluded &&
        promises_number(fields.text(Field::unit), reading.where(seed.path)))
      throw Error(reading.where(seed.path), "it has a unit, but its value is no number",
                  "write a number, or null");
    if (own) reading.found.facts.push_back(std::move(*own));
  }
  if (!fact.excluded) read_members(fact, entry, fields, reading);
}

}  // namespace

std::string DataReading::reason_in(const Error& error, std::string_view path) const {
  std::string_view reason = error.what();
  for (const std::string& place : {where(path) + ": ", file + ": "}) {
    if (reason.starts_with(place)) return std::string(reason.substr(place.size()));
  }
  return std::string(reason);
}

std::string_view currency_as_written(std::string_view currency, std::string_view written) {
  return currency == "USD" && contains(written, "$") && !contains(written, "US") ? any_dollar : currency;
}

std::string path_of(std::string_view parent, std::string_view key) {
  if (parent.empty()) return std::string(key);
  return std::string(parent).append(parent.starts_with("line ") ? ", " : ".").append(key);
}

std::string path_of(std::string_view parent, std::size_t index, const Value& item) {
  if (item.line() != 0 && parent.empty()) return "line " + std::to_string(item.line());
  return std::string(parent) + "[" + std::to_string(index) + "]";
}

bool are_one_figure(const Fact& a, const Fact& b) {
  const double first = a.value.value_or(0);
  const double second = b.value.value_or(0);
  const auto agree_on = [&](double first_scale, double second_scale) {
    const double step = std::max(step_of(a) * first_scale, step_of(b) * second_scale);
    return std::abs(first * first_scale - second * second_scale) <=
           1e-9 * std::abs(first * first_scale) + step / 2;
  };
  if (a.kind == Kind::percent && b.kind == Kind::plain && agree_on(1, 100)) return true;
  if (b.kind == Kind::percent && a.kind == Kind::plain && agree_on(100, 1)) return true;
  return agree_on(a.scale.value_or(1), b.scale.value_or(1)) || ((!a.scale || !b.scale) && agree_on(1, 1));
}

Error too_many_facts(std::string_view file) {
  return {file, "it holds more than " + std::to_string(limits::numbers) + " figures",
          "keep those that the report uses"};
}

void refuse_hidden_figure(std::string_view text, std::string_view where) {
  if (!hides_figure(text)) return;
  throw Error(where, "\"" + tidy(text) + "\" has words around its number",
              "leave the number and its unit alone in the value");
}

void exclude(Fact& fact) {
  fact.excluded = true;
  fact.grade = "D";
  fact.value.reset();
}

void drop_currency(Fact& fact) {
  if (fact.kind == Kind::money) fact.kind = Kind::plain;
  fact.currency.clear();
}

void turn_to_points(Fact& fact) {
  if (fact.value) fact.value = std::round(*fact.value * 1e12) / 1e10;
  fact.step *= 100;
  fact.kind = Kind::percent;
  fact.scale = 1;
}

Fact described(Fact fact, const Fields& fields, const DataReading& reading) {
  const std::string where = reading.where(fact.path);
  if (fields.has(Field::currency)) fact.currency = read_currency(fields.text(Field::currency));
  if (fields.has(Field::grade)) fact.grade = read_grade(fields.text(Field::grade), where);
  fact.excluded = fact.grade == "D";
  if (fields.has(Field::sources)) fact.sources = fields[Field::sources].texts();
  if (fields.has(Field::tag)) fact.tag = canonical_tag(fields.text(Field::tag));
  if (fact.tag.empty() && is_known_tag(fields.text(Field::sources)))
    fact.tag = canonical_tag(fields.text(Field::sources));
  if (fields[Field::names].is_array()) fact.names = fields[Field::names].texts();
  const std::string names = fields.text(Field::names);
  for (const std::string_view name : split(names, contains(names, "|") ? '|' : ';')) {
    if (!trim(name).empty()) fact.names.emplace_back(trim(name));
  }
  const std::string period = tidy(fields.text(Field::period) + " " + fields.text(Field::year));
  if (!period.empty()) fact.period = period;
  if (const std::string end = fields.text(Field::period_end); !end.empty()) {
    const std::string date = read_date(end, where);
    fact.period_end = date.empty() ? end : date;
  }
  return fact;
}

std::optional<Fact> valued(Fact fact, const Value& value, std::string_view unit, DataReading& reading) {
  const std::string where = reading.where(fact.path);
  const std::string own_currency = std::exchange(fact.currency, {});
  fact.value = value.number();
  if (value.is_string() && !is_blank_text(value.text())) {
    const auto number = read_number(take_remark(take_tag(value.text(), fact), fact), reading.mark, where);
    if (!number && !fact.excluded) return std::nullopt;
    if (number) {
      fact.value = number->value;
      fact.step = number->step;
      add_unit(fact, number->unit, where);
    }
  } else if (!value.is_number() && !value.is_null() && !value.is_string()) {
    return std::nullopt;
  }

  if (!names_fraction(unit)) {
    Unit named = read_unit(unit, where);
    // A margin given as a "ratio" is a fraction, and no multiple.
    const Metric* metric = equals_ignoring_case(unit, "ratio") ? metric_named_in(fact.key) : nullptr;
    if (metric != nullptr && metric->measure == Measure::percent) named = {};
    if (named.kind != Kind::plain && !named.scale) named.scale = 1;
    add_unit(fact, named, where);
  } else if (fact.kind != Kind::percent) {
    turn_to_points(fact);
  }
  add_unit(fact, reading.units_in_keys[fact.key], where);
  const bool money = fact.kind == Kind::plain || fact.kind == Kind::money;
  if (!money && !fact.scale) fact.scale = 1;
  if (money) settle_currency(fact, own_currency, value.text() + std::string(unit) + fact.key, where);
  if (fact.excluded) fact.value.reset();
  return fact;
}

void read_entry(const Fact& seed, const Value& entry, DataReading& reading) {
  reading.attempt(seed.path, [&] { read_entry_or_throw(seed, entry, reading); });
}

}  // namespace rl
