// What the rest of a report says of a number and a fact: its neighbours, the fact's other mentions, and the
// number's repeats.
#pragma once

#include <map>

#include "binding/chapters.hpp"

namespace rl {

// Counts of the other numbers in its line, its column or its stretch of a section.
struct Mates {
  std::uint8_t all = 0;
  std::uint8_t anchored = 0;
  std::uint8_t at_odds = 0;  // clearly named as a fact, and not equal to it
  // Of the anchored ones, by how their fact stands to this one.
  std::uint8_t same_fact = 0;
  std::uint8_t same_series = 0;
  std::uint8_t same_period = 0;
  std::uint8_t same_company = 0;
  std::uint8_t same_clashes = 0;  // they overcame every clash that this number has
  std::uint8_t same_setting = 0;  // and every cue of its setting
  float kinship = 0;              // the most that two keys have in common
};

// The most that the number has in common with any one number that states the fact.
struct Likeness {
  std::uint8_t mentions = 0;
  float label = 0;
  bool left = false;  // the nearest word
  bool right = false;
  bool form = false;
  bool decimals = false;
  bool clashes = false;
  bool in_sentence = false;
  bool in_table = false;
  float affinity = 0;  // the least of theirs
};

// The other numbers with its value.
struct Repeats {
  std::uint8_t count = 0;
  bool states_it = false;
  bool states_another = false;
  bool is_named_otherwise = false;  // as another metric, period, basis or company
  float affinity = 0;               // the greatest that one has for the fact
};

// The numbers with other values that also seem to be the fact, and are not equal to it.
struct Claimants {
  std::uint8_t count = 0;
  std::uint8_t stronger = 0;
  bool stronger_in_sentence = false;
};

struct Support {
  Mates line;
  Mates column;
  Mates section;
  Likeness likeness;
  Repeats repeats;
  Claimants claimants;
  float kinship_before = 0;  // with the fact of the number before
  float kinship_after = 0;
  float data_stated = 0;    // the share of the other facts that the report states
  float series_stated = 0;  // likewise, of the fact's series
  bool is_in_older_entry = false;
  bool is_history = false;  // in a log's older entry, and nothing shows that the fact held then
  bool is_of_other_company = false;
};

class Survey {
 public:
  // The numbers' anchors must not change afterwards.
  Survey(const BindingInput& input, std::span<const Number> numbers, std::vector<Chapter> chapters);

  // Further candidates: the facts of numbers with like labels, of its repeats, and of its row and column.
  std::vector<FactId> suggestions_for(std::size_t index) const;

  Support support_for(std::size_t index, const Candidate& candidate) const;

 private:
  using Group = std::vector<std::size_t>;  // of numbers, in reading order

  struct Entry {
    const Group* line = nullptr;
    const Group* column = nullptr;  // null outside a table
    const Group* section = nullptr;
    const Group* repeats = nullptr;
    const Candidate* anchor = nullptr;  // null for our own correction, which says nothing of the author
    bool is_at_odds = false;
    std::vector<Stem> label;  // sorted
  };

  void enter(std::size_t index);
  const Chapter& chapter_of(std::size_t index) const;
  bool is_history(std::size_t index, FactId fact) const;
  float label_likeness(const Entry& a, const Entry& b) const;
  float kinship(std::size_t index, FactId fact) const;
  Mates mates_in(const Group* group, std::size_t index, const Candidate& candidate) const;
  Likeness likeness_of(std::size_t index, const Candidate& candidate) const;
  Repeats repeats_of(std::size_t index, const Candidate& candidate) const;
  Claimants claimants_of(std::size_t index, const Candidate& candidate) const;
  void suggest_by_label(std::size_t index, std::vector<FactId>& facts) const;
  void suggest_by_crossing(std::size_t index, const Group& along, const Group& across,
                           std::vector<FactId>& facts) const;

  const BindingInput& input_;
  std::span<const Number> numbers_;
  std::vector<Chapter> chapters_;
  std::vector<std::size_t> stated_of_series_;
  std::vector<Entry> entries_;
  std::vector<Candidate> anchors_;  // by number; copies, since candidates are added later
  std::map<std::pair<std::size_t, std::size_t>, Group> lines_, columns_, sections_;
  std::map<std::pair<double, bool>, Group> by_value_;
  std::unordered_map<FactId, Group> mentions_, claimants_;
  std::vector<Group> anchored_by_stem_;
  std::vector<float> stem_weights_;
};

}  // namespace rl
