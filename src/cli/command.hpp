// A command as plain data. Parsing, help, the man page and shell completion are all made from it.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rl::cli {

constexpr int exit_clean = 0;
constexpr int exit_findings = 1;
constexpr int exit_error = 2;

struct Option {
  std::string_view name;   // "--data"
  std::string_view value;  // "FILE"; "a|b|c" for a fixed choice; empty for a switch
  std::string_view help;
  char letter = 0;  // its short form
  bool required = false;
};

struct Example {
  std::string_view command;
  std::string_view purpose;
};

// What the user typed after the command's name. Asking for an option that the command lacks gives nothing.
struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>, std::less<>> options;
  std::string command;

  bool has(std::string_view option) const { return options.contains(option); }
  std::vector<std::string> values(std::string_view option) const;
  std::string value(std::string_view option, std::string_view fallback = {}) const;  // the last given
};

struct Command {
  std::string_view name;
  std::string_view summary;  // one line
  // "[PATH...]": any number; "[RULE]": at most one; "FILE" or "a|b|c": exactly one; empty: none.
  std::string_view operands;
  std::string_view description;
  std::vector<Option> options;
  std::vector<Example> examples;
  int (*run)(const Arguments& arguments) = nullptr;  // returns the exit status; may throw Error
};

// In the order that help lists them. To add one, write its file in cli/commands/ and a row in
// cli/command.cpp.
std::span<const Command> all_commands();

}  // namespace rl::cli
