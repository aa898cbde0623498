#include "cli/completion.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/command.hpp"
#include "profile/load.hpp"
#include "rules/registry.hpp"
#include "text/strings.hpp"

namespace rl::cli {
namespace {

// The words that can fill a value or an operand, with spaces between; empty if they are not a fixed set.
std::string words_for(std::string_view name, std::string_view form) {
  if (name == "--profile") return join(profile_names(), " ");
  std::string words;
  if (contains(form, "RULE")) {
    for (const RuleEntry& rule : all_rules()) words.append(words.empty() ? "" : " ").append(rule.name);
  } else if (contains(form, "|")) {
    words = form;
    std::ranges::replace(words, '|', ' ');
  }
  return words;
}

std::string bash_cases(const Command& command) {
  std::string cases;
  std::string names = "--help";
  for (const Option& option : command.options) {
    names.append(" ").append(option.name);
    if (option.value.empty()) continue;
    const std::string letter =
        option.letter == 0 ? "" : fmt::format(" | {}:-{}:*", command.name, option.letter);
    cases += fmt::format("    {}:{}:*{}) words=\"{}\" ;;\n", command.name, option.name, letter,
                         words_for(option.name, option.value));
  }
  return cases + fmt::format("    {0}:*:-*) words=\"{1}\" ;;\n    {0}:*) words=\"{2}\" ;;\n", command.name,
                             names, words_for({}, command.operands));
}

std::string zsh_quoted(std::string_view text) {
  std::string quoted;
  for (const char c : text) {
    if (c == '[' || c == ']' || c == ':') quoted += '\\';
    quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  }
  return quoted;
}

std::string zsh_action(std::string_view name, std::string_view form) {
  const std::string words = words_for(name, form);
  if (contains(form, ",")) return "_values -s , rule " + words;
  if (!words.empty()) return "(" + words + ")";
  if (contains(form, "DIR")) return "_files -/";
  return contains(form, "FILE") || contains(form, "PATH") ? "_files" : " ";
}

std::string zsh_case(const Command& command) {
  std::string text = fmt::format("  {})\n    _arguments '--help[Print help]'", command.name);
  for (const Option& option : command.options) {
    const std::string value =
        option.value.empty() ? ""
                             : fmt::format(":{}:{}", option.value, zsh_action(option.name, option.value));
    text += fmt::format(" \\\n      '*{}{}[{}]{}'", option.name, value.empty() ? "" : "=",
                        zsh_quoted(option.help), value);
    if (option.letter == 0) continue;
    text += fmt::format(" \\\n      '*-{}[{}]{}'", option.letter, zsh_quoted(option.help), value);
  }
  if (!command.operands.empty()) {
    text += fmt::format(" \\\n      '{}:argument:{}'", contains(command.operands, "...") ? "*" : "1",
                        zsh_action({}, command.operands));
  }
  return text + "\n    ;;\n";
}

}  // namespace

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const Command& command : all_commands()) {
    names.append(command.name).append(" ");
    cases += bash_cases(command);
  }
  return fmt::format(
      R"sh(# bash completion for reportlint. Where it offers no words, bash completes file names.
# shellcheck shell=bash disable=SC2207
_reportlint() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words="" listed=""
  [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  [[ $current == = ]] && current=""
  [[ $current == *,* ]] && listed=${{current%,*}},
  case ${{COMP_WORDS[1]}}:$previous:$current in
{}  esac
  ((COMP_CWORD == 1)) && words="{}--help --version"
  COMPREPLY=($(compgen -P "$listed" -W "$words" -- "${{current##*,}}"))
}}
complete -o default -F _reportlint reportlint
)sh",
      cases, names);
}

std::string zsh_completion() {
  std::string commands;
  std::string cases;
  for (const Command& command : all_commands()) {
    commands += fmt::format("    '{}:{}'\n", command.name, zsh_quoted(command.summary));
    cases += zsh_case(command);
  }
  return fmt::format(R"sh(#compdef reportlint
if ((CURRENT == 2)); then
  local -a subcommands=(
{}  )
  _describe command subcommands
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)sh",
                     commands, cases);
}

}  // namespace rl::cli
