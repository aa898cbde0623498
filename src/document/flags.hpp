// What every writer shares about inline flags: their wording, and merging those that share a place.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "document/change.hpp"

namespace rl {

constexpr std::string_view flag_sign = "⚠️";

// Where a flag's title, in either language, first stands; npos if nowhere.
std::size_t find_flag_title(std::string_view text);
inline bool has_flag_title(std::string_view text) { return find_flag_title(text) != std::string_view::npos; }

struct FlagGroup {
  std::size_t offset = 0;
  FlagStyle style = FlagStyle::note;
  std::vector<const Flag*> flags;  // in the order given, none twice
};

// Where in the source a flag goes. With no_index for a `beside` flag, it is asked again as a note.
using FlagOffset = std::function<std::size_t(BlockId block, FlagStyle style)>;

// Sorted by offset; at one offset, `beside` comes first.
std::vector<FlagGroup> group_flags(std::span<const Flag> flags, const FlagOffset& offset_of);

// "Quality flag", in the language of the group's flags.
std::string flag_title(const FlagGroup& group);

// What follows the title and its colon, on one line: "item — description; item — description" for a note,
// and "item, item" beside a block.
std::string flag_text(const FlagGroup& group);

constexpr std::size_t seal_size = 6;

// A checksum that is written with a flag. If it no longer fits, a person has typed in the flag, which is then
// theirs. It ignores what a formatter changes: white space, backslashes and ">".
std::string seal_of(std::string_view flag);

}  // namespace rl
