// Character encodings: converting one character at a time, and telling which one a file is in.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "text/strings.hpp"

struct UConverter;

namespace rl {

constexpr std::string_view utf8_name = "UTF-8";
constexpr std::string_view ascii_name = "US-ASCII";

// A converter for one encoding without shift states, so that stored bytes can be cut between any characters.
class Codec {
 public:
  // Takes the labels that people and web pages use ("cp949", "latin1"). Nothing for any other encoding.
  static std::optional<Codec> open(std::string_view label);

  const std::string& name() const { return name_; }

  // Bytes that spell nothing are U+FFFD. In UTF-8 such a byte is read as Windows-1252, its usual origin.
  Character read(std::string_view bytes, std::size_t offset) const;
  std::string decode(std::string_view bytes) const;

  // Nothing if the encoding lacks one of the characters.
  std::optional<std::string> encode(std::string_view text) const;

 private:
  using Handle = std::unique_ptr<UConverter, void (*)(UConverter*)>;
  Codec(std::string name, Handle converter) : name_(std::move(name)), converter_(std::move(converter)) {}

  std::string name_;
  Handle converter_;
};

bool is_valid_utf8(std::string_view bytes);

// Whether a page is all ASCII and declares no charset, so that a browser must guess at any other byte.
bool leaves_charset_open(std::string_view page);

struct DetectedEncoding {
  std::string name;
  std::size_t bom_size = 0;
};

// `chosen` is the user's choice, if any. Throws Error for a binary file, or where the bytes leave it in
// doubt.
DetectedEncoding detect_encoding(std::string_view file_name, std::string_view bytes, std::string_view chosen);

}  // namespace rl
