#include "text/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace rl {
namespace {

constexpr char32_t replacement = 0xFFFD;

// This and ASCII are read as Windows-1252, as browsers do, but written strictly, since XML parsers hold them
// to that.
constexpr std::string_view latin1_name = "ISO-8859-1";

// As in browsers, a label stands for the Windows superset of its encoding. ICU's own "cp949" is IBM's.
std::string usual_name(std::string_view label) {
  std::string key;
  for (const char c : label) {
    if (is_alnum(c)) key += to_lower(c);
  }
  const auto is_one_of = [&](std::initializer_list<std::string_view> keys) {
    return std::ranges::find(keys, key) != keys.end();
  };
  if (is_one_of({"utf8", "utf8sig", "utf8bom", "unicode11utf8", "unicode20utf8", "xunicode20utf8"}))
    return std::string(utf8_name);
  if (is_one_of({"windows949", "cp949", "ms949", "uhc", "euckr", "ksc5601", "ksc56011987", "xwindows949",
                 "korean", "cseuckr", "csksc56011987", "ksc56011989", "isoir149"})) {
    return "windows-949";
  }
  if (is_one_of({"gb2312", "gb231280", "csgb2312", "chinese", "isoir58", "csiso58gb231280", "xgbk"}))
    return "GBK";
  if (is_one_of({"iso88599", "iso885991989", "latin5", "l5", "csisolatin5", "isoir148"}))
    return "windows-1254";
  if (is_one_of({"iso885911", "tis620", "dos874"})) return "windows-874";
  if (is_one_of({"cnbig5", "xxbig5"})) return "Big5";
  if (key.starts_with("xcp125")) return "windows-" + key.substr(3);
  if (is_one_of({"windows1252", "cp1252", "xuserdefined"})) return "windows-1252";
  if (is_one_of({"iso88591", "iso885911987", "latin1", "l1", "csisolatin1", "isoir100", "cp819", "ibm819"}))
    return std::string(latin1_name);
  if (is_one_of({"ascii", "usascii", "ansix341968"})) return std::string(ascii_name);
  if (is_one_of({"utf16", "utf16le"})) return "UTF-16LE";
  if (is_one_of({"utf32", "utf32le"})) return "UTF-32LE";
  if (is_one_of({"utf16be", "utf32be"})) return to_upper(key).insert(3, "-");
  return std::string(label);
}

bool is_stateless(const UConverter* converter) {
  constexpr std::array types{UCNV_SBCS,
                             UCNV_MBCS,
                             UCNV_LATIN_1,
                             UCNV_UTF16_BigEndian,
                             UCNV_UTF32_BigEndian,
                             UCNV_UTF16_LittleEndian,
                             UCNV_UTF32_LittleEndian};
  return std::ranges::find(types, ucnv_getType(converter)) != types.end();
}

}  // namespace

std::optional<Codec> Codec::open(std::string_view label) {
  std::string name = usual_name(label);
  if (name.empty()) return std::nullopt;
  UErrorCode status = U_ZERO_ERROR;
  const bool western = name == utf8_name || name == ascii_name || name == latin1_name;
  Handle converter(ucnv_open(western ? "windows-1252" : name.c_str(), &status), ucnv_close);
  if (U_FAILURE(status) || !is_stateless(converter.get())) return std::nullopt;
  ucnv_setToUCallBack(converter.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  ucnv_setFromUCallBack(converter.get(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  return Codec(std::move(name), std::move(converter));
}

Character Codec::read(std::string_view bytes, std::size_t offset) const {
  if (offset >= bytes.size()) return {};
  if (name_ == ascii_name && is_ascii(bytes[offset])) return character_at(bytes, offset);
  if (name_ == utf8_name) {
    const Character character = character_at(bytes, offset);
    if (character.code != replacement || character.size > 1) return character;
  }
  const char* const start = bytes.data() + offset;
  const char* next = start;
  UErrorCode status = U_ZERO_ERROR;
  const UChar32 code = ucnv_getNextUChar(converter_.get(), &next, bytes.data() + bytes.size(), &status);
  if (U_SUCCESS(status) && next > start && !U_IS_SURROGATE(code)) {
    return {static_cast<char32_t>(code), static_cast<std::size_t>(next - start)};
  }
  ucnv_resetToUnicode(converter_.get());
  const auto unit = static_cast<std::size_t>(ucnv_getMinCharSize(converter_.get()));
  return {replacement, std::min(unit, bytes.size() - offset)};
}

std::string Codec::decode(std::string_view bytes) const {
  std::string text;
  text.reserve(bytes.size());
  for (std::size_t offset = 0; offset < bytes.size();) {
    const Character character = read(bytes, offset);
    append_character(text, character.code);
    offset += character.size;
  }
  return text;
}

std::optional<std::string> Codec::encode(std::string_view text) const {
  if (name_ == utf8_name) return std::string(text);
  std::string bytes;
  for (std::size_t offset = 0; offset < text.size();) {
    const auto [code, size] = character_at(text, offset);
    if ((code > 0x7F && name_ == ascii_name) || (code > 0xFF && name_ == latin1_name)) return std::nullopt;
    std::array<char, 16> buffer{};
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t written =
        ucnv_fromAlgorithmic(converter_.get(), UCNV_UTF8, buffer.data(), buffer.size(), text.data() + offset,
                             static_cast<std::int32_t>(size), &status);
    // ICU drops an invisible character that the encoding lacks, and calls that success.
    if (U_FAILURE(status) || written == 0) return std::nullopt;
    bytes.append(buffer.data(), static_cast<std::size_t>(written));
    offset += size;
  }
  return bytes;
}

bool is_valid_utf8(std::string_view bytes) {
  for (std::size_t offset = 0; offset < bytes.size();) {
    if (std::uint64_t word = 0; offset + sizeof word <= bytes.size()) {
      std::memcpy(&word, bytes.data() + offset, sizeof word);
      if ((word & 0x8080808080808080U) == 0) {
        offset += sizeof word;
        continue;
      }
    }
    const Character character = character_at(bytes, offset);
    if (character.code == replacement && character.size == 1) return false;
    offset += character.size;
  }
  return true;
}

}  // namespace rl
