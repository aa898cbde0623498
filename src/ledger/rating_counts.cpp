#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "ledger/checks.hpp"
#include "ledger/words.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

constexpr std::size_t fewest_ratings = 3;
constexpr std::size_t most_ratings = 5;
constexpr BlockId furthest_total = 3;

bool is_count(const Figure& figure) {
  return (figure.is(Kind::plain) || figure.is(Kind::count)) && figure.quantity.decimals == 0 &&
         figure.is_point() && figure.quantity.bound == Bound::exact && !figure.quantity.has_scale &&
         !figure.is_signed();
}

// 1 for a buy, 2 for a hold and 4 for a sell; 0 if no rating stands on that side of the count.
unsigned rating_of(const Figure& figure, bool follows) {
  static const std::array ratings = {listed("buys"), listed("holds"), listed("sells")};
  for (std::size_t index = 0; index < ratings.size() && is_count(figure); ++index) {
    if (follows ? ratings[index].opens(trim(figure.tail_text()))
                : ratings[index].closes(bare(figure.lead_text())))
      return 1U << index;
  }
  return 0;
}

bool counts_analysts(const Figure& figure) {
  static const Phrases analysts = listed("analysts");
  if (!is_count(figure)) return false;
  return figure.metric() == "analyst_count" || analysts.opens(trim(figure.tail_text())) ||
         (figure.lead.start == 0 && bare(figure.tail_text()).empty() &&
          analysts.found_in(figure.lead_text()));
}

}  // namespace

void check_rating_counts(const Figures& figures, Calculations& found) {
  const FigureSpan all = figures.all();
  for (std::size_t at = 0; at + fewest_ratings < all.size(); ++at) {
    const Figure& total = all[at];
    if (!counts_analysts(total) || all[at + 1].block() > total.block() + furthest_total) continue;
    const bool follows = rating_of(all[at + 1], true) != 0;
    Calculation sum{.result = total.index};
    std::vector<std::string> texts;
    unsigned kinds = 0;
    double count = 0;
    for (const Figure& part : all.subspan(at + 1, std::min(most_ratings, all.size() - at - 1))) {
      if (rating_of(part, follows) == 0) break;
      kinds |= rating_of(part, follows);
      count += part.quantity.shown;
      texts.emplace_back(part.text());
      sum.operands.push_back(part.as("a rating's count"));
    }
    if (kinds != 7) continue;
    sum.formula = joined_operands(texts.size(), " + ");
    if (count != total.quantity.shown)
      sum.fault =
          fmt::format("the ratings {} make {}, not {} analysts", join(texts, " + "), count, total.text());
    found.push_back(std::move(sum));
  }
}

}  // namespace rl::ledger
