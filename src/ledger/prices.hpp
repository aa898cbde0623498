// The share prices that a report states, from which its targets' returns follow.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ledger/figures.hpp"

namespace rl::ledger {

// Money with no scale to speak of, as a price or a target is.
bool is_per_share(const Figure& figure);
bool is_target(const Figure& figure);
bool is_todays_price(const Figure& figure);
// "sold shares at $40"
bool is_dealing_price(const Figure& figure);
bool tells_of_dealing(std::string_view before);  // the words before a price

// A "return" may include dividends or span years, so this is only an upside or a downside, or the rate in
// "a target of $120 (+20%)". `figure` is one of figures.all().
bool is_upside(const Figures& figures, const Figure& figure);

// A risk that is called nothing but "downside" is that of a bear case or a stop, if the target is above the
// price.
bool is_downside(const Figures& figures, const Figure& figure);

// Each different price once, as first stated, and no more than a few.
std::vector<const Figure*> stated_prices(const Figures& figures);

// Whether the two may belong to one share: same company and currency, and not many times apart.
bool is_price_for(const Figure& price, const Figure& target);

// An unsigned return is judged by its size alone.
bool states_return(const Figure& rate, const Figure& price, const Figure& target);

Calculation return_of(const Figure& rate, const Figure& price, const Figure& target);

}  // namespace rl::ledger
