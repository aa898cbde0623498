#include "binding/clarity.hpp"

#include <algorithm>
#include <array>

#include "data/embedded.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

const Member& entry_of(Cue cue) {
  static const auto entries = embedded_value("reading/cues.toml").members();
  return entries[static_cast<std::size_t>(cue)];
}

// The cues of each degree below plain.
const std::array<Cues, 3>& table() {
  static const auto cues = [] {
    std::array<Cues, 3> by_degree;
    const auto entries = embedded_value("reading/cues.toml").members();
    for (std::size_t degree = 0; const char* key : {"obscure", "blurred", "fair"}) {
      for (const std::string_view name : split(embedded_value("binding/clarity.toml")[key].text(), ','))
        by_degree.at(degree).add(
            static_cast<Cue>(std::ranges::find(entries, trim(name), &Member::key) - entries.begin()));
      ++degree;
    }
    return by_degree;
  }();
  return cues;
}

}  // namespace

Clarity clarity_of(const Cues& cues) {
  const auto* const lowest =
      std::ranges::find_if(table(), [&](const Cues& row) { return cues.has_any(row); });
  return static_cast<Clarity>(lowest - table().begin());
}

std::vector<std::string> cue_names(const Cues& cues) {
  std::vector<std::string> names;
  for (std::size_t cue = 0; cue < cue_count; ++cue) {
    if (cues.has(static_cast<Cue>(cue))) names.push_back("cue_" + entry_of(static_cast<Cue>(cue)).key + "=1");
  }
  return names;
}

std::string_view name_of(Cue cue) { return entry_of(cue).key; }

}  // namespace rl
