#include "facts/json/providers.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "data/embedded.hpp"
#include "text/strings.hpp"

namespace rl::json {
namespace {

constexpr auto groups =
    std::to_array<std::string_view>({"plain", "fraction", "percent", "open", "multiple", "millions"});

// One provider writes "TotalRevenue", "Total Revenue" and "totalRevenue".
std::string letters_of(std::string_view name) { return to_lower(letters_and_digits(name)); }

}  // namespace

Provider::Provider(const Value& table) : table_(&table) {
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (const auto& [name, meaning] : table[groups.at(group)].members()) {
      const std::vector<std::string_view> parts = split(meaning.text(), '@');
      fields_[letters_of(name)] = {std::string(trim(parts.front())),
                                   std::string(parts.size() > 1 ? parts.back() : ""),
                                   static_cast<Stored>(group)};
    }
  }
  for (const Value& name : table["skipped"].items())
    fields_[letters_of(name.text())].stored = Stored::skipped;
}

bool Provider::is_shown_by(std::span<const std::string_view> keys) const {
  const auto is_there = [&](const Value& sign) { return std::ranges::find(keys, sign.text()) != keys.end(); };
  return std::ranges::any_of((*table_)["signs"].items(), [&](const Value& sign) {
    return sign.is_array() ? std::ranges::all_of(sign.items(), is_there) : is_there(sign);
  });
}

std::optional<ProviderField> Provider::field(std::string_view key, bool in_series) const {
  const std::string letters = letters_of(key);
  std::optional<ProviderField> field;
  if (const auto found = fields_.find(letters); found != fields_.end()) field = found->second;
  for (const auto& [suffix, period] : (*table_)["suffixes"].members()) {
    if (field || !letters.ends_with(suffix)) continue;
    const auto found = fields_.find(letters.substr(0, letters.size() - suffix.size()));
    if (found != fields_.end()) field = {found->second.key, period.text(), found->second.stored};
  }
  if (field && field->stored == Stored::percent && in_series && (*table_)["series_in_fractions"].is_true())
    field->stored = Stored::fraction;
  return field;
}

const Provider* provider_of(std::span<const std::string_view> keys) {
  static const std::vector<Provider> providers = [] {
    std::vector<Provider> all;
    for (const Member& entry : provider_table().members()) all.emplace_back(entry.value);
    return all;
  }();
  for (const Provider& provider : providers) {
    if (provider.is_shown_by(keys)) return &provider;
  }
  return nullptr;
}

const Value& provider_table() {
  static const Value& table = embedded_value("facts/json/providers.toml");
  return table;
}

}  // namespace rl::json
