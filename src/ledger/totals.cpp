#include <algorithm>
#include <optional>

#include "document/tiles.hpp"
#include "ledger/checks.hpp"
#include "ledger/figures.hpp"
#include "ledger/sums.hpp"
#include "ledger/wording.hpp"
#include "ledger/words.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

constexpr std::size_t most_parts = 40;
// How far from the sum a total may be and still be taken for one, with and without other columns to go by.
constexpr double proven_tolerance = 0.95;
constexpr double plain_tolerance = 0.5;
constexpr double named_tolerance = 0.2;
constexpr double unlisted_share = 0.08;

using Lines = std::vector<std::size_t>;

// `named` is "Total revenue", which may be a figure in its own right; `plain` is "Total".
enum class TotalKind : std::uint8_t { none, named, plain };

TotalKind total_kind(std::string_view label) {
  static const Phrases plain = listed("plain_totals");
  static const Phrases openings = listed("total_openings");
  static const Phrases closings = listed("total_closings");
  static const Phrases others = listed("not_totals");
  const std::string_view name = bare(label.substr(0, label.find_first_of("([", 1)));
  if (plain.is(name)) return TotalKind::plain;
  return (openings.opens(name) || closings.closes(name)) && !others.found_in(label) ? TotalKind::named
                                                                                    : TotalKind::none;
}

// "Cash", "Debt" and "Total assets" are three metrics, not two parts and their sum.
bool are_parts_of_one_thing(Parts parts, const Figure& total) {
  return std::ranges::all_of(parts, [&](const Figure* part) {
    return part->metric().empty() || part->metric() == total.metric() || part->naming == Naming::unclear ||
           (part->naming == Naming::likely && total.metric().empty());
  });
}

bool is_growth(const Figure& figure) { return figure.is(Kind::percent) && figure.is_signed(); }

bool is_wrong_on_its_own(Parts parts, const Figure& total, TotalKind kind) {
  const bool is_plain = kind == TotalKind::plain;
  // "Total revenue" may stand under a selection of its parts.
  if (!is_plain && exceeds(total, parts, unlisted_share)) return false;
  return resembles_sum(parts, total, is_plain ? plain_tolerance : named_tolerance) &&
         (is_plain || are_parts_of_one_thing(parts, total)) && !adds_up_somehow(parts, total);
}

bool is_judged(Parts parts, const Figure& total, TotalKind kind) {
  return (parts.size() > 1 && adds_up(parts, total)) || is_wrong_on_its_own(parts, total, kind);
}

class TableTotals {
 public:
  TableTotals(const Grid& grid, Calculations& found) : grid_(grid), found_(found) {}

  void check() {
    for (std::size_t line = grid_.first_line(); line < grid_.lines(); ++line) {
      if (line > 0 && grid_.label_cell(line) == grid_.label_cell(line - 1)) continue;
      if (!has_values(line)) {
        group_start_ = open_.size();
        continue;
      }
      const TotalKind kind = total_kind(grid_.label(line));
      if (kind != TotalKind::none) close_total(line, kind);
      open_.push_back(line);
      if (kind != TotalKind::none) group_start_ = open_.size();
    }
  }

 private:
  struct Tally {
    std::size_t holds = 0;
    Lines held_slots;
    Lines failed_slots;
  };

  bool has_values(std::size_t line) const {
    for (std::size_t slot = grid_.first_slot(); slot < grid_.slots(); ++slot) {
      if (grid_.value(line, slot) != nullptr ||
          (!grid_.text(line, slot).empty() && is_blank(grid_.text(line, slot))))
        return true;
    }
    return false;
  }

  // Nothing if a cell holds something other than a value or a blank.
  std::optional<std::vector<const Figure*>> parts_in(std::span<const std::size_t> lines,
                                                     std::size_t slot) const {
    std::vector<const Figure*> parts;
    for (const std::size_t line : lines) {
      const std::string_view text = grid_.text(line, slot);
      if (const Figure* value = grid_.value(line, slot)) {
        parts.push_back(value);
      } else if (!bare(text).empty()) {
        return std::nullopt;
      }
    }
    return parts;
  }

