// The vocabulary as a table of phrases: the built-in one, with a report's own companies and keys on top.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "language/phrase_trie.hpp"
#include "quantity/period.hpp"
#include "quantity/quantity.hpp"

namespace rl {

// What a token does in a sentence. Those up to `dateline` are the lists of words.toml, in the order of
// role_names.
enum class Role : std::uint8_t {
  filler,
  subject,
  pronoun,
  verb,
  of,
  in,
  at,
  by,
  from,
  to,
  versus,
  against,
  conjunction,
  clause,
  up,
  down,
  change,
  forecast,
  condition,
  assumption,
  threshold,
  peer,
  share,
  other,
  about,
  at_least,
  at_most,
  negative,
  numbering,
  company_suffix,
  topic,
  into,
  since,
  byline,
  dateline,
  metric,
  qualifier,
  scenario,
  period,
  company,
  rival,
  unknown,
  name,
  number,
  tag,
  possessive,
  comma,
  stop,
  colon,
  slash,
  open,
  close,
  quote,
  equals,
  operation,
};

enum class Measure : std::uint8_t { total, per_share, percent, multiple, ratio, count, number, any };

struct Qualifier {
  std::string key;
  std::string family;  // "segment" qualifiers add up; in any other family one replaces another
  bool usual = false;

  bool is_segment() const { return family == "segment"; }
};

struct Metric {
  struct Reading {
    const Qualifier* written = nullptr;
    std::vector<const Qualifier*> meant;
  };

  std::string key;
  std::string name;
  Measure measure = Measure::any;
  bool market = false;
  bool balance = false;
  bool outflow = false;
  bool outlook = false;
  const Metric* margin = nullptr;  // its share of revenue
  const Metric* range = nullptr;   // of which it is one end
  const Metric* low_end = nullptr;
  const Metric* high_end = nullptr;
  std::vector<Reading> readings;

  bool fits(const Quantity& quantity) const;
  bool is_amount() const {
    return measure != Measure::percent && measure != Measure::multiple && measure != Measure::ratio;
  }
};

struct Sense {
  const Metric* metric = nullptr;
  bool loose = false;
  bool loss = false;
};

// One phrase. Besides its role it may name metrics: "consensus" qualifies one, and alone means a target.
struct Term {
  Role role = Role::metric;
  bool needs_capitals = false;
  bool numbering = false;
  bool is_plain_direction = false;  // "rose", but not "improved", which costs do by falling
  bool is_quotient = false;         // may be written with spaces round its slash
  PeriodKind period = PeriodKind::none;
  const Qualifier* qualifier = nullptr;
  std::size_t company = 0;
  std::string_view scenario;
  std::vector<const Qualifier*> implied;  // by a name that the data gives one fact
  std::vector<Sense> senses;
};

struct TermMatch {
  const Term* term = nullptr;
  std::size_t end = 0;
};

struct KoreanEndings {
  std::vector<std::string_view> verb, condition, clause, adjective, company;
};

class Lexicon {
 public:
  // Starts with all of the built-in vocabulary, which it shares rather than copies.
  Lexicon();
  Lexicon(const Lexicon&) = delete;
  Lexicon& operator=(const Lexicon&) = delete;

  // The longest phrase that starts at `at`. A Korean one may end inside a word.
  TermMatch match(std::string_view text, std::size_t at, bool any_case) const;
  const Term* particle(std::string_view syllables) const;
  const KoreanEndings& endings() const;

  const Metric* metric(std::string_view key) const;
  const Qualifier* qualifier(std::string_view key) const;

  // The phrase's term, new or as it stands, to be changed for this lexicon alone.
  Term& define(std::string_view phrase);
  bool knows(std::string_view phrase) const;
  // For a ticker that is also a word or a letter: it names the company only when written exactly so.
  void define_ticker(std::string_view ticker, std::size_t company);
  Metric& add_metric(Metric metric);
  Metric* own_metric(std::string_view key);
  const Qualifier& add_qualifier(Qualifier qualifier);

 private:
  struct Empty {};
  explicit Lexicon(Empty /*tag*/) {}
  friend struct BuiltInVocabulary;
  // A place in this lexicon's phrases and in its base's.
  struct Position {
    PhraseTrie::Node own = PhraseTrie::root;
    PhraseTrie::Node base = PhraseTrie::root;
  };

  void advance(Position& position, std::string_view bytes) const;
  const Term* term_at(Position position) const;
  const Term* find(std::string_view phrase) const;
  TermMatch match_ticker(std::string_view text, std::size_t at) const;

  const Lexicon* base_ = nullptr;
  PhraseTrie phrases_;  // by their letters and digits, so that spacing and punctuation do not matter
  PhraseTrie particles_;
  std::deque<Term> terms_;  // a trie's value counts from 1
  std::deque<std::pair<std::string, Term>> tickers_;
  KoreanEndings endings_;
  std::deque<Metric> metrics_;
  std::unordered_map<std::string_view, Metric*> metrics_by_key_;
  std::deque<Qualifier> qualifiers_;
};

// Reads the embedded TOML, once.
struct BuiltInVocabulary {
  static const Lexicon& lexicon();
};

}  // namespace rl
