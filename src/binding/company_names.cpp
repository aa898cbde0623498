#include "binding/company_names.hpp"

#include "text/strings.hpp"

namespace rl {

std::vector<std::string> spellings_of(const Company& company) {
  std::vector<std::string> spellings;
  if (!company.ticker.empty()) {
    spellings.push_back(company.ticker);
    const std::size_t dot = company.ticker.find('.');
    if (dot != std::string::npos && dot > 1) spellings.push_back(company.ticker.substr(0, dot));
  }
  for (const std::string& name : company.names) {
    spellings.push_back(name);
    std::vector<std::string_view> words = split(name, ' ');
    if (words.size() > 1 && equals_ignoring_case(words.front(), "the")) words.erase(words.begin());
    for (std::string_view& word : words) word = word.substr(0, word.find_first_of(",.("));
    if (words.size() > 2) spellings.push_back(std::string(words[0]) + " " + std::string(words[1]));
    if (words.front().size() > 2 && words.front() != name) spellings.emplace_back(words.front());
  }
  return spellings;
}

void teach_companies(Lexicon& lexicon, const Facts& facts) {
  // A name that is also a word of the vocabulary, such as Target, stays that word.
  const auto define = [&](std::string_view name, Term term) {
    if (!name.empty() && !lexicon.knows(name)) lexicon.define(name) = std::move(term);
  };
  for (std::size_t index = 0; index < facts.companies.size(); ++index) {
    const std::string& ticker = facts.companies[index].ticker;
    const bool is_word = ticker.size() == 1 || (!ticker.empty() && lexicon.knows(ticker));
    if (is_word) lexicon.define_ticker(ticker, index);
    for (const std::string& name : spellings_of(facts.companies[index])) {
      if (!is_word || name != ticker) define(name, {.role = Role::company, .company = index});
    }
  }
  for (const Company& company : facts.companies) {
    for (const std::string& peer : company.peers) {
      for (const std::string& name : spellings_of({.names = {peer}})) define(name, {.role = Role::rival});
    }
  }
}

}  // namespace rl
