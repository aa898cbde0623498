#include <algorithm>
#include <optional>

#include "ledger/checks.hpp"
#include "ledger/movements.hpp"
#include "ledger/prices.hpp"
#include "ledger/rates.hpp"
#include "ledger/words.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

constexpr std::size_t reach = 6;  // figures
constexpr double furthest_ratio = 2.5;

// "A is 5% above the average of B": the side, and B.
struct Gap {
  int side = 0;
  const Figure* base = nullptr;
};

Gap english_gap(const Figure& rate, FigureSpan near) {
  static const Phrases asides = listed("asides");
  if (&rate == &near.back()) return {};
  const Wording words = words_after(rate);
  const Wording name = words.after(1);
  const bool is_named =
      name.size() <= 6 && name.has_only({Word::metric, Word::qualifier, Word::period, Word::of, Word::other,
                                         Word::versus, Word::yearly});
  if (!words.first(1).has_any({Word::above, Word::below}) || !is_named) return {};
  // "A discount to" has its own "to".
  const std::span<const Token> tokens = rate.tail_words();
  const auto is_aside = [](const Token& token) { return asides.is(token.text); };
  if (std::ranges::any_of(tokens.subspan(std::min<std::size_t>(tokens.size(), 2)), is_aside)) return {};
  // In "a discount to fair value gives B" the last word is a verb.
  if (tokens.back().is(Role::unknown)) return {};
  return {words.starts_with(Word::above) ? 1 : -1, &rate + 1};
}

// "B를 5% 상회", "B 대비 5% 낮다"
Gap korean_gap(const Figure& rate, FigureSpan near) {
  static const Phrases links = listed("korean_links");
  if (&rate == near.data() || !links.is(bare(rate.lead_text()))) return {};
  return {korean_side_at(trim(rate.tail_text())), &rate - 1};
}

bool is_comparable(const Figure& a, const Figure& base) {
  const double ratio = a.reading->quantity.value() / base.reading->quantity.value();
  return a.is_point() && a.quantity.kind == base.quantity.kind && are_alike(a, base) &&
         a.quantity.has_scale == base.quantity.has_scale && ratio < furthest_ratio &&
         ratio > 1 / furthest_ratio;
}

// The figure that the words before the gap speak of: the one just before, less its own rates in brackets.
const Figure* subject_of(const Figure& rate, const Figure& base, FigureSpan near) {
  const Figure* next = std::min(&rate, &base);
  if (next == near.data()) return nullptr;
  const Figure* subject = next - 1;
  const Wording joint = words_before(*next);
  if (&base > &rate) {
    const bool is_joined =
        joint.has_only({Word::comma, Word::open, Word::verb, Word::period, Word::in, Word::metric}) &&
        joint.after(joint.find({Word::comma, Word::open, Word::verb})).count({Word::metric}) == 0;
    return is_joined && !joint.empty() ? subject : nullptr;
  }
  while (joint.has_any({Word::close}) && subject != near.data() && subject->is(Kind::percent)) --subject;
  const Wording link = joint.without({Word::close, Word::yearly});
  const bool is_joined = link.first(1).has_any({Word::to, Word::verb}) && link.size() <= 5 &&
                         !link.has_any({Word::conjunction, Word::stop});
  return is_joined ? subject : nullptr;
}

// "The stock is 13% below its high of B"
const Figure* price_meant(const Figure& rate, const Figure& base, const std::vector<const Figure*>& prices) {
  static const Phrases subjects = listed("price_is");
  const bool is_level = base.metric().starts_with("52w_") || base.metric().starts_with("sma_");
  return is_level && prices.size() == 1 && &base > &rate && subjects.closes(bare(rate.lead_text()))
             ? prices.front()
             : nullptr;
}

}  // namespace

void check_gaps(const Figures& figures, Calculations& found) {
  const std::vector<const Figure*> prices = stated_prices(figures);
  for (const Figure& rate : figures.all()) {
    if (!rate.is(Kind::percent) || !rate.is_point() || rate.is_signed()) continue;
    const FigureSpan near = figures.beside(rate, reach);
    const auto [side, base] = is_korean(rate.tail_text()) ? korean_gap(rate, near) : english_gap(rate, near);
    if (side == 0 || !base->is_point() || base->is(Kind::percent) || base->interval().low <= 0) continue;
    const Figure* subject = price_meant(rate, *base, prices);
    if (subject == nullptr) subject = subject_of(rate, *base, near);
    if (subject == nullptr || !is_comparable(*subject, *base)) continue;

    const auto gives = [&, side = side, base = base](const Figure& other) {
      return &other != base && is_comparable(other, *base) &&
             result_interval(rate.quantity).overlaps(change(base->interval(), other.interval()) * side);
    };
    if (gives(*subject)) {
      found.push_back(change_of(rate, *base, *subject));
      continue;
    }
    // The words may speak of an earlier figure, or of the price; and B may only say A again.
    const bool is_excused = std::ranges::any_of(near, gives) ||
                            subject->interval().overlaps(base->interval()) ||
                            std::ranges::any_of(prices, [&](const Figure* price) { return gives(*price); });
    const bool is_one_metric = base->metric().empty() || subject->metric().empty() ||
                               base->metric() == subject->metric() || is_per_share(*base);
    if (!is_excused && is_one_metric && !is_hypothetical(rate) && !is_cited(figures.document, rate, rate))
      found.push_back(wrong_distance(rate, side, *base, *subject));
  }
}

}  // namespace rl::ledger
