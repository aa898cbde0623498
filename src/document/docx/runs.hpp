// The visible text of paragraphs: the document as it stands with tracked changes accepted.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "document/block_text.hpp"
#include "document/docx/own_flags.hpp"
#include "document/docx/styles.hpp"

namespace rl::docx {

// What paragraphs hold besides their text.
struct Attachments {
  bool image = false;
  bool bullet = false;  // one that was typed, and is left out of the text
  std::vector<Node> text_boxes;
  std::vector<Node> fallback_boxes;  // their copies for old readers
  std::vector<std::string_view> comment_ids;
};

// One for each part, since a field may run over many paragraphs.
class RunReader {
 public:
  RunReader(const Xml& xml, const Styles& styles, const OwnFlags& own)
      : xml_(xml), styles_(styles), own_(own) {}

  // A paragraph that joins no other is alone in `paragraphs`. Without `patchable`, the text gets no map.
  Attachments read(std::span<const Node> paragraphs, Block& block, bool patchable);

 private:
  struct Field {
    std::string code;
    bool in_result = false;
  };

  void read_content(Node parent, bool patchable);
  void read_run(Node run, bool patchable);
  void read_field_mark(Node mark);
  void read_text(Node element, const RunFormat& format, bool patchable);
  void read_drawing(Node drawing, std::vector<Node>& text_boxes);
  void set_marks(const RunFormat& format);
  bool in_hidden_field() const;

  const Xml& xml_;
  const Styles& styles_;
  const OwnFlags& own_;
  std::vector<Field> fields_;

  // Of the block being read.
  const Block* block_ = nullptr;
  BlockText* text_ = nullptr;
  Attachments attachments_;
  RunFormat paragraph_format_;
  std::array<bool, 5> marks_{};
};

// Whether accepting tracked changes removes the paragraph's mark, joining it to the next.
bool joins_next(const Xml& xml, Node paragraph);

// Word refills such a content control from its stored data when the file opens, undoing any fix.
bool is_bound_control(const Xml& xml, Node node);

}  // namespace rl::docx
