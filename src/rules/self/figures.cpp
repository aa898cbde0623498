#include "rules/self/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "quantity/respell.hpp"
#include "rules/self/words.hpp"
#include "text/strings.hpp"

namespace rl::self {
namespace {

constexpr std::size_t longest_gap = 100;  // bytes
constexpr std::size_t longest_context = 240;

Figure figure_of(const Claim& claim, const Block& block) {
  const TextSpan span = claim.quantity.span;
  Figure figure{.claim = &claim,
                .quantity = claim.quantity,
                .block_text = block.text,
                .lead = {std::min(claim.sentence.start, span.start), span.start},
                .tail = {span.end, std::max(claim.sentence.end, span.end)}};
  if (claim.sign_in_words) figure.quantity.sign = Sign::none;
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
  return last_bytes(TextSpan{std::min(claim->sentence.start, lead.end), lead.end}.of(block_text),
                    longest_context);
}

std::string_view Figure::sentence_after() const {
  return first_bytes(TextSpan{tail.start, std::max(claim->sentence.end, tail.start)}.of(block_text),
                     longest_context);
}

std::span<const Token> Figure::lead_words() const {
  const Token* start = claim->reading->token;
  while (start != claim->reading->words->tokens.data() && start[-1].text.data() >= lead_text().data())
    --start;
  return {start, claim->reading->token};
}

std::span<const Token> Figure::tail_words() const {
  const std::span<const Token> rest{claim->reading->token + 1,
                                    std::to_address(claim->reading->words->tokens.end())};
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
  return block() == other.block() && claim->sentence == other.claim->sentence;
}

Figures::Figures(const Report& checked) : report(checked), document(checked.document) {
  figures_.reserve(report.claims.claims.size());
  for (const Claim& claim : report.claims.claims) {
    const Block& block = document.blocks[claim.block];
    if (block.kind == BlockKind::code || claim.quantity.kind == Kind::duration) continue;
    Figure figure = figure_of(claim, block);
    if (!figures_.empty() && figures_.back().shares_sentence(figure)) {
      if (figures_.back().tail.start > figure.lead.end) continue;
      figures_.back().tail = figure.lead = {figures_.back().tail.start, figure.lead.end};
    }
    if (starts_.size() <= claim.block) starts_.resize(claim.block + 1, figures_.size());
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
  if (figure.claim->sentence.start > 0 || std::ranges::any_of(figure.lead_words(), is_word)) return nullptr;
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

std::string written_like(const Figure& figure, double value) {
  const TextSpan span = figure.quantity.span;
  const auto respelling = respell(figure.block_text, figure.quantity, value);
  if (!respelling) return format_value(value, figure.quantity.kind, figure.quantity.currency);
  return std::string(figure.text())
      .replace(respelling->span.start - span.start, respelling->span.size(), respelling->text);
}

std::string written_as_change(const Figure& figure, double percent) {
  return fmt::format("{:+.{}f}%", percent, std::max(figure.quantity.decimals, 1));
}

RelatedPlace related(const Figure& figure, std::string note) { return {figure.place(), std::move(note)}; }

Finding finding_at(const Figure& figure, std::string message, std::vector<RelatedPlace> others) {
  return {.message = std::move(message), .place = figure.place(), .related = std::move(others)};
}

Outcome outcome_of(std::vector<Finding> findings, std::string_view rule) {
  std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
    return std::pair(finding.place->block, finding.place->span.start);
  });
  Outcome outcome;
  for (Finding& finding : findings) {
    const bool is_repeat = !outcome.findings.empty() && outcome.findings.back().place == finding.place &&
                           outcome.findings.back().severity == finding.severity;
    if (is_repeat) continue;
    const bool needs_flag = finding.severity != Severity::minor;
    outcome.findings.push_back(needs_flag ? flagged(std::move(finding), std::string(rule))
                                          : std::move(finding));
  }
  return outcome;
}

}  // namespace rl::self
