// A spreadsheet's export, turned into the tree that a JSON file would give and then read as one.
#include <algorithm>
#include <utility>

#include "data/csv.hpp"
#include "facts/readers.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

// A known header's `name` is less any remark: "Value" for "Value ($M)".
struct Column {
  std::string name;
  Field field = Field::none;
};

using Header = std::vector<Column>;

// A row holds one figure, one metric's figures by period or company, or the metrics of one company or period.
enum class Layout : std::uint8_t { none, figure_rows, metric_rows, subject_rows };

Header header_of(const std::vector<std::string>& cells) {
  Header header;
  for (const std::string& cell : cells) {
    const std::size_t open = std::min(cell.find_first_of("(["), cell.size());
    Column column{tidy(cell.substr(0, open))};
    column.field = field_named(column.name, Level::entry);
    if (column.field == Field::none) column = {tidy(cell)};
    header.push_back(std::move(column));
  }
  return header;
}

bool has(const Header& header, Field field) {
  return std::ranges::find(header, field, &Column::field) != header.end();
}

bool names_period(std::string_view name) {
  if (lists(field_words()["not_tickers"], to_upper(name))) return true;
  const auto digits = std::ranges::count_if(name, is_digit);
  const bool year = name.size() >= 4 && name.size() <= 12 &&
                    (name.starts_with("20") || name.starts_with("19")) && digits >= 4 && is_digit(name[2]) &&
                    is_digit(name[3]) && (name.size() == 4 || !is_digit(name[4]));
  const std::string upper = to_upper(name);
  return year || (digits > 0 && name.size() <= 12 &&
                  (contains(upper, "FY") || contains(upper, "Q") || contains(upper, "분기")));
}

bool is_figure_column(const Column& column) {
  return column.field == Field::none && (names_period(column.name) || looks_like_ticker(column.name));
}

Layout layout_of(const Header& header) {
  const auto count = [&](auto test) { return std::ranges::count_if(header, test); };
  if (has(header, Field::value)) return header.size() > 1 ? Layout::figure_rows : Layout::none;
  const auto figures = count(is_figure_column);
  if (has(header, Field::metric) && header.size() > 1 && figures > 0) return Layout::metric_rows;
  if (header.front().name.empty() && figures > 1) return Layout::metric_rows;
  const auto names_metric = [](const Column& column) {
    return column.field == Field::none && !column.name.empty() && !is_digit(column.name[0]);
  };
  const bool keyed = std::ranges::any_of(
      std::array{Field::ticker, Field::company, Field::period, Field::year, Field::period_end},
      [&](Field field) { return has(header, field); });
  return keyed && !has(header, Field::metric) && count(names_metric) > 1 ? Layout::subject_rows
                                                                         : Layout::none;
}

// A title row can pass for the header of a looser layout, so the stricter ones are sought first.
std::vector<CsvRow>::const_iterator find_header(const Csv& csv) {
  for (const Layout layout : {Layout::figure_rows, Layout::metric_rows, Layout::subject_rows}) {
    const auto row = std::ranges::find(csv.rows, layout,
                                       [](const CsvRow& each) { return layout_of(header_of(each.cells)); });
    if (row != csv.rows.end()) return row;
  }
  return csv.rows.end();
}

bool describes_company(std::string_view label) {
  const Field field = field_named(label, Level::company);
  return field <= Field::data_mode || field == Field::unit || field == Field::period;
}

// A row of names over one row of figures is the usual two columns, turned on their side.
Csv upright(Csv csv) {
  const auto opens_with_figure = [](const std::string& cell) {
    const std::size_t digit = cell.find_first_of("0123456789");
    return digit != std::string::npos && std::ranges::none_of(cell.substr(0, digit), is_letter);
  };
  if (csv.rows.size() != 2 || csv.rows[0].cells.size() != csv.rows[1].cells.size() ||
      find_header(csv) != csv.rows.end() || std::ranges::any_of(csv.rows[0].cells, opens_with_figure) ||
      !std::ranges::all_of(csv.rows[1].cells, opens_with_figure))
    return csv;
  const std::vector<CsvRow> rows = std::exchange(csv.rows, {});
  for (std::size_t i = 0; i < rows[0].cells.size(); ++i) {
    CsvRow& row = csv.rows.emplace_back();
    row.line = rows[1].line;
    row.cells = {rows[0].cells[i], rows[1].cells[i]};
  }
  return csv;
}

class Sheet {
 public:
  Sheet(const Csv& csv, const DataReading& reading) : reading_(reading) {
    const auto first = find_header(csv);
    if (first == csv.rows.end()) assume_header(csv);
    for (const CsvRow& row : csv.rows) {
      const bool heads =
          first != csv.rows.end() && (&row == &*first || (&row > &*first && repeats_header(row)));
      if (heads) {
        set_header(header_of(row.cells));
      } else if (layout_ == Layout::none ||
                 (layout_ == Layout::figure_rows && describes_company(cell(row, Field::metric)))) {
        add_company_field(row);
      } else {
        add_row(row);
      }
    }
  }

  Value take() {
    root_.append("metrics", std::move(entries_));
    return std::move(root_);
  }

 private:
  // With no header that we know, two columns are a metric and its value. More could be anything.
  void assume_header(const Csv& csv) {
    const auto wide = std::ranges::find_if(csv.rows, [](const CsvRow& row) { return row.cells.size() > 2; });
    if (wide != csv.rows.end()) {
      throw Error(reading_.file, "no row names the columns",
                  "head them metric and value, and if you have them unit, period, grade, tag and ticker");
    }
    set_header(header_of({"metric", "value"}));
  }