  Tally tally(std::span<const std::size_t> lines, std::size_t total_line) const {
    Tally tally;
    const Figure* last = nullptr;
    for (std::size_t slot = grid_.first_slot(); slot < grid_.slots(); ++slot) {
      const Figure* total = grid_.value(total_line, slot);
      const auto parts = total == nullptr || total == last ? std::nullopt : parts_in(lines, slot);
      if (!parts || parts->size() < 2) continue;
      last = total;
      if (adds_up(*parts, *total)) {
        ++tally.holds;
        tally.held_slots.push_back(slot);
      } else if (!is_growth(*total) && total->metric() != "eps" &&
                 resembles_sum(*parts, *total, proven_tolerance)) {
        tally.failed_slots.push_back(slot);
      }
    }
    return tally;
  }

  // Scores that are weighted by a column of percentages.
  bool is_weighted_sum(std::span<const std::size_t> lines, Parts parts, const Figure& total) const {
    for (std::size_t slot = grid_.first_slot(); slot < std::min(grid_.slots(), most_parts); ++slot) {
      const auto weights = parts_in(lines, slot);
      if (!weights || weights->size() != parts.size() || !weights->front()->is(Kind::percent)) continue;
      Interval sum;
      for (std::size_t index = 0; index < parts.size(); ++index)
        sum = sum + parts[index]->interval() * (*weights)[index]->interval();
      if ((sum * 0.01).overlaps(total.interval())) return true;
    }
    return false;
  }

  void report(std::span<const std::size_t> lines, std::size_t total_line, const Tally& tally,
              TotalKind kind) {
    for (const std::size_t slot : tally.held_slots)
      found_.push_back(sum_of(*parts_in(lines, slot), *grid_.value(total_line, slot)));
    for (const std::size_t slot : tally.failed_slots) {
      const Figure& total = *grid_.value(total_line, slot);
      const std::vector<const Figure*> parts = *parts_in(lines, slot);
      const bool is_proven = tally.holds > tally.failed_slots.size() && !total.is(Kind::percent);
      const bool is_wrong =
          is_proven || is_wrong_on_its_own(parts, total, tally.holds > 0 ? TotalKind::plain : kind);
      if (is_wrong && !is_weighted_sum(lines, parts, total)) found_.push_back(sum_of(parts, total));
    }
  }

  // A total takes the place of the lines that it covers, so that a grand total adds up subtotals.
  void close_total(std::size_t line, TotalKind kind) {
    const std::span<const std::size_t> open = open_;
    std::size_t start = group_start_ + 2 <= open.size() ? group_start_ : 0;
    if (open.size() - start > most_parts) return;
    Tally best = tally(open.subspan(start), line);
    const bool is_whole = start == 0 || group_start_ == start;
    for (std::size_t size = 2;
         size <= std::min(open.size(), most_parts) && (best.holds == 0 || !best.failed_slots.empty());
         ++size) {
      Tally other = tally(open.last(size), line);
      if (other.holds <= best.holds) continue;
      best = std::move(other);
      start = open.size() - size;
    }
    const bool is_understood =
        best.holds >= best.failed_slots.size() || (best.failed_slots.size() == 1 && is_whole && !is_lost_);
    if (is_understood) report(open.subspan(start), line, best, kind);
    if (best.holds > 0 || !best.failed_slots.empty()) {
      open_.resize(start);
    } else if (open.size() > group_start_ + 1) {
      is_lost_ = true;
    }
  }

  const Grid& grid_;
  Calculations& found_;
  Lines open_;                   // the lines that no total has covered yet
  std::size_t group_start_ = 0;  // in open_, after the last total or subheading
  bool is_lost_ = false;         // an earlier total was not understood, so it is not known what is open
};

// The one figure of "Services: $22M".
const Figure* value_of_item(const Figures& figures, BlockId block) {
  const FigureSpan inside = figures.in(block);
  if (figures.document.blocks[block].kind != BlockKind::list_item || inside.empty()) return nullptr;
  const bool is_annotated = inside.size() == 1 || contains(inside[0].tail_text(), "(");
  return is_annotated && inside[0].is_point() && inside[0].lead.size() < 60 ? inside.data() : nullptr;
}

