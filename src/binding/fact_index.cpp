#include "binding/fact_index.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "binding/compare.hpp"

namespace rl {
namespace {

constexpr std::size_t most_postings = 600;  // read for one number
constexpr std::size_t most_series = 10;
constexpr std::size_t most_with_digits = 48;
constexpr std::ptrdiff_t values_on_each_side = 6;
constexpr double widest_factor = 1.4;
constexpr float least_share = 0.2F;

// From 1 up to 10.
double leading_digits(double value) { return value / std::pow(10.0, std::floor(std::log10(value))); }

float worth_of(Site site) {
  if (is_label(site)) return 1;
  return site == Site::sentence ? 0.6F : 0.45F;
}

}  // namespace

FactIndex::FactIndex(const BindingInput& input)
    : input_(input), key_weights_(input.known.series_count()), found_(input.known.series_count()) {
  const auto stems_of = [&](std::size_t series) -> const std::vector<Stem>& {
    return input.known[input.known.of_series(series).front()].stems;
  };
  for (std::size_t series = 0; series < key_weights_.size(); ++series) {
    for (const Stem stem : stems_of(series)) {
      if (stem >= series_by_stem_.size()) series_by_stem_.resize(stem + 1);
      series_by_stem_[stem].push_back(series);
    }
  }
  for (const std::vector<std::size_t>& holders : series_by_stem_) {
    const auto share = static_cast<float>(holders.size()) / static_cast<float>(key_weights_.size() + 10);
    weights_.push_back(holders.empty() ? 0 : std::min(3.5F, 0.5F - std::log(share)));
    for (const std::size_t series : holders) key_weights_[series] += weights_.back();
  }
  for (FactId id = 0; id < input.facts.facts.size(); ++id) {
    const Fact& fact = input.facts.facts[id];
    const double size = std::abs(fact.in_base_units());
    if (fact.excluded || fact.origin == Origin::printed || !std::isnormal(size)) continue;
    by_digits_.emplace_back(leading_digits(size), id);
    by_value_.emplace_back(size, id);
  }
  std::ranges::sort(by_digits_);
  std::ranges::sort(by_value_);
}

std::vector<std::size_t> FactIndex::series_near(const Nearby& nearby) {
  std::vector<std::tuple<std::size_t, Stem, Site>> words;  // the rarest first, each at its nearest site
  for (const NearbyWord& word : nearby.words) {
    if (is_in_a_key(word.stem)) words.emplace_back(series_by_stem_[word.stem].size(), word.stem, word.site);
  }
  std::ranges::sort(words);
  std::vector<std::size_t> reached;
  std::size_t budget = most_postings;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto [holders, stem, site] = words[at];
    if (at > 0 && std::get<1>(words[at - 1]) == stem) continue;
    const float worth = weights_[stem] * worth_of(site);
    if (holders > budget) {
      for (const std::size_t series : reached)
        found_[series] += std::ranges::binary_search(series_by_stem_[stem], series) ? worth : 0;
      continue;
    }
    budget -= holders;
    for (const std::size_t series : series_by_stem_[stem]) {
      if (found_[series] == 0) reached.push_back(series);
      found_[series] += worth;
    }
  }
  std::vector<std::pair<float, std::size_t>> ranked;
  for (const std::size_t series : reached) {
    const float found = std::exchange(found_[series], 0);
    if (found >= least_share * key_weights_[series])
      ranked.emplace_back(-found / (key_weights_[series] + 1), series);
  }
  std::ranges::sort(ranked);
  reached.clear();
  for (const auto& entry : std::span(ranked).first(std::min(ranked.size(), most_series)))
    reached.push_back(entry.second);
  return reached;
}

std::vector<FactId> FactIndex::with_digits(const Quantity& quantity) const {
  const double size = std::abs(quantity.value());
  if (!std::isnormal(size)) return {};
  const double digits = leading_digits(size);
  const double reach =
      digits *
      std::max(quantity.step() / size / 2, quantity.bound == Bound::exact ? input_.tolerance : 0.05) * 1.02;
  std::vector<Entry> found;
  for (const double power : {0.1, 1.0, 10.0}) {
    const auto middle = std::ranges::lower_bound(by_digits_, Entry(digits * power, 0));
    const auto first = middle - std::min(middle - by_digits_.begin(), std::ptrdiff_t{most_with_digits});
    for (auto entry = first; entry != by_digits_.end() && entry - middle < std::ptrdiff_t{most_with_digits};
         ++entry) {
      const double gap = std::abs(entry->first / power - digits);
      if (gap <= reach) found.emplace_back(gap, entry->second);
      if (entry >= middle && gap > reach) break;
    }
  }
  std::ranges::sort(found);
  std::vector<FactId> facts;
  for (const Entry& entry : std::span(found).first(std::min(found.size(), most_with_digits)))
    facts.push_back(entry.second);
  return facts;
}

std::vector<FactId> FactIndex::with_digits_swapped(const Quantity& quantity) const {
  constexpr double most_steps = 1e12;
  const double step = quantity.step();
  const double steps = std::abs(quantity.value()) / step;
  if (!(steps < most_steps) || significant_digits(quantity.shown) < 3) return {};
  const long long digits = std::llround(steps);
  std::vector<FactId> facts;
  for (long long place = 1; place * 10 <= digits; place *= 10) {
    const long long difference = digits / place % 10 - digits / place / 10 % 10;
    const double swapped = static_cast<double>(digits + 9 * difference * place) * step;
    const auto found = std::ranges::lower_bound(by_value_, Entry(swapped - step / 2, 0));
    if (found != by_value_.end() && found->first <= swapped + step / 2) facts.push_back(found->second);
  }
  return facts;
}

std::vector<FactId> FactIndex::nearest_to(const Quantity& quantity) const {
  const double size = std::abs(quantity.value());
  const auto middle = std::ranges::lower_bound(by_value_, Entry(size, 0));
  std::vector<FactId> facts;
  for (const Entry& entry : std::span(middle - std::min(middle - by_value_.begin(), values_on_each_side),
                                      middle + std::min(by_value_.end() - middle, values_on_each_side))) {
    if (entry.first <= size * widest_factor && entry.first * widest_factor >= size)
      facts.push_back(entry.second);
  }
  return facts;
}

}  // namespace rl
