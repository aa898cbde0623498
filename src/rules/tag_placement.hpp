// Which tag a verified number may be given, and where it goes.
#pragma once

#include <optional>
#include <string>

#include "binding/tag_syntax.hpp"
#include "rules/rule.hpp"

namespace rl::rules {

// The fact that a number states, if the data can be trusted to vouch for it.
const Fact* vouching_fact(const Report& report, const Claim& claim);

// The name of that fact's tag; empty if it has none that `syntax` would recognise.
std::string own_tag(const Report& report, const Claim& claim, const TagSyntax& syntax);

// The number with the words that belong to it: "30x P/E", "+4% YoY". A tag goes after them.
Place phrase_of(const Report& report, const Claim& claim, const Value& options);

// Puts `text` after the phrase or, since a tile's figure is set large, after the tile's label.
Change add_attribution(const Report& report, Place phrase, const std::string& text);

}  // namespace rl::rules
