#include <algorithm>

#include "binding/fit.hpp"
#include "data/embedded.hpp"

namespace rl {
namespace {

struct Entry {
  std::string_view name;
  std::size_t aspect = 0;
  Weight weight = Weight::none;
  Weight far_off = Weight::none;
  std::string_view reason;
};

std::size_t place_among(const Value& word, std::initializer_list<std::string_view> words) {
  return static_cast<std::size_t>(std::ranges::find(words, word.text()) - words.begin());
}

Weight weight_named(const Value& word) {
  return static_cast<Weight>(place_among(word, {"none", "slight", "mild", "serious", "grave", "fatal"}));
}

const Entry& entry_of(Clash clash) {
  static const std::vector<Entry> entries = [] {
    std::vector<Entry> read;
    for (const auto& [name, value] : embedded_value("binding/clashes.toml").members()) {
      const auto row = value.items();
      read.push_back({name, place_among(row[0], {"subject", "period", "basis", "scenario", "stance"}),
                      weight_named(row[1]), weight_named(row[2]), row[3].text()});
    }
    return read;
  }();
  return entries.at(static_cast<std::size_t>(clash));
}

}  // namespace

void Fit::note(Clash clash, bool is_far_off) {
  const Entry& entry = entry_of(clash);
  const Weight added = is_far_off ? entry.far_off : entry.weight;
  clashes.set(static_cast<std::size_t>(clash));
  by_aspect.at(entry.aspect) = std::max(by_aspect.at(entry.aspect), added);
  if (added <= weight) return;
  weight = added;
  heaviest = clash;
}

std::string_view name_of(Clash clash) { return entry_of(clash).name; }

std::string_view reason_for(Clash clash) { return entry_of(clash).reason; }

}  // namespace rl
