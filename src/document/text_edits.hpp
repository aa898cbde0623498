// What every writer shares: a change to visible text as edits that touch text only, never markup.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "document/change.hpp"
#include "text/source.hpp"

namespace rl {

// Spells plain text in a format's markup. `at` is the source range that the result will replace.
using Escape = std::function<std::string(std::string_view text, SourceSpan at)>;

// Text split over elements or entities is shared out among them, so `28.3<small>x</small>` keeps its small
// "x". Nothing if part of the place is unmapped.
std::optional<std::vector<Edit>> text_edits(const Document& document, const ReplaceText& change,
                                            const Escape& escape);

std::optional<std::vector<Edit>> text_edits(const Document& document, const InsertText& change,
                                            const Escape& escape);

// By offset; insertions at one offset keep their order.
void sort_edits(std::vector<Edit>& edits);

}  // namespace rl
