#include "document/html/abridged.hpp"

#include <algorithm>

namespace rl::html {
namespace {

constexpr std::string_view class_opening = " class=\"";
constexpr std::size_t stretch = 32;  // bytes

// Were the tag text after all, none of these could begin or end markup.
bool is_inert(char c) {
  return c >= ' ' && c <= '~' && c != '"' && c != '&' && c != '\'' && c != '<' && c != '>';
}

}  // namespace

SourceSpan indentation_in(std::string_view html, SourceSpan between_tags) {
  const std::string_view text = between_tags.of(html);
  const bool is_indentation = text.starts_with('\n') && std::ranges::all_of(text, [](char c) {
                                return c == ' ' || c == '\t' || c == '\n';
                              });
  return is_indentation ? SourceSpan{between_tags.start + 1, between_tags.end} : SourceSpan{};
}

SourceSpan class_attribute_at(std::string_view html, std::size_t name_end) {
  if (!html.substr(name_end).starts_with(class_opening)) return {};
  const std::size_t value = name_end + class_opening.size();
  std::size_t end = value;
  while (end < html.size() && is_inert(html[end])) ++end;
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
