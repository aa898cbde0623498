#include "cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <string_view>

namespace rl::cli {

namespace {

bool may_name(std::string_view word, const OptionSyntax& option) {
  if (word.starts_with("--")) return word.starts_with(option.name);
  return word.starts_with('-') && word.find(option.letter) != std::string_view::npos;
}

const CLI::Option* declare(CLI::App& app, const OptionSyntax& syntax) {
  const std::string names = (syntax.letter == 0 ? "" : std::string{'-', syntax.letter, ','}) + syntax.name;
  CLI::Option* option = syntax.takes_value ? app.add_option(names)->expected(1) : app.add_flag(names);
  return option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->disable_flag_override(!syntax.takes_value);
}

}  // namespace

ParsedWords parse_words(const std::vector<OptionSyntax>& options, const std::vector<std::string>& words) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<const CLI::Option*> added;
  // Declaring an option costs CLI11 more than all the parsing, and most are not given.
  for (const OptionSyntax& option : options) {
    const bool may_be_given =
        std::ranges::any_of(words, [&](const std::string& word) { return may_name(word, option); });
    added.push_back(may_be_given ? declare(app, option) : nullptr);
  }

  ParsedWords parsed;
  const auto end_of_options = std::ranges::find(words, "--");
  try {
    app.parse(std::vector<std::string>(std::make_reverse_iterator(end_of_options), words.rend()));
  } catch (const CLI::ParseError& error) {
    parsed.problem = error.what();
  }
  for (const CLI::Option* option : added)
    parsed.values.push_back(option == nullptr ? std::vector<std::string>() : option->results());
  for (const std::string& word : app.remaining()) {
    (word.size() > 1 && word.front() == '-' ? parsed.unknown : parsed.operands).push_back(word);
  }
  if (end_of_options != words.end())
    parsed.operands.insert(parsed.operands.end(), end_of_options + 1, words.end());
  return parsed;
}

}  // namespace rl::cli
