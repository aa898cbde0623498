// Builds a Profile from the built-in TOML and the user's configuration.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "profile/configuration.hpp"
#include "profile/profile.hpp"

namespace rl {

// --select and --ignore.
struct RuleSelection {
  std::vector<std::string> select;
  std::vector<std::string> ignore;
};

// `name` is a profile's name or a mode letter, A to E. Throws Error, with a suggestion, for an unknown
// profile or rule. It takes a fraction of a millisecond, so keep the result for a batch.
Profile load_profile(std::string_view name, const Configuration& configuration = {},
                     const RuleSelection& selection = {}, std::string_view named_by = "profile");

// The built-in profile with this `mode`, in either case: "dashboard" for "c". Empty if there is none.
std::string profile_for_mode(std::string_view mode);

// The built-in profiles, then the configuration's own.
std::vector<std::string> profile_names(const Configuration& configuration = {});

}  // namespace rl
