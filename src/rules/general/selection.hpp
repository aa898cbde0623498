// The first half of a general rule: the texts that it looks at.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reading/passages.hpp"

namespace rl {

struct Selected : TextStretch {
  Value json;             // of a front matter or JSON key
  bool has_place = true;  // front matter has none
};

// What one name of `field`, `json` or `front_matter` selects, or else all that the check selects.
struct Selection {
  std::string name;     // "Owner"; empty for `each`
  std::string subject;  // for messages: "field 'Owner'", "item"
  std::vector<Selected> texts;
};

// With `extract`, `only`, `except` and `first` applied.
std::vector<Selection> select(const Value& check, Lines scope, const Document& document);

// Whether `check` looks at particular things, rather than at all the text.
bool has_subject(const Value& check);

// Lowercase, with no spaces, hyphens or underscores: how keys and exact values are compared.
std::string squeeze(std::string_view text);

// Nothing if the text is not JSON, and then `fault` says why.
std::optional<Value> read_json(std::string_view text, std::string& fault);

}  // namespace rl
