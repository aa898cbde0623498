#include <algorithm>
#include <array>

#include "text/encoding.hpp"
#include "text/error.hpp"

namespace rl {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t head_bytes = 8192;
constexpr std::string_view name_the_encoding = "save it as UTF-8, or name its encoding with --encoding";

unsigned byte_at(std::string_view bytes, std::size_t offset) {
  return offset < bytes.size() ? static_cast<unsigned char>(bytes[offset]) : 0U;
}

bool is_control(char32_t c) { return c < 0x20 && !is_space(static_cast<char>(c)) && c != 0x1B; }

std::optional<DetectedEncoding> from_bom(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> boms{{{"\xEF\xBB\xBF", utf8_name},
                                                                               {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                                               {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                                               {"\xFF\xFE", "UTF-16LE"},
                                                                               {"\xFE\xFF", "UTF-16BE"}}};
  for (const auto& [bom, name] : boms) {
    if (bytes.starts_with(bom)) return DetectedEncoding{std::string(name), bom.size()};
  }
  return std::nullopt;
}

// A stray bad byte is forgiven; more than one in twenty characters beyond ASCII is the wrong encoding.
bool reads_cleanly(const Codec& codec, std::string_view bytes) {
  std::size_t good = 0;
  std::size_t bad = 0;
  for (std::size_t offset = 0; offset < bytes.size();) {
    const Character character = codec.read(bytes, offset);
    if (character.code == 0xFFFD || character.code == 0) {
      ++bad;
    } else if (character.code >= 0x80 || character.size > 1) {
      ++good;
    }
    offset += character.size;
  }
  return bad * 20 <= good;
}

// In any language the spaces, digits and line ends of UTF-16 put a zero on one side of their pairs.
std::string_view unmarked_utf16(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, head_bytes);
  if (bytes.size() % 2 != 0 || !contains(head, "\0"sv)) return {};
  std::size_t little = 0;
  std::size_t big = 0;
  for (std::size_t i = 0; i < head.size(); i += 2) {
    const auto is_plain = [](char c) { return is_ascii(c) && !is_control(static_cast<char32_t>(c)); };
    if (head[i + 1] == 0 && is_plain(head[i])) ++little;
    if (head[i] == 0 && is_plain(head[i + 1])) ++big;
  }
  if (std::max(little, big) * 20 < head.size() || std::max(little, big) < 2 * std::min(little, big))
    return {};
  const std::string_view name = little > big ? "UTF-16LE" : "UTF-16BE";
  return reads_cleanly(*Codec::open(name), head) ? name : ""sv;
}

void refuse_binary(std::string_view file_name, std::string_view bytes) {
  const std::string_view head = bytes.substr(0, head_bytes);
  if (head.starts_with("%PDF-")) {
    throw Error(file_name, "this is a PDF, not text", "use the HTML, Markdown or DOCX that it was made from");
  }
  const auto controls = static_cast<std::size_t>(
      std::ranges::count_if(head, [](char c) { return is_control(static_cast<unsigned char>(c)); }));
  if (head.starts_with("PK\x03\x04") || (controls > 2 && controls * 50 > head.size())) {
    throw Error(file_name, "this is a binary file, not text", "save or export it as text in UTF-8");
  }
}

// The value after `key` in the first `tag` that has it: <meta charset="…">, <?xml encoding="…"?>.
std::string_view value_in_tag(std::string_view head, std::string_view tag, std::string_view key) {
  for (std::size_t start = head.find(tag); start != std::string_view::npos; start = head.find(tag)) {
    head.remove_prefix(start);
    std::string_view inside = head.substr(0, head.find('>'));
    head.remove_prefix(inside.size());
    const std::size_t found = inside.find(key);
    if (found == std::string_view::npos) continue;
    inside.remove_prefix(std::min(inside.find_first_not_of("=\"' \t", found + key.size()), inside.size()));
    return inside.substr(0, inside.find_first_of("\"' \t\r\n;/?"));
  }
  return {};
}

// The charset that a page names outside its comments, in lower case; or empty.
std::string declared_label(std::string_view bytes) {
  std::string head = to_lower(bytes.substr(0, head_bytes / 2));
  for (std::size_t start = head.find("<!--"); start != std::string::npos; start = head.find("<!--", start)) {
    head.erase(start, head.find("-->", start + 2) - start);
  }
  const std::string_view label = value_in_tag(head, "<meta", "charset");
  return std::string(label.empty() ? value_in_tag(head, "<?xml", "encoding") : label);
}

// A declared Unicode encoding adds nothing: the bytes have shown whether it is true.
std::optional<Codec> declared_code_page(std::string_view bytes) {
  const std::string label = declared_label(bytes);
  if (label.empty() || label.starts_with("utf") || label.starts_with("unicode")) return std::nullopt;
  return Codec::open(label);
}

struct Utf8Evidence {
  std::size_t good = 0;  // bytes in well-formed sequences beyond ASCII
  std::size_t bad = 0;
};

Utf8Evidence weigh_utf8(std::string_view bytes) {
  Utf8Evidence evidence;
  for (std::size_t offset = 0; offset < bytes.size();) {
    const std::size_t size = character_at(bytes, offset).size;
    if (!is_ascii(bytes[offset])) (size > 1 ? evidence.good : evidence.bad) += size;
    offset += size;
  }
  return evidence;
}

// Korean is nearly all from the symbol and Hangul rows of KS X 1001. Chinese, Japanese and Cyrillic bytes
// also decode as windows-949, but to Hanja and to syllables that nobody uses.
bool looks_korean(std::string_view bytes) {
  std::size_t common = 0;
  std::size_t other = 0;
  for (std::size_t offset = 0; offset < bytes.size(); ++offset) {
    const unsigned lead = byte_at(bytes, offset);
    if (lead < 0x80) continue;
    const unsigned trail = byte_at(bytes, offset + 1);
    const bool common_row = (lead >= 0xA1 && lead <= 0xA9) || (lead >= 0xB0 && lead <= 0xC8);
    ++(common_row && trail >= 0xA1 ? common : other);
    if (trail >= 0x80) ++offset;
  }
  return common >= 4 * other && reads_cleanly(*Codec::open("windows-949"), bytes);
}

// Western text has its accents, dashes and quotation marks one or two at a time.
bool looks_western(std::string_view bytes) {
  std::size_t high = 0;
  std::size_t crowded = 0;
  std::size_t run = 0;
  for (const char c : bytes) {
    if (is_ascii(c)) {
      run = 0;
      continue;
    }
    ++high;
    // Rows of no-break spaces, bullets or dashes are ordinary.
    if (!contains("\xA0\x85\x95\x96\x97\xB7", {&c, 1}) && ++run > 2) ++crowded;
  }
  return crowded * 10 <= high;
}

std::string checked_choice(std::string_view file_name, std::string_view bytes, std::string_view chosen) {
  const std::optional<Codec> codec = Codec::open(chosen);
  if (!codec) {
    throw Error(file_name, "the encoding \"" + std::string(chosen) + "\" is unknown or not supported",
                "use a name such as utf-8, utf-16, windows-949 or windows-1252");
  }
  const bool wide = codec->name().starts_with("UTF-") && codec->name() != utf8_name;
  if (!wide) refuse_binary(file_name, bytes);
  if (codec->name() == "UTF-16LE" && !to_lower(chosen).ends_with("le") &&
      unmarked_utf16(bytes) == "UTF-16BE") {
    return "UTF-16BE";
  }
  const Utf8Evidence utf8 = weigh_utf8(bytes);
  const bool fits = codec->name() == utf8_name ? utf8.bad <= std::max<std::size_t>(utf8.good, 2)
                                               : reads_cleanly(*codec, bytes);
  // A report is read again after each edit, with its guessed encoding named.
  const bool may_be_guessed = codec->name() == "windows-1252" && utf8.good < utf8.bad && looks_western(bytes);
  if (!fits && !may_be_guessed) {
    throw Error(file_name, "the text is not valid " + codec->name(),
                "name another encoding with --encoding, or leave the option out");
  }
  return codec->name();
}

std::string guess(std::string_view file_name, std::string_view bytes) {
  if (const std::string_view wide = unmarked_utf16(bytes); !wide.empty()) return std::string(wide);
  refuse_binary(file_name, bytes);
  const std::optional<Codec> declared = declared_code_page(bytes);
  if (is_valid_utf8(bytes)) {
    // What we add to an ASCII page must be in the encoding that its reader will assume.
    return declared && std::ranges::all_of(bytes, is_ascii) ? declared->name() : std::string(utf8_name);
  }
  const Utf8Evidence utf8 = weigh_utf8(bytes);
  if (utf8.good >= 4 * utf8.bad) return std::string(utf8_name);
  if (declared && reads_cleanly(*declared, bytes)) return declared->name();
  if (looks_korean(bytes)) return "windows-949";
  if (utf8.good >= 2 * utf8.bad) return std::string(utf8_name);
  if (looks_western(bytes)) return utf8.good >= utf8.bad ? std::string(utf8_name) : "windows-1252";
  throw Error(file_name, "the text is not UTF-8, and its encoding cannot be told from its bytes",
              name_the_encoding);
}

}  // namespace

bool leaves_charset_open(std::string_view page) {
  return declared_label(page).empty() && std::ranges::all_of(page, is_ascii);
}

DetectedEncoding detect_encoding(std::string_view file_name, std::string_view bytes,
                                 std::string_view chosen) {
  if (std::optional<DetectedEncoding> marked = from_bom(bytes)) return *marked;
  return {chosen.empty() ? guess(file_name, bytes) : checked_choice(file_name, bytes, chosen)};
}

}  // namespace rl
