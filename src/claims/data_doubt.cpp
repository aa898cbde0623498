#include "claims/data_doubt.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "claims/binder.hpp"
#include "claims/company_names.hpp"
#include "claims/tokens.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_dateline = 300;

bool holds_word(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const bool opens = at == 0 || !is_alnum(text[at - 1]) || !is_ascii(word.front());
    const std::size_t end = at + word.size();
    if (opens && (end == text.size() || !is_alnum(text[end]) || !is_ascii(word.back()))) return true;
  }
  return false;
}

// The dates that the report gives as its own: "Analysis date: 2026-03-28", or the same in a tile or table
// row.
std::vector<std::string> own_dates(const Document& document, const Lexicon& lexicon) {
  std::vector<std::string> dates;
  for (const std::string_view key : {"analysis_date", "date"}) {
    for (const DateMention& mention : find_dates(document.front_matter[key].text()))
      dates.push_back(to_iso(mention.date));
  }
  const Lexer lexer{lexicon};
  bool is_labelled = false;
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    const Block& block = document.blocks[id];
    const bool may_label =
        contains(block.text, "ate") || contains(block.text, "ATE") || contains(block.text, "일");
    if (block.text.size() > longest_dateline || (!may_label && !is_labelled)) {
      is_labelled = false;
      continue;
    }
    bool opens_field = true;
    for (const Token& token : lexer.read_label(document, id).tokens) {
      if (is_labelled && token.period.kind == PeriodKind::day && token.period.year != 0) {
        dates.push_back(to_iso({token.period.year, token.period.part, token.period.day}));
      }
      // A bare "Date" is the report's own only at the top; further down it heads a column of events.
      const bool is_bare =
          token.text.size() <= 4 &&
          (block.kind == BlockKind::cell || document.sections[block.section].level > 1 || !opens_field);
      if (!token.is(Role::colon, Role::topic))
        is_labelled = token.is(Role::dateline) && !is_bare && (opens_field || !token.korean);
      opens_field =
          token.is(Role::stop, Role::comma, Role::open) || token.is(Role::period, Role::number, Role::close);
    }
  }
  return dates;
}

bool is_named_in(const Document& document, std::span<const Block> blocks, const Company& company) {
  std::vector<std::string> spellings = spellings_of(company);
  for (std::size_t count = spellings.size(); count-- > 0;) {
    const std::string spelling = spellings[count];
    if (spelling == company.ticker || spelling.empty()) continue;
    spellings.push_back(to_upper(spelling));
    spellings.push_back(spelling.front() + to_lower(std::string_view(spelling).substr(1)));
  }
  const auto is_in = [&](std::string_view text) {
    return std::ranges::any_of(spellings, [&](const std::string& spelling) {
      return !spelling.empty() && holds_word(text, spelling);
    });
  };
  return is_in(document.title) || std::ranges::any_of(blocks, is_in, &Block::text) ||
         std::ranges::any_of(document.front_matter.members(), [&](const Member& member) {
           return member.key != "data" && is_in(member.value.text());
         });
}

// A report that has a title names its subject there or just below; further down, a company may be only a
// peer.
bool is_only_mentioned(const Document& document, const Company& company) {
  constexpr std::size_t opening_blocks = 12;
  const auto title = std::ranges::find(document.blocks, BlockKind::heading, &Block::kind);
  if (title == document.blocks.end()) return false;
  const auto ticker = title->text.rfind('(');
  const std::string_view bracketed =
      ticker == std::string::npos
          ? ""
          : std::string_view(title->text).substr(ticker + 1, title->text.find(')', ticker) - ticker - 1);
  const bool has_own_ticker =
      bracketed.size() >= 2 && bracketed.size() <= 6 && std::ranges::all_of(bracketed, is_upper);
  const std::size_t count =
      std::min(document.blocks.size(), static_cast<std::size_t>(title - document.blocks.begin()) +
                                           (has_own_ticker ? 1 : opening_blocks));
  return !is_named_in(document, std::span(document.blocks).first(count), company);
}

}  // namespace

bool names_company(const Document& document, const Company& company) {
  return is_named_in(document, document.blocks, company);
}

std::string find_data_doubt(const Document& document, const Facts& facts, const Lexicon& lexicon) {
  for (const Company& company : facts.companies) {
    if ((company.ticker.empty() && company.names.empty()) || names_company(document, company)) continue;
    return fmt::format("the data is about {}, which the report does not name",
                       company.ticker.empty() ? company.names.front() : company.ticker);
  }
  if (const Company* only = facts.companies.size() == 1 ? facts.companies.data() : nullptr;
      only != nullptr && !only->ticker.empty() && is_only_mentioned(document, *only)) {
    return fmt::format("the data is about {}, which the report names only in passing", only->ticker);
  }
  const auto dated = std::ranges::find_if(
      facts.companies, [](const Company& company) { return !company.analysis_date.empty(); });
  if (dated == facts.companies.end()) return {};
  const std::vector<std::string> dates = own_dates(document, lexicon);
  const bool agrees = std::ranges::any_of(facts.companies, [&](const Company& company) {
    return std::ranges::find(dates, company.analysis_date) != dates.end();
  });
  if (dates.empty() || agrees) return {};
  return fmt::format("the report is dated {} but the data {}", dates.front(), dated->analysis_date);
}

}  // namespace rl
