// Path patterns.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace rl {

using GlobCaptures = std::map<std::string, std::string>;

// `*` and `?` stay within a folder's or file's name, `**` crosses folders, and `{name}` is a `*` whose text
// is captured. The whole path must match.
std::optional<GlobCaptures> match_glob(std::string_view glob, std::string_view path);

// Replaces each captured `{name}`.
std::string fill_in(std::string text, const GlobCaptures& captures);

}  // namespace rl
