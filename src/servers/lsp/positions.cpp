#include "servers/lsp/positions.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <utility>

#include "text/strings.hpp"

namespace rl::servers {
namespace {

std::size_t count_in(const Value& number) {
  constexpr double most = 4e9;
  return static_cast<std::size_t>(std::clamp(number.number().value_or(0), 0.0, most));
}

}  // namespace

std::size_t units_of(char byte, CodeUnit unit) {
  constexpr unsigned char first_of_four = 0xF0;
  if (unit == CodeUnit::utf8) return 1;
  if (is_continuation_byte(byte)) return 0;
  return unit == CodeUnit::utf16 && static_cast<unsigned char>(byte) >= first_of_four ? 2 : 1;
}

std::pair<std::size_t, std::size_t> line_and_units(const Value& position) {
  return {count_in(position["line"]), count_in(position["character"])};
}

Positions::Positions(std::string_view text, CodeUnit unit) : text_(text), unit_(unit), milestones_(1) {
  constexpr std::size_t interval = 128;
  for (Milestone here; here.offset < text.size(); advance(here)) {
    if (here.offset - milestones_.back().offset >= interval && !is_continuation_byte(text[here.offset]) &&
        text.substr(here.offset - 1, 2) != "\r\n")
      milestones_.push_back(here);
  }
}

void Positions::advance(Milestone& here) const {
  const char byte = text_[here.offset++];
  here.units += units_of(byte, unit_);
  if (byte == '\n' || (byte == '\r' && !text_.substr(here.offset).starts_with('\n')))
    here = {.offset = here.offset, .line = here.line + 1};
}

Value Positions::position(std::size_t offset) const {
  offset = std::min(offset, text_.size());
  Milestone here = *std::prev(std::ranges::upper_bound(milestones_, offset, {}, &Milestone::offset));
  while (here.offset < offset) advance(here);
  return Value::object({{"line", here.line}, {"character", here.units}});
}

Value Positions::range(std::size_t start, std::size_t end) const {
  return Value::object({{"start", position(start)}, {"end", position(end)}});
}

std::size_t Positions::offset(const Value& position) const {
  const auto wanted = line_and_units(position);
  Milestone here = *std::prev(std::ranges::upper_bound(
      milestones_, wanted, {}, [](const Milestone& one) { return std::pair(one.line, one.units); }));
  while (here.line < wanted.first && here.offset < text_.size()) advance(here);
  for (; here.offset < text_.size(); ++here.offset) {
    const char byte = text_[here.offset];
    if (byte == '\n' || byte == '\r' || (here.units >= wanted.second && !is_continuation_byte(byte))) break;
    here.units += units_of(byte, unit_);
  }
  return here.offset;
}

std::string path_of_uri(std::string_view uri) {
  constexpr std::string_view scheme = "file:";
  if (!uri.starts_with(scheme)) return {};
  uri.remove_prefix(scheme.size());
  if (uri.starts_with("//")) uri.remove_prefix(std::min(uri.find('/', 2), uri.size()));
  std::string path;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    const char* digits = uri.data() + i + 1;
    unsigned char byte = 0;
    const bool is_escape = uri[i] == '%' && i + 2 < uri.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    path += is_escape ? static_cast<char>(byte) : uri[i];
    if (is_escape) i += 2;
  }
  return path;
}

}  // namespace rl::servers
