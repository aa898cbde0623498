// Who may use a file: its owner, group, mode, ACL and other extended attributes.
#pragma once

#include <sys/stat.h>

#include <string>

#include "text/descriptor.hpp"

namespace rl {

// Gives `file` all of these from the file at `path`, whose status is `model`. False if one cannot be given.
bool copy_access(const std::string& path, const struct stat& model, const Descriptor& file);

}  // namespace rl
