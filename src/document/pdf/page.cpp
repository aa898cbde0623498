#include "document/pdf/page.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

#include "data/xml.hpp"
#include "language/phrases.hpp"
#include "quantity/quantity.hpp"
#include "text/decimal.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl::pdf {
namespace {

double length_of(pugi::xml_node node, const char* attribute) {
  const std::string_view text = node.attribute(attribute).value();
  double length = 0;
  read_decimal(text.data(), text.data() + text.size(), length);
  return std::isfinite(length) ? length : 0;
}

std::string plain_text(std::string_view written) {
  constexpr char32_t first_ligature = 0xFB00;
  constexpr std::array<std::string_view, 5> ligatures = {"ff", "fi", "fl", "ffi", "ffl"};
  std::string text;
  for (std::size_t at = 0; at < written.size();) {
    const auto [code, size] = character_at(written, at);
    if (code >= first_ligature && code < first_ligature + ligatures.size()) {
      text += ligatures.at(code - first_ligature);
    } else if (code >= ' ') {
      append_character(text, code == 0xA0 ? ' ' : code);
    }
    at += size;
  }
  return std::string(trim(text));
}

Run word_of(pugi::xml_node node, std::size_t group) {
  Run word{.text = plain_text(node.child_value()),
           .left = length_of(node, "xMin"),
           .right = length_of(node, "xMax"),
           .top = length_of(node, "yMin"),
           .bottom = length_of(node, "yMax"),
           .group = group};
  word.first_word = word.right - word.left;
  return word;
}

bool is_turned(pugi::xml_node line) {
  std::size_t characters = 0;
  for (const pugi::xml_node word : line.children("word")) characters += count_characters(word.child_value());
  return characters > 5 && length_of(line, "yMax") - length_of(line, "yMin") >
                               1.5 * (length_of(line, "xMax") - length_of(line, "xMin"));
}

bool is_footnote_mark(const Run& word, const Run& before) {
  return word.text.size() <= 2 && is_digit(word.text.front()) && word.height() < 0.8 * before.height() &&
         word.bottom < before.bottom - 0.2 * before.height() &&
         word.left - before.right < 0.3 * before.height();
}

void append(Run& run, const Run& next) {
  // A change of font parts a word in two.
  const bool touches = next.left - run.right < 0.06 * run.height() &&
                       !(is_digit(run.text.back()) && is_digit(next.text.front()));
  run.text.append(touches ? "" : " ").append(next.text);
  run.right = next.right;
  run.words += next.words;
}

void read_line(pugi::xml_node line, std::size_t group, std::vector<Run>& runs) {
  if (is_turned(line)) return;
  const std::size_t first = runs.size();
  bool follows_value = false;
  for (const pugi::xml_node node : line.children("word")) {
    Run word = word_of(node, group);
    if (word.text.empty() || word.height() <= 0 ||
        (runs.size() > first && is_footnote_mark(word, runs.back())))
      continue;
    const bool holds_value = is_value(word.text);
    // Columns of figures may stand closer than the words of a justified line.
    const double widest_space = (holds_value && follows_value ? 0.7 : 1.1) * word.height();
    follows_value = holds_value;
    if (runs.size() > first && word.left - runs.back().right < widest_space) {
      append(runs.back(), word);
    } else {
      runs.push_back(std::move(word));
    }
  }
}

// A bullet, an item's number or a currency sign set apart from what it belongs to.
bool leads_in(const Run& run, const Run& next, bool is_first) {
  const std::string_view text = run.text;
  const bool is_number =
      text.size() <= 3 && is_digit(text.front()) && (text.ends_with('.') || text.ends_with(')'));
  const bool is_marker = is_first && (is_number || bullet_size(run.text + " ") > text.size());
  const double gap = (next.left - run.right) / next.height();
  // Some writers leave two spaces after a sentence.
  const bool is_sentence = run.words > 2 && next.words > 1 && text.ends_with('.') && gap < 1.5;
  return is_sentence || (is_marker && (gap < 3 || (!is_number && !is_value(text)))) ||
         (count_characters(text) == 1 && !currency_code(text).empty() && is_value(next.text));
}

// An item's number with no full stop, before a line of prose.
bool numbers_item(const Run& run, const Run& next) {
  return run.text.size() <= 2 && std::ranges::all_of(run.text, is_digit) && next.words > 7 &&
         next.left - run.right < 3 * next.height();
}

Row joined(Row runs) {
  std::ranges::stable_sort(runs, {}, &Run::left);
  Row row;
  for (Run& run : runs) {
    if (!row.empty() && is_footnote_mark(run, row.back())) continue;
    if (row.size() == 1 && runs.size() == 2 && numbers_item(row.back(), run)) row.back().text += '.';
    const bool is_marker = !row.empty() && leads_in(row.back(), run, row.size() == 1);
    const double gap = row.empty() ? 0 : run.left - row.back().right;
    if (row.empty() || !(is_marker || (gap < 0.35 * run.height() && gap > -0.2 * run.height()))) {
      row.push_back(std::move(run));
      continue;
    }
    if (is_marker) std::tie(row.back().top, row.back().bottom) = std::tie(run.top, run.bottom);
    append(row.back(), run);
  }
  return row;
}

// A narrow justified line has wide spaces. It begins and ends where an unbroken line of its column does.
void join_justified(std::vector<Row>& rows) {
  constexpr double widest_column = 200;
  const auto edges_of = [](const Run& first, const Run& last) {
    return std::pair(std::round(first.left * 2), std::round(last.right * 2));
  };
  std::set<std::pair<double, double>> full_lines;
  for (const Row& row : rows) {
    for (const Run& run : row) {
      if (run.words > 1 && run.right - run.left < widest_column) full_lines.insert(edges_of(run, run));
    }
  }
  for (Row& row : rows) {
    for (auto first = row.begin(); first != row.end(); ++first) {
      const auto near = first + std::min(row.end() - first, std::ptrdiff_t{4});
      const auto last = std::find_if(
          first + 1, near, [&](const Run& run) { return full_lines.contains(edges_of(*first, run)); });
      if (last == near || is_value(last->text)) continue;
      std::for_each(first + 1, last + 1, [&](const Run& run) { append(*first, run); });
      first = row.erase(first + 1, last + 1) - 1;
    }
  }
}

}  // namespace

