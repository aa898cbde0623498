#include "text/source.hpp"

#include <algorithm>
#include <numeric>

#include "text/encoding.hpp"
#include "text/error.hpp"

namespace rl {
namespace {

bool is_unicode(const Source& source) {
  return source.encoding.empty() || source.encoding.starts_with("UTF-");
}

// The commoner line end, so that one pasted line does not decide.
std::string usual_newline(std::string_view text) {
  if (!contains(text, "\r")) return "\n";
  std::size_t pairs = 0;
  for (std::size_t at = text.find("\r\n"); at != std::string_view::npos; at = text.find("\r\n", at + 2))
    ++pairs;
  const auto feeds = static_cast<std::size_t>(std::ranges::count(text, '\n'));
  if (feeds == 0) return "\r";
  return pairs * 2 >= feeds ? "\r\n" : "\n";
}

// Turns rising offsets of Source::text into offsets of Source::bytes.
class StoredOffsets {
 public:
  explicit StoredOffsets(const Source& source) : source_(source), stored_(source.bom_size) {
    // A stray byte grows when it is decoded, so UTF-8 of the same size is the same bytes.
    const bool verbatim = (source.encoding.empty() || source.encoding == utf8_name) &&
                          source.text.size() + source.bom_size == source.bytes.size();
    if (!verbatim && source.parts.empty()) codec_ = Codec::open(source.encoding);
  }

  std::size_t operator()(std::size_t offset) {
    if (!codec_) return offset + source_.bom_size;
    while (text_ < std::min(offset, source_.text.size())) {
      stored_ += codec_->read(source_.bytes, stored_).size;
      text_ += character_at(source_.text, text_).size;
    }
    return stored_;
  }

  std::optional<std::string> encode(const std::string& text) const {
    return codec_ ? codec_->encode(text) : text;
  }

 private:
  const Source& source_;
  std::optional<Codec> codec_;
  std::size_t text_ = 0;
  std::size_t stored_;
};

void advance(Position& position, std::string_view text, SourceSpan over) {
  for (std::size_t i = over.start; i < over.end; ++i) {
    if (text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n")) {
      ++position.line;
      position.column = 1;
    } else if (!is_continuation_byte(text[i])) {
      ++position.column;
    }
  }
}

}  // namespace

Source decode_source(std::string name, std::string bytes, std::string_view encoding) {
  DetectedEncoding detected = detect_encoding(name, bytes, encoding);
  const std::string_view body = std::string_view(bytes).substr(detected.bom_size);
  std::string text = detected.name == utf8_name && is_valid_utf8(body)
                         ? std::string(body)
                         : Codec::open(detected.name)->decode(body);
  std::string newline = usual_newline(text);
  return {.name = std::move(name),
          .bytes = std::move(bytes),
          .text = std::move(text),
          .encoding = std::move(detected.name),
          .bom_size = detected.bom_size,
          .newline = std::move(newline)};
}

std::string splice(const Source& source, std::span<const Edit> edits) {
  StoredOffsets stored(source);
  std::string bytes;
  bytes.reserve(source.bytes.size());
  std::size_t copied = 0;
  for (const Edit& edit : edits) {
    const std::optional<std::string> encoded = stored.encode(edit.text);
    if (!encoded) {
      throw Error(source.name, "a fix needs a character that " + source.encoding + " lacks",
                  "save the file as UTF-8");
    }
    bytes.append(source.bytes, copied, stored(edit.span.start) - copied).append(*encoded);
    copied = stored(edit.span.end);
  }
  bytes.append(source.bytes, copied);
  return bytes;
}

bool can_encode(const Source& source, char32_t character) {
  if (character < 0x80 || is_unicode(source)) return true;
  std::string text;
  append_character(text, character);
  const std::optional<Codec> codec = Codec::open(source.encoding);
  return codec && codec->encode(text);
}

std::vector<Position> locate(const Source& source, std::span<const std::size_t> offsets) {
  std::vector<std::size_t> order(offsets.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) { return offsets[index]; });

  std::vector<Position> positions(offsets.size());
  StoredOffsets stored(source);
  Position position;
  std::size_t reached = 0;
  std::size_t part_start = 0;
  auto next_part = source.parts.begin();
  for (const std::size_t index : order) {
    const std::size_t offset = std::min(offsets[index], source.text.size());
    for (; next_part != source.parts.end() && next_part->span.start <= offset; ++next_part) {
      position = {.part = next_part->name};
      reached = part_start = next_part->span.start;
    }
    advance(position, source.text, {reached, offset});
    reached = offset;
    position.stored_offset = stored(offset) - part_start;
    positions[index] = position;
  }
  return positions;
}

}  // namespace rl
