// One row of a table, under its header, as figures.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "facts/sheet/companies.hpp"
#include "facts/sheet/figures.hpp"
#include "facts/sheet/row.hpp"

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
