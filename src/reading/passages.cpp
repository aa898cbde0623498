#include "reading/passages.hpp"

#include <algorithm>
#include <limits>

#include "language/phrases.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr int deepest_real_heading = 6;
constexpr std::size_t longest_title = 400;  // bytes; the rest of a longer one is not its name

Line as_line(TextStretch excerpt) { return {std::move(excerpt)}; }

bool is_key_like(const Line& line) {
  const std::string_view label = line.label.of(line.text);
  return !label.empty() && is_lower(label.front()) && !contains(label, " ");
}

// Whether `next` is still part of what the label of `owner` introduces. `previous` is the line before it.
bool belongs_to_label(const Line& owner, const Line& previous, const Line& next) {
  const bool is_open = owner.value_start == owner.text.size();
  if (owner.kind == LineKind::row || next.kind == LineKind::heading) return false;
  if (next.continues && next.place.block == owner.place.block) {
    if (owner.kind == LineKind::item && !owner.continues && !next.label.empty()) return !is_open;
    return next.label.empty() || (is_open && is_key_like(owner));
  }
  if (next.continues) return true;
  if (owner.kind == LineKind::item) {
    if (next.kind == LineKind::item) return next.level > owner.level;
    return next.kind == LineKind::code || (is_open && next.kind == LineKind::row);
  }
  if (next.kind != LineKind::text) return owner.kind != LineKind::code;
  return is_open && &previous == &owner && next.label.empty();
}

bool belongs_to_heading(const Line& heading, const Line& next) {
  if (next.in_footer && !heading.in_footer) return false;
  return next.kind != LineKind::heading || next.level > heading.level;
}

// What a heading says after its name: "PASS" in "Verdict: PASS".
TextStretch tail_of_heading(const Line& heading) {
  const std::size_t name = heading.text.size() - without_numbering(heading.text).size();
  for (const std::string_view separator : {": ", " — ", " – ", " - ", " ("}) {
    const std::size_t at = heading.text.find(separator, name);
    if (at != std::string::npos) return heading.part({at + separator.size(), heading.text.size()});
  }
  return {"", heading.place};
}

Passage passage_at(Lines lines, std::size_t index) {
  const Line& owner = lines[index];
  const bool is_heading = owner.kind == LineKind::heading;
  Passage passage{is_heading ? TextStretch{owner.text, owner.place} : owner.part(owner.label)};
  const TextStretch lead = is_heading ? tail_of_heading(owner) : owner.value();
  if (!lead.text.empty()) {
    passage.lines.push_back(as_line(lead));
    passage.lines.back().is_title = is_heading;
    passage.lines.back().is_value = !is_heading;
  }
  // After a real heading's name comes an insight or a subtitle, unless it is a verdict in capitals.
  const bool is_subtitle = is_heading && owner.level <= deepest_real_heading &&
                           (lead.text.size() < 3 || !std::ranges::all_of(lead.text, is_upper));
  passage.has_content = !is_subtitle && !says_nothing(lead.text);
  for (const Line& line : lines.subspan(index + 1, end_of_part(lines, index) - index - 1)) {
    const bool is_real_heading = line.kind == LineKind::heading && line.level <= deepest_real_heading;
    passage.has_content |= line.kind == LineKind::image || (!is_real_heading && !says_nothing(line.text));
    passage.lines.push_back(line);
  }
  return passage;
}

Passage passage_of_column(Lines table, std::size_t column) {
  Passage passage{table.front().cells[column]};
  for (const Line& row : table.subspan(1)) {
    TextStretch cell = row.cells[column];
    passage.has_content |= !says_nothing(cell.text);
    if (table.size() > 2 && column > 0) cell.append(" ", "(" + row.cells.front().text + ")");
    passage.lines.push_back(as_line(std::move(cell)));
    passage.lines.back().kind = LineKind::item;
  }
  return passage;
}

bool names_in_key(std::string_view key, const Names& names, const Names& rivals) {
  return std::ranges::any_of(names, [&](const std::string& name) {
    const auto span = find_name(key, name);
    return span && std::ranges::none_of(rivals, [&](const std::string& rival) {
             const auto longer = rival.size() > name.size() ? find_name(key, rival) : std::nullopt;
             return longer && longer->contains(*span);
           });
  });
}

bool heading_has_name(const Line& heading, const Names& names, const Names& rivals) {
  const std::string_view title = without_numbering(heading.text).substr(0, longest_title);
  const std::string key = name_key(title);
  if (heading.is_title) return std::ranges::find(names, key) != names.end();
  if (!names_in_key(key, names, rivals)) return false;
  // "Peers: a valuation premium" is about peers.
  const std::size_t tail = std::min(tail_of_heading(heading).text.size(), title.size());
  const std::string head = name_key(title.substr(0, title.size() - tail));
  return names_in_key(head, names, rivals) || !names_in_key(head, rivals, {});
}

bool is_compound(std::string_view title) {
  return title.find_first_of("&/,") != std::string_view::npos || contains(to_lower(title), " and ");
}

