#include "language/lexicon.hpp"

#include <algorithm>

#include "quantity/cursor.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_phrase = 44;  // in bytes that count

bool is_syllable(std::string_view text, std::size_t at) {
  return at < text.size() && !is_ascii(text[at]) &&
         (is_hangul(character_at(text, at).code) || character_at(text, at).code == U'比');
}

// What may stand between two words of one phrase.
bool take_joint(Cursor& cursor, bool& in_brackets) {
  const char c = cursor.peek();
  if (c == ' ' && is_alnum(cursor.peek(1))) return ++cursor.at != 0;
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

// An ampersand between spaces reads as "and".
std::string letters_of(std::string_view phrase) {
  constexpr std::string_view conjunction = "and";
  std::string letters(2 * phrase.size(), ' ');
  auto end = letters.begin();
  char previous = 0;
  for (const char c : phrase) {
    if (!is_ascii(c) || is_alnum(c)) *end++ = to_lower(c);
    if (c == '&' && previous == ' ') end = std::ranges::copy(conjunction, end).out;
    previous = c;
  }
  letters.erase(end, letters.end());
  return letters;
}

// "GM 43%" and "PEG: 1.4" are the metrics, whatever the companies are called.
bool labels_a_number(std::string_view rest) {
  const std::size_t next = rest.find_first_not_of(": ");
  return next != std::string_view::npos && is_digit(rest[next]);
}

std::string_view first_word(std::string_view text) {
  return {text.begin(), std::ranges::find_if_not(text, is_alnum)};
}

std::string_view last_word(std::string_view text) {
  return {std::find_if_not(text.rbegin(), text.rend(), is_alnum).base(), text.end()};
}

// A lone capital is a ticker where it heads a label or follows a word in lower case. It is not one in "A
// rise", "Grade A" or "24x [Portal] C".
bool is_letter_a_name(std::string_view before, std::string_view rest) {
  if (before.ends_with('(') || before.ends_with('\n')) return rest.empty() || rest.front() == ')';
  if (before.empty()) return !rest.starts_with(' ') || rest.size() < 2 || !is_lower(rest[1]);
  if (!before.ends_with(' ')) return false;
  before.remove_suffix(1);
  const std::string_view word = before.substr(before.rfind(' ') + 1);
  return !word.empty() && std::ranges::all_of(word, is_lower) && word != "grade" && word != "class";
}

std::string_view without_plural(std::string_view word) {
  return word.substr(0, word.size() - (word.size() > 2 && to_lower(word.back()) == 's' ? 1 : 0));
}

}  // namespace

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

Lexicon::Lexicon() : base_(&BuiltInVocabulary::lexicon()) {}

void Lexicon::advance(Position& position, std::string_view bytes) const {
  const auto walk = [&](const PhraseTrie& trie, PhraseTrie::Node node) {
    for (std::size_t at = 0; at < bytes.size() && node != PhraseTrie::nowhere; ++at)
      node = trie.next(node, to_lower(bytes[at]));
    return node;
  };
  position.own = walk(phrases_, position.own);
  position.base = base_ == nullptr ? PhraseTrie::nowhere : walk(base_->phrases_, position.base);
}

const Term* Lexicon::term_at(Position position) const {
  if (const std::uint32_t own = phrases_.value(position.own)) return &terms_[own - 1];
  const std::uint32_t inherited = base_ == nullptr ? 0 : base_->phrases_.value(position.base);
  return inherited == 0 ? nullptr : &base_->terms_[inherited - 1];
}

const Term* Lexicon::find(std::string_view phrase) const {
  Position position;
  advance(position, letters_of(phrase));
  return term_at(position);
}

