// Results as JSON. Each file is rendered apart, so that a batch can be written as it goes.
#pragma once

#include <string>

#include "binding/ties.hpp"
#include "check/result.hpp"
#include "data/value.hpp"

namespace rl {

// The entries of "files" stand between these, with a comma between two.
constexpr std::string_view json_opening = R"({"version":1,"files":[)";
constexpr std::string_view json_closing = "]}\n";

// `extra` holds further members for the file's entry.
std::string result_json(const FileResult& result, const Value& extra = {});
std::string error_json(std::string_view path, std::string_view error);

// The members that open every entry: path, profile, data, result and coverage.
Value result_head(const FileResult& result);

// Adds start, end, line and column, and part if there is one.
void set_location(Value& object, const Location& location);

// The members by which a tie finds its number.
Value address_value(const TieAddress& address);

// Adds a list to a rendered object, one item to a line. A tree of a long list would be many times its size.
class JsonList {
 public:
  JsonList(std::string object, std::string_view key);
  void add(const Value& item);
  std::string finish() { return std::move(text_) + "]}"; }

 private:
  std::string text_;
};

}  // namespace rl
