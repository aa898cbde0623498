#include "cli/dispatch.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/help.hpp"
#include "cli/hook.hpp"
#include "cli/parser.hpp"
#include "reportlint/reportlint.hpp"
#include "text/error.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl::cli {
namespace {

std::string see_help(const Command& command) {
  return "see `reportlint " + std::string(command.name) + " --help`";
}

Error missing_value(std::string_view option, const Command& command) {
  return {option, "its value is missing", see_help(command)};
}

template <class Items>
std::string suggestion(std::string_view word, const Items& items, const std::string& otherwise) {
  std::vector<std::string> names;
  for (const auto& item : items) names.emplace_back(item.name);
  const std::string nearest = nearest_spelling(word, names);
  return nearest.empty() ? otherwise : "did you mean " + nearest + "?";
}

const Command& find_command(const std::string& name) {
  const auto commands = all_commands();
  const auto found = std::ranges::find(commands, name, &Command::name);
  if (found != commands.end()) return *found;
  if (name.starts_with('-')) throw Error(name, "a command must come first", "see `reportlint --help`");
  const std::string otherwise =
      path_exists(name) ? "to check it, run `reportlint check " + name + "`" : "see `reportlint --help`";
  throw Error(name, "no such command", suggestion(name, commands, otherwise));
}

// Gives a fixed choice the table's own spelling.
void match_choice(std::string_view where, std::string_view choices, std::string& value) {
  if (!contains(choices, "|")) return;
  std::vector<std::string> allowed;
  for (const std::string_view choice : split(choices, '|')) {
    if (equals_ignoring_case(choice, value)) {
      value = choice;
      return;
    }
    allowed.emplace_back(choice);
  }
  throw Error(where, "\"" + value + "\" is not a choice", "use one of " + join(allowed, ", "));
}

void check_operands(const Command& command, std::vector<std::string>& operands) {
  const std::string_view form = command.operands;
  if (operands.empty() && !form.empty() && !form.starts_with('[')) {
    throw Error(command.name, std::string(form) + " is missing", see_help(command));
  }
  const std::size_t most = form.empty() ? 0 : 1;
  if (!contains(form, "...") && operands.size() > most) {
    throw Error(operands[most], "one argument too many", see_help(command));
  }
  for (std::string& operand : operands) match_choice(command.name, form, operand);
}

Arguments arguments_of(const Command& command, ParsedWords parsed) {
  if (!parsed.unknown.empty()) {
    const std::string name = parsed.unknown.front().substr(0, parsed.unknown.front().find('='));
    throw Error(name, "not an option of " + std::string(command.name),
                suggestion(name, command.options, see_help(command)));
  }
  if (parsed.problem.ends_with(" missing")) throw missing_value(split(parsed.problem, ':').front(), command);
  if (!parsed.problem.empty()) throw Error(command.name, parsed.problem, see_help(command));
  Arguments arguments{.operands = std::move(parsed.operands), .command = std::string(command.name)};
  for (std::size_t i = 0; i < command.options.size(); ++i) {
    const Option& option = command.options[i];
    std::vector<std::string>& values = parsed.values[i];
    if (values.empty() && option.required) throw Error(option.name, "is required", see_help(command));
    for (std::string& value : values) {
      if (value.empty() || value.starts_with("--")) throw missing_value(option.name, command);
      match_choice(option.name, option.value, value);
    }
    if (!values.empty()) arguments.options.emplace(option.name, std::move(values));
  }
  check_operands(command, arguments.operands);
  return arguments;
}

int run_command(const Command& command, const std::vector<std::string>& words) {
  std::vector<OptionSyntax> syntax;
  for (const Option& option : command.options)
    syntax.push_back({std::string(option.name), option.letter, !option.value.empty()});
  syntax.push_back({"--help", 'h'});
  ParsedWords parsed = parse_words(syntax, with_plain_names(words));
  if (parsed.values.back().empty()) return command.run(arguments_of(command, std::move(parsed)));
  print(command_help(command));
  return exit_clean;
}

// A standard stream that the caller closed would give its number to the next file or socket opened.
void occupy_standard_streams() {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDWR);
  }
}

int run_words(const std::vector<std::string>& words) {
  if (words.empty()) {
    print(program_help(), Stream::err);
    return exit_error;
  }
  const std::string& first = words.front();
  if (first == "--version" || first == "-V") {
    print("reportlint " + std::string(reportlint::version()) + "\n");
  } else if (first == "--help" || first == "-h" || first == "help") {
    print(words.size() > 1 ? command_help(find_command(words[1])) : program_help());
  } else {
    return run_command(find_command(first), {words.begin() + 1, words.end()});
  }
  return exit_clean;
}

}  // namespace

int dispatch(const std::vector<std::string>& words) {
  occupy_standard_streams();
  // Both then show as a failed write, which is handled, rather than as sudden death.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return run_words(words);
  } catch (const OutputClosed&) {
    return exit_error;
  } catch (const std::exception& error) {
    print_error(error.what());
    return exit_error;
  }
}

}  // namespace rl::cli
