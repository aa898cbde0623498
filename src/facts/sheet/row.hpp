// One row of a table, under its header, as figures.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "facts/sheet/companies.hpp"
#include "facts/sheet/figures.hpp"
#include "facts/sheet/header.hpp"

namespace rl::sheet {

// What the readers of one file share.
struct Book {
  DataReading& reading;
  Companies companies{reading};
  Labels labels;
  std::vector<Figure> figures;
  const Sheet* sheet = nullptr;
  std::size_t sheet_index = 0;
  bool commas_part_cells = false;

  std::string place(const Line& line, const Cell& cell) const {
    return cell_name(*sheet, line.row, cell.column());
  }
};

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

// What the lines above a row say of it.
struct Setting {
  const Header* header = nullptr;
  std::string key;  // the row's label, completed
  std::string title;
  std::string period;
  std::string company;
  std::optional<ScaleNote> note;
  bool lists_peers = false;
};

void read_row(const Row& row, const Setting& setting, Book& book);

}  // namespace rl::sheet
