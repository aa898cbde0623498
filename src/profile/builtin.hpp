// The profiles and rule defaults that ship in the binary: profile/builtin/*.toml and profile/rules/*.toml.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "data/value.hpp"

namespace rl {

std::vector<std::string> builtin_profile_names();

// Its [profiles.NAME] table; null if there is no such profile.
const Value& builtin_profile(std::string_view name);

// Its `files` and `closing_line` alone, which spares parsing the rest.
const Value& builtin_selectors(const std::string& name);

// Null for a rule that has no options.
const Value& default_options(std::string_view rule);

// Whether a [rules.NAME] table says what to check, rather than only adjusting a rule that exists.
bool composes_rule(const Value& table);

// The registry's rules, and those that any built-in profile or `settings` composes.
std::vector<std::string> known_rule_names(const Value& settings);

// "did you mean 'hedging'?", or else the choices.
std::string suggest(std::string_view word, const std::vector<std::string>& choices);

}  // namespace rl
