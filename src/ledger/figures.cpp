#include "ledger/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "language/phrases.hpp"
#include "quantity/respell.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

constexpr std::size_t longest_gap = 100;  // bytes
constexpr std::size_t longest_context = 240;

Figure figure_of(const Number& number, std::size_t index, const Block& block) {
  const Reading& reading = *number.reading;
  const TextSpan span = reading.quantity.span;
  Figure figure{number,
                index,
                reading.quantity,
                block.text,
                block.marks,
                {std::min(reading.sentence.start, span.start), span.start},
                {span.end, std::max(reading.sentence.end, span.end)}};
  // In a row that names a loss, brackets are still the cell's own sign.
  const bool is_bracketed = block.kind == BlockKind::cell && block.text.starts_with('(') && span.start == 1;
  if (reading.sign_in_words) figure.quantity.sign = is_bracketed ? Sign::brackets : Sign::none;
  return figure;
}

bool is_in_quotes(std::string_view before) {
  const std::size_t open = before.rfind("“");
  if (open != std::string_view::npos && !contains(before.substr(open), "”")) return true;
  return std::ranges::count(before, '"') % 2 == 1;
}

}  // namespace

std::string_view Figure::lead_text() const { return last_bytes(lead.of(block_text), longest_gap); }
std::string_view Figure::tail_text() const { return first_bytes(tail.of(block_text), longest_gap); }

std::string_view Figure::sentence_before() const {
  return last_bytes(TextSpan{std::min(reading->sentence.start, lead.end), lead.end}.of(block_text),
                    longest_context);
}

std::string_view Figure::sentence_after() const {
  return first_bytes(TextSpan{tail.start, std::max(reading->sentence.end, tail.start)}.of(block_text),
                     longest_context);
}

std::span<const Token> Figure::lead_words() const {
  const Token* start = reading->token;
  while (start != reading->words->tokens.data() && start[-1].text.data() >= lead_text().data()) --start;
  return {start, reading->token};
}

std::span<const Token> Figure::tail_words() const {
  const std::span<const Token> rest{reading->token + 1, std::to_address(reading->words->tokens.end())};
  const char* end = tail_text().data() + tail_text().size();
  return {rest.begin(),
          std::ranges::find_if(rest, [&](const Token& token) { return token.text.data() >= end; })};
}

bool Figure::is_point() const {
  return quantity.range == RangeEnd::none && quantity.sign != Sign::plus_or_minus &&
         (quantity.bound == Bound::exact || quantity.bound == Bound::about);
}

bool Figure::has_qualifier(std::string_view key) const {
  return std::ranges::find(description().qualifiers, key) != description().qualifiers.end();
}

bool Figure::shares_sentence(const Figure& other) const {
  return block() == other.block() && reading->sentence == other.reading->sentence;
}

Figures::Figures(const Document& report, std::span<const Number> numbers)
    : document(report), count_(numbers.size()) {
  figures_.reserve(numbers.size());
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const Block& block = document.blocks[numbers[index].reading->block];
    Figure figure = figure_of(numbers[index], index, block);
    if (figure.is(Kind::duration)) continue;
    if (block.kind == BlockKind::code) {
      in_code_.push_back(figure);
      continue;
    }
    if (!figures_.empty() && figures_.back().shares_sentence(figure)) {
      if (figures_.back().tail.start > figure.lead.end) continue;
      figures_.back().tail = figure.lead = {figures_.back().tail.start, figure.lead.end};
    }
    if (starts_.size() <= figure.block()) starts_.resize(figure.block() + 1, figures_.size());
    figures_.push_back(figure);
  }
  starts_.resize(document.blocks.size() + 1, figures_.size());
}

FigureSpan Figures::in(BlockId first, BlockId end) const {
  end = std::min(end, document.blocks.size());
  return first >= end ? FigureSpan() : all().subspan(starts_[first], starts_[end] - starts_[first]);
}

FigureSpan Figures::beside(const Figure& figure, std::size_t reach) const {
  const auto index = static_cast<std::size_t>(&figure - figures_.data());
  std::size_t first = index;
  std::size_t last = index;
  while (first > 0 && index - first < reach && figures_[first - 1].shares_sentence(figure)) --first;
  while (last + 1 < figures_.size() && last - index < reach && figures_[last + 1].shares_sentence(figure))
    ++last;
  return all().subspan(first, last + 1 - first);
}

const Figure* Grid::value(std::size_t line, std::size_t slot) const {
  const FigureSpan figures = figures_.in(cell(line, slot));
  if (figures.empty() || !figures.front().is_point()) return nullptr;
  const Figure& figure = figures.front();
  const auto is_word = [](const Token& token) {
    return !token.is(Role::about) && !bare(token.text).empty() && token.text != "c";
  };
  if (figure.reading->sentence.start > 0 || std::ranges::any_of(figure.lead_words(), is_word)) return nullptr;
  const std::string_view joint = trim(figure.tail_text());
  const bool is_one_of_several = figures.size() > 1 && !contains(joint, "(") && !contains(joint, "[");
  return is_one_of_several ? nullptr : &figure;
}

bool are_alike(const Figure& a, const Figure& b) {
  const Quantity& x = a.quantity;
  const Quantity& y = b.quantity;
  if (!x.currency.empty() && !y.currency.empty() && x.currency != y.currency) return false;
  const auto is_amount = [](Kind kind) {
    return kind == Kind::plain || kind == Kind::money || kind == Kind::count;
  };
  return x.kind == y.kind ||
         (is_amount(x.kind) && is_amount(y.kind) && (a.is(Kind::plain) || b.is(Kind::plain)));
}

bool is_in_code(const Block& block, TextSpan span) {
  constexpr std::size_t deepest_nesting = 8;
  auto mark = std::ranges::partition_point(block.marks,
                                           [&](const Mark& each) { return each.span.start <= span.start; });
  for (std::size_t count = 0; mark != block.marks.begin() && count < deepest_nesting; ++count) {
    --mark;
    if ((mark->kind == MarkKind::code || mark->kind == MarkKind::url) && mark->span.contains(span))
      return true;
  }
  return false;
}

bool is_cited(const Document& document, const Figure& first, const Figure& last) {
  if (is_in_quotes(first.sentence_before())) return true;
  return first.block() == last.block() &&
         is_in_code(document.blocks[first.block()], {first.quantity.span.start, last.quantity.span.end});
}

double nearest_power_of_ten(double ratio) { return std::pow(10.0, std::round(std::log10(std::abs(ratio)))); }

std::string written_like(const Figure& figure, double value) {
  const auto respelling = respell(figure.block_text, figure.quantity, value);
  if (!respelling) return format_value(value, figure.quantity.kind, figure.quantity.currency);
  // A change of sign takes the brackets too, which may stand outside the number.
  const TextSpan span{std::min(figure.quantity.span.start, respelling->span.start),
                      std::max(figure.quantity.span.end, respelling->span.end)};
  return std::string(span.of(figure.block_text))
      .replace(respelling->span.start - span.start, respelling->span.size(), respelling->text);
}

std::string written_as_change(const Figure& figure, double percent) {
  return fmt::format("{:+.{}f}%", percent, std::max(figure.quantity.decimals, 1));
}

std::string joined_operands(std::size_t count, std::string_view separator) {
  std::vector<std::string> names;
  for (std::size_t index = 1; index <= count; ++index) names.push_back(fmt::format("x{}", index));
  return join(names, separator);
}

}  // namespace rl::ledger
