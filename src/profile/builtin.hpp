// The profiles and rule defaults that ship in the binary: profile/builtin/*.toml and profile/rules/*.toml.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "data/value.hpp"

namespace rl {

// The RuleSettings::kind of every rule that a profile composes in TOML.
constexpr std::string_view general_rule_kind = "general";

std::vector<std::string> builtin_profile_names();

// Its [profiles.NAME] table; null if there is no such profile.
const Value& builtin_profile(std::string_view name);

// The JSON Schema of reportlint.toml.
const Value& configuration_schema();

// The rules written in C++, in the order they run: those that the schema names.
std::vector<std::string> builtin_rule_names();

// Null for a rule that has no options.
const Value& default_options(std::string_view rule);

// Whether a [rules.NAME] table says what to check, rather than only adjusting a rule that exists.
bool composes_rule(const Value& table);

// The built-in rules, and those that any built-in profile or `settings` composes.
std::vector<std::string> known_rule_names(const Value& settings);

// "did you mean 'hedging'?", or else the choices.
std::string suggest(std::string_view word, const std::vector<std::string>& choices);

}  // namespace rl