bool is_exactly(std::string_view label, const Names& names) {
  label = without_numbering(label.substr(0, longest_title));
  return std::ranges::find(names, name_key(label.substr(0, label.find(" (")))) != names.end();
}

// The labelled lines that `fits` accepts, or else the table columns.
template <class Predicate>
std::vector<Passage> labelled_parts(Lines lines, const Predicate& fits) {
  std::vector<Passage> passages;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Line& line = lines[i];
    const auto has_row = [&](std::size_t at) { return at < lines.size() && lines[at].table == line.table; };
    // A long table of two columns may use its header for one more label and value.
    const bool heads_columns = line.is_header && has_row(i + 1) && (line.cells.size() > 2 || !has_row(i + 2));
    if (line.kind == LineKind::heading || heads_columns || line.label.empty()) continue;
    if (fits(line.label.of(line.text), line.kind)) passages.push_back(passage_at(lines, i));
  }
  if (!passages.empty()) return passages;
  for (const Lines table : tables_in(lines)) {
    for (std::size_t column = 0; column < table.front().cells.size(); ++column) {
      if (fits(table.front().cells[column].text, LineKind::row))
        passages.push_back(passage_of_column(table, column));
    }
  }
  return passages;
}

}  // namespace

std::size_t end_of_part(Lines lines, std::size_t index) {
  const Line& owner = lines[index];
  std::size_t end = index + 1;
  while (end < lines.size() &&
         (owner.kind == LineKind::heading ? belongs_to_heading(owner, lines[end])
                                          : belongs_to_label(owner, lines[end - 1], lines[end]))) {
    ++end;
  }
  return end;
}

std::vector<Passage> find_sections(Lines lines, const Names& names, const Names* siblings) {
  const Names rivals = siblings != nullptr ? *siblings : Names();
  std::vector<std::size_t> headings;
  int highest = std::numeric_limits<int>::max();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Line& line = lines[i];
    if (line.kind != LineKind::heading || line.level > highest) continue;
    if (!heading_has_name(line, names, rivals)) continue;
    if (line.level < highest) headings.clear();
    highest = line.level;
    headings.push_back(i);
  }
  std::vector<Passage> passages;
  for (const std::size_t index : headings) {
    Passage passage = passage_at(lines, index);
    // "Risks & Exit Triggers" may have a part that is the exit triggers alone.
    std::vector<Passage> parts;
    if (siblings == nullptr && is_compound(lines[index].text)) parts = find_sections(passage.lines, names);
    if (parts.empty()) parts.push_back(std::move(passage));
    std::ranges::move(parts, std::back_inserter(passages));
  }
  if (!passages.empty()) return passages;
  return labelled_parts(lines, [&](std::string_view label, LineKind kind) {
    if (kind == LineKind::code || (siblings != nullptr && kind == LineKind::row)) return false;
    if (siblings != nullptr && kind == LineKind::item) return is_exactly(label, names);
    return names_in_key(name_key(label.substr(0, longest_title)), names, rivals);
  });
}

std::vector<Passage> find_fields(Lines lines, const Names& names) {
  std::vector<Passage> passages =
      labelled_parts(lines, [&](std::string_view label, LineKind) { return is_exactly(label, names); });
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Line& line = lines[i];
    // A definition list or a tile has its label in a block of its own.
    if (line.kind == LineKind::text && line.label.empty() && i + 1 < lines.size() &&
        lines[i + 1].kind == LineKind::text && is_exactly(line.text, names)) {
      passages.push_back({{line.text, line.place}, {lines[i + 1]}, !says_nothing(lines[i + 1].text)});
    }
    if (line.kind != LineKind::heading) continue;
    const std::size_t tail = tail_of_heading(line).text.size();
    if (!is_exactly(std::string_view(line.text).substr(0, line.text.size() - tail), names)) continue;
    passages.push_back(passage_at(lines, i));
    if (tail == 0) continue;
    passages.back().lines.resize(1);
    passages.back().has_content = true;
  }
  return passages;
}

std::vector<Lines> tables_in(Lines lines) {
  std::vector<Lines> tables;
  for (std::size_t start = 0, end = 0; start < lines.size(); start = end) {
    while (end < lines.size() && lines[end].table == lines[start].table) ++end;
    if (lines[start].kind == LineKind::row) tables.push_back(lines.subspan(start, end - start));
  }
  return tables;
}

std::optional<std::size_t> find_column(const Line& header, const Names& names) {
  std::optional<std::size_t> loose;
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    if (is_exactly(header.cells[column].text, names)) return column;
    if (!loose && has_name(header.cells[column].text, names)) loose = column;
  }
  return loose;
}

bool says_nothing(std::string_view text) {
  constexpr std::size_t longest_blank = 12;
  if (text.size() > longest_blank) return false;
  text = trim(text);
  if (equals_ignoring_case(text, "tbd") || equals_ignoring_case(text, "todo")) return true;
  return text.find_first_not_of("-.?| ") == std::string_view::npos || text == "—" || text == "–" ||
         text == "…";
}

}  // namespace rl
