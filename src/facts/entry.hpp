// One entry of a data file, a bare number or an object with its unit and grade, as a fact.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "data/memo.hpp"
#include "facts/facts.hpp"
#include "facts/fields.hpp"
#include "facts/written.hpp"
#include "text/error.hpp"

namespace rl {

// The file being read, and what it has given so far. A company may come more than once until files are
// merged.
struct DataReading {
  std::string file;
  DecimalMark mark = DecimalMark::point;
  Facts found;
  std::string format;  // for Facts::formats
  Memo<unit_in_key> units_in_keys;

  // "data.json: validated_metrics.pe_ratio", "data.csv: line 4".
  std::string where(std::string_view path) const {
    return path.empty() ? file : file + ": " + std::string(path);
  }

  // Notes what is no figure: a title, a rating, a formula's text.
  void pass_over(std::string path, std::string reason) {
    found.notes.push_back({.path = std::move(path), .reason = std::move(reason)});
  }

  // Notes a figure that cannot be used. `reason` reads "cause; remedy".
  void lose(std::string path, std::string reason) {
    found.notes.push_back({.path = std::move(path), .reason = std::move(reason), .is_loss = true});
  }

  // Runs `read`, whose Error costs only what is at `path`.
  template <typename Read>
  void attempt(const std::string& path, const Read& read) {
    try {
      read();
    } catch (const Error& error) {
      lose(path, reason_in(error, path));
    }
  }

 private:
  std::string reason_in(const Error& error, std::string_view path) const;
};

// The currency of "$5" until its company's is known.
constexpr std::string_view any_dollar = "$";

// `currency`, or any dollar if `written`, where it was found, has only the sign.
std::string_view currency_as_written(std::string_view currency, std::string_view written);

// "quote.price", or in a table's row "line 5, price".
std::string path_of(std::string_view parent, std::string_view key);

// "rows[3]", or for a table's row "line 5".
std::string path_of(std::string_view parent, std::size_t index, const Value& item);

// `fact` with the currency, grade, tag, sources, names and period that `fields` give. Throws Error.
Fact described(Fact fact, const Fields& fields, const DataReading& reading);

// `fact` with `value` in `unit`. Nothing if the value is no figure: words, a date, a list. Throws Error.
std::optional<Fact> valued(Fact fact, const Value& value, std::string_view unit, DataReading& reading);

// Adds the fact of `entry` and those of the further numbers in it. `seed` has its company, key and path.
// What cannot be read is noted.
void read_entry(const Fact& seed, const Value& entry, DataReading& reading);

// Whether they could be one value written twice: rounded, on another scale, or as a fraction and a
// percentage.
bool are_one_figure(const Fact& a, const Fact& b);

Error too_many_facts(std::string_view file);

// Throws Error for text that was read as no figure, but hides one: "below 20.5".
void refuse_hidden_figure(std::string_view text, std::string_view where);

void exclude(Fact& fact);

// For a count in a row or column of amounts, which keeps only their scale.
void drop_currency(Fact& fact);

// A fraction as a percentage in points.
void turn_to_points(Fact& fact);

}  // namespace rl
