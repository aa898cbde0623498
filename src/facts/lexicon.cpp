#include "facts/lexicon.hpp"

#include <algorithm>

#include "quantity/cursor.hpp"

namespace rl {
namespace {

constexpr std::uint64_t hash_seed = 14695981039346656037ULL;
constexpr std::size_t longest_phrase = 44;  // in bytes that count

constexpr std::uint64_t mix(std::uint64_t hash, char c) {
  return (hash ^ static_cast<unsigned char>(to_lower(c))) * 1099511628211ULL;
}

bool is_syllable(std::string_view text, std::size_t at) {
  return at < text.size() && !is_ascii(text[at]) &&
         (is_hangul(character_at(text, at).code) || character_at(text, at).code == U'比');
}

// What may stand between two words of one phrase. An ampersand between spaces reads as "and".
bool take_joint(Cursor& cursor, std::uint64_t& hash, bool& in_brackets) {
  const char c = cursor.peek();
  if (c == ' ' && is_alnum(cursor.peek(1))) return ++cursor.at != 0;
  if (cursor.take_any({" & ", "_&_"})) {
    hash = mix(mix(mix(hash, 'a'), 'n'), 'd');
    return true;
  }
  if ((c == '(' && is_digit(cursor.peek(1))) ||
      (c == ' ' && cursor.peek(1) == '(' && is_digit(cursor.peek(2)))) {
    in_brackets = true;
    return cursor.take_any({"(", " ("});
  }
  return cursor.take_any({" / ", ". ", "' ", "’ ", " ", "-", "_", "/", ".", "&", "‑"});
}

bool may_be_spelled(const Term& term, std::string_view phrase, bool lowercase, bool spans_words) {
  if (term.needs_capitals && lowercase) return false;
  return !spans_words || term.is_quotient || !contains(phrase, " / ");
}

bool cuts_a_number(const Cursor& cursor) {
  if (!is_digit(cursor.text[cursor.at - 1])) return false;
  return cursor.peek() == '%' || ((cursor.peek() == '.' || cursor.peek() == ',') && is_digit(cursor.peek(1)));
}

// A phrase that spans Korean words may not end at the first syllable of the last: "주식 수" is not in "주식
// 수익".
bool cuts_a_word(const Cursor& cursor, std::size_t syllables_in_word, bool spans_words,
                 const Lexicon& lexicon) {
  if (!is_syllable(cursor.text, cursor.at) || syllables_in_word > 1 || !spans_words) return false;
  std::size_t end = cursor.at;
  while (is_syllable(cursor.text, end) && end < cursor.at + longest_phrase) end += 3;
  return lexicon.particle(cursor.text.substr(cursor.at, end - cursor.at)) == nullptr;
}

// `visit` is given the hash so far after each byte that counts.
template <class Visit>
std::uint64_t hash_phrase(std::string_view phrase, Visit visit) {
  std::uint64_t hash = hash_seed;
  for (std::size_t at = 0; at < phrase.size(); ++at) {
    if (is_alnum(phrase[at]) || !is_ascii(phrase[at])) visit(hash = mix(hash, phrase[at]));
    if (phrase[at] != '&' || at == 0 || phrase[at - 1] != ' ') continue;
    for (const char c : {'a', 'n', 'd'}) visit(hash = mix(hash, c));
  }
  return hash;
}

}  // namespace

std::uint64_t phrase_hash(std::string_view phrase) {
  return hash_phrase(phrase, [](std::uint64_t /*so_far*/) {});
}

bool Metric::fits(const Quantity& quantity) const {
  const bool plain = quantity.kind == Kind::plain;
  const bool bare = plain && !quantity.has_scale;
  switch (measure) {
    case Measure::total:
      return plain || quantity.kind == Kind::money;
    case Measure::per_share:
      return (plain || quantity.kind == Kind::money) && quantity.scale < 1e6;
    case Measure::percent:
      return bare || quantity.kind == Kind::percent;
    case Measure::multiple:
      return bare || quantity.kind == Kind::multiple;
    case Measure::ratio:
      return bare || quantity.kind == Kind::multiple || quantity.kind == Kind::percent;
    case Measure::count:
      return plain || quantity.kind == Kind::count;
    case Measure::number:
      return !quantity.has_scale &&
             (plain || quantity.kind == Kind::money || quantity.kind == Kind::multiple);
    case Measure::any:
      return true;
  }
  return false;
}

std::size_t PhraseTable::slot_of(std::uint64_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = (hash ^ (hash >> 32U)) & mask;
  while (slots_[slot].term != nullptr && slots_[slot].hash != hash) slot = (slot + 1) & mask;
  return slot;
}

Term* PhraseTable::find(std::uint64_t hash) const { return slots_[slot_of(hash)].term; }

Term& PhraseTable::insert(std::uint64_t hash, Term term) {
  if (2 * terms_.size() >= slots_.size()) {
    std::vector<Slot> old(4 * slots_.size());
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.term != nullptr) slots_[slot_of(slot.hash)] = slot;
    }
  }
  slots_[slot_of(hash)] = {hash, &terms_.emplace_back(std::move(term))};
  return terms_.back();
}

