#include "language/korean_words.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t syllable = 3;  // bytes

std::size_t word_end(std::string_view text, std::size_t at) {
  while (is_hangul(character_at(text, at).code)) at += syllable;
  return at;
}

bool ends_with_any(std::string_view word, const std::vector<std::string_view>& endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return word.ends_with(ending); });
}

std::optional<Role> role_of_ending(const Lexicon& lexicon, std::string_view word) {
  if (ends_with_any(word, lexicon.endings().condition)) return Role::condition;
  if (ends_with_any(word, lexicon.endings().clause)) return Role::clause;
  return std::nullopt;
}

// What closes a word after its stem: a particle, or a verb ending.
std::optional<Role> role_of_suffix(const Lexicon& lexicon, std::string_view suffix) {
  if (const Term* particle = lexicon.particle(suffix)) return particle->role;
  const auto& verb_starts = lexicon.endings().verb;
  if (std::ranges::find(verb_starts, suffix.substr(0, syllable)) == verb_starts.end()) return std::nullopt;
  return role_of_ending(lexicon, suffix).value_or(Role::verb);
}

// Appends the terms that the word is made of. Nothing if a part of it is none.
std::optional<std::size_t> read_terms(const Lexicon& lexicon, std::string_view text, std::size_t at,
                                      bool attached, std::vector<Token>& tokens) {
  const std::size_t start = at;
  for (std::size_t end = word_end(text, at); at < end; end = word_end(text, at)) {
    const std::string_view rest = text.substr(at, end - at);
    const auto suffix = attached ? role_of_suffix(lexicon, rest) : std::nullopt;
    const TermMatch match = lexicon.match(text, at, true);
    const bool is_long_term = match.term != nullptr && match.end > at + syllable;
    if (suffix && (!is_long_term || lexicon.particle(rest) != nullptr)) {
      tokens.push_back({.role = *suffix, .korean = true, .text = rest});
      return end;
    }
    if (match.term == nullptr) return std::nullopt;
    const bool stands_alone =
        match.end == end || (at == start && role_of_suffix(lexicon, rest.substr(syllable)));
    if (!is_long_term && !stands_alone) return std::nullopt;
    tokens.push_back(token_of(*match.term, text.substr(at, match.end - at)));
    at = match.end;
    attached = true;
  }
  return at;
}

void read_unknown(const Lexicon& lexicon, std::string_view word, std::vector<Token>& tokens) {
  if (const auto role = role_of_ending(lexicon, word)) {
    tokens.push_back({.role = *role, .korean = true, .text = word});
    return;
  }
  const Term* particle = nullptr;
  std::size_t stem = std::max(2 * syllable, word.size() - std::min(word.size(), 2 * syllable));
  for (; stem < word.size() && (particle = lexicon.particle(word.substr(stem))) == nullptr;) stem += syllable;
  const std::string_view noun = word.substr(0, stem);
  const bool is_company = ends_with_any(noun, lexicon.endings().company);
  tokens.push_back({.role = is_company ? Role::name : Role::unknown,
                    .korean = true,
                    .inflected = !is_company && ends_with_any(word, lexicon.endings().adjective),
                    .text = noun});
  if (particle != nullptr && particle->role != Role::threshold) {
    tokens.push_back({.role = particle->role, .korean = true, .text = word.substr(stem)});
  }
}

}  // namespace

Token token_of(const Term& term, std::string_view text) {
  return {.role = term.role,
          .korean = !is_ascii(text.back()),
          .text = text,
          .term = &term,
          .period = {.kind = term.period}};
}

std::size_t read_korean_word(const Lexicon& lexicon, std::string_view text, std::size_t at, bool attached,
                             std::vector<Token>& tokens) {
  const std::size_t count = tokens.size();
  if (const auto end = read_terms(lexicon, text, at, attached, tokens)) return *end;
  tokens.resize(count);
  const std::size_t end = word_end(text, at);
  read_unknown(lexicon, text.substr(at, end - at), tokens);
  return end;
}

}  // namespace rl
