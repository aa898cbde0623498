// The options that commands share, and what they mean.
#pragma once

#include <initializer_list>
#include <vector>

#include "check/discovery.hpp"
#include "cli/command.hpp"

namespace rl::cli {

// Rows of the table in options.cpp, by name, after a command's `own`.
std::vector<Option> shared_options(std::initializer_list<std::string_view> names,
                                   std::vector<Option> own = {});

// `own`, then all that a command needs to check many reports: data, profile, rules, inputs and output.
std::vector<Option> checking_options(std::vector<Option> own);

Choices choices_of(const Arguments& arguments);
std::optional<Language> language_of(const Arguments& arguments);
Severity fail_on_of(const Arguments& arguments);

// An option's value as a whole number above zero; 0 if it was not given. Throws Error.
std::size_t count_of(const Arguments& arguments, std::string_view option);

}  // namespace rl::cli
