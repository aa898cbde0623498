#include "data/workbook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <type_traits>

#include "data/archive.hpp"
#include "data/number_format.hpp"
#include "data/xml.hpp"
#include "text/decimal.hpp"
#include "text/encoding.hpp"
#include "text/error.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

using Node = pugi::xml_node;

constexpr std::size_t longest_text = 400;  // of a cell; no label is longer
constexpr std::uint32_t last_column = 16'383;

template <class Number>
std::optional<Number> to_number(std::string_view text) {
  Number number{};
  text = trim(text);
  const char* last = text.data() + text.size();
  std::from_chars_result read{};
  if constexpr (std::is_integral_v<Number>) {
    read = std::from_chars(text.data(), last, number);
  } else {
    read = read_decimal(text.data(), last, number);
  }
  return read.ec == std::errc() && read.ptr == last ? std::optional(number) : std::nullopt;
}

struct Address {
  std::optional<std::uint32_t> column;
  std::optional<std::uint32_t> row;
};

Address address_of(std::string_view name) {
  std::uint32_t column = 0;
  std::size_t at = 0;
  for (; at < name.size() && at < 3 && is_letter(name[at]); ++at)
    column = column * 26 + static_cast<std::uint32_t>(to_upper(name[at]) - 'A' + 1);
  return {at == 0 ? std::nullopt : std::optional(column - 1), to_number<std::uint32_t>(name.substr(at))};
}

// A string's own text and that of its runs, less phonetic guides and raised footnote marks.
std::string text_of(Node string) {
  std::string text = child_named(string, "t").child_value();
  for (const Node run : string.children()) {
    const bool is_raised =
        attribute_of(child_named(child_named(run, "rPr"), "vertAlign"), "val") == "superscript";
    if (local_name(run) == "r" && !is_raised) text += child_named(run, "t").child_value();
  }
  text.resize(first_bytes(text, longest_text).size());
  for (std::size_t at = 0; (at = text.find("_x000D_", at)) != std::string::npos;) text.replace(at, 7, 1, ' ');
  return text;
}

class WorkbookReader {
 public:
  WorkbookReader(std::string_view bytes, const std::string& name)
      : name_(name), archive_(bytes, name, excel_format) {}

  std::vector<Sheet> read() {
    const std::string main = part_of_type(links_of(""), "officeDocument", "xl/workbook.xml");
    if (main.ends_with(".bin") || archive_.read("content.xml"))
      throw Error(name_, "this kind of workbook cannot be read", "save it as .xlsx");
    const pugi::xml_document book = load(main);
    const Node root = book.document_element();
    if (local_name(root) != "workbook") refuse_damaged(name_, "it has no sheets", excel_format);
    const std::string_view epoch = attribute_of(child_named(root, "workbookPr"), "date1904");
    from_1904_ = epoch == "1" || epoch == "true";
    const Links links = links_of(main);
    read_strings(part_of_type(links, "sharedStrings", "xl/sharedStrings.xml"));
    read_formats(part_of_type(links, "styles", "xl/styles.xml"));

    std::vector<Sheet> sheets;
    std::set<std::string> parts;
    for (const bool hidden : {false, true}) {
      for (const Node listed : child_named(root, "sheets").children()) {
        const auto link = links.find(std::string(attribute_of(listed, "id")));
        if (contains(to_lower(attribute_of(listed, "state")), "hidden") != hidden || link == links.end())
          continue;
        if (link->second.type == "worksheet" && parts.insert(to_lower(link->second.part)).second)
          sheets.push_back(read_sheet(link->second.part, attribute_of(listed, "name")));
      }
    }
    settle_formulas(sheets);
    return sheets;
  }

 private:
  struct Link {
    std::string type;
    std::string part;
  };
  using Links = std::map<std::string, Link>;

