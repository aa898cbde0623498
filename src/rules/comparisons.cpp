#include <fmt/core.h>

#include <algorithm>

#include "ledger/prices.hpp"
#include "ledger/wording.hpp"
#include "ledger/words.hpp"
#include "rules/comparisons.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

using ledger::listed;
using ledger::Word;
using ledger::Wording;

constexpr double furthest_ratio = 4;

bool is_price_level(const Figure& figure) {
  const std::string& metric = figure.metric();
  return metric.starts_with("sma_") || metric.starts_with("ema_") || metric.starts_with("52w_") ||
         metric.starts_with("bollinger_");
}

bool is_comparable(const Figure& a, const Figure& b) {
  if (!a.is_point() || !are_alike(a, b) || b.quantity.range != RangeEnd::none) return false;
  if (a.reading->quantity.negative() || b.reading->quantity.negative() ||
      a.quantity.has_scale != b.quantity.has_scale)
    return false;
  if (a.is(Kind::plain) && a.metric().empty()) return false;
  return a.quantity.value() < furthest_ratio * b.quantity.value() &&
         b.quantity.value() < furthest_ratio * a.quantity.value();
}

// 1 for above and -1 for below.
int side_in(const Wording& wording) {
  if (wording.count({Word::above, Word::below}) != 1) return 0;
  return wording.has_any({Word::above}) ? 1 : -1;
}

// "A, above the average of B" and "A is below B". In "is $5 below B", A is a distance.
int english_side(const Figure& a, const Figure& b) {
  const Wording wording = words_after(a);
  const std::size_t word = wording.find({Word::above, Word::below});
  if (side_in(wording) == 0) return 0;
  const Wording before = wording.first(word);
  const Wording after = wording.after(word + 1);
  const bool is_set_off = before.has_any({Word::comma, Word::open, Word::verb}) &&
                          before.has_only({Word::comma, Word::open, Word::close, Word::verb, Word::period,
                                           Word::in, Word::yearly}) &&
                          !before.ends_with(Word::in);
  static const Phrases verbs = listed("comparing_verbs");
  const bool is_verb = before.empty() && verbs.opens(trim(a.tail_text()));
  if (verbs.found_in(a.tail_text()) && !ledger::is_better_higher(a)) return 0;
  // "Higher on $6B of orders" gives a cause, and "below 2.5% plus a spread" only a part of the other side.
  static const Phrases plus = listed("plus");
  if (after.starts_with(Word::in) || plus.found_in(first_bytes(b.tail_text(), 32))) return 0;
  const bool names_one_thing = !contains(a.tail_text(), " by ") && after.size() <= 6 &&
                               after.has_only({Word::metric, Word::qualifier, Word::period, Word::of,
                                               Word::in, Word::versus, Word::other, Word::open}) &&
                               after.count({Word::in}) <= 1;
  // In "$100 (above $120 is dear)" the word opens a clause of its own.
  const bool is_subject =
      after.empty() && !before.has_any({Word::verb}) &&
      !words_after(b).first(1).has_any({Word::metric, Word::qualifier, Word::period, Word::open});
  return (is_set_off || is_verb) && names_one_thing && !is_subject ? side_in(wording) : 0;
}

// "A로 평균 B를 상회", "A는 B보다 낮다"
int korean_side(const Figure& a, const Figure& b) {
  static const Phrases links = listed("korean_links");
  const Wording joint = words_after(a);
  if (!is_hangul(character_at(a.tail_text(), 0).code) && !a.tail_text().starts_with(')')) return 0;
  if (joint.size() > 7 || !joint.first(2).has_any({Word::verb, Word::to}) ||
      !joint.has_only({Word::verb, Word::to, Word::metric, Word::qualifier, Word::period, Word::of,
                       Word::other, Word::open, Word::close, Word::comma}))
    return 0;
  std::string_view rest = b.tail_text();
  if (rest.starts_with(')')) rest.remove_prefix(1);
  for (rest = trim(rest); links.opens(rest);) rest = trim(rest.substr(links.size_at(rest)));
  return ledger::korean_side_at(rest);
}

bool may_hold(const Figure& a, int side, const Figure& b) {
  return ((a.interval() - b.interval()) * side).high >= 0;
}

