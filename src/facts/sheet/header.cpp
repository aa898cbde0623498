#include "facts/sheet/header.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "facts/sheet/companies.hpp"
#include "quantity/scan_period.hpp"
#include "text/strings.hpp"

namespace rl::sheet {
namespace {

constexpr std::size_t most_tiers = 5;
constexpr std::size_t lines_ahead = 8;
constexpr std::size_t longest_heading = 60;

using Lines = std::span<const Line>;

bool has_field(const Line& line, Field field) {
  return std::ranges::any_of(line.cells,
                             [&](const Cell& cell) { return cell.is_words() && cell.label->field == field; });
}

// "~15% (since 2020)" is a value with a remark.
bool opens_with_figure(std::string_view text) {
  const std::string_view word = text.substr(0, text.find(' '));
  return contains(text, " (") && word.find_first_of("%$~") != std::string_view::npos && is_figure_text(word);
}

// Years head columns if they run in order, unless a metric happens to have such values.
bool may_head(const Line& line) {
  if (line.count(Holds::figure) > 0) return false;
  const Cell* previous = nullptr;
  for (const Cell& cell : line.cells) {
    if (&cell != line.cells.data() && cell.is_words() && opens_with_figure(cell.label->text)) return false;
    if (cell.holds != Holds::year) continue;
    if (previous != nullptr && std::abs(cell.number - previous->number) > 5) return false;
    previous = &cell;
  }
  const Cell& first = line.cells.front();
  if (line.count(Holds::formula) > 0 && !(first.is_words() && first.label->field != Field::none))
    return false;
  return previous == nullptr || !first.is_words() || !first.label->is_metric;
}

// The next lines that hold figures, as far as they run on.
Lines body_after(Lines lines) {
  lines = lines.subspan(1, std::min(lines.size() - 1, lines_ahead));
  const auto first = std::ranges::find_if(lines, [](const Line& line) { return !may_head(line); });
  return {first, std::find_if(first, lines.end(), may_head)};
}

bool is_over_figure(const Cell& cell, Lines body) {
  return std::ranges::any_of(body, [&](const Line& line) {
    const Cell* below = line.at(cell.column());
    return below != nullptr && !below->is_words();
  });
}

// The last words before a line's first figure.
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

bool opens_header(Lines lines, const Header& current, bool interrupts) {
  const Line& line = lines.front();
  if (!may_head(line)) return false;
  if (line.cells.size() > 1 && has_field(line, Field::value) &&
      (!interrupts || has_field(line, Field::metric)))
    return true;
  const Lines body = body_after(lines);
  std::vector<const Cell*> headings;
  for (const Cell& cell : line.cells) {
    const bool is_title = &cell == line.cells.data() && line.cells.size() == 1 && cell.stored->span > 1 &&
                          !is_heading_word(cell);
    if (cell.holds != Holds::blank && !is_title && is_over_figure(cell, body)) headings.push_back(&cell);
  }
  const auto is_period = [](const Cell* cell) {
    return cell->label != nullptr && cell->label->is_period() && !cell->label->is_date();
  };
  const Label* corner = is_in_corner(line.cells.front(), body) ? line.cells.front().label : nullptr;
  if (corner != nullptr && words_for("remarks").is(corner->words)) return false;
  if (interrupts && corner != nullptr && !has_field(line, Field::metric))
    return std::ranges::count_if(headings, is_period) > 1;
  if (headings.size() != 1) return headings.size() > 1;

  const Cell& heading = *headings.front();
  if (corner == nullptr) return is_heading_word(heading) && (!interrupts || !current.has(Field::value));
  const Cell* first_label = label_of(body.front());
  if (describes_company(*corner))
    return heading.label != nullptr && heading.label->names_metric && !first_label->label->names_metric;
  return corner->field != Field::none ||
         (!corner->is_metric && is_heading_word(heading) && heading.holds != Holds::year &&
          !heading.label->is_date() && std::ranges::count(heading.label->undated, ' ') < 3);
}

bool continues_header(const Line& line, Lines body) {
  if (!may_head(line) || line.follows_gap) return false;
  std::size_t headings = 0;
  std::size_t known = 0;
  for (const Cell& cell : line.cells) {
    if (is_in_corner(cell, body) || cell.holds == Holds::blank) continue;
    ++headings;
    known += is_heading_word(cell) ? 1U : 0U;
  }
  const Cell& first = line.cells.front();
  if (!is_in_corner(first, body)) return !body.empty() && headings > 0;
  const bool is_property = first.is_words() && line.cells.size() == 2 && describes_company(*first.label);
  const bool is_row =
      first.is_words() && (first.label->is_metric || words_for("remarks").is(first.label->words));
  return !is_property && !is_row && headings > 0 && (2 * known >= headings || has_field(line, Field::metric));
}

// "1/2/2031" is in the order that its neighbours show, and month first if none does.
std::string date_of(const Label& label, const Line& line) {
  Date date{label.period.year, label.period.part, label.period.day};
  const auto leading = [](const Label& each) {
    return Cursor{each.period_text}.take_integer(1, 2, 1, 31).value_or(0);
  };
  const bool is_day_first = std::ranges::any_of(line.cells, [&](const Cell& cell) {
    return cell.label != nullptr && cell.label->is_date() && leading(*cell.label) > 12;
  });
  if (is_day_first && leading(label) == date.month && date.day <= 12) std::swap(date.month, date.day);
  return to_iso(date);
}

bool is_part_of_year(const Period& period) {
  return period.kind == PeriodKind::quarter || period.kind == PeriodKind::half;
}

void add_period(Heading& heading, const Label& label, const Line& line) {
  const Period& period = label.period;
  const Period& held = heading.period;
  std::string text = label.period_text;
  if (period.kind == PeriodKind::day) {
    if (period.year != 0) heading.period_end = date_of(label, line);
    return;
  }
  if (held.kind == PeriodKind::year && is_part_of_year(period) && period.year == 0) {
    text = spaced(text, heading.period_text);
  } else if (period.kind == PeriodKind::year && is_part_of_year(held) && held.year == 0) {
    text = spaced(heading.period_text, text);
  } else if (held.kind != PeriodKind::none &&
             (period.kind == PeriodKind::month ||
              (held.kind != PeriodKind::month && period.kind == PeriodKind::year &&
               (held.kind != PeriodKind::year || held.estimate)))) {
    return;
  }
  const auto joined = scan_period(text, 0);
  heading.period = joined ? joined->period : period;
  heading.period_text = std::move(text);
}

void add_label(Heading& heading, const Label& label, const Line& line) {
  if (!label.period_text.empty()) add_period(heading, label, line);
  if (label.has_unit()) heading.unit = label.unit;
  if (label.is_unit()) return;
  heading.field = heading.is_dated() && label.field != Field::bookkeeping ? Field::none : label.field;
  heading.name = label.words;
  if (label.field == Field::value || words_for("plain").is(bare(label.undated))) return;
  const std::string_view words = label.dependent.empty() ? label.undated : label.dependent;
  if (!contains(heading.words, words)) heading.words = spaced(heading.words, words);
}

// A cell of an upper row stands over the columns that it is merged over or, in a row with fewer cells, over
// those up to the next.
void add_tier(Header& header, const Line& line, const Line& widest, Lines body) {
  for (auto cell = line.cells.begin(); cell != line.cells.end(); ++cell) {
    if (cell->holds == Holds::formula) header.columns[cell->column()].field = Field::bookkeeping;
    if (cell->label == nullptr) continue;
    const bool in_corner = is_in_corner(*cell, body);
    if (in_corner) header.corner.push_back(cell->label);
    std::uint32_t end = cell->column() + 1;
    if (!in_corner && &line < &widest && line.cells.size() < widest.cells.size())
      end = cell + 1 == line.cells.end() ? widest.cells.back().column() + 1 : (cell + 1)->column();
    if (!in_corner && cell->stored->span > 1) end = cell->column() + cell->stored->span;
    if (cell + 1 != line.cells.end()) end = std::min(end, (cell + 1)->column());
    add_label(header.columns[cell->column()], *cell->label, line);
    auto below = std::ranges::upper_bound(widest.cells, cell->column(), {}, &Cell::column);
    for (; below != widest.cells.end() && below->column() < end; ++below)
      add_label(header.columns[below->column()], *cell->label, line);
  }
}

// "Forecast" over "2031" is 2031E, and a column of changes is of the period that it follows.
void settle_periods(Header& header) {
  const Heading* previous = nullptr;
  const Heading* latest = nullptr;
  const auto changes =
      std::ranges::count(header.columns, "growth", [](const auto& each) { return each.second.words; });
  for (auto& [column, heading] : header.columns) {
    if (!heading.period_text.empty() && words_for("estimates").is(bare(heading.words))) {
      if (is_digit(heading.period_text.back())) heading.period_text += 'E';
      heading.words.clear();
    }
    if (heading.is_dated() && words_for("counters").is(heading.words)) heading.words.clear();
    const Heading* source = changes > 1 ? previous : latest;
    if (heading.is_dated()) {
      previous = &heading;
      if (latest == nullptr || std::pair(end_ordinal(heading.period), heading.period_end) >
                                   std::pair(end_ordinal(latest->period), latest->period_end))
        latest = &heading;
    } else if (heading.words.starts_with("growth") && source != nullptr) {
      heading.period_text = source->period_text;
      heading.period_end = source->period_end;
    }
  }
}

// In a table with no periods, "Revenue" and then "% y/y" is the revenue's growth.
void settle_dependents(Header& header, const Line& lowest) {
  const Heading* parent = nullptr;
  for (const Cell& cell : lowest.cells) {
    if (cell.label == nullptr) continue;
    Heading& heading = header.columns[cell.column()];
    if (cell.label->dependent.empty()) {
      parent = cell.label->names_metric ? &heading : nullptr;
    } else if (parent != nullptr && heading.words == cell.label->dependent) {
      heading.words = spaced(parent->words, heading.words);
    }
  }
}

// Over rows of metrics, tickers are companies, and so is anything beside the word "Company".
void settle_companies(Header& header, const Line& lowest, Lines body) {
  const auto names_metric = [](const Line& line) {
    return label_of(line) != nullptr && label_of(line)->label->names_metric;
  };
  const Field corner = header.corner.empty() ? Field::metric : header.corner.back()->field;
  const bool has_metrics = std::ranges::any_of(body, names_metric);
  const bool says_so =
      (corner == Field::ticker || corner == Field::company) && !body.empty() && names_metric(body.front());
  if (says_so) header.columns[label_of(body.front())->column()].field = Field::metric;
  if (!says_so && !has_metrics && !has_field(lowest, Field::metric)) return;
  std::vector<const Cell*> tickers;
  for (const Cell& cell : lowest.cells) {
    const auto found = header.columns.find(cell.column());
    if (!cell.is_words() || is_in_corner(cell, body) || found->second.field != Field::none) continue;
    if (says_so && cell.label->period_text.empty())
      found->second.company = std::exchange(found->second.words, {});
    if (!ticker_in(cell.label->words).empty()) tickers.push_back(&cell);
  }
  if (!says_so && std::ranges::all_of(tickers, [](const Cell* cell) { return is_heading_word(*cell); }))
    return;
  for (const Cell* cell : tickers) {
    Heading& heading = header.columns[cell->column()];
    heading.ticker = ticker_in(cell->label->words);
    heading.company.clear();
    heading.words.erase(std::min(heading.words.size(), heading.words.rfind(cell->label->undated)));
    heading.words = trim(heading.words);
  }
}

void list_fields(Header& header) {
  const auto list = [&] {
    header.fields = {};
    for (const auto& [column, heading] : header.columns)
      header.fields.at(static_cast<std::size_t>(heading.field)) = true;
  };
  list();
  const bool is_dated =
      std::ranges::any_of(header.columns, [](const auto& each) { return each.second.is_dated(); });
  for (auto& [column, heading] : header.columns) {
    // Beside tickers and columns of metrics, a name is the company's.
    if (heading.field == Field::metric && header.has(Field::ticker) && !header.has(Field::value) &&
        !is_dated && field_named(heading.name, Level::company) == Field::company)
      heading.field = Field::company;
  }
  list();
}

}  // namespace

const Heading* Header::at(std::uint32_t column) const {
  const auto found = columns.find(column);
  return found == columns.end() ? nullptr : &found->second;
}

std::optional<Header> find_header(Lines lines, const Header& current, bool interrupts) {
  if (!opens_header(lines, current, interrupts)) return std::nullopt;
  const Lines body = body_after(lines);
  Header header{.lines = 1};
  while (header.lines < std::min(lines.size(), most_tiers) &&
         !has_field(lines[header.lines - 1], Field::metric) && continues_header(lines[header.lines], body))
    ++header.lines;
  // Below a row that names the columns, only dates and units can be more of the header.
  for (; header.lines < std::min(lines.size(), most_tiers) && !has_field(lines.front(), Field::value) &&
         !is_in_corner(lines[header.lines].cells.front(), body) &&
         continues_header(lines[header.lines], body);)
    ++header.lines;
  const Lines tiers = lines.first(header.lines);
  const Line* widest = &tiers.front();
  for (const Line& tier : tiers) widest = tier.cells.size() >= widest->cells.size() ? &tier : widest;
  for (const Line& tier : tiers) add_tier(header, tier, *widest, body);
  settle_periods(header);
  settle_dependents(header, *widest);
  settle_companies(header, *widest, body);
  list_fields(header);
  return header;
}

bool describes_company(const Label& label) {
  const Field field = field_named(label.words, Level::company);
  return field <= Field::data_mode || field == Field::unit || field == Field::period;
}

}  // namespace rl::sheet
