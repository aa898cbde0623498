#include "document/pdf/columns.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <optional>
#include <span>

#include "text/strings.hpp"

namespace rl::pdf {
namespace {

constexpr std::size_t fewest_lines = 4;
constexpr std::size_t fewest_words = 4;
constexpr std::size_t fewest_rows_beside = 3;
constexpr std::size_t most_cuts = 6;  // one inside another
constexpr double far = std::numeric_limits<double>::max();

struct Area {
  double left = far;
  double right = -far;
  double top = far;
  double bottom = -far;
};

struct Gutter {
  double x = 0;
  double top = -far;
  double bottom = far;
};

// Paragraphs of several full lines. The columns of a table have short lines, or one or two to a cell.
std::vector<Area> paragraphs_in(std::span<const Run> runs) {
  std::map<std::size_t, std::vector<const Run*>> groups;
  for (const Run& run : runs) groups[run.group].push_back(&run);
  std::vector<Area> paragraphs;
  for (const auto& [group, lines] : groups) {
    Area area;
    for (const Run* line : lines) {
      area = {std::min(area.left, line->left), std::max(area.right, line->right),
              std::min(area.top, line->top), std::max(area.bottom, line->bottom)};
    }
    const auto full = static_cast<std::size_t>(std::ranges::count_if(lines, [&](const Run* line) {
      return line->words >= fewest_words && line->right - line->left > 0.8 * (area.right - area.left);
    }));
    const bool runs_on = std::ranges::any_of(
        lines, [](const Run* line) { return is_lower(line->text.front()) || !is_ascii(line->text.front()); });
    if (runs_on && lines.size() >= fewest_lines && 3 * full >= 2 * lines.size()) paragraphs.push_back(area);
  }
  return paragraphs;
}

// The runs that a gutter at `x` cannot pass: those that lie across it, and a table's figures on both sides of
// it.
std::vector<Run> barriers_to(double x, std::span<const Run> runs) {
  const auto is_cell = [](const Run& run) {
    return run.words <= 2 && std::ranges::any_of(run.text, is_digit);
  };
  std::vector<Run> barriers;
  for (const Row& row : rows_of({runs.begin(), runs.end()})) {
    const auto next = std::ranges::find_if(row, [&](const Run& run) { return run.right > x; });
    if (next != row.end() &&
        (next->left < x || (next != row.begin() && is_cell(*next) && is_cell(*(next - 1)))))
      barriers.push_back(*next);
  }
  return barriers;
}

// Between a paragraph and several rows of other text on one side of it, up and down until a line crosses it.
std::optional<Gutter> gutter_beside(const Area& paragraph, bool on_right, std::span<const Run> runs) {
  std::vector<Run> beside;
  double nearest = on_right ? far : -far;
  for (const Run& run : runs) {
    const bool is_aside = on_right ? run.left > paragraph.right : run.right < paragraph.left;
    if (!is_aside || run.middle() < paragraph.top || run.middle() > paragraph.bottom ||
        bullet_size(run.text + " ") > run.text.size())
      continue;
    nearest = on_right ? std::min(nearest, run.left) : std::max(nearest, run.right);
    beside.push_back(run);
  }
  if (rows_of(std::move(beside)).size() < fewest_rows_beside) return std::nullopt;
  // The right column's edge is straight, and the left one's ragged.
  Gutter gutter{.x = (on_right ? nearest : paragraph.left) -
                     std::min(6.0, (on_right ? nearest - paragraph.right : paragraph.left - nearest) / 2)};
  for (const Run& run : barriers_to(gutter.x, runs)) {
    if (run.middle() < paragraph.top) {
      gutter.top = std::max(gutter.top, run.bottom);
    } else if (run.middle() > paragraph.bottom) {
      gutter.bottom = std::min(gutter.bottom, run.top);
    } else if (run.left < gutter.x - 2 * run.height()) {
      return std::nullopt;
    }
  }
  return gutter;
}

std::optional<Gutter> find_gutter(std::span<const Run> runs) {
  for (const Area& paragraph : paragraphs_in(runs)) {
    for (const bool on_right : {true, false}) {
      if (const auto gutter = gutter_beside(paragraph, on_right, runs)) return gutter;
    }
  }
  return std::nullopt;
}

void split(std::vector<Run> runs, std::size_t cuts, std::vector<std::vector<Run>>& parts) {
  if (runs.empty()) return;
  const auto gutter = cuts < most_cuts ? find_gutter(runs) : std::nullopt;
  if (!gutter) return parts.push_back(std::move(runs));
  std::array<std::vector<Run>, 4> sides;  // above, left, right, below
  for (Run& run : runs) {
    const std::size_t beside = run.left < gutter->x ? 1 : 2;
    sides.at(run.middle() < gutter->top      ? 0
             : run.middle() > gutter->bottom ? 3
                                             : beside)
        .push_back(std::move(run));
  }
  for (std::vector<Run>& side : sides) split(std::move(side), cuts + 1, parts);
}

}  // namespace

std::vector<std::vector<Run>> split_columns(std::vector<Run> runs) {
  std::vector<std::vector<Run>> parts;
  split(std::move(runs), 0, parts);
  return parts;
}

}  // namespace rl::pdf
