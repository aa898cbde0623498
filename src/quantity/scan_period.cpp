#include "quantity/scan_period.hpp"

#include <array>
#include <utility>

#include "quantity/scan.hpp"
#include "quantity/units.hpp"

namespace rl {
namespace {

using Reader = std::optional<Period> (*)(Cursor&);

template <class Read>
auto attempt(Cursor& cursor, Read read) {
  Cursor trial = cursor;
  auto result = read(trial);
  if (result) cursor = trial;
  return result;
}

bool continues_as_number(const Cursor& cursor) {
  return ((cursor.peek() == '.' || cursor.peek() == ',') && is_digit(cursor.peek(1))) || cursor.peek() == '%';
}

std::optional<int> take_full_year(Cursor& cursor) { return cursor.take_integer(4, 4, 1900, 2099); }

std::optional<int> take_any_year(Cursor& cursor) {
  cursor.take_any({"'", "’"});
  if (const auto year = take_full_year(cursor)) return year;
  const auto digits = cursor.take_integer(2, 2, 0, 99);
  if (!digits) return std::nullopt;
  return *digits + (*digits < 70 ? 2000 : 1900);
}

void take_estimate_letter(Cursor& cursor, Period& period) {
  if (cursor.take_any_word({"e", "f", "p", "(e)", "(f)", " (e)", " (f)"})) period.estimate = true;
  cursor.take_any_word({"a", "(a)", "(p)"});
}

// "FY25", "fiscal year 2025", and "FY2024-25", which is named by its last year.
std::optional<int> take_fiscal_year(Cursor& cursor) {
  if (cursor.take_any_word({"fiscal", "calendar", "full"})) {
    if (!cursor.take_any_word({" year", "-year"}) && to_lower(cursor.text[cursor.at - 2]) == 'l')
      return std::nullopt;
  } else if (!cursor.take_any_word({"fy", "cy", "fye"})) {
    return std::nullopt;
  }
  cursor.take_any({" ", "-"});
  const auto year = take_any_year(cursor);
  if (!year || continues_as_number(cursor)) return std::nullopt;
  Cursor next = cursor;
  if (!next.take_any({"-", "/", "–"}) || take_any_year(next) != *year + 1) return year;
  cursor = next;
  return *year + 1;
}

// A year beside a quarter or half. After a space, two bare digits are more likely a value.
std::optional<int> take_year_of_part(Cursor& cursor) {
  const bool spaced = cursor.take_any({", ", " ", "-", "/"});
  cursor.take_any({"of ", "in "});
  if (const auto year = attempt(cursor, take_fiscal_year)) return year;
  if (spaced && cursor.digits_ahead() == 2) return std::nullopt;
  const auto year = take_any_year(cursor);
  return continues_as_number(cursor) ? std::nullopt : year;
}

std::optional<Period> take_part_in_words(Cursor& cursor) {
  constexpr std::array<std::string_view, 8> ordinals = {"first", "second", "third", "fourth",
                                                        "1st",   "2nd",    "3rd",   "4th"};
  if (cursor.take("상반기")) return Period{.kind = PeriodKind::half, .part = 1};
  if (cursor.take("하반기")) return Period{.kind = PeriodKind::half, .part = 2};
  for (std::size_t i = 0; i < ordinals.size(); ++i) {
    if (!cursor.take_word(ordinals.at(i))) continue;
    const int part = static_cast<int>(i % 4) + 1;
    cursor.take_any({" fiscal ", " ", "-"});
    if (cursor.take_word("quarter")) return Period{.kind = PeriodKind::quarter, .part = part};
    if (cursor.take_word("half")) return Period{.kind = PeriodKind::half, .part = part};
    break;
  }
  return std::nullopt;
}

// "Q3", "3Q", "H1", "1H", "3분기", "third quarter".
std::optional<Period> take_part(Cursor& cursor) {
  if (const auto period = attempt(cursor, take_part_in_words)) return period;
  if (to_lower(cursor.peek()) == 'f') cursor.at += to_lower(cursor.peek(1)) == 'y' ? 2U : 1U;
  const bool digit_first = is_digit(cursor.peek());
  const int part = cursor.peek(digit_first ? 0 : 1) - '0';
  const char letter = to_lower(cursor.peek(digit_first ? 1 : 0));
  if (part < 1 || part > 4) return std::nullopt;
  ++cursor.at;
  if (digit_first && cursor.take_any({"분기", "/4분기"}))
    return Period{.kind = PeriodKind::quarter, .part = part};
  ++cursor.at;
  if (letter == 'q') return Period{.kind = PeriodKind::quarter, .part = part};
  if (letter != 'h' || part > 2 || (!digit_first && is_digit(cursor.peek()))) return std::nullopt;
  return Period{.kind = PeriodKind::half, .part = part};
}

std::optional<Period> read_part_first(Cursor& cursor) {
  auto period = take_part(cursor);
  if (!period) return std::nullopt;
  period->year = attempt(cursor, take_year_of_part).value_or(0);
  take_estimate_letter(cursor, *period);
  return period;
}

std::optional<Period> read_korean_month(Cursor& cursor) {
  const auto month = cursor.take_integer(1, 2, 1, 12);
  if (!month || !cursor.take("월")) return std::nullopt;
  const auto day = attempt(cursor, [](Cursor& next) {
    next.take(" ");
    const auto number = next.take_integer(1, 2, 1, 31);
    return next.take("일") ? number : std::nullopt;
  });
  return Period{.kind = day ? PeriodKind::day : PeriodKind::month, .part = *month, .day = day.value_or(0)};
}

std::optional<int> take_year_alone(Cursor& cursor) {
  if (const auto year = attempt(cursor, take_fiscal_year)) return year;
  const std::size_t start = cursor.at;
  const bool apostrophe = cursor.peek() == '\'';
  const auto year = take_any_year(cursor);
  if (!year || continues_as_number(cursor)) return std::nullopt;
  const bool is_short = cursor.at - start == 2;
  if (cursor.take_any({"년도", "년", " 회계연도", "회계연도"})) {
    const bool is_span =
        is_short && (*year < 2021 || *year > 2029 || Cursor(cursor).take_any({"간", "째", " 만", " 동안"}));
    return is_span ? std::nullopt : year;
  }
  if (is_short && !apostrophe) return std::nullopt;
  // "2000억" and "2000 million" are amounts, but "2025 USD" and "2025 year-end" are not.
  const auto quantity = scan_quantity(cursor.text, start + (apostrophe ? 1 : 0), start);
  const bool is_amount =
      quantity && (quantity->has_scale || quantity->kind == Kind::multiple ||
                   (quantity->kind != Kind::plain && !quantity->estimate && cursor.peek() != ' '));
  return is_amount ? std::nullopt : year;
}

std::optional<Period> read_year_first(Cursor& cursor) {
  const auto year = take_year_alone(cursor);
  if (!year) return std::nullopt;
  Period period = attempt(cursor, [](Cursor& next) {
                    next.take_any({" ", "-", "."});
                    if (auto month = attempt(next, read_korean_month)) return month;
                    auto part = take_part(next);
                    const bool has_own_year = part && Cursor(next).take_any({"'", " FY", " 20"});
                    return is_digit(next.peek()) || has_own_year ? std::nullopt : part;
                  }).value_or(Period{.kind = PeriodKind::year});
  period.year = *year;
  take_estimate_letter(cursor, period);
  const auto last_year = attempt(cursor, [&](Cursor& next) -> std::optional<int> {
    if (period.kind != PeriodKind::year || !next.take_any({"-", "–", "~"})) return std::nullopt;
    auto last = attempt(next, take_year_alone);
    if (!last) last = take_any_year(next);
    take_estimate_letter(next, period);
    return last > year && !continues_as_number(next) ? last : std::nullopt;
  });
  if (last_year) period = {.kind = PeriodKind::earlier, .year = *last_year, .estimate = period.estimate};
  return period;
}

std::optional<Period> read_numeric_date(Cursor& cursor) {
  const auto year = take_full_year(cursor);
  const std::string_view separator = cursor.text.substr(cursor.at, character_at(cursor.text, cursor.at).size);
  if (!year || !cursor.take_any({"-", "‑", "–", ". ", ".", "/"})) return std::nullopt;
  const bool two_digits = cursor.digits_ahead() == 2;
  const auto month = cursor.take_integer(1, 2, 1, 12);
  if (!month) return std::nullopt;
  Cursor next = cursor;
  if (next.take(separator)) {
    if (separator == ".") next.take(" ");
    if (const auto day = next.take_integer(1, 2, 1, 31)) {
      cursor = next;
      if (cursor.peek() == 'T' && is_digit(cursor.peek(1))) {
        cursor.at = std::min(cursor.text.find_first_not_of("T0123456789:+Z", cursor.at), cursor.text.size());
      }
      return Period{.kind = PeriodKind::day, .year = *year, .part = *month, .day = *day};
    }
  }
  Period period{.kind = PeriodKind::month, .year = *year, .part = *month};
  take_estimate_letter(cursor, period);
  const bool closes_quarter = two_digits && *month % 3 == 0 && cursor.peek() != '%';
  const bool is_month =
      separator == "." ? closes_quarter || cursor.take_any({"말", "월"}) : two_digits && separator != "–";
  return is_month ? std::optional(period) : std::nullopt;
}

// Month first, unless the first number cannot be one or the separator is a full stop.
std::optional<Period> read_year_last_date(Cursor& cursor) {
  const auto first = cursor.take_integer(1, 2, 1, 31);
  const std::string_view separator = cursor.text.substr(cursor.at, 1);
  if (!first || !cursor.take_any({"/", ".", "-"})) return std::nullopt;
  const auto second = cursor.take_integer(1, 2, 1, 31);
  const auto year = second && cursor.take(separator) ? take_full_year(cursor) : std::nullopt;
  if (!year) return std::nullopt;
  const bool day_first = *first > 12 || separator == ".";
  return Period{.kind = PeriodKind::day,
                .year = *year,
                .part = day_first ? *second : *first,
                .day = day_first ? *first : *second};
}

// "10/28/31", "28/10/31", and in Korean "8/12 종가". A fraction, a score and "5/10/20-day" are told by their
// values.
std::optional<Period> read_short_date(Cursor& cursor) {
  const auto month = cursor.take_integer(1, 2, 1, 31);
  const auto day = month && cursor.take("/") ? cursor.take_integer(1, 2, 1, 31) : std::nullopt;
  if (!day) return std::nullopt;
  Period period{.kind = PeriodKind::day, .part = *month, .day = *day};
  if (*month > 12) std::swap(period.part, period.day);
  if (period.part > 12 || (*month > 12 && cursor.peek() != '/')) return std::nullopt;
  if (cursor.take("/")) {
    const auto year = cursor.take_integer(2, 2, 20, 39);
    const bool is_series = year && *day % 5 == 0 && *year % 10 == 0;
    if (!year || is_series || continues_as_number(cursor) || !is_ascii(cursor.peek()) ||
        Cursor(cursor).take_any({"/", "-", "%"}))
      return std::nullopt;
    period.year = 2000 + *year;
    return period;
  }
  Cursor next = cursor;
  if (!next.take_any({" ", "("}) || !is_hangul(character_at(next.text, next.at).code) || next.take("점"))
    return std::nullopt;
  const bool may_be_fraction = *month <= *day && (*day <= 10 || *day % 5 == 0);
  return !may_be_fraction || next.take_any({"종가", "기준", "장중", "마감", "발표"}) ? std::optional(period)
                                                                                     : std::nullopt;
}

std::optional<int> take_month_name(Cursor& cursor) {
  constexpr std::array<std::string_view, 12> names = {"january",   "february", "march",    "april",
                                                      "may",       "june",     "july",     "august",
                                                      "september", "october",  "november", "december"};
  if (!is_upper(cursor.peek())) return std::nullopt;
  const char first = to_lower(cursor.peek());
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (first != names.at(i).front()) continue;
    if (cursor.take_word(names.at(i))) return static_cast<int>(i) + 1;
    if (cursor.take_word(names.at(i).substr(0, 3)) || (i == 8 && cursor.take_word("sept"))) {
      cursor.take(".");
      return static_cast<int>(i) + 1;
    }
  }
  return std::nullopt;
}

std::optional<int> take_day(Cursor& cursor) {
  const auto day = cursor.take_integer(1, 2, 1, 31);
  cursor.take_any_word({"st", "nd", "rd", "th"});
  const bool before_year = cursor.peek() == ',' && cursor.digits_ahead(1) == 4;
  return (continues_as_number(cursor) && !before_year) || !cursor.at_word_end() ? std::nullopt : day;
}

std::optional<Period> read_named_date(Cursor& cursor) {
  std::optional<int> day;
  if (is_digit(cursor.peek())) {
    day = take_day(cursor);
    if (!day || !cursor.take_any({" of ", " ", "-"})) return std::nullopt;
  }
  const auto month = take_month_name(cursor);
  if (!month) return std::nullopt;
  if (!day)
    day = attempt(cursor, [](Cursor& next) { return next.take(" ") ? take_day(next) : std::nullopt; });
  const auto year = attempt(cursor, [](Cursor& next) {
    if (next.take_any({"-", " '", "'", " ’"})) return take_any_year(next);
    next.take_any({", ", ",", " ", "\n", ",\n"});
    next.take("\n");
    return take_full_year(next);
  });
  if (!day && !year) return std::nullopt;
  return Period{.kind = day ? PeriodKind::day : PeriodKind::month,
                .year = year.value_or(0),
                .part = *month,
                .day = day.value_or(0)};
}

bool names_month(Cursor cursor) { return take_month_name(cursor).has_value(); }

// Most words are ruled out by their first characters.
bool may_open_period(Cursor cursor) {
  const char first = cursor.peek();
  if (const std::size_t digits = cursor.digits_ahead(); digits > 0) {
    // "28.3" is no period, though "28.3.2031" and "2031.03" are.
    const std::size_t decimals = cursor.peek(digits) == '.' ? cursor.digits_ahead(digits + 1) : 0;
    return digits == 4 || decimals == 0 || cursor.peek(digits + decimals + 1) == '.';
  }
  if (first == '\'') return true;
  if (!is_ascii(first)) return cursor.take_any({"상반기", "하반기"});
  if (is_digit(cursor.peek(1)) || to_lower(cursor.peek(1)) == 'y') return true;
  if (is_upper(first) && (first == 'F' || names_month(cursor))) return true;
  switch (to_lower(first)) {
    case 'c':
      return cursor.take_word("calendar");
    case 'f':
      return cursor.take_any_word({"fiscal", "full", "first", "fourth", "fq"});
    case 's':
      return cursor.take_word("second");
    case 't':
      return cursor.take_word("third");
    default:
      return false;
  }
}

}  // namespace

