// Debian has no static fmt library. This unit holds the part of one that fmt::format calls.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace {

using Format = std::string (*)(fmt::string_view, fmt::format_args);

// Taking the inline function's address makes the compiler emit it.
[[gnu::used]] const Format emitted = &fmt::vformat;

}  // namespace