std::vector<Page> parse_pages(std::string_view boxes, std::string_view name) {
  limit_tags(boxes, "its text", name);
  // What precedes the pages is the file's metadata, which need not be well-formed.
  boxes.remove_prefix(std::min(boxes.rfind("<doc>"), boxes.size()));
  boxes = boxes.substr(0, boxes.rfind("</body>"));
  pugi::xml_document tree;
  if (!tree.load_buffer(boxes.data(), boxes.size(), pugi::parse_default, pugi::encoding_utf8))
    throw Error(name, "pdftotext gave no pages for it", "export it again, or install a later poppler-utils");
  std::vector<Page> pages;
  std::size_t group = 0;
  for (const pugi::xml_node node : tree.child("doc").children("page")) {
    Page& page = pages.emplace_back(Page{length_of(node, "height")});
    for (const pugi::xml_node flow : node.children("flow")) {
      for (const pugi::xml_node block : flow.children("block")) {
        ++group;
        for (const pugi::xml_node line : block.children("line")) read_line(line, group, page.runs);
      }
    }
  }
  return pages;
}

std::vector<Row> rows_of(std::vector<Run> runs) {
  std::ranges::stable_sort(runs, {}, &Run::middle);
  std::vector<Row> rows;
  for (Run& run : runs) {
    const Run* first = rows.empty() ? nullptr : &rows.back().front();
    if (first == nullptr || run.middle() - first->middle() > 0.4 * std::max(run.height(), first->height()))
      rows.emplace_back();
    rows.back().push_back(std::move(run));
  }
  for (Row& row : rows) row = joined(std::move(row));
  join_justified(rows);
  return rows;
}

std::size_t bullet_size(std::string_view text) {
  const auto [code, size] = character_at(text, 0);
  const bool is_symbol_font = code >= 0xF000 && code <= 0xF0FF;
  const bool is_bullet = is_symbol_font || (size > 0 && contains("•◦▪‣·●○►➢✓-–*", text.substr(0, size)));
  return is_bullet && text.substr(size).starts_with(' ') && !is_value(text) ? size + 1 : 0;
}

bool is_value(std::string_view text) {
  return text.size() <= 24 && (blanks().is(text) || parse_quantity(text).has_value());
}

bool is_amount(std::string_view text) {
  const bool is_year = text.size() == 4 && text.starts_with("20") && std::ranges::all_of(text, is_digit);
  return !is_year && is_value(text);
}

}  // namespace rl::pdf
