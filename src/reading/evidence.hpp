// What some words say about a number. Every reader of context produces this, and it is combined here.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "document/document.hpp"
#include "language/tokens.hpp"
#include "reading/cues.hpp"
#include "reading/description.hpp"

namespace rl {

// Which parts of some evidence come from far off (another clause, a heading, a header that is not
// understood), and so may not apply to the number at all.
struct Distant {
  bool period = false;
  bool stance = false;
  bool scenario = false;
  bool entity = false;
};

using Qualifiers = std::vector<const Qualifier*>;

struct Evidence {
  std::vector<Sense> senses;  // the metrics that its label may mean
  std::optional<Place> label;
  Qualifiers qualifiers;
  Qualifiers hints;     // from elsewhere in its sentence; they may supply what it leaves unsaid
  Qualifiers headings;  // as hints, but a fact without them is in doubt
  std::size_t company = no_index;
  bool is_subject = false;         // "the company"
  std::string_view other_subject;  // a company or other subject that the data is not about
  std::string_view scenario;
  Period period;
  bool loss = false;
  bool is_modified = false;  // an unknown word in its label may make it a part of the metric
  Stance stance = Stance::level;
  Distant distant;
  Cues cues;

  void note(Cue cue) { cues.add(cue); }
  // Whether the words say that it is the figure as it stands today, whatever the sentence is about.
  bool is_present() const {
    return !distant.period && (period.kind == PeriodKind::current || period.kind == PeriodKind::trailing);
  }
  bool has_entity() const { return company != no_index || !other_subject.empty(); }
  bool has_period() const { return period.kind != PeriodKind::none; }
  const Qualifier* of_family(std::string_view family) const;
  void drop_family(std::string_view family);

  // Each replaces what it contradicts.
  void qualify(const Qualifier* qualifier);
  void date(const Period& other);

  // Takes in a token that describes a number: a qualifier, period, company, scenario or cue. False for any
  // other.
  bool absorb(const Token& token);

  // Takes from evidence that stands further from the number whatever this leaves open, and its cues.
  void complete_from(const Evidence& further);
};

// A label, header or heading, read whole.
struct Phrase {
  Evidence evidence;
  std::vector<Sense> fallback;  // what a word such as "consensus" or "growth" means with no metric beside it
  std::vector<Evidence> alternatives;  // the sides of "ROE / ROA"
  std::size_t known = 0;               // words
  std::size_t unknown = 0;
  std::string_view text;

  bool names_metric() const { return !evidence.senses.empty(); }
  // Its evidence, with a cue for the words that are not understood.
  Evidence as_label() const;
  // One label, or one for each side if the value has sides too. Otherwise a slash makes a ratio of them.
  std::vector<Evidence> labels_for(std::string_view value) const;
};

Phrase read_phrase(const Sentence& sentence, std::span<const Token> tokens);
inline Phrase read_phrase(const Sentence& sentence) { return read_phrase(sentence, sentence.tokens); }

bool is_dated(const Period& period);
inline bool dates_itself(const Evidence& evidence) {
  return is_dated(evidence.period) && !evidence.distant.period;
}
inline bool has_month(const Period& period) {
  return period.kind == PeriodKind::day || period.kind == PeriodKind::month;
}

}  // namespace rl
