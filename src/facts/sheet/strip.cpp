#include "facts/sheet/strip.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "facts/written.hpp"
#include "quantity/scan_period.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl::sheet {
namespace {

constexpr std::size_t longest_heading = 60;
constexpr std::string_view digits = "0123456789";

bool is_whole_period(std::string_view text) {
  const auto found = scan_period(text, 0);
  return found && found->end == text.size();
}

Cell classify(const SheetCell& stored, DecimalMark mark, Labels& labels) {
  if (stored.uncalculated) return {&stored, Holds::formula};
  const std::string text = tidy(stored.text);
  if (!stored.number && is_blank_text(text)) return {&stored, Holds::blank};
  const bool is_period = is_whole_period(text);
  if (is_period && text.find_first_not_of("0123456789.") == std::string::npos &&
      std::ranges::count(text, '.') < 2)
    return {&stored, Holds::year, &labels[text],
            parse_numeral(text, DecimalMark::point).value_or(Numeral{}).value};
  if (!is_period && stored.number) return {&stored, Holds::figure, nullptr, *stored.number};
  if (!is_period && is_figure_text(text)) {
    try {
      if (const auto number = read_number(text, mark, {}))
        return {&stored, Holds::figure, nullptr, number->value};
    } catch (const Error&) {
      return {&stored, Holds::figure};  // it is noted where it is read
    }
  }
  return {&stored, Holds::words, &labels[text]};
}

// The first column of each block in a band of rows. An empty column parts two blocks only if each has figures
// and the second its own labels; otherwise it is a spacer.
std::vector<std::uint32_t> block_starts(std::span<const Line> band) {
  struct Use {
    bool figures = false;
    std::size_t labels = 0;
    std::size_t others = 0;
  };
  std::map<std::uint32_t, Use> columns;
  for (const Line& line : band) {
    for (auto cell = line.cells.begin(); cell != line.cells.end(); ++cell) {
      Use& use = columns[cell->column()];
      const auto near = std::span(cell, cell + std::min(line.cells.end() - cell, std::ptrdiff_t{4}));
      use.figures |= cell->is_figure();
      use.others += cell->is_figure() ? 1U : 0U;
      use.labels += cell->is_words() && std::ranges::any_of(near, &Cell::is_figure) ? 1U : 0U;
    }
  }
  std::vector<std::uint32_t> starts = {0};
  bool has_figures = false;
  for (const auto& [column, use] : columns) {
    if (has_figures && !columns.contains(column - 1) && use.labels > use.others) {
      starts.push_back(column);
      has_figures = false;
    }
    has_figures |= use.figures;
  }
  return starts;
}

class Cutter {
 public:
  void add_band(std::span<const Line> band) {
    const std::vector<std::uint32_t> starts = block_starts(band);
    std::vector<Strip> blocks(starts.size());
    for (const Line& line : band) {
      for (const Cell& cell : line.cells) {
        Strip& block = blocks[static_cast<std::size_t>(std::ranges::upper_bound(starts, cell.column()) -
                                                       starts.begin() - 1)];
        if (block.empty() || block.back().row != line.row) {
          const bool follows_gap =
              &line != band.data() && (block.empty() || block.back().row != (&line - 1)->row);
          block.push_back({line.row, line.follows_gap || follows_gap});
        }
        block.back().cells.push_back(cell);
      }
    }
    std::set<std::size_t> taken;
    for (Strip& block : blocks) add_block(block, taken);
  }

  std::vector<Strip> take() { return std::move(strips_); }

 private:
  // A block goes on with the strip that last had one of its columns, and so keeps that strip's header.
  void add_block(Strip& block, std::set<std::size_t>& taken) {
    std::set<std::uint32_t> columns;
    for (const Line& line : block) {
      for (const Cell& cell : line.cells) columns.insert(cell.column());
    }
    const auto is_free = [&](std::uint32_t column) {
      return owners_.contains(column) && !taken.contains(owners_[column]);
    };
    const auto column = std::ranges::find_if(columns, is_free);
    const std::size_t strip = column != columns.end() ? owners_[*column] : taken.empty() ? 0 : strips_.size();
    if (strip == strips_.size()) strips_.emplace_back();
    taken.insert(strip);
    for (const std::uint32_t each : columns) owners_[each] = strip;
    std::ranges::move(block, std::back_inserter(strips_[strip]));
  }

  std::vector<Strip> strips_;
  std::map<std::uint32_t, std::size_t> owners_;
};

}  // namespace

const Cell* Line::at(std::uint32_t column) const {
  const auto cell = std::ranges::lower_bound(cells, column, {}, &Cell::column);
  return cell != cells.end() && cell->column() == column ? &*cell : nullptr;
}

std::size_t Line::count(Holds holds) const {
  return static_cast<std::size_t>(std::ranges::count(cells, holds, &Cell::holds));
}

bool has_field(const Line& line, Field field) {
  return std::ranges::any_of(line.cells,
                             [&](const Cell& cell) { return cell.is_words() && cell.label->field == field; });
}

bool is_over_figure(const Cell& cell, Lines body) {
  return std::ranges::any_of(body, [&](const Line& line) {
    const Cell* below = line.at(cell.column());
    return below != nullptr && !below->is_words();
  });
}

const Cell* label_of(const Line& line) {
  const auto figure = std::ranges::find_if_not(line.cells, &Cell::is_words);
  return figure == line.cells.begin() ? nullptr : &*(figure - 1);
}

bool is_in_corner(const Cell& cell, Lines body) {
  const Cell* label = body.empty() ? nullptr : label_of(body.front());
  return label != nullptr && cell.column() <= label->column();
}

bool is_heading_word(const Cell& cell) {
  const Label* label = cell.label;
  return label != nullptr && label->text.size() <= longest_heading &&
         (label->is_known || !label->period_text.empty() || label->is_unit() || label->field != Field::none ||
          !label->dependent.empty() || words_for("plain").is(label->words) ||
          words_for("estimates").is(label->words));
}

bool is_figure_text(std::string_view text) {
  const std::size_t first = text.find_first_of(digits);
  if (first == std::string_view::npos) return false;
  if (text.ends_with(']')) text = text.substr(0, std::max(text.rfind('['), first + 1));  // its source tag
  const std::string after = tidy(text.substr(text.find_last_of(digits) + 1));
  const auto unit = parse_unit(after);
  return unit ? unit->kind != Kind::duration : bare(after).empty();
}

std::vector<Strip> cut_into_strips(const Sheet& sheet, DecimalMark mark, Labels& labels) {
  Cutter cutter;
  std::vector<Line> band;
  for (const SheetRow& row : sheet.rows) {
    if (row.follows_gap && !band.empty()) cutter.add_band(std::exchange(band, {}));
    Line& line = band.emplace_back(Line{row.number, row.follows_gap});
    for (const SheetCell& cell : row.cells) line.cells.push_back(classify(cell, mark, labels));
  }
  if (!band.empty()) cutter.add_band(band);
  return cutter.take();
}

}  // namespace rl::sheet
