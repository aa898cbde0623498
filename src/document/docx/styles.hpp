// What Word's styles and direct formatting say about a paragraph or a run.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "document/document.hpp"
#include "document/docx/package.hpp"
#include "document/docx/xml.hpp"

namespace rl::docx {

struct RunFormat {
  bool bold = false;
  bool italic = false;
  bool struck = false;
  bool superscript = false;
  bool hidden = false;
  bool code = false;
  bool symbol_font = false;
};

struct ParagraphFormat {
  BlockKind kind = BlockKind::paragraph;
  int level = 0;
  bool title = false;
  bool numbered = false;
  std::size_t count = 0;  // lists with the same one are numbered through
  std::size_t start = 1;
  bool quoted = false;
  bool contents = false;  // a line of a table of contents
  RunFormat run;
};

class Styles {
 public:
  explicit Styles(const Package& package);

  // `properties` is a w:pPr or a w:rPr of `xml`, and may be null.
  ParagraphFormat paragraph_format(const Xml& xml, Node properties) const;
  RunFormat run_format(const Xml& xml, Node properties, RunFormat inherited) const;

 private:
  // The style and those it is based on, the furthest first.
  std::vector<Node> chain(std::string_view id) const;
  void read_numbering(const Package& package);

  Xml xml_;
  std::map<std::string_view, Node> by_id_;
  struct Numbering {
    std::size_t count = 0;
    std::size_t start = 1;
  };
  std::map<std::pair<std::size_t, std::size_t>, Numbering> numbered_;  // by list and level
};

// Whether a toggle such as <w:b/> is present and not switched off.
bool is_on(Node toggle);

}  // namespace rl::docx
