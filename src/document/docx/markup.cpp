#include "document/docx/markup.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "text/strings.hpp"

namespace rl::docx {

Tag tag_at(std::string_view xml, std::size_t offset) {
  const std::size_t start = xml.find('<', offset);
  if (start == std::string_view::npos) return {};
  const std::string_view rest = xml.substr(start + 1);
  const bool special = rest.starts_with('!') || rest.starts_with('?');
  std::size_t size = 0;
  for (; size < rest.size() && rest[size] != '>'; ++size) {
    const bool quote = !special && (rest[size] == '"' || rest[size] == '\'');
    if (quote) size = std::min(rest.find(rest[size], size + 1), rest.size());
  }
  if (size >= rest.size() || size == 0) return {};

  Tag tag{.kind = Tag::Kind::start, .span = {start, start + size + 2}};
  if (special || rest[size - 1] == '/') tag.kind = Tag::Kind::empty;
  if (rest[0] == '/') tag.kind = Tag::Kind::end;
  const std::size_t first = tag.kind == Tag::Kind::end ? 1 : 0;
  std::size_t local = first;
  std::size_t last = first;
  for (; last < size && !is_space(rest[last]) && rest[last] != '/'; ++last) {
    if (rest[last] == ':') local = last + 1;
  }
  tag.prefix = rest.substr(first, local - first);
  tag.name = rest.substr(local, last - local);
  return tag;
}

Tag tag_before(std::string_view xml, std::size_t offset) {
  // Searching forwards is many times faster, so a long text is crossed in strides.
  constexpr std::size_t stride = 1024;
  while (offset > stride && !contains(xml.substr(offset - stride, stride), "<")) offset -= stride;
  return offset == 0 ? Tag{} : tag_at(xml, xml.rfind('<', offset - 1));
}

Tag enclosing_tag(std::string_view xml, std::size_t offset) {
  constexpr int most_tags = 1024;
  std::size_t depth = 0;
  Tag tag = tag_before(xml, offset);
  for (int seen = 0; tag.kind != Tag::Kind::none && seen < most_tags; ++seen) {
    if (tag.kind == Tag::Kind::start && depth-- == 0) return tag;
    if (tag.kind == Tag::Kind::end) ++depth;
    tag = tag_before(xml, tag.span.start);
  }
  return {};
}

SourceSpan leading_child(std::string_view xml, const Tag& parent, std::string_view name) {
  const Tag first = tag_at(xml, parent.span.end);
  if (first.name != name || first.kind == Tag::Kind::end) return {parent.span.end, parent.span.end};
  Tag last = first;
  for (int depth = first.kind == Tag::Kind::start ? 1 : 0; depth > 0 && last.kind != Tag::Kind::none;) {
    last = tag_at(xml, last.span.end);
    if (last.kind == Tag::Kind::start) ++depth;
    if (last.kind == Tag::Kind::end) --depth;
  }
  return {first.span.start, std::max(first.span.end, last.span.end)};
}

std::string escape_xml(std::string_view text) {
  std::string escaped;
  for (std::size_t offset = 0; offset < text.size();) {
    const auto [code, size] = character_at(text, offset);
    offset += size;
    if (code == '&') {
      escaped += "&amp;";
    } else if (code == '<') {
      escaped += "&lt;";
    } else if (code == '>') {
      escaped += "&gt;";
    } else if (code == '\t' || code == '\n') {
      escaped += ' ';
    } else if (code >= ' ' && code != 0xFFFE && code != 0xFFFF) {
      append_character(escaped, code);
    }
  }
  return escaped;
}

std::string Markup::operator()(std::string_view pattern) const {
  std::string markup;
  for (std::size_t found = pattern.find("w:"); found != std::string_view::npos; found = pattern.find("w:")) {
    markup.append(pattern.substr(0, found)).append(prefix_);
    pattern.remove_prefix(found + 2);
  }
  return markup.append(pattern);
}

std::string Markup::run(std::string_view properties, std::string_view text, std::string_view element) const {
  return fmt::format(R"(<{0}r>{1}<{0}{2} xml:space="preserve">{3}</{0}{2}></{0}r>)", prefix_, properties,
                     element, text);
}

std::string Markup::element(std::string_view name, std::string_view content) const {
  return fmt::format("<{0}{1}>{2}</{0}{1}>", prefix_, name, content);
}

std::string Markup::revision(std::string_view name, std::size_t id, std::string_view content) const {
  const std::string start = fmt::format(R"(<{0}{1} {0}id="{2}" {0}author="{3}")", prefix_, name, id, author);
  return content.empty() ? start + "/>" : fmt::format("{}>{}</{}{}>", start, content, prefix_, name);
}

std::size_t annotation_id(const Source& source, std::size_t offset, std::string_view purpose) {
  constexpr std::uint64_t lowest = 100'000'000;
  constexpr std::uint64_t choices = 1'999'999'973;
  std::uint64_t hash = 14695981039346656037U;  // FNV-1a
  for (const char c : fmt::format("{} {} {}", source.text.size(), offset, purpose)) {
    hash = (hash ^ static_cast<unsigned char>(c)) * 1099511628211U;
  }
  return lowest + hash % choices;
}

}  // namespace rl::docx
