// What a rule may ask to change, in plain text. Each format's writer turns it into markup.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "document/document.hpp"

namespace rl {

// Empty text deletes.
struct ReplaceText {
  Place place;
  std::string text;
};

// Goes straight after the place's last character, in its formatting. The text brings its own leading space.
struct InsertText {
  Place after;
  std::string text;
  bool is_small = false;  // a mark in a rendered page, whose layout it must not change
};

// A new paragraph at the first point after the block where the format allows one.
struct AddParagraph {
  BlockId after = 0;
  std::string text;
};

// Closes the report. With no title it is a paragraph alone.
struct AppendSection {
  std::string title;
  std::string text;
};

using Change = std::variant<ReplaceText, InsertText, AddParagraph, AppendSection>;

enum class FlagStyle : std::uint8_t {
  note,    // "⚠️ Quality flag: item — description", a block of its own after the one concerned
  beside,  // "[Quality flag: item]", at the end of the block's own text
};

struct Flag {
  std::string item;
  std::string description;
  FlagStyle style = FlagStyle::note;
  BlockId block = no_index;  // no_index: at the end of the report
  Language language = Language::english;
  bool is_pinned = false;  // in a rendered page, a small sign also stands by the block itself
};

struct WriteOptions {
  bool track_changes = false;        // DOCX: changes are revisions and flags are comments
  std::optional<Language> language;  // of flags and messages; nothing: the report's, and English
};

}  // namespace rl
