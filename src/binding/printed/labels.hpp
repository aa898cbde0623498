// A renderer's labels as sets of words. A label is short and fixed, so its words alone tell which figure it
// names, and one word more makes it another.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "binding/claim.hpp"

namespace rl::printed {

using Words = std::set<std::string, std::less<>>;

// As words.toml spells them, less its fillers and whatever stands in square brackets.
Words words_of(std::string_view text);

// A list of words.toml.
Words listed(std::string_view name);

struct Label {
  Words words;
  std::set<std::size_t> companies;

  void add(const Label& other);
};

// What stands around one block.
struct Setting {
  Label headers;  // of its cell, or its tile's label
  Label opening;  // its own first words
  Label card;     // the first words of the small box that it is in
  Words headings;
  std::size_t company = no_index;
  bool is_header = false;      // a cell that labels others
  bool is_about_peer = false;  // a cell in the row of a company that the data does not have
};

// A part of a block between two separators: "·", "|", " - " or a line's end.
TextSpan field_around(std::string_view text, TextSpan span);

class LabelReader {
 public:
  LabelReader(const Document& document, const Facts& facts, const Claims& claims);

  Label read(std::string_view text) const;
  Setting setting_of(BlockId id);

  // Whether it stands above the report's first section.
  bool is_in_banner(BlockId id) const { return id < banner_end_; }

  // The smallest box that holds the block and a few others; no_index if there is none.
  std::size_t card_of(BlockId id) const;

 private:
  bool labels_own_number(BlockId id) const;
  const Label& opening_of(BlockId id);
  const Label& whole(BlockId id);
  void read_headers(const Block& cell, Setting& setting);
  std::size_t company_around(BlockId id);

  const Document& document_;
  const Facts& facts_;
  const Claims& claims_;
  BlockId banner_end_;
  std::map<BlockId, Label> openings_;
  std::map<BlockId, Label> wholes_;
};

}  // namespace rl::printed
