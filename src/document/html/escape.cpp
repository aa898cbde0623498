#include "document/html/escape.hpp"

#include "text/strings.hpp"

namespace rl {

std::string escape_html(std::string_view text) {
  std::string escaped;
  escaped.reserve(text.size());
  for (const char c : text) {
    if (c == '&') {
      escaped += "&amp;";
    } else if (c == '<') {
      escaped += "&lt;";
    } else if (c == '>') {
      escaped += "&gt;";
    } else if (c == '"') {
      escaped += "&quot;";
    } else {
      const bool control = static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t';
      escaped += control ? ' ' : c;
    }
  }
  return escaped;
}

std::string escape_html(std::string_view text, const Source& source) {
  const std::string escaped = escape_html(text);
  std::string encodable;
  for (std::size_t at = 0; at < escaped.size();) {
    const Character character = character_at(escaped, at);
    if (character.code == '\n') {
      encodable += source.newline;
    } else if (character.size == 1 || can_encode(source, character.code)) {
      append_character(encodable, character.code);
    } else {
      encodable.append("&#").append(std::to_string(character.code)).append(";");
    }
    at += character.size;
  }
  return encodable;
}

}  // namespace rl
