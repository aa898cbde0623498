// Good inputs for each turn, to plant faults in, and a short account of what came out.
#pragma once

#include <string>
#include <vector>

#include "data/json.hpp"
#include "support/edit_json.hpp"
#include "support/paths.hpp"
#include "text/files.hpp"
#include "text/strings.hpp"

namespace rl::test {

// `changes` are to turn_data, and `outer` to the whole input; both are the inside of a JSON object.
inline Value turn_input(std::size_t number, const std::string& changes = "", const std::string& outer = "") {
  static const Value good =
      parse_json(read_file(project_path("tests/workflows/turn/turns.json")), "turns.json");
  const Value context = Value::object({{"symbol", "VLTD"}, {"current_time", "2026-02-10T15:00:00Z"}});
  return edited(Value::object({{"turn_number", number},
                               {"turn_data", edited(good.items()[number - 1], "{" + changes + "}")},
                               {"framework_context", context}}),
                "{" + outer + "}");
}

// "BLOCKING weights, WARNING dispersed-views"
inline std::string violations_in(const Value& output) {
  std::vector<std::string> found;
  for (const Value& violation : output["mqaa_violations"].items()) {
    found.push_back(violation["severity"].text() + " " + violation["check"].text());
  }
  return join(found, ", ");
}

}  // namespace rl::test
