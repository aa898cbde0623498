#include "reading/sentence.hpp"

#include <algorithm>

#include "reading/later_words.hpp"

namespace rl {
namespace {

// Whether the lead names a metric only through a word such as "current" or "growth".
bool is_spare(Words lead) {
  return std::ranges::none_of(lead, [](const Token* word) { return word->is(Role::metric); }) &&
         lead.size() <= 3 && std::ranges::none_of(lead, [](const Token* word) {
           return word->is(Role::versus, Role::stop, Role::colon);
         });
}

// "At $84, the stock ...", unless the rest is supposed.
bool opens_with_price(Words lead, Words after, const Quantity& quantity) {
  return !lead.empty() && lead.back()->text == "At" && quantity.kind == Kind::money && !quantity.has_scale &&
         !supposes_later(after);
}

class SentenceReader {
 public:
  SentenceReader(const Lexicon& lexicon, const Sentence& sentence, const Evidence& context,
                 std::vector<Reading>& readings)
      : lexicon_(lexicon), sentence_(sentence), context_(context), readings_(readings) {}

  // Returns what its last number hands on.
  std::optional<Antecedent> read(Words words, SentenceScope& scope, std::optional<Antecedent> antecedent,
                                 std::span<const Evidence> labels) {
    std::size_t lead_start = 0;
    std::size_t passed = 0;
    std::vector<Evidence> paired;
    std::vector<Antecedent> named;  // the numbers so far that had labels of their own
    for (std::size_t i = 0; i < words.size(); ++i) {
      const Token& word = *words[i];
      if (!word.is(Role::number) && !(word.is(Role::open) && holds_number(word))) continue;
      scope.pass(words.subspan(passed, i - passed + 1));
      passed = i + 1;
      Words lead = words.subspan(lead_start, i - lead_start);
      if (word.is(Role::open)) {
        read_aside(word, lead, scope, antecedent);
      } else if (word.duration) {
        add(word);
      } else {
        const bool takes_next_label = labels.size() > 1 && lead.size() == 1 &&
                                      lead.front()->is(Role::slash, Role::conjunction, Role::comma);
        if (takes_next_label) labels = labels.subspan(1);
        if (takes_next_label) antecedent = Antecedent{labels.front()};
        if (labels.size() <= 1) labels = {};
        if (labels.empty()) paired = pair_labels(sentence_, lead, words.subspan(i), named);
        if (labels.empty() && !paired.empty()) {
          labels = paired;
          antecedent = Antecedent{labels.front()};
          lead = {};
        }
        i += read_number(word, lead, words.subspan(i + 1), scope, antecedent);
        if (readings_.back().own_label && antecedent) named.push_back(*antecedent);
        lead_start = passed = i + 1;
      }
    }
    scope.pass(words.subspan(std::min(passed, words.size())));
    return antecedent;
  }

 private:
  Reading& add(const Token& number) {
    return readings_.emplace_back(Reading{.block = sentence_.block,
                                          .sentence = sentence_.span,
                                          .words = &sentence_,
                                          .token = &number,
                                          .quantity = sentence_.numbers[number.index]});
  }

  void read_aside(const Token& bracket, Words lead_words, SentenceScope scope,
                  std::optional<Antecedent> antecedent) {
    const std::vector<const Token*> words = outer_words(bracket.inside());
    const Lead lead = read_lead(sentence_, lead_words, nullptr);
    const bool is_citation =
        words.size() > 2 && words[1]->is(Role::colon) && words[0]->is(Role::unknown, Role::name);
    if (!lead.evidence.senses.empty()) {
      antecedent = Antecedent{lead.evidence};
      if (lead.unknown > 0) antecedent->evidence.note(Cue::label_outside_brackets);
    } else if (lead.unknown > 0 || lead.closed) {
      antecedent.reset();
    } else if (antecedent && lead.distinct) {
      antecedent->evidence = inherit(lead.evidence, *antecedent, Kind::plain);
    }
    // "MACD (12,26)" and "Price (9/1)" hold settings and dates.
    const auto is_bare_whole = [](const Token* word) {
      return word->is(Role::number) && word->text.find_first_not_of("0123456789,") == std::string_view::npos;
    };
    const bool is_setting =
        is_bare_whole(words.front()) && sentence_.numbers[words.front()->index].shown < 100;
    if (is_citation || is_setting) antecedent.reset();
    read(words, scope, std::move(antecedent), {});
    // "EPS was ($0.52)" may be a loss, as in accounts.
    if (words.size() == 1 && words.front()->is(Role::number))
      readings_.back().any_sign = readings_.back().quantity.sign == Sign::none;
  }