std::optional<PeriodMention> scan_period(std::string_view text, std::size_t at) {
  if (!may_open_period({text, at})) return std::nullopt;
  constexpr std::array<Reader, 7> readers = {read_numeric_date, read_year_last_date, read_short_date,
                                             read_named_date,   read_part_first,     read_year_first,
                                             read_korean_month};
  for (const Reader read : readers) {
    Cursor cursor{text, at};
    const auto period = read(cursor);
    if (!period || (is_alnum(cursor.peek()) && is_ascii(text[cursor.at - 1]))) continue;
    const bool iso =
        period->kind == PeriodKind::day && cursor.at - at >= 10 && text[at + 4] == '-' && text[at + 7] == '-';
    return PeriodMention{*period, cursor.at, iso};
  }
  return std::nullopt;
}

std::vector<DateMention> find_dates(std::string_view text) {
  std::vector<DateMention> dates;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_alnum(text[at]) || (at > 0 && is_alnum(text[at - 1]))) continue;
    const auto found = scan_period(text, at);
    if (!found) continue;
    const Period& period = found->period;
    if (period.kind == PeriodKind::day || (period.kind == PeriodKind::month && period.year != 0)) {
      dates.push_back({{period.year, period.part, period.day}, {at, found->end}, found->iso});
    }
    at = found->end - 1;
  }
  return dates;
}

}  // namespace rl
