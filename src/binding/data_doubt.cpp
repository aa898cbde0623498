#include "binding/data_doubt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "binding/binder.hpp"
#include "binding/company_names.hpp"
#include "language/tokens.hpp"
#include "quantity/scan_period.hpp"
#include "reading/report_date.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t opening_blocks = 12;
constexpr int days_a_byline_may_lag = 7;

bool holds_word(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const bool opens = at == 0 || !is_alnum(text[at - 1]) || !is_ascii(word.front());
    const std::size_t end = at + word.size();
    if (opens && (end == text.size() || !is_alnum(text[end]) || !is_ascii(word.back()))) return true;
  }
  return false;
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

// "BRKB" for "BRK.B" and "BRK-B", and "5930" for "005930.KS".
std::string bare_ticker(std::string_view ticker) {
  const std::size_t dot = ticker.rfind('.');
  if (dot != std::string_view::npos && ticker.size() - dot > 2) ticker = ticker.substr(0, dot);
  std::string bare;
  for (const char c : ticker) {
    if (is_alnum(c) && (c != '0' || !bare.empty())) bare += to_upper(c);
  }
  return bare;
}

// Those in its brackets: "(CRVN)", "(NYSE: CRVN)", "(099990)", but not "(DCF)" or "(Q3)".
std::vector<std::string_view> tickers_in(std::string_view title, const Lexicon& lexicon) {
  std::vector<std::string_view> tickers;
  for (std::size_t open = title.find('('); open != std::string_view::npos; open = title.find('(', open + 1)) {
    std::string_view word = title.substr(open + 1, title.find(')', open) - open - 1);
    word = trim(word.substr(word.rfind(':') + 1));
    const std::string_view symbol = word.substr(0, word.find_first_of(".-"));
    const bool is_code = symbol.size() == 6 && word.find('-') == std::string_view::npos &&
                         std::ranges::all_of(symbol, is_digit);
    const bool is_symbol = symbol.size() >= 2 && symbol.size() <= 6 && std::ranges::all_of(symbol, is_upper);
    if ((is_code || is_symbol) && !contains(word, " ") && !BuiltInVocabulary::lexicon().knows(symbol) &&
        (lexicon.match(word, 0, false).term == nullptr ||
         lexicon.match(word, 0, false).term->role != Role::qualifier))
      tickers.push_back(word);
  }
  return tickers;
}

// "Corvane: cheaper than Harlow", "Corvane, a rival of Harlow".
bool is_named_as_yardstick(const Document& document, BlockId title, const Lexicon& lexicon) {
  const Lexer lexer{lexicon};
  const std::vector<Token> words = lexer.read_label(document, title).tokens;
  const auto company = std::ranges::find(words, Role::company, &Token::role);
  const auto is_comparison = [](const Token& token) { return token.is(Role::versus, Role::peer); };
  return company != words.end() && words.front().is(Role::unknown, Role::name, Role::rival) &&
         std::any_of(company - std::min<std::ptrdiff_t>(company - words.begin(), 2), company,
                     is_comparison) &&
         std::none_of(words.begin(), company,
                      [](const Token& token) { return token.text.starts_with("vs"); });
}

// A report that has a title names its subject there or just below; further down, a company may be only a
// peer.
std::string doubt_from_title(const Document& document, const Company& company, const Lexicon& lexicon) {
  const auto heading = std::ranges::find(document.blocks, BlockKind::heading, &Block::kind);
  if (heading == document.blocks.end() || company.ticker.empty()) return {};
  const auto title = static_cast<BlockId>(heading - document.blocks.begin());
  const std::vector<std::string_view> tickers = tickers_in(heading->text, lexicon);
  const auto is_own = [&](std::string_view ticker) {
    return bare_ticker(ticker) == bare_ticker(company.ticker) ||
           std::ranges::count(company.names, ticker) > 0 ||
           bare_ticker(ticker) == bare_ticker(company.ticker.substr(0, company.ticker.find('.')));
  };
  if (std::ranges::any_of(tickers, is_own)) return {};
  if (!tickers.empty() && !holds_word(heading->text.substr(0, heading->text.find('(')), company.ticker))
    return fmt::format("the data is about {}, and the report about {}", company.ticker, tickers.front());
  const auto opening =
      std::span(document.blocks).first(std::min(document.blocks.size(), title + opening_blocks));
  if (is_named_in(document, opening, company) && !is_named_as_yardstick(document, title, lexicon)) return {};
  return fmt::format("the data is about {}, which the report names only in passing", company.ticker);
}

