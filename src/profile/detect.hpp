// What a report's name and content say about its profile, and about the files that belong with it.
#pragma once

#include <string>
#include <vector>

#include "document/document.hpp"
#include "profile/configuration.hpp"
#include "profile/profile.hpp"

namespace rl {

// The profile whose `files` (the pipeline's names among them) or `closing_line` fits; else empty.
std::string detect_profile(const std::string& report_path, const Document& document,
                           const Configuration& configuration = {});

// The paths of the files beside the report that the profile's enabled rules ask for. They may not exist:
// the checker reads those that do, and gives each path as its Companion::name.
std::vector<std::string> companion_paths(const Profile& profile, const std::string& report_path);

}  // namespace rl
