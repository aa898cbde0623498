#include "cli/help.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "output/terminal.hpp"
#include "reportlint/reportlint.hpp"

namespace rl::cli {
namespace {

constexpr std::size_t page_width = 100;
constexpr std::string_view purpose = "check the numbers, sources and structure of reports, and mend them";
constexpr std::string_view introduction =
    "reportlint ties every number in an HTML, Markdown or Word report to the data behind it, in English or "
    "Korean. It mends what is certainly wrong, flags what needs a person, and leaves every other byte alone.";
constexpr std::array exit_statuses = {
    "Nothing at or above --fail-on remains", "Something does",
    "Something could not be checked; the message names the file, the cause and the remedy"};

std::string row(std::string_view term, std::string_view meaning, std::size_t column) {
  std::string text = "  " + std::string(term);
  text += text.size() + 2 > column ? "\n" + std::string(column, ' ') : std::string(column - text.size(), ' ');
  return text + wrapped(meaning, column, page_width) + "\n";
}

std::string usage_of(const Command& command) {
  std::string usage = "reportlint " + std::string(command.name);
  for (const Option& option : command.options) {
    if (option.required) usage += fmt::format(" {} {}", option.name, option.value);
  }
  if (!command.options.empty()) usage += " [OPTIONS]";
  return command.operands.empty() ? usage : fmt::format("{} {}", usage, command.operands);
}

std::string synopsis_of(const Option& option, std::string_view without_letter) {
  return fmt::format("{}{}{}{}",
                     option.letter == 0 ? std::string(without_letter) : fmt::format("-{}, ", option.letter),
                     option.name, option.value.empty() ? "" : " ", option.value);
}

std::string example_lines(const Example& example) {
  return fmt::format("  # {}\n  {}\n", example.purpose, example.command);
}

std::string roff(std::string_view text) {
  std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
  for (const char c : text) {
    if (c == '-' || c == '\\') escaped += '\\';
    escaped += c == '\\' ? 'e' : c;
  }
  return escaped;
}

std::string man_entry(std::string_view term, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

// Options that several commands have, in the same words, are described once.
bool is_shared(const Option& option) {
  return std::ranges::count_if(all_commands(), [&](const Command& command) {
           return std::ranges::count(command.options, option.help, &Option::help) > 0;
         }) > 2;
}

std::string man_section(const Command& command, std::vector<std::string>& shared_entries) {
  std::string text = fmt::format(".SS {}\n{}.\n{}\n", roff(usage_of(command)), roff(command.summary),
                                 roff(command.description));
  std::string shared_names;
  for (const Option& option : command.options) {
    const std::string entry = man_entry(synopsis_of(option, ""), option.help);
    if (!is_shared(option)) {
      text += entry;
      continue;
    }
    shared_names.append(shared_names.empty() ? "" : ", ").append(option.name);
    if (std::ranges::count(shared_entries, entry) == 0) shared_entries.push_back(entry);
  }
  return shared_names.empty() ? text : text + ".PP\nShared options: " + roff(shared_names) + ".\n";
}

}  // namespace

std::string program_help() {
  constexpr std::size_t column = 12;
  std::string text =
      wrapped(introduction, 0, page_width) + "\n\nUsage: reportlint COMMAND [OPTIONS]\n\nCommands:\n";
  for (const Command& command : all_commands()) text += row(command.name, command.summary, column);
  text += "\nExamples:\n";
  for (const Command& command : all_commands().first(2)) text += example_lines(command.examples.front());
  text += "\nExit status:\n";
  for (std::size_t i = 0; i < exit_statuses.size(); ++i) text += row(std::to_string(i), exit_statuses[i], 5);
  return text +
         "\n`reportlint COMMAND --help` lists a command's options; `reportlint --version` prints the "
         "version.\n";
}

std::string command_help(const Command& command) {
  constexpr std::size_t column = 27;
  std::string text = fmt::format("{}\n\nUsage: {}\n\n", command.summary, usage_of(command));
  if (!command.description.empty()) text += wrapped(command.description, 0, page_width) + "\n\n";
  text += "Options:\n";
  for (const Option& option : command.options) text += row(synopsis_of(option, "    "), option.help, column);
  text += row("-h, --help", "Print this help", column);
  if (!command.examples.empty()) text += "\nExamples:\n";
  for (const Example& example : command.examples) text += example_lines(example);
  return text;
}

std::string man_page() {
  std::string text = fmt::format(
      ".TH REPORTLINT 1 \"\" \"reportlint {}\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\nreportlint \\- {}\n"
      ".SH SYNOPSIS\n.B reportlint\n.I COMMAND\n.RI [ OPTIONS ]\n.SH DESCRIPTION\n{}\n.SH COMMANDS\n",
      reportlint::version(), purpose, introduction);
  std::vector<std::string> shared_entries;
  for (const Command& command : all_commands()) text += man_section(command, shared_entries);
  text += ".SH SHARED OPTIONS\n";
  for (const std::string& entry : shared_entries) text += entry;
  text += ".SH EXIT STATUS\n";
  for (std::size_t i = 0; i < exit_statuses.size(); ++i)
    text += man_entry(std::to_string(i), exit_statuses[i]);
  text += ".SH ENVIRONMENT\n" +
          man_entry("NO_COLOR", "When set, turns colour off, unless --color always is given");
  text +=
      ".SH FILES\n" + man_entry("reportlint.toml", "The configuration: the nearest one above each report");
  text += man_entry("STEM.validated-data.json", "The data for the report of that name beside it");
  text += ".SH EXAMPLES\n";
  for (const Command& command : all_commands()) {
    for (const Example& example : command.examples) text += man_entry(example.command, example.purpose);
  }
  return text;
}

}  // namespace rl::cli
