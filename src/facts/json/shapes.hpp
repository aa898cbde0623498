// Recognises the shapes in which programs write lists, entries and companies.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "facts/json/place.hpp"

namespace rl::json {

inline bool is_scalar(const Value& value) { return !value.is_array() && !value.is_object(); }

struct Element {
  const Value* value = nullptr;
  std::string path;
};

// A list, or a column as pandas writes it: {"0": …, "1": …}.
bool is_sequence(const Value& value);
std::vector<Element> elements_of(const Value& sequence, const std::string& path);

// {"value": 20, "unit": "x", "grade": "B"}, as validated data has it.
bool is_entry(const Value& object, const Place& place);

// The parts of a key such as "('ACME', Timestamp('2030-12-31 00:00:00'))"; none for any other.
std::vector<std::string> levels_of(std::string_view key);

// For each cell, whether its key is a company's ticker. `subject` is that of the company at `place`, if any.
std::vector<bool> find_tickers(std::span<const Cell> cells, const Place& place, std::string_view subject,
                               Names& names);

}  // namespace rl::json
