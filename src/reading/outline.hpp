// What the headings above a block, and the line that introduces its list or table, say about its numbers.
#pragma once

#include <vector>

#include "reading/evidence.hpp"

namespace rl {

class Outline {
 public:
  Outline(const Lexer& lexer, const Document& document, std::size_t companies);

  // Blocks are visited in order, since a company that one names may hold for the next.
  void visit(BlockId id);

  Evidence context_of(BlockId block);

  // The metric that the introducing line or the heading names, for a table or list that names none itself.
  Evidence topic_of(BlockId block) const;

  // The metric that the title of a chart names, for one of its bars.
  Evidence caption_of(BlockId block) const;

 private:
  struct Heading {
    Evidence context;
    Evidence topic;
  };

  Heading read_heading(BlockId block, const Heading& outer, bool is_title) const;
  std::size_t section_over(BlockId block) const;
  BlockId card_title_of(BlockId block) const;
  void carry_company(BlockId block);

  const Lexer& lexer_;
  const Document& document_;
  bool compares_companies_;
  std::vector<Heading> sections_;
  std::vector<std::pair<int, Heading>> lead_ins_;  // each with the list depth of the line itself
  std::size_t carried_company_ = no_index;
  BlockId card_title_ = no_index;
  Evidence card_;  // what that title says
};

}  // namespace rl
