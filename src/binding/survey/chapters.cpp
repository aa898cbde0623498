#include "binding/survey/chapters.hpp"

#include <algorithm>
#include <map>

#include "quantity/scan_period.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_heading = 200;
constexpr std::size_t fewest_entries = 3;
constexpr std::size_t fewest_at_odds = 3;

struct Heading {
  std::size_t section = 0;
  int day = 0;
  bool names_company = false;
  bool opens_with_name = false;  // or with any word that is not understood
};

Heading read_heading(const Lexer& lexer, const Document& document, std::size_t section) {
  const Block& block = document.blocks[document.sections[section].heading];
  const Sentence words =
      lexer.read(block.text, {0, first_bytes(block.text, longest_heading).size()}, block.marks, true);
  Heading heading{.section = section};
  for (const Token& token : words.tokens) {
    if (token.period.kind == PeriodKind::day && token.period.year != 0)
      heading.day = end_ordinal(token.period);
    heading.names_company |= token.is(Role::company);
  }
  const auto first = std::ranges::find_if(words.tokens, [](const Token& token) {
    return token.role < Role::number && !is_digit(token.text.front());
  });
  heading.opens_with_name = first != words.tokens.end() && first->is(Role::unknown, Role::name, Role::rival);
  return heading;
}

void mark_entries(std::span<const Heading> siblings, const Facts& facts, std::vector<Chapter>& chapters) {
  const std::string& date = facts.companies.front().analysis_date;
  const auto today = scan_period(date, 0);
  const auto is_entry = [&](const Heading& heading) {
    return heading.day != 0 && (!today || heading.day <= end_ordinal(today->period));
  };
  const auto entries = static_cast<std::size_t>(std::ranges::count_if(siblings, is_entry));
  if (entries < fewest_entries || entries * 3 < siblings.size()) return;
  int newest = 0;
  for (const Heading& heading : siblings) newest = std::max(newest, is_entry(heading) ? heading.day : 0);
  for (const Heading& heading : siblings)
    chapters[heading.section].age = is_entry(heading) ? newest - heading.day : 0;
}

// Beside a section that is headed by the company, those headed by other words are other companies' if
// their figures are mostly not the data's.
void mark_companies(std::span<const Heading> siblings, const Document& document,
                    std::span<const Number> numbers, std::vector<Chapter>& chapters) {
  if (std::ranges::none_of(siblings, &Heading::names_company)) return;
  const auto is_other = [](const Heading& heading) {
    return heading.opens_with_name && !heading.names_company;
  };
  std::size_t at_odds = 0;
  std::size_t agreeing = 0;
  std::size_t agreeing_at_home = 0;
  for (const Heading& heading : siblings) {
    if (!is_other(heading) && !heading.names_company) continue;
    const Section& section = document.sections[heading.section];
    auto number = std::ranges::lower_bound(numbers, section.heading, {},
                                           [](const Number& one) { return one.reading->block; });
    for (; number != numbers.end() && number->reading->block < section.end; ++number) {
      if (number->is_named_at_odds() && is_other(heading)) ++at_odds;
      const Candidate* anchor = number->anchored();
      if (anchor != nullptr && anchor->affinity >= clear_affinity && anchor->comparison.is_exact &&
          (!is_other(heading) || significant_digits(number->reading->quantity.shown) > 2))
        ++(is_other(heading) ? agreeing : agreeing_at_home);
    }
  }
  if (at_odds < fewest_at_odds || agreeing * 3 > std::min(at_odds, agreeing_at_home)) return;
  for (const Heading& heading : siblings) chapters[heading.section].is_of_other_company = is_other(heading);
}

}  // namespace

std::vector<Chapter> read_chapters(const Lexer& lexer, const BindingInput& input,
                                   std::span<const Number> numbers) {
  const std::vector<Section>& sections = input.document.sections;
  std::map<std::size_t, std::vector<Heading>> by_parent;
  for (std::size_t section = 1; section < sections.size(); ++section)
    by_parent[sections[section].parent].push_back(read_heading(lexer, input.document, section));
  std::vector<Chapter> chapters(sections.size());
  for (const auto& [parent, siblings] : by_parent) {
    mark_entries(siblings, input.facts, chapters);
    mark_companies(siblings, input.document, numbers, chapters);
    for (const Heading& heading : siblings) {
      Chapter& chapter = chapters[heading.section];
      chapter.age = std::max(chapter.age, chapters[parent].age);
      chapter.is_of_other_company |= chapters[parent].is_of_other_company && !heading.names_company;
    }
  }
  return chapters;
}

}  // namespace rl