  // Returns how many of the words after the number belong to it.
  std::size_t read_number(const Token& number, Words before, Words after, SentenceScope& scope,
                          std::optional<Antecedent>& antecedent) {
    Reading& reading = add(number);
    const Quantity& quantity = reading.quantity;
    const bool follows_number = antecedent && antecedent->reading != no_index;
    const Clause clause =
        read_clause(sentence_, before, after, quantity, antecedent && !follows_number && before.empty());
    Evidence& evidence = reading.evidence = clause.evidence;
    const bool is_placed = evidence.has_period() || evidence.has_entity();
    take_label(reading, clause, before, antecedent);

    const bool is_compared =
        (clause.link.from && clause.lead.evidence.of_family("growth") == nullptr) ||
        (clause.link.versus && !reading.own_label) ||
        opens_movement(sentence_, after.subspan(std::min(clause.tail.size, after.size())), quantity);
    const bool is_range =
        !evidence.senses.empty() && evidence.senses.front().metric->low_end != nullptr;  // "from $60 to $90"
    if (is_compared && !is_placed && !is_range) evidence.period = {.kind = PeriodKind::earlier};
    if (clause.lead.link.versus && clause.lead.evidence.senses.empty() && !is_placed)
      evidence.note(Cue::yardstick);
    weigh_shape(reading, clause, before, after);
    if (clause.link.to && !reading.own_label && follows_number && antecedent->kind != quantity.kind)
      date_growth(antecedent->reading, evidence);

    Antecedent next{
        evidence, quantity.kind, readings_.size() - 1,
        clause.link.direction != 0 || (quantity.kind == Kind::percent && quantity.sign != Sign::none)};
    if (!is_compared) scope.remember(evidence);
    // What follows a comparison goes on from the number that was compared.
    if (is_compared && antecedent && !reading.own_label) next.evidence = antecedent->evidence;
    if (is_compared && reading.own_label && !is_placed) next.evidence.period = {};
    if (antecedent) name_margin(reading, *antecedent);
    add_context(evidence, scope, after, (clause.lead.adjacent && reading.own_label) || clause.label_follows);
    settle(reading, clause.link, lexicon_);
    if (!clause.tail.counts_things) antecedent = std::move(next);
    return quantity.range == RangeEnd::low ? 0 : clause.tail.size;
  }

  static void take_label(Reading& reading, const Clause& clause, Words before,
                         const std::optional<Antecedent>& antecedent) {
    Evidence& evidence = reading.evidence;
    if (antecedent && !clause.label_follows && is_spare(before)) {
      const bool is_next_rate = reading.quantity.kind == Kind::percent && antecedent->kind == Kind::percent &&
                                evidence.of_family("growth") != nullptr;
      if (!is_next_rate) evidence.senses.clear();
    }
    reading.own_label = !evidence.senses.empty();
    if (!reading.own_label && antecedent && !clause.lead.closed)
      continue_from(*antecedent, clause.lead, clause.link, reading);
  }

  // A count, a score and an opening price are known by their shape, whatever their label.
  void weigh_shape(Reading& reading, const Clause& clause, Words before, Words after) const {
    Evidence& evidence = reading.evidence;
    if (clause.tail.counts_things) evidence.note(Cue::counts_things);
    reading.is_score = is_score(before, after, reading.quantity);
    if (reading.is_score) evidence.senses.clear();
    if (!evidence.senses.empty() || !opens_with_price(before, after, reading.quantity)) return;
    evidence.senses = {{lexicon_.metric("price"), true}};
    evidence.note(Cue::opening_price);
  }

  bool is_score(Words lead, Words after, const Quantity& quantity) const {
    const auto is_full_marks = [](const Quantity& marks) {
      return marks.span == marks.numeral && marks.decimals == 0 &&
             (marks.shown == 5 || marks.shown == 10 || marks.shown == 100);
    };
    if (quantity.span != quantity.numeral) return false;
    if (lead.size() == 1 && lead[0]->is(Role::slash))
      return readings_.size() > 1 && readings_[readings_.size() - 2].is_score;
    return after.size() >= 2 && after[0]->is(Role::slash) && after[1]->is(Role::number) &&
           is_full_marks(sentence_.numbers[after[1]->index]);
  }

  // In "rose 13% to $11B in Q1", the period is that of the growth too.
  void date_growth(std::size_t growth, const Evidence& level) {
    Evidence& evidence = readings_[growth].evidence;
    if (!level.has_period() || (evidence.has_period() && !evidence.distant.period)) return;
    evidence.period = level.period;
    evidence.distant.period = level.distant.period;
  }

  void add_context(Evidence& evidence, const SentenceScope& scope, Words after, bool is_beside_label) const {
    scope.apply_to(evidence, is_beside_label);
    apply_clause_ending(evidence, after, is_beside_label);
    evidence.complete_from(context_);
    if (evidence.is_present()) return;
    if (!scope.is_understood()) evidence.note(Cue::unknown_in_sentence);
    weigh_next_words(evidence, after);
  }

  const Lexicon& lexicon_;
  const Sentence& sentence_;
  const Evidence& context_;
  std::vector<Reading>& readings_;
};

}  // namespace

std::optional<Antecedent> read_sentence(const Lexicon& lexicon, const Sentence& sentence, const Frame& frame,
                                        SentenceScope& scope, std::vector<Reading>& readings) {
  const std::vector<const Token*> words = outer_words(sentence.tokens);
  scope.start_sentence(words);
  const auto first = frame.labels.empty() ? std::nullopt : std::optional(Antecedent{frame.labels.front()});
  return SentenceReader(lexicon, sentence, frame.context, readings).read(words, scope, first, frame.labels);
}

}  // namespace rl
