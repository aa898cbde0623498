// Turns 1 to 3: the evidence is fresh and complete, and its warning signs are written down.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "data/inspect.hpp"
#include "text/strings.hpp"
#include "workflows/turn/age.hpp"

namespace rl::turn {
namespace {

// Stale data that is declared, or has a stand-in, is only a warning.
void require_fresh(const char* check, const std::string& stale, const Value& excuse, Review& review) {
  if (stale.empty()) return;
  if (is_unfilled(excuse)) {
    review.block(check, stale);
  } else {
    review.warn(check, stale);
  }
}

void prefer_fresh(const char* check, const std::string& stale, const char* expert, Review& review) {
  if (stale.empty()) return;
  review.warn(check, stale);
  review.stale_experts.emplace_back(expert);
}

void check_market_analysis(Review& review) {
  const Value& analysis = review.data()["MA"];
  if (analysis.is_null() && review.context()["ma_output_present"].is_true()) {
    review.block("schema", "$.turn_data lacks \"MA\", though ma_output_present is true");
  }
  const auto age = age_of("MA.as_of", review);
  if (const std::string stale = staleness(age, "market_analysis", review); !stale.empty()) {
    const std::string too_stale = staleness(age, "market_analysis_blocking", review);
    review.violations.push_back({"ma-freshness", !too_stale.empty(), too_stale.empty() ? stale : too_stale});
  }
  const auto theirs = analysis["riskscore"].number();
  const auto ours = review.data()["MMA"]["riskscore"].number();
  if (!theirs || !ours || is_close(*theirs, *ours, "regime_divergence")) return;
  review.warn("regime-divergence", fmt::format("MA.riskscore is {} and MMA.riskscore {}, more than {} apart",
                                               *theirs, *ours, limit("regime_divergence")));
  review.flags.emplace_back("REGIME_DIVERGENCE_WARNING");
}

// "N/A" is no figure.
bool has_figure(const Value& metric) {
  return metric.is_number() || std::ranges::any_of(metric.text(), is_digit) ||
         std::ranges::any_of(metric.items(), has_figure) ||
         std::ranges::any_of(metric.members(), has_figure, &Member::value);
}

void check_valuation(const Value& fundamentals, Review& review) {
  const auto target = fundamentals["target_price"].number();
  const double consensus = fundamentals["consensus_target"].number().value_or(0);
  if (!target || consensus <= 0) return;
  const double gap = std::abs(*target - consensus) / consensus;
  if (!exceeds(gap, limit("valuation_divergence"))) return;
  review.flags.emplace_back("VALUATION_DIVERGENCE");
  if (!is_unfilled(fundamentals["divergence_note"])) return;
  review.block("valuation-divergence",
               fmt::format("the target of {} is {:.1f}% from the consensus of {}, and nothing says why",
                           *target, gap * 100, consensus));
}

void check_fundamental_confidence(const Value& fundamentals, Review& review) {
  const auto conviction = fundamentals["conviction"].number();
  const auto confidence = fundamentals["confidence"].number();
  const Tier cap = capped_tier("confidence");
  if (!conviction || !confidence || tier_of_score(*conviction) < cap ||
      !exceeds(limit("confidence"), *confidence))
    return;
  review.warn(
      "fundamental-confidence",
      fmt::format("FMA.confidence is {}, but a conviction of {} needs at least {}; the tier is capped at {}",
                  *confidence, *conviction, limit("confidence"), tier_name(cap)));
  review.cap(cap);
}

bool is_denied(std::string_view before) {
  return std::ranges::any_of(workflow("mentions")["denials"].items(), [&](const Value& denial) {
    return before.ends_with(" " + denial.text() + " ");
  });
}

bool mentions(std::string_view reasoning, std::string_view topic) {
  const std::string text = " " + to_lower(reasoning);
  for (const std::string& word : workflow("mentions")[topic].texts()) {
    for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
      if (!is_denied(std::string_view(text).substr(0, at))) return true;
    }
  }
  return false;
}

void require_mention(const char* check, const char* expert, const char* field, double bound, Review& review) {
  const double value = review.data()[expert][field].number().value_or(0);
  if (!exceeds(std::abs(value), bound) || mentions(review.data()["reasoning"].text(), field)) return;
  review.warn(check, fmt::format("{}.{} is {}, beyond {}, but the reasoning does not mention it", expert,
                                 field, value, bound));
}

}  // namespace

void check_context(Review& review) {
  const Value& price = review.data()["price"];
  const char* kind = price["prior_close"].is_true() ? "prior_close" : "price";
  require_fresh("price-freshness", staleness(age_of("price.as_of", review), kind, review),
                price["stale_warning"], review);
  prefer_fresh("macro-freshness", staleness(age_of("macro.as_of", review), "macro", review), "MMA", review);
  require_fresh("market-freshness", staleness(age_of("market.as_of", review), "market", review),
                review.data()["market"]["fallback"], review);
  check_market_analysis(review);

  const Value& symbol = review.context()["symbol"];
  const std::string& letters = symbol.text();
  if (symbol.is_string() &&
      (letters.empty() || letters.size() > 5 || !std::ranges::all_of(letters, is_upper))) {
    review.block("symbol", "the symbol is \"" + letters + "\", but should be 1 to 5 letters from A to Z");
  }
}

void check_fundamentals(Review& review) {
  const Value& fundamentals = review.data()["FMA"];
  const Value& sources = fundamentals["sources"];
  if (sources.is_array() && std::ranges::all_of(sources.items(), is_unfilled))
    review.block("sources", "FMA cites no source");
  const std::string& period = fundamentals["statement"]["period"].text();
  prefer_fresh("statement-freshness", staleness(age_of("FMA.statement.date", review), period, review), "FMA",
               review);
  for (const std::string& metric : workflow("fundamentals")["metrics"].texts()) {
    if (!fundamentals["metrics"].is_object() || has_figure(fundamentals["metrics"][metric])) continue;
    if (is_unfilled(fundamentals["missing"][metric])) {
      review.block("key-metrics",
                   "FMA.metrics has no figure for " + metric + ", and FMA.missing does not say why");
    }
  }
  check_valuation(fundamentals, review);
  check_fundamental_confidence(fundamentals, review);
}

void check_signals(Review& review) {
  prefer_fresh("sentiment-freshness", staleness(age_of("MSPA.as_of", review), "sentiment", review), "MSPA",
               review);
  require_fresh("technical-freshness", staleness(age_of("QMA.as_of", review), "technical", review), {},
                review);
  require_mention("sentiment-extreme", "MSPA", "skew", limit("sentiment_skew"), review);
  require_mention("technical-divergence", "QMA", "divergence", limit("technical_divergence"), review);
}

}  // namespace rl::turn
