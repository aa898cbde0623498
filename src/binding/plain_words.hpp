// What a stretch of text says of one fact, read by the closed lists of plain_words.toml and nothing looser.
#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "binding/claim.hpp"
#include "language/tokens.hpp"

namespace rl {

enum class WordList : std::uint8_t {
  links,
  labels,
  present,
  past,
  topics,
  remarks,
  attributes,
  identities,
  sources,
  judgements,
  pointers,
  documents,
  disclaimers,
  tables,
  parts,
  shifts,
};

// Whether every word of the phrase is in one of the lists.
bool is_listed(std::string_view phrase, std::initializer_list<WordList> lists);

// The fact, as words would have to name it.
struct NamedFact {
  const Description& description;
  const Metric& metric;
  std::size_t company = 0;
  Period end;     // of the fact's period, if the data gives it
  Period today;   // the data's date, if it has one
  Period latest;  // the last period that the data reports
};

struct Said {
  std::string_view stray;        // the first word that is in none of the lists allowed
  std::string_view shift;        // the first that points to another company, period, basis or scenario
  std::string_view supposition;  // the first that makes it a scenario, a quotation or another security
  std::string_view outlook;      // the first that names a target, or the like
  bool names_metric = false;
  bool names_any_metric = false;
  bool names_company = false;
  bool names_present = false;  // "current", "TTM", the data's date
  bool names_year = false;     // of a dated fact
  bool names_part = false;     // its quarter or half
  bool is_past = false;        // in tense
  std::vector<std::string_view> qualifiers;

  // Adds what other words say of the same number.
  void add(const Said& more);
};

// How words bear on a number. A `name` says which figure it is, so any other metric, basis or period in it is
// a shift. A `setting` stands around the number, and may speak of other figures of the same report.
enum class Bearing : std::uint8_t { name, setting };

class PlainReader {
 public:
  // `tags` are the report's source tags, in order.
  PlainReader(const Lexer& lexer, const Document& document, std::span<const Place> tags, NamedFact fact)
      : lexer_(lexer), document_(document), tags_(tags), fact_(fact) {}

  Sentence words_at(Place place) const;
  Said read(const Sentence& sentence, std::span<const Token> tokens, Bearing bearing,
            std::initializer_list<WordList> lists) const;
  Said read(Place place, Bearing bearing, std::initializer_list<WordList> lists) const;

  bool names_period(const Said& said) const;
  bool names_basis(const Said& said) const;
  bool is_fact_dated() const;
  bool is_outlook() const;
  bool depends_on_price() const;  // a multiple or a yield

 private:
  void read_token(Said& said, const Sentence& sentence, const Token& token, Bearing bearing,
                  bool is_allowed) const;
  void read_metric(Said& said, const Token& token, Bearing bearing, bool is_allowed) const;
  void read_qualifier(Said& said, const Qualifier& qualifier, std::string_view text) const;
  bool read_period(Said& said, const Period& period, Bearing bearing) const;
  bool is_harmless_tag(const Sentence& sentence, const Token& token) const;

  const Lexer& lexer_;
  const Document& document_;
  std::span<const Place> tags_;
  NamedFact fact_;
};

}  // namespace rl
