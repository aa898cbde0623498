#include "text/strings.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace rl {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (to_lower(letter) == to_lower(b[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Character character_at(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return {};
  if (is_ascii(text[offset])) return {static_cast<char32_t>(text[offset]), 1};
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data() + offset);
  const auto available = static_cast<int>(std::min<std::size_t>(4, text.size() - offset));
  int size = 0;
  UChar32 code = 0;
  U8_NEXT(bytes, size, available, code);
  if (code < 0) return {0xFFFD, 1};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size)};
}

Character character_before(std::string_view text, std::size_t offset) {
  if (offset == 0 || offset > text.size()) return {};
  std::size_t start = offset - 1;
  while (start > 0 && offset - start < 4 && is_continuation_byte(text[start])) --start;
  const Character found = character_at(text, start);
  return start + found.size == offset ? found : Character{0xFFFD, 1};
}

std::string_view first_bytes(std::string_view text, std::size_t size) {
  while (size > 0 && size < text.size() && is_continuation_byte(text[size])) --size;
  return text.substr(0, size);
}

std::string_view last_bytes(std::string_view text, std::size_t size) {
  std::size_t start = text.size() - std::min(size, text.size());
  while (start < text.size() && is_continuation_byte(text[start])) ++start;
  return text.substr(start);
}

void append_character(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned trailing = 1;
  if (code >= 0x800) ++trailing;
  if (code >= 0x10000) ++trailing;
  text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
  while (trailing-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * trailing)) & 0x3FU));
}

std::size_t count_characters(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation_byte));
}

bool has_hangul(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_hangul(character_at(text, at).code)) return true;
  }
  return false;
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

std::string letters_and_digits(std::string_view text) {
  std::string kept;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_alnum(text[at])) kept += text[at];
    if (!is_ascii(text[at]) && is_hangul(character_at(text, at).code)) kept += text.substr(at, 3);
  }
  return kept;
}

std::string to_upper(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) c = to_upper(c);
  return upper;
}

bool equals_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return to_lower(x) == to_lower(y); });
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  constexpr std::size_t usual_parts = 4;
  std::vector<std::string_view> parts;
  parts.reserve(usual_parts);
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string fold(std::string_view label) {
  if (std::ranges::all_of(label, is_ascii)) return to_lower(label);
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
  std::string folded;
  icu::StringByteSink<std::string> sink(&folded);
  if (U_SUCCESS(status)) {
    folder->normalizeUTF8(0, {label.data(), static_cast<std::int32_t>(label.size())}, sink, nullptr, status);
  }
  return U_SUCCESS(status) ? folded : to_lower(label);
}

std::string nearest_spelling(std::string_view word, std::span<const std::string> candidates) {
  std::string nearest;
  std::size_t limit = std::max<std::size_t>(2, word.size() / 3) + 1;
  for (const std::string& candidate : candidates) {
    const std::size_t distance = edit_distance(word, candidate);
    if (distance >= limit) continue;
    limit = distance;
    nearest = candidate;
  }
  return nearest;
}

}  // namespace rl
