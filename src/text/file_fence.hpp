// Keeps a process that works for someone else to the files of one folder.
#pragma once

#include <string>

namespace rl {

// From now on, reading, writing or listing anything outside `folder` throws Error, whatever names it: an
// argument, front matter, the configuration or a link.
void fence_files_in(const std::string& folder);

// Throws that Error. The file need not exist. Does nothing if there is no fence.
void require_inside_fence(const std::string& path);

}  // namespace rl
