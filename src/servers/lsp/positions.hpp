// Between byte offsets and the protocol's positions, and between its URIs and paths.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "data/value.hpp"

namespace rl::servers {

// What the client counts a line's characters in.
enum class CodeUnit : std::uint8_t { utf8, utf16, utf32 };

// A character's units are all counted at its first byte, unless they are bytes.
std::size_t units_of(char byte, CodeUnit unit);

// The protocol's `line` and `character`, as counts whatever the client sent.
std::pair<std::size_t, std::size_t> line_and_units(const Value& position);

class Positions {
 public:
  // `text` is UTF-8, and must outlive this.
  Positions(std::string_view text, CodeUnit unit);

  Value range(std::size_t start, std::size_t end) const;

  // A position past the end of its line, or of the text, stands for that end.
  std::size_t offset(const Value& position) const;

 private:
  // Lines can be megabytes long, or millions in number, so counts are kept at intervals of bytes.
  struct Milestone {
    std::size_t offset = 0;
    std::size_t line = 0;
    std::size_t units = 0;
  };

  void advance(Milestone& here) const;  // by one byte
  Value position(std::size_t offset) const;

  std::string_view text_;
  CodeUnit unit_;
  std::vector<Milestone> milestones_;
};

// Empty unless it is a file's URI.
std::string path_of_uri(std::string_view uri);

}  // namespace rl::servers
