#include "reading/report_date.hpp"

#include <algorithm>

#include "language/tokens.hpp"
#include "quantity/cursor.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_dateline = 300;  // in bytes
constexpr BlockId furthest_byline = 10;
constexpr std::ptrdiff_t most_other_words = 4;

bool is_day(const Period& period) { return period.kind == PeriodKind::day && period.year != 0; }

void add_dates(std::vector<Period>& dates, std::string_view text) {
  for (const DateMention& mention : find_dates(text)) {
    const auto [year, month, day] = mention.date;
    if (year != 0 && day != 0) dates.push_back({PeriodKind::day, year, month, day});
  }
}

// "HRLW-2029-03-03.md", "note_20290303.md".
void add_date_in_name(std::vector<Period>& dates, std::string_view name) {
  std::string digits;
  for (std::size_t at = 0; at <= name.size(); ++at) {
    const bool parts_date = at < name.size() && contains("-_.", name.substr(at, 1)) &&
                            (digits.size() == 4 || digits.size() == 6) && digits.starts_with("20");
    if (at < name.size() && is_digit(name[at])) {
      digits += name[at];
    } else if (!parts_date || at + 1 == name.size() || !is_digit(name[at + 1])) {
      if (digits.size() == 8 && digits.starts_with("20"))
        add_dates(dates, digits.substr(0, 4) + "-" + digits.substr(4, 2) + "-" + digits.substr(6));
      digits.clear();
    }
  }
}

// A date that stands by itself, or after "Published" or "As of", in one field of an opening line.
void add_byline(std::vector<Period>& dates, std::span<const Token> tokens, bool is_title) {
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    if (token->period.year == 0 || !(is_day(token->period) || token->period.kind == PeriodKind::month))
      continue;
    const auto parts_fields = [](const Token& other) {
      return other.is(Role::stop, Role::comma, Role::open, Role::close) ||
             (other.is(Role::colon) && other.text != ":");
    };
    const auto start = std::find_if(std::reverse_iterator(token), tokens.rend(), parts_fields).base();
    const auto end = std::find_if(token, tokens.end(), parts_fields);
    const auto is_byline = [](const Token& other) {
      return other.is(Role::byline) || equals_ignoring_case(other.text, "as of");
    };
    const bool is_alone =
        end - start == 1 && (start == tokens.begin() || !start[-1].is(Role::open) || is_title);
    const bool is_labelled =
        end - start <= most_other_words + 1 && std::any_of(start, end, is_byline) &&
        std::none_of(start, end, [](const Token& other) { return other.is(Role::metric); });
    if (is_day(token->period) ? is_alone || is_labelled || is_title : is_alone && !is_title)
      dates.push_back(token->period);
  }
}

}  // namespace

ReportDates report_dates(const Document& document, std::string_view file_name, const Lexicon& lexicon) {
  ReportDates dates;
  for (const std::string_view key : {"analysis_date", "date"})
    add_dates(dates.of_analysis, document.front_matter[key].text());
  add_date_in_name(dates.others, file_stem(file_name));

  const Lexer lexer{lexicon};
  bool is_labelled = false;
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    const Block& block = document.blocks[id];
    const bool is_opening = id < furthest_byline && block.section <= 2 && block.kind != BlockKind::cell &&
                            (block.section <= 1 || document.sections[2].heading == id);
    const bool may_label =
        contains(block.text, "ate") || contains(block.text, "ATE") || contains(block.text, "일");
    if (block.text.size() > longest_dateline || (!may_label && !is_labelled && !is_opening)) {
      is_labelled = false;
      continue;
    }
    const Sentence words = lexer.read_label(document, id);
    if (is_opening && !block.text.ends_with("다.") &&
        (!block.text.ends_with('.') || words.tokens.size() <= 6))
      add_byline(dates.others, words.tokens, block.section == 1 && document.sections[1].heading == id);
    bool opens_field = true;
    for (const Token& token : words.tokens) {
      if (is_labelled && is_day(token.period)) dates.of_analysis.push_back(token.period);
      // A bare "Date" is the report's own only at the top; further down it heads a column of events.
      const bool is_bare =
          token.text.size() <= 4 &&
          (block.kind == BlockKind::cell || document.sections[block.section].level > 1 || !opens_field);
      if (!token.is(Role::colon, Role::topic))
        is_labelled = token.is(Role::dateline) && !is_bare && (opens_field || !token.korean);
      opens_field = token.is(Role::stop, Role::comma, Role::open, Role::period, Role::number, Role::close);
    }
  }
  return dates;
}

}  // namespace rl
