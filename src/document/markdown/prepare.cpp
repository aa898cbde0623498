#include "document/markdown/prepare.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "document/markdown/inline_cost.hpp"
#include "document/markdown/lines.hpp"
#include "text/error.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl::markdown {
namespace {

constexpr std::size_t longest_label = 999;
constexpr std::size_t most_steps = 400'000'000;

bool looks_like_address(std::string_view destination) {
  if (destination.empty() || contains(destination, "://")) return true;
  for (const std::string_view start : {"/", "./", "../", "#", "<", "www.", "mailto:", "data:"}) {
    if (destination.starts_with(start)) return true;
  }
  const std::size_t dot = destination.rfind('.');
  return dot != std::string_view::npos && is_lower(at(destination, dot + 1));
}

bool opens_with_date(std::string_view text) {
  const std::size_t digits = text.find_first_not_of("0123456789");
  return digits == 4 && (text.starts_with("19") || text.starts_with("20")) && text.substr(4, 2) == ". ";
}

// What is known of the lines since the last blank one.
struct Run {
  std::size_t bytes = 0;
  std::size_t widest = 0;
  std::size_t columns = 0;  // of the table that they are in
  std::size_t depth = 0;
};

std::size_t count_cells(std::string_view row) {
  std::size_t pipes = 0;
  for (std::size_t i = row.find('|'); i != std::string_view::npos; i = row.find('|', i + 1)) {
    if (at(row, i - 1) != '\\') ++pipes;
  }
  const std::size_t borders = (row.starts_with('|') ? 1U : 0U) + (trim(row).ends_with('|') ? 1U : 0U);
  return pipes + 1 - std::min(borders, pipes);
}

class Scanner {
 public:
  Scanner(std::string_view source, std::string_view name)
      : source_(source), name_(name), has_definitions_(contains(source, "]:")) {
    prepared_.text = source;
    std::string& text = prepared_.text;
    for (const char control : {'\0', '\f', '\v'}) {
      for (std::size_t i = text.find(control); i != std::string::npos; i = text.find(control, i))
        text[i] = ' ';
    }
  }

  Prepared scan(std::size_t start) {
    const bool feeds_only = !contains(source_, "\r");
    while (start < source_.size()) {
      line_ = {start,
               feeds_only ? std::min(source_.find('\n', start), source_.size()) : line_end(source_, start)};
      prepared_.lines.push_back(line_);
      const SourceSpan content{skip_containers(), line_.end};
      if (content.empty()) {
        run_ = {.depth = run_.depth};
        inlines_ = {};
      } else {
        if (source_[content.start] == '[') note_definition(content);
        weigh(content.of(source_));
      }
      // Every line, even a blank one, is matched against each list that is open.
      steps_ += 4 * run_.depth;
      if (steps_ > most_steps) {
        refuse("its markup is too tangled to parse in reasonable time",
               "break up the paragraph or list that holds this line");
      }
      start = skip_newline(source_, line_.end);
    }
    std::ranges::sort(prepared_.link_labels);
    return std::move(prepared_);
  }

 private:
  [[noreturn]] void refuse(std::string_view cause, std::string_view remedy) const {
    const auto line = std::ranges::count(source_.substr(0, line_.start), '\n') + 1;
    throw Error(fmt::format("{}:{}", name_, line), cause, remedy);
  }

  std::size_t skip_containers() {
    std::size_t offset = skip_blanks(source_, line_.start);
    std::size_t depth = (offset - line_.start) / 2;
    while (offset < line_.end) {
      const std::string_view rest = source_.substr(offset, line_.end - offset);
      const std::size_t marker = rest[0] == '>' ? 1 : list_marker_size(rest);
      if (marker == 0) break;
      // "2026. 3. 28." is a date, not three lists.
      if (opens_with_date(rest) && is_digit(at(rest, 6)) && list_marker_size(rest.substr(6)) != 0) {
        prepared_.text[offset + 4] = ',';
        break;
      }
      if (rest[0] != '>') inlines_ = {};
      offset = skip_blanks(source_, offset + marker);
      if (++depth > limits::nesting_depth) {
        refuse(fmt::format("lists or quotations are nested more than {} deep", limits::nesting_depth),
               "flatten them");
      }
    }
    if (offset < line_.end && run_.bytes == 0) run_.depth = 0;
    run_.depth = std::min(std::max(run_.depth, depth), limits::nesting_depth);
    return offset;
  }

  // "[Filing]: 10-K" is a link definition to Markdown, and a line of a legend to its author.
  void note_definition(SourceSpan content) {
    const std::string_view line = content.of(source_);
    const std::size_t close = line.substr(0, longest_label).find(']');
    if (close == std::string_view::npos || at(line, close + 1) != ':' || at(line, 1) == '^') return;
    prepared_.link_labels.push_back(fold(trim(line.substr(1, close - 1))));
    const std::string_view rest = trim(line.substr(close + 2));
    if (!looks_like_address(rest.substr(0, rest.find_first_of(" \t")))) {
      prepared_.text[content.start + close + 1] = ';';
    }
  }

  void weigh(std::string_view line) {
    if (run_.columns > 0) inlines_ = {};
    steps_ += inlines_.add(line, has_definitions_);
    const std::size_t cells = count_cells(line);
    run_.bytes += line.size();
    run_.widest = std::max(run_.widest, cells);
    if (is_delimiter_row(line)) {
      // Outside a table, each such line has the whole paragraph above it tried as a header.
      if (run_.columns != cells) steps_ += 4 * run_.bytes;
      run_.columns = std::max(run_.columns, cells);
    }
    cells_ += run_.columns;
    if (run_.columns > 0 && run_.widest > limits::table_columns) {
      refuse(fmt::format("a table has more than {} columns", limits::table_columns), "split the table");
    }
    if (cells_ > limits::table_cells) {
      refuse(fmt::format("the tables have more than {} cells", limits::table_cells), "split the report");
    }
  }

  std::string_view source_;
  std::string_view name_;
  bool has_definitions_;
  Prepared prepared_;
  SourceSpan line_;
  Run run_;
  InlineCost inlines_;
  std::size_t cells_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace

Prepared prepare(std::string_view source, std::size_t start, std::string_view name) {
  return Scanner(source, name).scan(start);
}

}  // namespace rl::markdown
