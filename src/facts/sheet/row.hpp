// Sorts the cells of a line, by its header, into a label, fields and figures.
#pragma once

#include <string>
#include <vector>

#include "facts/sheet/header.hpp"

namespace rl::sheet {

// A row's cells by what they are. Where several labels and figures alternate, each pair is a row.
struct Row {
  const Line* line = nullptr;
  const Label* label = nullptr;
  std::string aside;  // other words before its figures
  std::string unit;
  std::string period;
  std::string ticker;
  std::string company;
  std::string as_of;
  std::string analysis_date;
  Value fields = Value::object();  // its grade, tag and the like
  std::vector<const Cell*> figures;

  bool is_named() const {
    return label != nullptr || !ticker.empty() || !company.empty() || !period.empty() ||
           fields.has("period_end");
  }
};

std::vector<Row> rows_in(const Line& line, const Header& header);

}  // namespace rl::sheet