Lexicon::Lexicon() : base_(&BuiltInVocabulary::lexicon()), beginnings_(base_->beginnings_) {}

const Term* Lexicon::find(std::uint64_t hash) const {
  if (!beginnings_[hash % beginnings_.size()]) return nullptr;
  const Term* own = phrases_.find(hash);
  return own != nullptr || base_ == nullptr ? own : base_->phrases_.find(hash);
}

TermMatch Lexicon::match(std::string_view text, std::size_t at, bool any_case) const {
  TermMatch longest;
  Cursor cursor{text, at};
  std::uint64_t hash = hash_seed;
  std::size_t syllables = 0;
  bool spans_words = false;
  bool in_brackets = false;
  bool has_lowercase = false;
  while (cursor.at < at + longest_phrase) {
    std::uint64_t singular = 0;
    const std::size_t start = cursor.at;
    if (is_syllable(text, cursor.at)) {
      for (int byte = 0; byte < 3; ++byte) hash = mix(hash, text[cursor.at++]);
      ++syllables;
    }
    for (const bool is_word = cursor.at == start; is_word && is_alnum(cursor.peek()); ++cursor.at) {
      const bool plural =
          cursor.at > start + 1 && to_lower(cursor.peek()) == 's' && !is_alnum(cursor.peek(1));
      if (plural) singular = hash;
      has_lowercase = has_lowercase || (is_lower(cursor.peek()) && !plural);
      hash = mix(hash, cursor.peek());
    }
    if (cursor.at == start) break;
    const Term* term = find(hash);
    if (term == nullptr && singular != 0) term = find(singular);
    if (term != nullptr &&
        may_be_spelled(*term, text.substr(at, cursor.at - at), has_lowercase && !any_case, spans_words) &&
        (!in_brackets || cursor.peek() == ')') && !cuts_a_number(cursor) &&
        !cuts_a_word(cursor, syllables, spans_words, *this)) {
      longest = {term, cursor.at + (in_brackets ? 1 : 0)};
    }
    if (!beginnings_[hash % beginnings_.size()]) break;
    if (take_joint(cursor, hash, in_brackets)) {
      syllables = 0;
      spans_words = true;
    }
  }
  return longest;
}

const Term* Lexicon::particle(std::string_view syllables) const {
  return (base_ == nullptr ? particles_ : base_->particles_).find(phrase_hash(syllables));
}

const KoreanEndings& Lexicon::endings() const { return base_ == nullptr ? endings_ : base_->endings_; }

const Metric* Lexicon::metric(std::string_view key) const {
  if (const Metric* built_in = base_ == nullptr ? nullptr : base_->metric(key)) return built_in;
  const auto found = std::ranges::find(metrics_, key, &Metric::key);
  return found == metrics_.end() ? nullptr : &*found;
}

const Qualifier* Lexicon::qualifier(std::string_view key) const {
  if (base_ != nullptr) return base_->qualifier(key);
  const auto found = std::ranges::find(qualifiers_, key, &Qualifier::key);
  return found == qualifiers_.end() ? nullptr : &*found;
}

Term& Lexicon::define(std::string_view phrase) {
  const std::uint64_t hash =
      hash_phrase(phrase, [&](std::uint64_t so_far) { beginnings_[so_far % beginnings_.size()] = true; });
  Term* term = phrases_.find(hash);
  if (term == nullptr) {
    const Term* inherited = find(hash);
    term = &phrases_.insert(hash, inherited == nullptr ? Term{} : *inherited);
  }
  term->is_quotient = term->is_quotient || contains(phrase, "/");
  return *term;
}

bool Lexicon::knows(std::string_view phrase) const { return find(phrase_hash(phrase)) != nullptr; }

Metric* Lexicon::own_metric(std::string_view key) {
  const auto found = key.empty() ? metrics_.end() : std::ranges::find(metrics_, key, &Metric::key);
  return found == metrics_.end() ? nullptr : &*found;
}

Metric& Lexicon::add_metric(Metric metric) { return metrics_.emplace_back(std::move(metric)); }

const Qualifier& Lexicon::add_qualifier(Qualifier qualifier) {
  return qualifiers_.emplace_back(std::move(qualifier));
}

}  // namespace rl
