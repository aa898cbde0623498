#include "quantity/scan.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "quantity/units.hpp"

namespace rl {
namespace {

constexpr std::size_t most_digits = 24;

bool drop_suffix(std::string_view& text, std::initializer_list<std::string_view> suffixes) {
  if (text.empty()) return false;
  for (const std::string_view suffix : suffixes) {
    if (text.back() != suffix.back() || !text.ends_with(suffix)) continue;
    text.remove_suffix(suffix.size());
    return true;
  }
  return false;
}

// `joined` says that an earlier number ends where `before` starts, so a dash there is no minus.
Sign drop_sign(std::string_view& before, bool joined) {
  // Most numbers follow a word, a dollar sign or nothing.
  const std::string_view word = before.substr(0, before.size() - (before.ends_with(' ') ? 1 : 0));
  if (word.empty() || is_alnum(word.back()) || word.back() == '$') return Sign::none;
  std::string_view rest = before;
  Sign sign = Sign::none;
  if (drop_suffix(rest, {"±", "+/-", "+/−"})) {
    sign = Sign::plus_or_minus;
  } else if (drop_suffix(rest, {"+", "＋", "▲", "▲ ", "↑"})) {
    sign = Sign::plus;
  } else if (drop_suffix(rest, {"△", "▼", "▼ ", "▽", "↓", "(-)", "(−)"})) {
    sign = Sign::minus;
  } else if (drop_suffix(rest, {"-", "−", "–", "－", "‐", "‑", "‒", "﹣"})) {
    const bool is_hyphen = rest.empty() ? joined : is_alnum(rest.back()) || rest.back() == '-';
    if (!is_hyphen) sign = Sign::minus;
  }
  if (sign != Sign::none) before = rest;
  return sign;
}

void read_prefix(std::string_view text, std::size_t floor, Quantity& quantity) {
  std::string_view before = text.substr(floor, quantity.numeral.start - floor);
  quantity.sign = drop_sign(before, floor > 0 && !is_space(text[floor - 1]));
  std::string_view rest = before;
  const bool bracket = quantity.sign == Sign::none && drop_suffix(rest, {"("});
  drop_suffix(rest, {" "});
  if (const auto currency = currency_before(rest)) {
    quantity.currency = currency->code;
    before = rest.substr(0, rest.size() - currency->size);
    if (bracket) quantity.sign = Sign::brackets;
    if (quantity.sign == Sign::none) quantity.sign = drop_sign(before, floor > 0);
  }
  quantity.span.start = floor + before.size();
  drop_suffix(before, {" "});
  if (drop_suffix(before, {"~", "≈", "∼", "～"})) quantity.bound = Bound::about;
}

// "3조 2,150억" and "1만 2,000원": each further part is less than one unit of the part before it.
void read_compound(Cursor& cursor, Quantity& quantity, DecimalMark mark) {
  while (quantity.decimals == 0) {
    Cursor next = cursor;
    const bool spaced = next.take(" ");
    const auto part = is_digit(next.peek()) ? take_numeral(next, mark) : std::nullopt;
    if (!part || part->digits > most_digits) return;
    const std::size_t numeral_end = next.at;
    const std::optional<double> scale = take_korean_scale(next);
    Cursor unit = next;
    const bool closes = quantity.scale <= 1e4 && (!spaced || !take_currency(unit).empty() || unit.take("주"));
    if ((!scale && !closes) || part->value * scale.value_or(1) >= quantity.scale) return;
    quantity.shown = quantity.shown * (quantity.scale / scale.value_or(1)) + part->value;
    quantity.scale = scale.value_or(1);
    quantity.decimals = part->decimals;
    quantity.numeral.end = numeral_end;
    quantity.compound = true;
    cursor = next;
  }
}

void read_scale(Cursor& cursor, Quantity& quantity, DecimalMark mark) {
  Cursor next = cursor;
  const bool spaced = next.take_any({" ", "-"});
  std::optional<double> scale = take_scale_word(next);
  const bool letter_may_follow = spaced
                                     ? cursor.peek() == ' ' && is_upper(next.peek()) && next.peek(1) != '-' &&
                                           (!quantity.currency.empty() || next.peek() != 'B')
                                     : true;
  if (!scale && letter_may_follow) scale = take_scale_letter(next);
  const bool is_korean = !scale;
  if (is_korean) scale = take_korean_scale(next);
  if (!scale) return;
  cursor = next;
  quantity.scale = *scale;
  quantity.has_scale = true;
  if (is_korean) read_compound(cursor, quantity, mark);
}

// In "4 × 25" and "4×25" the sign is an operator.
bool multiplies(Cursor after, bool spaced) {
  if (spaced) after.take(" ");
  if (after.peek() == '(' && (is_digit(after.peek(1)) || after.peek(1) == '-')) return true;
  return is_digit(after.peek()) ||
         currency_before(after.text.substr(after.at, character_at(after.text, after.at).size));
}

// "412.6p", "412 pence", "412 GBp". In Korean, a bare "p" is an index's points.
bool take_pence(Cursor& cursor) {
  constexpr std::size_t reach = 60;
  Cursor next = cursor;
  const bool is_letter_alone =
      next.take("p") && !is_alnum(next.peek()) && !(next.peek() == '.' && is_letter(next.peek(1)));
  if (is_letter_alone) {
    for (std::size_t at = cursor.at - std::min(cursor.at, reach); at < cursor.at + reach; ++at) {
      if (is_hangul(character_at(cursor.text, at).code)) return false;
    }
  } else {
    next = cursor;
    next.take(" ");
    if (!next.take_any({"pence", "GBp", "GBX", "GBx"}) || is_alnum(next.peek())) return false;
  }
  cursor = next;
  return true;
}

void read_unit(Cursor& cursor, Quantity& quantity) {
  if (quantity.currency.empty() && !quantity.has_scale && take_pence(cursor)) {
    quantity.currency = "GBP";
    quantity.scale = 0.01;
    return;
  }
  Cursor next = cursor;
  const bool spaced = next.take(" ");
  const bool hyphen = !spaced && next.take("-");
  const bool spaced_cross = spaced && next.text.substr(next.at).starts_with("×");
  if (const std::string_view currency = hyphen ? "" : take_currency(next); !currency.empty()) {
    Cursor following = next;
    following.take(" ");
    const bool opens_next_number = is_digit(next.peek()) || (spaced && is_digit(following.peek()));
    if (opens_next_number && is_ascii(cursor.peek(spaced ? 1 : 0))) return;
    if (is_digit(next.peek()) && !is_hangul(character_before(next.text, next.at).code)) return;
    quantity.currency = currency;
    cursor = next;
    return;
  }
  if (!quantity.currency.empty() || spaced_cross) return;
  const auto unit = take_measure(next);
  if (!unit || (hyphen && unit->kind != Kind::duration)) return;
  if (unit->kind == Kind::multiple && multiplies(next, spaced)) return;
  quantity.kind = unit->kind;
  quantity.currency = unit->currency;
  quantity.scale *= unit->scale.value_or(1);
  cursor = next;
}

// The letter of "45E", or of a span of time such as "5Y" and "30d".
void read_letter(Cursor& cursor, Quantity& quantity) {
  if (is_alnum(cursor.peek(1))) return;
  if (cursor.take_any({"E", "F", "e"})) {
    quantity.estimate = true;
  } else if (quantity.kind == Kind::plain && quantity.currency.empty() &&
             cursor.take_any_word({"y", "d", "w"})) {
    quantity.kind = Kind::duration;
  }
}

bool continues_as_name(const Cursor& cursor, const Quantity& quantity) {
  if (cursor.at != quantity.numeral.end) return false;
  if (cursor.peek() == '.' || cursor.peek() == ':') return is_digit(cursor.peek(1));
  if (cursor.peek() == '-') return quantity.currency.empty() && is_letter(cursor.peek(1));
  return is_letter(cursor.peek()) || cursor.peek() == '_';
}

bool is_bare(const Quantity& quantity) { return quantity.span.end == quantity.numeral.end; }

}  // namespace

double Quantity::step() const {
  constexpr std::array usual = {1.0, 0.1, 0.01};
  const auto places = static_cast<std::size_t>(decimals);
  return scale * (places < usual.size() ? usual.at(places) : std::pow(10.0, -decimals));
}

std::optional<Quantity> scan_quantity(std::string_view text, std::size_t at, std::size_t floor,
                                      DecimalMark mark) {
  Cursor cursor{text, at};
  const auto numeral = take_numeral(cursor, mark);
  if (!numeral || numeral->digits > most_digits) return std::nullopt;
  Quantity quantity{.numeral = {at, cursor.at}, .shown = numeral->value, .decimals = numeral->decimals};
  read_prefix(text, floor, quantity);
  read_scale(cursor, quantity, mark);
  if (quantity.sign == Sign::brackets && !cursor.take(")")) quantity.sign = Sign::none;
  if (cursor.at == quantity.numeral.end + 1 && quantity.sign == Sign::brackets)
    read_scale(cursor, quantity, mark);
  read_unit(cursor, quantity);
  read_letter(cursor, quantity);
  if (continues_as_name(cursor, quantity)) return std::nullopt;
  if (!quantity.currency.empty()) quantity.kind = Kind::money;
  quantity.span.end = cursor.at;
  return quantity;
}

std::optional<Quantity> scan_range_end(std::string_view text, Quantity& low, DecimalMark mark) {
  Cursor cursor{text, low.span.end};
  const bool space_before = cursor.take(" ");
  const bool in_words = cursor.take_word("to");
  const bool tilde = cursor.take_any({"~", "∼", "～"});
  if (!in_words && !tilde && !cursor.take_any({"-", "–", "—", "‑"})) return std::nullopt;
  if (cursor.take(" ") != space_before) return std::nullopt;
  const std::size_t start = cursor.at;
  constexpr std::size_t longest_prefix = 7;
  while (!is_digit(cursor.peek()) && cursor.at < start + longest_prefix) ++cursor.at;
  if (!is_digit(cursor.peek())) return std::nullopt;
  auto high = scan_quantity(text.substr(start), cursor.at - start, 0, mark);
  if (!high || high->span.start != 0) return std::nullopt;
  high->span = {start, start + high->span.end};
  high->numeral = {start + high->numeral.start, start + high->numeral.end};

  const bool low_lacks_unit = low.kind == Kind::plain && !(low.has_scale && high->kind == Kind::percent);
  const bool high_lacks_currency = low.kind == Kind::money && high->kind == Kind::plain;
  if (low.kind != high->kind && !low_lacks_unit && !high_lacks_currency) return std::nullopt;
  if (in_words && (!is_bare(low) || is_bare(*high) ||
                   (low.kind == Kind::plain && high->numeral.start != start && high->sign == Sign::none))) {
    return std::nullopt;
  }
  if (low_lacks_unit) low.kind = high->kind;
  high->kind = low.kind;
  if (low.currency.empty()) low.currency = high->currency;
  if (high->currency.empty()) high->currency = low.currency;
  if (!low.has_scale && is_bare(low)) {
    low.scale = high->scale;
    low.has_scale = high->has_scale;
  }
  high->bound = low.bound;
  low.estimate = high->estimate;
  low.range = RangeEnd::low;
  high->range = RangeEnd::high;
  return high;
}

std::optional<Quantity> parse_quantity(std::string_view text) {
  const std::string_view whole = text;
  text = trim(text);
  const bool bracketed = text.starts_with('(') && text.ends_with(')');
  if (bracketed) text = trim(text.substr(1, text.size() - 2));
  std::size_t at = text.find_first_of("0123456789");
  if (at == std::string_view::npos) return std::nullopt;
  if (at > 0 && text[at - 1] == '.' && (at == 1 || !is_letter(text[at - 2]))) --at;
  auto quantity = scan_quantity(text, at);
  if (!quantity || quantity->span.end != text.size()) return std::nullopt;
  const std::size_t before = count_characters(trim(text.substr(0, quantity->span.start)));
  if (before != (quantity->bound == Bound::about ? 1 : 0)) return std::nullopt;
  if (bracketed && quantity->sign == Sign::none) quantity->sign = Sign::brackets;
  const auto offset = static_cast<std::size_t>(text.data() - whole.data());
  for (TextSpan* span : {&quantity->span, &quantity->numeral})
    *span = {span->start + offset, span->end + offset};
  return quantity;
}

}  // namespace rl
