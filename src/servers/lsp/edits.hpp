// Applies an editor's edits to its document.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "data/value.hpp"
#include "servers/lsp/positions.hpp"

namespace rl::servers {

// `edits` are the contentChanges of one message, each placed in the text that the one before has left. They
// take one pass if they run in either direction. Nothing if they jump about for more than the limit.
std::optional<std::string> with_edits(std::string_view text, std::span<const Value> edits, CodeUnit unit);

constexpr std::size_t longest_travel_megabytes = 256;

}  // namespace rl::servers
