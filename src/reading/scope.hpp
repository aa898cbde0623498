// What the earlier words of a sentence, and the earlier sentences of a block, hold over a number.
#pragma once

#include "reading/clause.hpp"

namespace rl {

class SentenceScope {
 public:
  // Forgets what holds for one sentence only.
  void start_sentence(Words words);

  // Takes in the words between two numbers.
  void pass(Words words);

  // Keeps the period that a number was given for the numbers after it.
  void remember(const Evidence& evidence);

  void apply_to(Evidence& evidence, bool is_beside_label) const;

  // Whether every word of the sentence so far was understood.
  bool is_understood() const { return !has_unknown_; }

 private:
  struct Entity {
    std::size_t company = no_index;
    std::string_view other_subject;
    bool is_subject = false;
    bool carried = false;  // from an earlier sentence
  };

  void pass_entity(const Token& word, const Token* before, const Token* after);
  void pass_period(const Token& word, const Token* before, const Token* after);
  void pass_cue(const Token& word, const Token* before, const Token* after);
  void read_opening(Words words);
  void pass_qualifier(const Token& word, const Token* before, const Token* after);
  void pass_punctuation(const Token& word, std::size_t position);
  void close_clause();

  Entity entity_;
  std::optional<Entity> before_comparison_;
  Period period_;
  bool period_is_old_ = false;  // from an earlier sentence
  std::string_view scenario_;
  bool scenario_is_near_ = false;
  Stance stance_ = Stance::level;
  bool stance_is_near_ = false;  // no comma has come since its cue
  Qualifiers hints_;
  Qualifiers openers_;  // segments and bases that stand by themselves: "In Europe, ..."
  Cues setting_;
  bool supposes_ = false;  // the sentence has asked to assume something, and given no number

  bool has_unknown_ = false;
  bool in_quotes_ = false;
};

}  // namespace rl
