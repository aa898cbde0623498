#include "document/flags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::string_view english_title = "Quality flag";
constexpr std::string_view korean_title = "품질 경고";

}  // namespace

std::size_t find_flag_title(std::string_view text) {
  return std::min(text.find(english_title), text.find(korean_title));
}

std::string flag_title(const FlagGroup& group) {
  return std::string(group.flags.front()->language == Language::korean ? korean_title : english_title);
}

std::vector<FlagGroup> group_flags(std::span<const Flag> flags, const FlagOffset& offset_of) {
  std::map<std::pair<std::size_t, bool>, FlagGroup> by_place;
  std::set<std::tuple<std::size_t, bool, std::string_view, std::string_view>> seen;
  for (const Flag& flag : flags) {
    std::size_t offset = no_index;
    if (flag.style == FlagStyle::beside && flag.block != no_index) offset = offset_of(flag.block, flag.style);
    const bool note = offset == no_index;
    if (note) offset = offset_of(flag.block, FlagStyle::note);
    if (!seen.emplace(offset, note, flag.item, note ? flag.description : std::string_view()).second) continue;
    FlagGroup& group = by_place[{offset, note}];
    group.offset = offset;
    group.style = note ? FlagStyle::note : FlagStyle::beside;
    group.flags.push_back(&flag);
  }
  std::vector<FlagGroup> groups;
  groups.reserve(by_place.size());
  for (auto& [place, group] : by_place) groups.push_back(std::move(group));
  return groups;
}

std::string flag_text(const FlagGroup& group) {
  const bool note = group.style == FlagStyle::note;
  std::string text;
  const Flag* last = nullptr;
  for (const Flag* flag : group.flags) {
    const bool described = note && !flag->description.empty();
    if (last != nullptr) text += note ? "; " : ", ";
    if (last == nullptr || last->item != flag->item || !described)
      text.append(flag->item).append(described ? " — " : "");
    if (described) text += flag->description;
    last = flag;
  }
  std::ranges::replace_if(text, is_space, ' ');
  return text;
}

std::string seal_of(std::string_view flag) {
  std::uint32_t hash = 2166136261U;  // FNV-1a
  for (const char c : flag) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte > ' ' && c != '\\' && c != '>') hash = (hash ^ byte) * 16777619U;
  }
  return fmt::format("{:08x}", hash).substr(0, seal_size);
}

}  // namespace rl
