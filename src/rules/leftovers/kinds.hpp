// The kinds of thing that the making of a report leaves in it, as found in one block's text.
#pragma once

#include <optional>
#include <vector>

#include "document/document.hpp"

namespace rl::rules {

// "{ticker}", "<PRICE>", "[date]", "$XX.XX", TODO
std::vector<TextSpan> find_placeholders(std::string_view text);

// "nan", "undefined" or "null" where a value should be. `is_value`: the block is a cell or a tile's figure.
std::vector<TextSpan> find_non_values(std::string_view text, bool is_value);

// A traceback, an exception or a tool's error message.
std::optional<TextSpan> find_error(std::string_view text);

// "I'm sorry, but I could not read the file"
std::optional<TextSpan> find_apology(std::string_view text);
std::optional<TextSpan> find_chat_opening(std::string_view text);
std::optional<TextSpan> find_sign_off(std::string_view text);

// "**bold**", "## Title", "|---|"
std::optional<TextSpan> find_markdown(std::string_view text);

}  // namespace rl::rules
