#include "cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

namespace rl::cli {

ParsedWords parse_words(const std::vector<OptionSyntax>& options, const std::vector<std::string>& words) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<const CLI::Option*> added;
  for (const auto& [names, takes_value] : options) {
    CLI::Option* option = takes_value ? app.add_option(names)->expected(1) : app.add_flag(names);
    added.push_back(
        option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)->disable_flag_override(!takes_value));
  }

  ParsedWords parsed;
  const auto end_of_options = std::ranges::find(words, "--");
  try {
    app.parse(std::vector<std::string>(std::make_reverse_iterator(end_of_options), words.rend()));
  } catch (const CLI::ParseError& error) {
    parsed.problem = error.what();
  }
  for (const CLI::Option* option : added) parsed.values.push_back(option->results());
  for (const std::string& word : app.remaining()) {
    (word.size() > 1 && word.front() == '-' ? parsed.unknown : parsed.operands).push_back(word);
  }
  if (end_of_options != words.end())
    parsed.operands.insert(parsed.operands.end(), end_of_options + 1, words.end());
  return parsed;
}

}  // namespace rl::cli