  bool repeats_header(const CsvRow& row) const {
    const Header header = header_of(row.cells);
    return has(header, Field::metric) && layout_of(header) == layout_;
  }

  void set_header(Header header) {
    layout_ = layout_of(header);
    if (layout_ != Layout::subject_rows && !has(header, Field::metric)) {
      auto unknown = std::ranges::find_if(
          header, [](const Column& column) { return column.field == Field::none && !column.name.empty(); });
      if (layout_ == Layout::metric_rows || unknown == header.end())
        unknown = std::ranges::find(header, Field::none, &Column::field);
      if (unknown == header.end())
        throw Error(reading_.file, "no column names the metrics", "head one metric");
      *unknown = {"metric", Field::metric};
    }
    header_ = std::move(header);
  }

  std::string_view cell(const CsvRow& row, Field field) const {
    const auto at =
        static_cast<std::size_t>(std::ranges::find(header_, field, &Column::field) - header_.begin());
    return at < header_.size() && at < row.cells.size() ? std::string_view(row.cells[at])
                                                        : std::string_view();
  }

  // "Ticker,ACME" or "Ticker: ACME", above the table or in it. Other title rows say nothing that we need.
  void add_company_field(const CsvRow& row) {
    std::vector<std::string> cells = row.cells;
    std::erase(cells, "");
    if (layout_ != Layout::none)
      cells = {std::string(cell(row, Field::metric)), std::string(cell(row, Field::value))};
    if (const std::size_t colon = cells[0].find(':'); cells.size() == 1 && colon != std::string::npos) {
      cells = {cells[0].substr(0, colon), cells[0].substr(colon + 1)};
    }
    if (cells.size() >= 2 && describes_company(cells[0])) root_.append(cells[0], cells[1]);
  }

  void add_row(const CsvRow& row) {
    if (std::ranges::count_if(row.cells, [](const std::string& text) { return !text.empty(); }) < 2)
      return;  // a subheading
    const std::string where = reading_.where("line " + std::to_string(row.line));
    if (row.cells.size() > header_.size() && row.cells[header_.size()].find_first_of("0123456789") == 0) {
      throw Error(where, "this row has more cells than the header",
                  "put quotation marks round a value that holds the separator");
    }
    Value shared = Value::object();
    shared.set_line(row.line);
    const std::size_t width = std::min(row.cells.size(), header_.size());
    for (std::size_t i = 0; i < width; ++i) {
      if (header_[i].field != Field::none && !row.cells[i].empty())
        shared.append(header_[i].name, row.cells[i]);
    }
    if (layout_ == Layout::figure_rows) return add_figure(std::move(shared), row, where);
    for (std::size_t i = 0; i < width; ++i) {
      const Column& column = header_[i];
      if (column.field != Field::none || column.name.empty() || row.cells[i].empty()) continue;
      if (layout_ == Layout::metric_rows && (!is_figure_column(column) || cell(row, Field::metric).empty()))
        continue;
      Value& entry = entries_.push(shared);
      entry.set(layout_ == Layout::subject_rows ? "metric"
                : names_period(column.name)     ? "period"
                                                : "ticker",
                column.name);
      entry.set("value", row.cells[i]);
    }
  }

  void add_figure(Value entry, const CsvRow& row, std::string_view where) {
    if (shifted(row)) {
      throw Error(where, "the value seems to run on into the next cell",
                  "put quotation marks round a value that holds the separator");
    }
    if (cell(row, Field::metric).empty() && cell(row, Field::value).empty()) return;
    if (lists(field_words()["totals"], normal_key(cell(row, Field::metric)))) return;
    if (cell(row, Field::value).empty()) entry.set("value", {});
    entries_.push(std::move(entry));
  }

  // An unquoted "1,234" has put its last digits under the next header.
  bool shifted(const CsvRow& row) const {
    const auto next =
        static_cast<std::size_t>(std::ranges::find(header_, Field::value, &Column::field) - header_.begin()) +
        1;
    if (next >= row.cells.size() || row.cells[next].empty() || row.cells[next - 1].empty()) return false;
    const Field field = next < header_.size() ? header_[next].field : Field::unit;
    const bool wordy =
        field == Field::unit || field == Field::grade || field == Field::tag || field == Field::currency;
    const std::string& rest = row.cells[next];
    const bool group = rest.size() >= 3 && std::all_of(rest.begin(), rest.begin() + 3, is_digit) &&
                       (rest.size() == 3 || !is_digit(rest[3]));
    return is_digit(row.cells[next - 1].back()) && is_digit(rest[0]) &&
           (wordy || (group && field == Field::period));
  }

  const DataReading& reading_;
  Layout layout_ = Layout::none;
  Header header_;
  Value root_ = Value::object();
  Value entries_ = Value::array();
};

}  // namespace

void read_spreadsheet(std::string_view text, DataReading& reading) {
  const Csv csv = upright(parse_csv(text, reading.file));
  const Value root = Sheet(csv, reading).take();
  // Spreadsheets save with semicolons where the decimal mark is a comma, but people choose them anywhere.
  reading.mark =
      find_file_decimals(root["metrics"], csv.separator == ';' ? DecimalMark::unknown : DecimalMark::point);
  read_validated(root, reading);
}

}  // namespace rl
