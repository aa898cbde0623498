// Workbooks and CSV files, which are both sheets of cells and are read alike. The reading is in sheet/.
#include <fmt/core.h>

#include <algorithm>

#include "data/csv.hpp"
#include "data/workbook.hpp"
#include "facts/exported.hpp"
#include "facts/fiscal.hpp"
#include "facts/readers.hpp"
#include "facts/sheet/table.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

// "2030-12-31 00:00:00-05:00" is a date.
void drop_time_of_day(std::string& text) {
  constexpr std::size_t date_size = 10;
  if (text.size() > date_size + 3 && text[date_size + 3] == ':' && leading_day(text)) text.resize(date_size);
}

// As under the header of a table in Markdown.
bool is_rule(const CsvRow& row) {
  const auto is_dashes = [](const std::string& cell) {
    return cell.find_first_not_of("-: ") == std::string::npos;
  };
  return std::ranges::all_of(row.cells, is_dashes);
}

Sheet sheet_of(const Csv& csv, bool is_korean) {
  Sheet sheet;
  // Line ends that were converted twice leave an empty line after every row.
  const bool is_double_spaced =
      csv.rows.size() > 2 &&
      std::all_of(csv.rows.begin() + 1, csv.rows.end(), [](const CsvRow& row) { return row.gap > 0; });
  bool in_titles = true;
  for (const CsvRow& row : csv.rows) {
    if (is_rule(row)) continue;
    // Lines alone above the first table are titles, and no part of its header.
    const bool follows_title = in_titles && row.cells.size() > 1 && !sheet.rows.empty();
    in_titles &= row.cells.size() == 1;
    SheetRow& cells =
        sheet.rows.emplace_back(SheetRow{row.line, follows_title || row.gap > (is_double_spaced ? 1U : 0U)});
    for (std::uint32_t column = 0; column < row.cells.size(); ++column) {
      std::string text = row.cells[column];
      drop_time_of_day(text);
      // Korean Windows stores the won sign as a backslash.
      if (const std::size_t sign = text.find('\\'); is_korean && sign < 2) text.replace(sign, 1, "₩");
      if (!text.empty()) cells.cells.push_back({.column = column, .text = std::move(text)});
    }
  }
  return sheet;
}

DecimalMark decimal_mark_of(std::span<const Sheet> sheets, DecimalMark usual) {
  Value texts = Value::array();
  for (const Sheet& sheet : sheets) {
    for (const SheetRow& row : sheet.rows) {
      for (const SheetCell& cell : row.cells) {
        if (!cell.number && cell.text.find_first_of(".,") != std::string::npos &&
            sheet::is_figure_text(tidy(cell.text)))
          texts.push(cell.text);
      }
    }
  }
  return find_file_decimals(texts, usual);
}

void note_uncalculated(const Sheet& sheet, DataReading& reading) {
  std::size_t count = 0;
  std::string first;
  for (const SheetRow& row : sheet.rows) {
    for (const SheetCell& cell : row.cells) {
      if (cell.uncalculated && count++ == 0) first = cell_name(sheet, row.number, cell.column);
    }
  }
  if (count == 0) return;
  reading.lose(first, fmt::format("{} no stored value; open the workbook in a spreadsheet and save it",
                                  count == 1 ? "its formula has"
                                             : fmt::format("{} formulas on this sheet have", count)));
}

std::size_t count_numbers(std::span<const Sheet> sheets) {
  std::size_t count = 0;
  for (const Sheet& sheet : sheets) {
    for (const SheetRow& row : sheet.rows) {
      for (const SheetCell& cell : row.cells) count += cell.number ? 1U : 0U;
    }
  }
  return count;
}

void read_sheets(std::span<const Sheet> sheets, bool commas_part_cells, DataReading& reading) {
  sheet::Book book{.reading = reading, .commas_part_cells = commas_part_cells};
  book.figures.reserve(count_numbers(sheets));
  for (const Sheet& each : sheets) {
    book.sheet = &each;
    note_uncalculated(each, reading);
    sheet::read_sheet(book);
    ++book.sheet_index;
  }
  std::vector<Fact*> facts;
  for (sheet::Figure& figure : book.figures) facts.push_back(&figure.fact);
  book.companies.settle(facts);
  sheet::add_figures(std::move(book.figures), reading);
}

}  // namespace

void read_csv(std::string_view text, DataReading& reading) {
  const Csv csv = parse_csv(text, reading.file);
  const Sheet sheet = sheet_of(csv, contains(text, "\\") && has_hangul(text));
  // Spreadsheets save with semicolons where the decimal mark is a comma, but people choose them anywhere.
  reading.mark =
      decimal_mark_of({&sheet, 1}, csv.separator == ';' ? DecimalMark::unknown : DecimalMark::point);
  if (const auto records = exported_records(csv)) return read_any_json(*records, reading);
  read_sheets({&sheet, 1}, csv.separator == ',', reading);
}

void read_workbook(std::string_view bytes, DataReading& reading) {
  const std::vector<Sheet> sheets = parse_workbook(bytes, reading.file);
  reading.mark = decimal_mark_of(sheets, DecimalMark::point);
  read_sheets(sheets, false, reading);
}

}  // namespace rl