Finding wrong_side(const Figure& at, const Figure& a, int side, const Figure& b) {
  return finding_at(at,
                    fmt::format("{} is {} {}, but the text says {}", a.text(), side > 0 ? "below" : "above",
                                b.text(), side > 0 ? "above" : "below"),
                    {&at == &a ? related(b, "what it is compared with") : related(a, "the price")});
}

void judge_pair(const Figures& figures, const Figure& a, const Figure& b, Findings& findings) {
  if (!is_comparable(a, b) || a.quantity.value() == b.quantity.value()) return;
  const int side = a.quantity.value() < b.quantity.value() ? 1 : -1;
  // Only the word that would be false is looked for.
  static const Phrases above = listed("above");
  static const Phrases below = listed("below");
  const bool has_word = (side > 0 ? above : below).found_in(a.tail_text());
  if ((has_word ? english_side(a, b) : korean_side(a, b)) != side || may_hold(a, side, b)) return;
  const Stance stance = a.description().stance;
  if (stance == Stance::threshold || stance == Stance::change || is_hypothetical(b) ||
      is_cited(figures.document, a, b))
    return;
  // In "buy above 3, sell below 1" both are limits.
  if (above.found_in(a.lead_text()) || below.found_in(a.lead_text())) return;
  const bool is_one_metric = b.metric().empty() || a.metric().empty() || a.metric() == b.metric() ||
                             (is_per_share(a) && is_per_share(b));
  if (!is_one_metric || a.metric() == "support" || a.metric() == "resistance" || a.metric() == "stop_loss")
    return;
  // In "A, up from C, is above B" the subject is further back.
  for (const Figure& other : figures.beside(a, 3)) {
    if (&other < &a && is_comparable(other, b) && may_hold(other, side, b)) return;
  }
  findings.push_back(wrong_side(a, a, side, b));
}

// What "the stock trades above its 200-day average of B", or a cell "price above" beside B, says of the
// price.
int side_of_price(const Figures& figures, const Figure& level) {
  static const Phrases above = listed("above");
  static const Phrases below = listed("below");
  static const Phrases subjects = listed("price_is");
  const Block& block = figures.document.blocks[level.block()];
  std::string_view text = level.lead_text();
  const bool is_cell = block.kind == BlockKind::cell && bare(text).empty();
  if (is_cell) {
    const Table& table = figures.document.tables[block.table];
    const BlockId next = block.column + 1 < table.columns ? table.at(block.row, block.column + 1) : no_index;
    if (next == no_index || !figures.in(next).empty()) return 0;
    text = first_bytes(figures.document.blocks[next].text, 40);
  } else if (level.lead.start != level.reading->sentence.start || is_hypothetical(level)) {
    return 0;
  }
  const std::size_t word = std::min(above.find(text), below.find(text));
  if (word == std::string_view::npos || (above.found_in(text) && below.found_in(text))) return 0;
  // A cell "below price" speaks of the level.
  static const Phrases price_names = listed("price_names");
  const std::size_t end = word + std::max(above.size_at(text, word), below.size_at(text, word));
  if (is_cell && bare(text.substr(0, word)).empty() &&
      price_names.is(bare(text.substr(end, text.find_first_of(",;(") - end))))
    return above.found_in(text) ? -1 : 1;
  if (!subjects.closes(trim(text.substr(0, word))) || contains(text.substr(word), ",")) return 0;
  return above.found_in(text) ? 1 : -1;
}

void check_price_levels(const Figures& figures, Findings& findings) {
  const std::vector<const Figure*> prices = stated_prices(figures);
  if (prices.empty()) return;
  for (const Figure& level : figures.all()) {
    if (!is_price_level(level) || !level.description().entity.empty() ||
        !is_comparable(*prices.front(), level))
      continue;
    const int side = side_of_price(figures, level);
    if (side == 0 ||
        std::ranges::any_of(prices, [&](const Figure* price) { return may_hold(*price, side, level); }))
      continue;
    findings.push_back(wrong_side(level, *prices.front(), side, level));
  }
}

}  // namespace

void check_comparisons(const Figures& figures, Findings& findings) {
  const FigureSpan all = figures.all();
  for (std::size_t at = 0; at + 1 < all.size(); ++at) {
    if (all[at].shares_sentence(all[at + 1])) judge_pair(figures, all[at], all[at + 1], findings);
  }
  check_price_levels(figures, findings);
}

}  // namespace rl::rules
