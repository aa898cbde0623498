// The share prices that a report states, from which its targets' returns follow.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/self/figures.hpp"

namespace rl::self {

// Money with no scale to speak of, as a price or a target is.
bool is_per_share(const Figure& figure);
bool is_target(const Figure& figure);
bool is_todays_price(const Figure& figure);

// Each different price once, as first stated, and no more than a few.
std::vector<const Figure*> stated_prices(const Figures& figures);

// Whether the two may belong to one share: same company and currency, and not many times apart.
bool is_price_for(const Figure& price, const Figure& target);

// An unsigned return is judged by its size alone.
bool states_return(const Figure& rate, const Figure& price, const Figure& target);

Finding wrong_return(const Figure& rate, const Figure& price, const Figure& target);

}  // namespace rl::self
