// The figures met in a JSON file, and what only the whole file can say of them: periods, units and keys.
#pragma once

#include <string>
#include <vector>

#include "facts/entry.hpp"
#include "facts/json/names.hpp"
#include "facts/json/when.hpp"

namespace rl::json {

// As the file writes them: "GBp".
struct Currencies {
  std::string quote;
  std::string statements;
};

struct Figure {
  Fact fact;
  std::vector<std::string> spare;  // as in Key
  std::size_t depth = 0;
  When when;
  Currencies currencies;
  const Metric* metric = nullptr;
  bool is_providers = false;
  bool is_percent_by_key = false;  // a bare number whose name says "pct"
};

// Moves them into `reading`, as facts.
void settle_figures(std::vector<Figure> figures, DataReading& reading);

}  // namespace rl::json
