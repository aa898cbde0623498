#include "output/diff.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <span>
#include <unordered_map>
#include <vector>

#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t context_lines = 3;

// The search costs the square of the changes that it weighs, so after this many it keeps its best path so
// far.
constexpr std::size_t most_changes = 256;

using Lines = std::vector<std::string_view>;

Lines lines_of(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

// The lines of one text that the other also has, as numbers that compare quickly. The rest cannot match.
struct Shared {
  std::vector<std::size_t> ids;
  std::vector<std::size_t> lines;
};

std::pair<Shared, Shared> shared_lines(const Lines& before, const Lines& after) {
  std::unordered_map<std::string_view, std::size_t> ids;
  for (const std::string_view line : before) ids.emplace(line, ids.size());
  std::vector<bool> in_after(ids.size());
  std::pair<Shared, Shared> shared;
  for (std::size_t i = 0; i < after.size(); ++i) {
    const auto found = ids.find(after[i]);
    if (found == ids.end()) continue;
    in_after[found->second] = true;
    shared.second.ids.push_back(found->second);
    shared.second.lines.push_back(i);
  }
  for (std::size_t i = 0; i < before.size(); ++i) {
    const std::size_t id = ids[before[i]];
    if (!in_after[id]) continue;
    shared.first.ids.push_back(id);
    shared.first.lines.push_back(i);
  }
  return shared;
}

// Equal lines that end at these indexes of Shared::ids. One line is added or removed after `previous`.
struct Run {
  std::size_t old_end = 0;
  std::size_t new_end = 0;
  std::size_t size = 0;
  const Run* previous = nullptr;
};

// Myers's algorithm: the runs of the path from `start` that gets furthest with the fewest changes.
std::deque<Run> common_runs(const std::vector<std::size_t>& olds, const std::vector<std::size_t>& news,
                            Run start) {
  std::deque<Run> runs;
  const auto run_from = [&](std::size_t i, std::size_t j, const Run* previous) {
    std::size_t size = 0;
    while (i + size < olds.size() && j + size < news.size() && olds[i + size] == news[j + size]) ++size;
    return &runs.emplace_back(Run{i + size, j + size, size, previous});
  };
  const auto reach = [&](const Run* run) {
    return std::min(run->old_end, olds.size()) + std::min(run->new_end, news.size());
  };
  // The last run of each path, by how many of its changes are removals.
  std::vector<const Run*> paths = {run_from(start.old_end, start.new_end, nullptr)};
  const Run* best = paths.front();
  while (reach(best) < olds.size() + news.size() && paths.size() <= most_changes) {
    std::vector<const Run*> longer;
    for (std::size_t k = 0; k <= paths.size(); ++k) {
      const bool adds = k == 0 || (k < paths.size() && paths[k - 1]->old_end < paths[k]->old_end);
      const Run* last = paths[adds ? k : k - 1];
      longer.push_back(run_from(last->old_end + (adds ? 0 : 1), last->new_end + (adds ? 1 : 0), last));
    }
    paths = std::move(longer);
    best = std::ranges::max(paths, {}, reach);
  }
  std::deque<Run> path;
  for (; best != nullptr; best = best->previous) path.push_front({best->old_end, best->new_end, best->size});
  return path;
}

// Lines [old_start, old_end) become [new_start, new_end).
struct Difference {
  std::size_t old_start = 0;
  std::size_t old_end = 0;
  std::size_t new_start = 0;
  std::size_t new_end = 0;
};

std::vector<Difference> differences_of(const Lines& before, const Lines& after) {
  std::vector<Difference> differences;
  Difference open;
  const auto match = [&](std::size_t old_line, std::size_t new_line) {
    if (old_line > open.old_start || new_line > open.new_start) {
      differences.push_back({open.old_start, old_line, open.new_start, new_line});
    }
    open = {.old_start = old_line + 1, .new_start = new_line + 1};
  };

  const auto [olds, news] = shared_lines(before, after);
  for (Run last; last.old_end < olds.ids.size() && last.new_end < news.ids.size();) {
    for (const Run& run : common_runs(olds.ids, news.ids, last)) {
      for (std::size_t back = run.size; back > 0; --back) {
        match(olds.lines[run.old_end - back], news.lines[run.new_end - back]);
      }
      last = run;
    }
  }
  match(before.size(), after.size());
  return differences;
}

void append_lines(std::string& diff, char sign, const Lines& lines, std::size_t start, std::size_t end) {
  for (std::size_t i = start; i < end; ++i) {
    diff.append(1, sign).append(lines[i]);
    if (!lines[i].ends_with('\n')) diff += "\n\\ No newline at end of file\n";
  }
}

void append_hunk(std::string& diff, const Lines& before, const Lines& after,
                 std::span<const Difference> hunk) {
  const std::size_t lead = std::min(context_lines, hunk.front().old_start);
  const std::size_t trail = std::min(context_lines, before.size() - hunk.back().old_end);
  const auto range = [&](std::size_t start, std::size_t end) {
    const std::size_t size = lead + end - start + trail;
    return fmt::format("{},{}", start - lead + (size > 0 ? 1 : 0), size);
  };
  diff += fmt::format("@@ -{} +{} @@\n", range(hunk.front().old_start, hunk.back().old_end),
                      range(hunk.front().new_start, hunk.back().new_end));
  std::size_t line = hunk.front().old_start - lead;
  for (const Difference& difference : hunk) {
    append_lines(diff, ' ', before, line, difference.old_start);
    append_lines(diff, '-', before, difference.old_start, difference.old_end);
    append_lines(diff, '+', after, difference.new_start, difference.new_end);
    line = difference.old_end;
  }
  append_lines(diff, ' ', before, line, line + trail);
}

}  // namespace

std::string unified_diff(std::string_view path, std::string_view before, std::string_view after) {
  if (before == after) return {};
  const Lines old_lines = lines_of(before);
  const Lines new_lines = lines_of(after);
  const std::vector<Difference> differences = differences_of(old_lines, new_lines);

  while (path.starts_with("./")) path.remove_prefix(2);  // which `git apply` refuses
  // A tab tells `patch` where a name with spaces ends.
  std::string diff = fmt::format("--- a{0}{1}{2}\n+++ b{0}{1}{2}\n", path.starts_with('/') ? "" : "/",
                                 printable(path), contains(path, " ") ? "\t" : "");
  for (auto first = differences.begin(); first != differences.end();) {
    auto end = first + 1;
    while (end != differences.end() && end->old_start - end[-1].old_end <= 2 * context_lines) ++end;
    append_hunk(diff, old_lines, new_lines, {first, end});
    first = end;
  }
  return diff;
}

std::string diff_text(std::string_view diff, const TextStyle& style) {
  std::string text;
  for (std::string_view line : lines_of(diff)) {
    line = line.substr(0, line.find_last_not_of("\r\n") + 1);
    std::vector<std::string> fields;
    for (const std::string_view field : split(line, '\t')) fields.push_back(printable(field));
    std::string shown = join(fields, "\t");
    if (line.starts_with('-')) shown = paint(shown, Color::red, style);
    if (line.starts_with('+')) shown = paint(shown, Color::green, style);
    if (line.starts_with('@')) shown = paint(shown, Color::cyan, style);
    text.append(shown).append("\n");
  }
  return text;
}

}  // namespace rl