TermMatch Lexicon::match(std::string_view text, std::size_t at, bool any_case) const {
  TermMatch longest;
  Cursor cursor{text, at};
  Position position;
  std::size_t syllables = 0;
  bool spans_words = false;
  bool in_brackets = false;
  bool has_lowercase = false;
  while (cursor.at < at + longest_phrase) {
    const std::size_t start = cursor.at;
    if (is_syllable(text, start)) {
      cursor.at += 3;
      ++syllables;
    } else {
      while (is_alnum(cursor.peek())) ++cursor.at;
    }
    if (cursor.at == start) break;
    const std::string_view word = text.substr(start, cursor.at - start);
    const std::string_view singular = without_plural(word);
    has_lowercase = has_lowercase || std::ranges::any_of(singular, is_lower);
    advance(position, singular);
    const Term* term = term_at(position);
    if (singular.size() < word.size()) {
      advance(position, "s");
      if (const Term* as_written = term_at(position)) term = as_written;
    }
    if (term != nullptr &&
        may_be_spelled(*term, text.substr(at, cursor.at - at), has_lowercase && !any_case, spans_words) &&
        (!in_brackets || cursor.peek() == ')') && !cuts_a_number(cursor) &&
        !cuts_a_word(cursor, syllables, spans_words, *this)) {
      longest = {term, cursor.at + (in_brackets ? 1 : 0)};
    }
    if (position.own == PhraseTrie::nowhere && position.base == PhraseTrie::nowhere) break;
    const bool has_ampersand = cursor.take_any({" & ", "_&_"});
    if (has_ampersand) advance(position, "and");
    if (has_ampersand || take_joint(cursor, in_brackets)) {
      syllables = 0;
      spans_words = true;
    }
  }
  if (tickers_.empty()) return longest;
  const TermMatch ticker = match_ticker(text, at);
  return ticker.term != nullptr && ticker.end >= longest.end ? ticker : longest;
}

TermMatch Lexicon::match_ticker(std::string_view text, std::size_t at) const {
  const auto is_company = [&](std::string_view word) {
    const Term* known = word.empty() ? nullptr : find(word);
    return (known != nullptr && known->role == Role::company) ||
           std::ranges::any_of(tickers_, [&](const auto& each) { return each.first == word; });
  };
  for (const auto& [ticker, term] : tickers_) {
    if (!text.substr(at).starts_with(ticker)) continue;
    const std::string_view rest = text.substr(at + ticker.size());
    const std::string_view before = text.substr(0, at);
    if (!rest.empty() && is_alnum(rest.front())) continue;
    // "GM/F" lists companies, where "A/R" is one word.
    const bool is_listed = (rest.starts_with('/') && is_company(first_word(rest.substr(1)))) ||
                           (before.ends_with('/') && is_company(last_word(before.substr(0, at - 1))));
    const bool is_name = ticker.size() == 1 ? is_letter_a_name(before, rest) : !labels_a_number(rest);
    if (is_listed || (is_name && !rest.starts_with('/'))) return {&term, at + ticker.size()};
  }
  return {};
}

void Lexicon::define_ticker(std::string_view ticker, std::size_t company) {
  tickers_.emplace_back(ticker, Term{.role = Role::company, .company = company});
}

const Term* Lexicon::particle(std::string_view syllables) const {
  if (base_ != nullptr) return base_->particle(syllables);
  const std::uint32_t value = particles_.value(particles_.next(PhraseTrie::root, syllables));
  return value == 0 ? nullptr : &terms_[value - 1];
}

const KoreanEndings& Lexicon::endings() const { return base_ == nullptr ? endings_ : base_->endings_; }

const Metric* Lexicon::metric(std::string_view key) const {
  if (const Metric* built_in = base_ == nullptr ? nullptr : base_->metric(key)) return built_in;
  const auto found = metrics_by_key_.find(key);
  return found == metrics_by_key_.end() ? nullptr : found->second;
}

const Qualifier* Lexicon::qualifier(std::string_view key) const {
  if (base_ != nullptr) return base_->qualifier(key);
  const auto found = std::ranges::find(qualifiers_, key, &Qualifier::key);
  return found == qualifiers_.end() ? nullptr : &*found;
}

Term& Lexicon::define(std::string_view phrase) {
  const PhraseTrie::Node node = phrases_.add(PhraseTrie::root, letters_of(phrase));
  if (phrases_.value(node) == 0) {
    const Term* inherited = base_ == nullptr ? nullptr : base_->find(phrase);
    terms_.push_back(inherited == nullptr ? Term{} : *inherited);
    phrases_.set_value(node, static_cast<std::uint32_t>(terms_.size()));
  }
  Term& term = terms_[phrases_.value(node) - 1];
  term.is_quotient = term.is_quotient || contains(phrase, "/");
  return term;
}

bool Lexicon::knows(std::string_view phrase) const { return find(phrase) != nullptr; }

Metric* Lexicon::own_metric(std::string_view key) {
  const auto found = metrics_by_key_.find(key);
  return found == metrics_by_key_.end() ? nullptr : found->second;
}

Metric& Lexicon::add_metric(Metric metric) {
  Metric& added = metrics_.emplace_back(std::move(metric));
  metrics_by_key_.emplace(added.key, &added);
  return added;
}

const Qualifier& Lexicon::add_qualifier(Qualifier qualifier) {
  return qualifiers_.emplace_back(std::move(qualifier));
}

}  // namespace rl