void check_list_total(const Figures& figures, BlockId block, Calculations& found) {
  const std::vector<Block>& blocks = figures.document.blocks;
  const Figure* total = value_of_item(figures, block);
  const TotalKind kind = total == nullptr ? TotalKind::none : total_kind(total->lead_text());
  const auto is_sibling = [&](BlockId other) {
    return other < blocks.size() && blocks[other].kind == BlockKind::list_item &&
           blocks[other].box == blocks[block].box;
  };
  if (kind == TotalKind::none || is_sibling(block + 1)) return;
  std::vector<const Figure*> parts;
  for (BlockId item = block - 1; is_sibling(item); --item) {
    const Figure* part = value_of_item(figures, item);
    if (part == nullptr || parts.size() == most_parts || total_kind(part->lead_text()) != TotalKind::none)
      return;
    parts.insert(parts.begin(), part);
  }
  if (is_judged(parts, *total, kind)) found.push_back(sum_of(parts, *total));
}

// A row of tiles that ends with their total.
void check_tile_total(const Figures& figures, std::size_t index, Calculations& found) {
  const Document& document = figures.document;
  const auto value_of = [&](const Tile& tile) {
    return figures.in(tile.value).size() == 1 ? figures.in(tile.value).data() : nullptr;
  };
  const Figure* total = value_of(document.tiles[index]);
  if (total == nullptr || total_kind(document.blocks[document.tiles[index].label].text) != TotalKind::plain)
    return;
  std::vector<const Figure*> parts;
  for (; index > 0 && document.tiles[index - 1].end == document.tiles[index].first; --index) {
    const Figure* part = value_of(document.tiles[index - 1]);
    if (part == nullptr || parts.size() == most_parts) return;
    parts.insert(parts.begin(), part);
  }
  if (is_judged(parts, *total, TotalKind::plain)) found.push_back(sum_of(parts, *total));
}

// ", for a total of", but not "with assets totalling", which has a subject of its own.
bool is_announced_as_total(std::string_view lead) {
  static const Phrases closings = listed("sentence_totals");
  static const Phrases links = listed("total_links");
  lead = bare(lead);
  const std::size_t size = closings.size_at_end(lead);
  if (size == 0) return false;
  const std::string_view before = trim(lead.substr(0, lead.size() - size));
  return before.empty() || contains(",;(:", before.substr(before.size() - 1)) || links.closes(before);
}

}  // namespace

bool names_a_total(std::string_view label) { return total_kind(label) != TotalKind::none; }

void check_table_totals(const Figures& figures, Calculations& found) {
  const Document& document = figures.document;
  for (const Table& table : document.tables) {
    if (figures.in(table.first, table.end).size() < 3) continue;
    for (const bool turned : {false, true}) TableTotals(Grid(figures, table, turned), found).check();
  }
  for (BlockId block = 0; block < document.blocks.size(); ++block) check_list_total(figures, block, found);
  for (std::size_t tile = 0; tile < document.tiles.size(); ++tile) check_tile_total(figures, tile, found);
}

void check_sentence_totals(const Figures& figures, Calculations& found) {
  static const Phrases partial = listed("partial_lists");
  for (const Figure& total : figures.all()) {
    const std::string_view lead = total.lead_text();
    if (total.lead.start == total.reading->sentence.start || !total.is_point() ||
        !is_announced_as_total(lead))
      continue;
    std::vector<const Figure*> parts;
    for (const Figure& figure : figures.beside(total, 12)) {
      if (&figure < &total && figure.quantity.kind == total.quantity.kind) parts.push_back(&figure);
    }
    // Prices that were paid are no parts.
    const auto is_part = [](const Figure* part) {
      return part->is_point() && !bare(part->lead_text()).ends_with(" at") && bare(part->lead_text()) != "at";
    };
    if (!std::ranges::all_of(parts, is_part) || !is_judged(parts, total, TotalKind::plain)) continue;
    // "총 150억원의 수주" is a total of something else.
    if (words_after(total).starts_with(Word::of)) continue;
    if (partial.found_in(total.sentence_before()) || is_cited(figures.document, *parts.front(), total))
      continue;
    found.push_back(sum_of(parts, total));
  }
}

}  // namespace rl::ledger
