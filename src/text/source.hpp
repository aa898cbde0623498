// A report's bytes as stored, and the UTF-8 text that readers and writers work on.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace rl {

// One XML part of an archive, and where it lies in Source::text.
struct SourcePart {
  std::string name;
  SourceSpan span;
};

struct Source {
  std::string name;               // as messages show it
  std::string bytes;              // as stored
  std::string text;               // UTF-8 with no BOM; for an archive, its parts end to end
  std::string encoding;           // ICU's name for it
  std::size_t bom_size = 0;       // in `bytes`
  std::string newline = "\n";     // the file's own line end
  std::vector<SourcePart> parts;  // empty unless the file is an archive
};

// Replaces a range of Source::text with UTF-8 markup.
struct Edit {
  SourceSpan span;
  std::string text;
};

// Tries the BOM, `encoding`, valid UTF-8, a declared charset, then the legacy code pages. Throws Error.
Source decode_source(std::string name, std::string bytes, std::string_view encoding = {});

// The stored bytes with `edits` (sorted, not overlapping) spliced in, in the file's own encoding.
std::string splice(const Source& source, std::span<const Edit> edits);

bool can_encode(const Source& source, char32_t character);

struct Position {
  std::size_t stored_offset = 0;  // in the file as stored, or in `part`
  std::size_t line = 1;
  std::size_t column = 1;  // in characters
  std::string part;
};

// The position of each offset of Source::text, in the order given. One pass, however many offsets.
std::vector<Position> locate(const Source& source, std::span<const std::size_t> offsets);

}  // namespace rl