  // Empty if the archive has no such part.
  pugi::xml_document load(const std::string& part) {
    pugi::xml_document tree;
    const auto text = archive_.read(part);
    if (!text) return tree;
    limit_tags(*text, part, name_);
    const auto result =
        tree.load_buffer(text->data(), text->size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (!result || (result.encoding == pugi::encoding_utf8 && !is_valid_utf8(*text)))
      refuse_damaged(name_, part + " is not well-formed XML", excel_format);
    limit_nesting(tree, name_);
    return tree;
  }

  Links links_of(const std::string& part) {
    const std::string folder = folder_of_part(part);
    const pugi::xml_document tree = load(relationships_of_part(part));
    Links links;
    for (const Node node : tree.document_element().children()) {
      const std::string_view type = attribute_of(node, "Type");
      links[std::string(attribute_of(node, "Id"))] = {std::string(type.substr(type.rfind('/') + 1)),
                                                      resolve_part(folder, attribute_of(node, "Target"))};
    }
    return links;
  }

  static std::string part_of_type(const Links& links, std::string_view type, std::string_view usual) {
    const auto link = std::ranges::find_if(links, [&](const auto& each) { return each.second.type == type; });
    return link == links.end() ? std::string(usual) : link->second.part;
  }

  void read_strings(const std::string& part) {
    const pugi::xml_document tree = load(part);
    for (const Node string : tree.document_element().children()) strings_.push_back(text_of(string));
  }

  void read_formats(const std::string& part) {
    const pugi::xml_document tree = load(part);
    const auto id_of = [](Node node) {
      return to_number<std::uint32_t>(attribute_of(node, "numFmtId")).value_or(0);
    };
    for (const Node format : child_named(tree.document_element(), "numFmts").children())
      formats_[id_of(format)] = parse_number_format(attribute_of(format, "formatCode"));
    for (const Node style : child_named(tree.document_element(), "cellXfs").children())
      styles_.push_back(
          &formats_.try_emplace(id_of(style), built_in_number_format(id_of(style))).first->second);
  }

  SheetCell read_cell(Node node) const {
    const std::string_view type = attribute_of(node, "t");
    const std::string_view stored = child_named(node, "v").child_value();
    if (type == "inlineStr") return {.text = text_of(child_named(node, "is"))};
    if (stored.empty()) return {.uncalculated = type != "str" && !child_named(node, "f").empty()};
    if (type == "s") {
      const std::size_t index = to_number<std::size_t>(stored).value_or(strings_.size());
      if (index >= strings_.size()) refuse_damaged(name_, "a cell's text is missing", excel_format);
      return {.text = strings_[index]};
    }
    if (type == "b") return {.text = stored == "0" ? "FALSE" : "TRUE"};
    const auto number = type.empty() || type == "n" ? to_number<double>(stored) : std::nullopt;
    if (!number) return {.text = std::string(first_bytes(stored, type == "d" ? 10 : longest_text))};
    const std::size_t style = to_number<std::size_t>(attribute_of(node, "s")).value_or(0);
    return formatted_cell(*number, style < styles_.size() ? *styles_[style] : NumberFormat{}, from_1904_);
  }

  void read_row(Node node, SheetRow& row) {
    std::uint32_t next_column = 0;
    for (const Node each : node.children()) {
      if (local_name(each) != "c") continue;
      SheetCell cell = read_cell(each);
      cell.column = address_of(attribute_of(each, "r")).column.value_or(next_column);
      if (cell.column < next_column || cell.column > last_column)
        refuse_damaged(name_, "its cells are out of order", excel_format);
      next_column = cell.column + 1;
      if (!child_named(each, "f").empty() && !cell.text.empty()) {
        const bool is_zero = std::string_view(child_named(each, "v").child_value()) == "0";
        ++(is_zero ? zero_formulas_ : calculated_formulas_);
        cell.uncalculated = is_zero;
      }
      if (trim(cell.text).empty() && !cell.uncalculated) continue;
      text_bytes_ += cell.text.size();
      if (++cells_ > limits::table_cells || text_bytes_ > limits::inflated_bytes) {
        throw Error(name_,
                    fmt::format("it has more than {} cells or {} MB of text", limits::table_cells,
                                limits::inflated_bytes >> 20U),
                    "copy the sheets that the report uses to a new workbook");
      }
      row.cells.push_back(std::move(cell));
    }
  }

  Sheet read_sheet(const std::string& part, std::string_view name) {
    const pugi::xml_document tree = load(part);
    if (!tree.document_element()) refuse_damaged(name_, "it has no " + part, excel_format);
    Sheet sheet{.name = name.empty() ? "Sheet" : std::string(first_bytes(name, 124))};
    std::uint32_t number = 0;
    for (const Node node : child_named(tree.document_element(), "sheetData").children()) {
      number = to_number<std::uint32_t>(attribute_of(node, "r")).value_or(number + 1);
      SheetRow row{.number = number,
                   .follows_gap = !sheet.rows.empty() && sheet.rows.back().number + 1 != number};
      read_row(node, row);
      if (!row.cells.empty()) sheet.rows.push_back(std::move(row));
    }
    std::ranges::stable_sort(sheet.rows, {}, &SheetRow::number);
    for (const Node merged : child_named(tree.document_element(), "mergeCells").children())
      merge(sheet, attribute_of(merged, "ref"));
    return sheet;
  }

  static void merge(Sheet& sheet, std::string_view range) {
    const Address first = address_of(range.substr(0, range.find(':')));
    const Address last = address_of(range.substr(range.find(':') + 1));
    if (!first.row || !first.column || last.column < first.column) return;
    const auto row = std::ranges::lower_bound(sheet.rows, *first.row, {}, &SheetRow::number);
    if (row == sheet.rows.end() || row->number != *first.row) return;
    const auto cell = std::ranges::lower_bound(row->cells, *first.column, {}, &SheetCell::column);
    if (cell != row->cells.end() && cell->column == *first.column)
      cell->span = *last.column - *first.column + 1;
  }

  // Libraries that write workbooks store 0 for every formula. Where any has another value, a 0 is a result.
  void settle_formulas(std::vector<Sheet>& sheets) const {
    if (zero_formulas_ == 0) return;
    for (Sheet& sheet : sheets) {
      for (SheetRow& row : sheet.rows) {
        for (SheetCell& cell : row.cells) cell.uncalculated &= calculated_formulas_ == 0 || cell.text.empty();
      }
    }
  }

  const std::string& name_;
  Archive archive_;
  bool from_1904_ = false;
  std::vector<std::string> strings_;
  std::map<std::uint32_t, NumberFormat> formats_;
  std::vector<const NumberFormat*> styles_;
  std::size_t cells_ = 0;
  std::size_t text_bytes_ = 0;
  std::size_t zero_formulas_ = 0;
  std::size_t calculated_formulas_ = 0;
};

}  // namespace

std::vector<Sheet> parse_workbook(std::string_view bytes, const std::string& name) {
  require_archive(name, bytes, excel_format);
  return WorkbookReader(bytes, name).read();
}

}  // namespace rl
