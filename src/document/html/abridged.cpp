#include "document/html/abridged.hpp"

#include <algorithm>
#include <array>

#include "text/strings.hpp"

namespace rl::html {
namespace {

constexpr std::string_view class_opening = " class=\"";
constexpr std::size_t stretch = 32;  // bytes

// Were the text inside a tag after all, none of these could begin or end markup. Nor are they part of a
// character that the parser replaces.
constexpr auto inert_bytes = [] {
  std::array<bool, 256> is_inert{};
  for (std::size_t byte = ' '; byte < 0xEF; ++byte) is_inert[byte] = byte != 0x7F && byte != 0xC2;
  for (const char c : {'"', '&', '\'', '<', '>'}) is_inert[static_cast<unsigned char>(c)] = false;
  is_inert['\n'] = is_inert['\t'] = true;
  return is_inert;
}();

std::size_t end_of_inert(std::string_view text, std::size_t at) {
  while (at < text.size() && inert_bytes[static_cast<unsigned char>(text[at])]) ++at;
  return at;
}

}  // namespace

SourceSpan omission_between(std::string_view html, SourceSpan tags) {
  if (end_of_inert(html, tags.start) != tags.end) return {};
  std::size_t first = tags.start;
  while (is_space(html[first])) ++first;
  if (first < tags.end) return {first + character_at(html, first).size, tags.end};
  return html[tags.start] == '\n' ? SourceSpan{tags.start + 1, tags.end} : SourceSpan{};
}

SourceSpan class_attribute_at(std::string_view html, std::size_t name_end) {
  if (!html.substr(name_end).starts_with(class_opening)) return {};
  const std::size_t value = name_end + class_opening.size();
  const std::size_t end = end_of_inert(html, value);
  const std::string_view closing = html.substr(end, 2);
  return end > value && (closing == "\">" || closing == "\" ") ? SourceSpan{name_end, end + 1} : SourceSpan{};
}

std::string_view classes_in(std::string_view class_attribute) {
  return class_attribute.substr(class_opening.size(), class_attribute.size() - class_opening.size() - 1);
}

Abridged::Abridged(std::string_view html, std::span<const SourceSpan> omissions)
    : html_(html), omissions_(omissions) {
  if (omissions.empty()) return;
  text_.reserve(html.size());
  places_.reserve(omissions.size());
  std::size_t copied = 0;
  for (const SourceSpan omission : omissions) {
    text_ += html.substr(copied, omission.start - copied);
    while (passed_.size() * stretch <= text_.size()) passed_.push_back(places_.size());
    places_.push_back(text_.size());
    copied = omission.end;
  }
  text_ += html.substr(copied);
}

std::size_t Abridged::in_source(std::size_t offset) const {
  std::size_t passed = offset / stretch < passed_.size() ? passed_[offset / stretch] : places_.size();
  while (passed < places_.size() && places_[passed] <= offset) ++passed;
  return passed == 0 ? offset : omissions_[passed - 1].end + (offset - places_[passed - 1]);
}

SourceSpan Abridged::in_source(std::string_view part) const {
  if (part.empty()) return {};
  const auto start = static_cast<std::size_t>(part.data() - text().data());
  return {in_source(start), in_source(start + part.size())};
}

}  // namespace rl::html
