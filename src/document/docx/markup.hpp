// WordprocessingML as text: finding the tags around an offset, and spelling new content.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/source.hpp"

namespace rl::docx {

struct Tag {
  enum class Kind : std::uint8_t { none, start, end, empty };  // a comment counts as empty

  Kind kind = Kind::none;
  std::string_view prefix;  // with its colon
  std::string_view name;
  SourceSpan span;
};

// The first tag at or after `offset`, and the last that starts before it.
Tag tag_at(std::string_view xml, std::size_t offset);
Tag tag_before(std::string_view xml, std::size_t offset);

// The start tag of the element that holds `offset`; none if it is more than a thousand tags back.
Tag enclosing_tag(std::string_view xml, std::size_t offset);

// The child element `name` if it comes first in `parent`, as properties do; else an empty span after the tag.
SourceSpan leading_child(std::string_view xml, const Tag& parent, std::string_view name);

// Drops the characters that XML cannot hold.
std::string escape_xml(std::string_view text);

// Spells elements with the prefix that a part gives to Word's namespace.
class Markup {
 public:
  explicit Markup(std::string_view prefix) : prefix_(prefix) {}

  // `pattern` is our own markup, written with "w:".
  std::string operator()(std::string_view pattern) const;

  // `properties` and `content` are markup; `text` is escaped already.
  std::string run(std::string_view properties, std::string_view text, std::string_view element = "t") const;
  std::string element(std::string_view name, std::string_view content) const;

  // A tracked change of ours; `name` is "ins" or "del".
  std::string revision(std::string_view name, std::size_t id, std::string_view content) const;

 private:
  std::string_view prefix_;
};

// The author of our revisions and comments, and the start of our bookmarks' names. Word hides a bookmark
// that opens with an underscore, and keeps it when it saves.
constexpr std::string_view author = "reportlint";
constexpr std::string_view bookmark_stem = "_reportlint";

// The colours of a shaded flag.
constexpr std::string_view flag_fill = "FEF3C7";
constexpr std::string_view flag_ink = "78350F";

// An annotation id, far above those that Word counts out, that follows from the edit alone.
std::size_t annotation_id(const Source& source, std::size_t offset, std::string_view purpose);

}  // namespace rl::docx
