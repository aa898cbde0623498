#include "reading/later_words.hpp"

#include <algorithm>

namespace rl {
namespace {

constexpr std::size_t nearest_cue = 8;  // in words
constexpr std::size_t furthest_cue = 30;

Evidence closing_cue(Words after) {
  Evidence cue;
  for (std::size_t i = 0; i < std::min(after.size(), furthest_cue) && cue.stance == Stance::level; ++i) {
    const Token& word = *after[i];
    if (word.is(Role::stop, Role::clause, Role::colon)) break;
    if (word.is(Role::comma) || i > nearest_cue) cue.distant.stance = true;
    // As a noun ("성장 기대와") a cue belongs to another phrase.
    const bool closes =
        i + 1 == after.size() || after[i + 1]->is(Role::verb, Role::clause, Role::condition, Role::comma,
                                                  Role::stop, Role::into, Role::open, Role::tag);
    if (!word.korean || (!closes && !word.is(Role::condition))) continue;
    if (word.is(Role::condition, Role::assumption, Role::forecast)) cue.absorb(word);
    if (word.in_family("outlook") && word.term->qualifier->key == "forward") cue.stance = Stance::forecast;
  }
  return cue;
}

}  // namespace

void apply_clause_ending(Evidence& evidence, Words after, bool is_beside_label) {
  Evidence cue = closing_cue(after);
  if (cue.stance == Stance::level) return;
  // "마진 30%가 둔화되면" takes today's figure for granted.
  if (is_beside_label && after.front()->is(Role::topic, Role::conjunction)) cue.stance = Stance::level;
  cue.distant.stance = cue.distant.stance || evidence.is_present();
  cue.note(Cue::clause_supposes);
  evidence.complete_from(cue);
}

void weigh_next_words(Evidence& evidence, Words after) {
  for (std::size_t i = 0; i < std::min(after.size(), nearest_cue); ++i) {
    const Token& word = *after[i];
    // "May rise" starts from the number.
    if (word.is(Role::forecast) && i + 1 < after.size() && after[i + 1]->is(Role::up, Role::down)) return;
    if (word.is(Role::threshold, Role::versus, Role::comma, Role::stop, Role::number, Role::clause,
                Role::colon))
      return;
    if (word.is(Role::unknown, Role::name, Role::other)) evidence.note(Cue::unknown_follows);
    if (word.korean) continue;
    // In "leads the sector" the peers are only what it is compared with.
    const bool is_object =
        word.is(Role::peer) && i >= 2 && after[i - 1]->is(Role::filler) && after[i - 2]->is(Role::unknown);
    if ((word.is(Role::forecast, Role::peer) && !is_object) || (word.is(Role::other) && i == 0))
      evidence.note(Cue::forecast_follows);
    if (word.is(Role::condition, Role::assumption)) evidence.note(Cue::condition_follows);
  }
}

bool supposes_later(Words after) {
  return std::ranges::any_of(after.first(std::min(after.size(), furthest_cue)), [](const Token* word) {
    return word->is(Role::forecast, Role::condition, Role::assumption);
  });
}

}  // namespace rl