// The words before the ticker's bracket, if they could be a name: "Harlow Pumps" in "Review: Harlow Pumps
// (HRLW)".
std::string_view name_in_title(std::string_view title, std::string_view ticker) {
  std::string_view name =
      title.substr(0, title.rfind('(', static_cast<std::size_t>(ticker.data() - title.data())));
  for (const std::string_view mark : {":", "|", "—", "–", " - ", "]"}) {
    if (const std::size_t at = name.rfind(mark); at != std::string_view::npos)
      name.remove_prefix(at + mark.size());
  }
  name = trim(name);
  const bool is_name = std::ranges::any_of(split(name, ' '), [&](std::string_view word) {
    return !word.empty() && (is_upper(word.front()) || has_hangul(word)) && word != ticker &&
           !BuiltInVocabulary::lexicon().knows(word);
  });
  return is_name ? name : std::string_view();
}

// "Mercado Libre" for "MercadoLibre, Inc.", and "TSMC" for "Taiwan Semiconductor Manufacturing Company".
bool may_be_same_name(std::string_view shown, const std::string& name) {
  constexpr std::size_t telling_letters = 4;
  if (has_hangul(shown) != has_hangul(name)) return true;
  // A Korean short form keeps the opening syllables: 가온차 for 가온자동차.
  constexpr std::size_t two_syllables = 6;
  if (has_hangul(name))
    return contains(shown, first_bytes(name, two_syllables)) || contains(name, split(shown, ' ').back()) ||
           contains(shown, name);
  const std::string letters = to_lower(letters_and_digits(shown));
  std::string initials;
  for (const std::string_view word : split(name, ' ')) initials += to_lower(word.substr(0, 1));
  return contains(letters, to_lower(letters_and_digits(name)).substr(0, telling_letters)) ||
         contains(to_lower(letters_and_digits(name)), letters.substr(0, telling_letters)) ||
         (initials.size() >= 3 && contains(letters, initials.substr(0, 3)));
}

// A ticker passes from one company to another, and two exchanges may use the same one.
std::string doubt_from_name(const Document& document, const Company& company, const Lexicon& lexicon) {
  const auto heading = std::ranges::find(document.blocks, BlockKind::heading, &Block::kind);
  if (heading == document.blocks.end() || company.names.empty()) return {};
  const std::vector<std::string_view> tickers = tickers_in(heading->text, lexicon);
  if (tickers.empty()) return {};
  const std::string_view shown = name_in_title(heading->text, tickers.front());
  const auto is_shown = [&](const std::string& name) { return may_be_same_name(shown, name); };
  if (shown.empty() || std::ranges::any_of(company.names, is_shown) ||
      names_company(document, {.names = company.names}))
    return {};
  return fmt::format("the data is about {}, and the report about {}", company.names.front(), shown);
}

std::string doubt_from_dates(const Document& document, std::string_view file_name, const Facts& facts,
                             const Lexicon& lexicon) {
  std::vector<Period> days;
  for (const Company& company : facts.companies) {
    if (const auto day = scan_period(company.analysis_date, 0)) days.push_back(day->period);
  }
  if (days.empty()) return {};
  const ReportDates dates = report_dates(document, file_name, lexicon);
  // A report may be published some days after its data was drawn, but its analysis has the data's date.
  const int slack = dates.of_analysis.empty() ? days_a_byline_may_lag : 0;
  const std::vector<Period>& own = dates.of_analysis.empty() ? dates.others : dates.of_analysis;
  for (const Period& date : own) {
    for (const Period& day : days) {
      const bool is_same_month =
          date.day == 0 && date.year == day.year && std::abs(date.part - day.part) <= 1;
      if (is_same_month || std::abs(end_ordinal(date) - end_ordinal(day)) <= slack) return {};
    }
  }
  if (own.empty()) return {};
  return fmt::format("the report is dated {} but the data {}", to_string(own.front()),
                     to_string(days.front()));
}

}  // namespace

bool names_company(const Document& document, const Company& company) {
  return is_named_in(document, document.blocks, company);
}

std::string find_data_doubt(const Document& document, std::string_view file_name, const Facts& facts,
                            const Lexicon& lexicon) {
  for (const Company& company : facts.companies) {
    if (company.is_peer || (company.ticker.empty() && company.names.empty()) ||
        names_company(document, company))
      continue;
    return fmt::format("the data is about {}, which the report does not name",
                       company.ticker.empty() ? company.names.front() : company.ticker);
  }
  const bool has_one_subject = std::ranges::count(facts.companies, false, &Company::is_peer) == 1;
  std::string doubt = has_one_subject ? doubt_from_title(document, facts.companies.front(), lexicon) : "";
  if (has_one_subject && doubt.empty()) doubt = doubt_from_name(document, facts.companies.front(), lexicon);
  return doubt.empty() ? doubt_from_dates(document, file_name, facts, lexicon) : doubt;
}

}  // namespace rl
