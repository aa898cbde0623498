#include <algorithm>

#include "claims/reading.hpp"
#include "claims/scope.hpp"
#include "claims/side_notes.hpp"
#include "document/tiles.hpp"
#include "text/sentences.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t nearest_cue = 8;  // in words
constexpr std::size_t furthest_cue = 30;
constexpr std::size_t longest_label = 90;  // in bytes

std::vector<const Token*> outer_words(std::span<const Token> tokens) {
  std::vector<const Token*> words;
  words.reserve(tokens.size());
  for (std::size_t i = 0; i < tokens.size(); i += tokens[i].is(Role::open) ? tokens[i].index + 1 : 1)
    words.push_back(&tokens[i]);
  return words;
}

// The stance that a Korean clause gives its numbers by the way it ends.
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

// Korean often leaves the currency off all but the last amount of a series.
Kind as_amount(Kind kind) { return kind == Kind::plain ? Kind::money : kind; }

// What a number hands on to one that has no label: "$11B" in "rose 13% to $11B", "+13%" in "$11B (+13%)".
struct Antecedent {
  Evidence evidence;
  Kind kind = Kind::plain;
  std::size_t reading = no_index;  // no_index: a label that still waits for its number
  bool moved = false;              // "47% 증가한", which leads to the new level
};

class SentenceReader {
 public:
  SentenceReader(const Lexicon& lexicon, const Sentence& sentence, const Frame& frame,
                 std::vector<Reading>& readings)
      : lexicon_(lexicon), sentence_(sentence), frame_(frame), readings_(readings) {}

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
        if (labels.size() <= 1 && pair_labels(lead, words.subspan(i), named, paired)) {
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
    return readings_.emplace_back(Reading{
        .block = sentence_.block, .sentence = sentence_.span, .quantity = sentence_.numbers[number.index]});
  }

  // "ROE and ROA are 18% and 9%": as many labels as there are numbers in a row. The labels may have numbers
  // already: "revenue was $5B and profit $1B, up 9% and 12%".
  bool pair_labels(Words lead, Words numbers, std::span<const Antecedent> named,
                   std::vector<Evidence>& paired) const {
    std::size_t count = 1;
    while (2 * count < numbers.size() && count < 6 &&
           numbers[2 * count - 1]->is(Role::slash, Role::conjunction, Role::comma) &&
           numbers[2 * count]->is(Role::number))
      ++count;
    const bool last_has_label = 2 * count <= numbers.size() &&
                                numbers[2 * count - 1]->is(Role::metric, Role::qualifier, Role::of) &&
                                !numbers[2 * count - 1]->in_family("horizon");
    if (count == 1 || last_has_label) return false;
    const Lead words = read_lead(sentence_, lead, nullptr);
    std::vector<Evidence> labels = words.paired;
    const Kind kind = sentence_.numbers[numbers.front()->index].kind;
    if (words.evidence.senses.empty() && named.size() >= count && kind == Kind::percent &&
        named.back().kind != kind) {
      for (const Antecedent& amount : named.last(count))
        labels.push_back(inherit(words.evidence, amount, kind));
      if (words.link.direction != 0 && sentence_.numbers[numbers.front()->index].sign == Sign::none) {
        for (Evidence& label : labels)
          label.weaken(Firmness::faint, "its sign is given for several numbers at once");
      }
    }
    if (labels.size() < 2) return false;
    paired = std::move(labels);
    for (Evidence& label : paired) {
      if (!label.has_period())
        label.period = paired.front().has_period() ? paired.front().period : paired.back().period;
      label.weaken(paired.size() == count ? Firmness::fair : Firmness::faint,
                   "it is one of several numbers that share a list of labels");
    }
    return true;
  }

  void read_aside(const Token& bracket, Words lead_words, SentenceScope scope,
                  std::optional<Antecedent> antecedent) {
    const std::vector<const Token*> words = outer_words(bracket.inside());
    const Lead lead = read_lead(sentence_, lead_words, nullptr);
    const bool is_citation =
        words.size() > 2 && words[1]->is(Role::colon) && words[0]->is(Role::unknown, Role::name);
    if (!lead.evidence.senses.empty()) {
      antecedent = Antecedent{lead.evidence};
      if (lead.unknown > 0) antecedent->evidence.weaken(Firmness::weak, "its label is outside its brackets");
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

  // The antecedent's label, under what the number's own words say.
  static Evidence inherit(Evidence own, const Antecedent& antecedent, Kind kind) {
    Evidence handed = antecedent.evidence;
    if (antecedent.reading != no_index) {
      if (kind != Kind::percent || antecedent.kind != Kind::percent) {
        handed.drop_family("growth");
        handed.drop_family("horizon");
      }
      if (own.of_family("segment") != nullptr) handed.drop_family("segment");
      if (own.is_present()) {
        handed.drop_family("outlook");
        handed.stance = Stance::level;
      }
      if (handed.stance == Stance::change || handed.stance == Stance::share ||
          (handed.stance == Stance::threshold && kind != antecedent.kind))
        handed.stance = Stance::level;
    }
    own.complete_from(handed);
    return own;
  }

  static void continue_from(const Antecedent& antecedent, const Lead& lead, const Link& link,
                            Reading& reading) {
    Evidence& evidence = reading.evidence;
    const Quantity& quantity = reading.quantity;
    const bool is_told_apart = evidence.has_period() || evidence.has_entity() ||
                               !evidence.qualifiers.empty() || !evidence.scenario.empty();
    const bool has_own_period = evidence.has_period();
    evidence = inherit(evidence, antecedent, quantity.kind);
    if (antecedent.reading == no_index) {
      if (lead.unknown > 0 && !antecedent.evidence.senses.empty())
        evidence.weaken(lead.follows_remark ? Firmness::weak : Firmness::faint,
                        "other words stand before it");
      return;
    }
    const bool same_kind =
        as_amount(quantity.kind) == as_amount(antecedent.kind) || (link.to && antecedent.kind == Kind::plain);
    // A series ("$4B in FY23, $5B in FY24") and a range are plain enough; any other link wants a witness.
    const bool is_in_series =
        same_kind && (quantity.range == RangeEnd::high ||
                      (has_own_period && evidence.period.year != 0 && is_dated(antecedent.evidence.period)));
    if (!is_in_series) evidence.caution(Firmness::fair, "it takes its label from the number before");
    if (link.versus && !is_in_series)
      evidence.weaken(Firmness::fair, "it takes its label from the number before");
    const bool moves =
        !same_kind &&
        (link.direction != 0 || (antecedent.moved && lead.unknown == 0 && lead.evidence.qualifiers.empty()) ||
         quantity.sign != Sign::none);
    const bool is_other_end = !evidence.senses.empty() && evidence.senses.front().metric->low_end != nullptr;
    // "Revenue growth of 49% ($8.9B)".
    const bool is_grown_amount = antecedent.kind == Kind::percent && quantity.kind == Kind::money &&
                                 lead.unknown == 0 && antecedent.evidence.of_family("growth") != nullptr;
    if (is_grown_amount && !link.to)
      evidence.weaken(Firmness::weak, "it may be the growth rather than the amount");
    const bool is_second_metric =
        is_other_end || is_grown_amount ||
        (!same_kind && evidence.senses.size() > 1 && !evidence.senses.front().loose);
    if (same_kind && link.to && !has_own_period) evidence.period = {};
    if (same_kind && quantity.sign != Sign::none && quantity.kind == Kind::percent && !link.to &&
        !is_told_apart)
      evidence.stance = Stance::change;
    if (lead.unknown > 2 ||
        !(is_told_apart || moves || is_second_metric || link.to || quantity.range != RangeEnd::none)) {
      evidence.weaken(Firmness::faint, "nothing says how it relates to the number before");
    }
  }

  // Returns how many of the words after the number belong to it.
  std::size_t read_number(const Token& number, Words lead_words, Words after, SentenceScope& scope,
                          std::optional<Antecedent>& antecedent) {
    Reading& reading = add(number);
    const Quantity& quantity = reading.quantity;
    // Both ends of a range share the words on either side of it.
    const Words tail_words = quantity.range == RangeEnd::low && !after.empty() ? after.subspan(1) : after;
    Lead lead = read_lead(sentence_, lead_words, &quantity);
    const bool waits = antecedent && antecedent->reading == no_index && lead_words.empty();
    const bool may_open_label =
        !tail_words.empty() &&
        tail_words.front()->is(Role::metric, Role::of, Role::in, Role::qualifier, Role::period);
    const bool is_named = lead.evidence.firmness() >= Firmness::fair && lead.unknown == 0 &&
                          !lead.evidence.senses.empty() && !lead.evidence.senses.front().loose &&
                          lead.evidence.senses.front().metric->fits(quantity);
    const bool is_settled = is_named && (lead.adjacent || !may_open_label);
    const Tail tail = read_tail(sentence_, tail_words, quantity, !is_settled);
    const bool label_follows =
        !tail.evidence.senses.empty() && !((waits || is_named) && tail.evidence.senses.front().loose);
    if (label_follows) lead = with_label_after(lead, lead_words, tail, quantity);
    const Link link = joined(lead.link, tail.link);

    Evidence& evidence = reading.evidence = tail.evidence;
    if (!label_follows) evidence.senses.clear();
    evidence.complete_from(lead.evidence);
    // "Representing a 12% increase" is no share.
    if (tail.link.direction != 0 && evidence.stance == Stance::share && tail.evidence.stance == Stance::level)
      evidence.stance = Stance::level;
    const bool is_placed = evidence.has_period() || evidence.has_entity();
    const bool only_spare = !evidence.senses.empty() && !label_follows && antecedent &&
                            is_spare(lead_words) &&
                            !(quantity.kind == Kind::percent && antecedent->kind == Kind::percent &&
                              evidence.of_family("growth") != nullptr);
    if (only_spare) evidence.senses.clear();
    reading.own_label = !evidence.senses.empty();
    if (!reading.own_label && antecedent && !lead.closed) continue_from(*antecedent, lead, link, reading);
    const bool is_compared = (link.from && !lead.evidence.of_family("growth")) ||
                             (link.versus && !reading.own_label) ||
                             opens_movement(after.subspan(std::min(tail.size, after.size())), quantity);
    if (is_compared && !is_placed) evidence.period = {.kind = PeriodKind::earlier};
    if (lead.link.versus && lead.evidence.senses.empty() && !is_placed)
      evidence.weaken(Firmness::faint, "it is what another number is compared with");
    if (tail.counts_things) evidence.weaken(Firmness::faint, "it counts something");
    reading.is_score = is_score(lead_words, after, quantity);
    if (reading.is_score) evidence.senses.clear();
    if (evidence.senses.empty() && opens_with_price(lead_words, after, quantity)) {
      evidence.senses = {{lexicon_.metric("price"), true}};
      evidence.weaken(Firmness::weak, "it has no label, but opens its sentence as a price does");
    }
    if (link.to && !reading.own_label && antecedent && antecedent->reading != no_index &&
        antecedent->kind != quantity.kind)
      date_growth(antecedent->reading, evidence);

    Antecedent next{evidence, quantity.kind, readings_.size() - 1, tail.link.direction != 0};
    if (!is_compared) scope.remember(evidence);
    // What follows a comparison goes on from the number that was compared.
    if (is_compared && antecedent && !reading.own_label) next.evidence = antecedent->evidence;
    if (is_compared && reading.own_label && !is_placed) next.evidence.period = {};
    name_margin(reading, antecedent);
    add_context(reading, scope, after, (lead.adjacent && reading.own_label) || label_follows);
    settle(reading, link, lexicon_);
    if (!tail.counts_things) antecedent = std::move(next);
    return quantity.range == RangeEnd::low ? 0 : tail.size;
  }

  // In "net income of $5M (12% margin)", the amount says which margin it is.
  static void name_margin(Reading& reading, const std::optional<Antecedent>& antecedent) {
    std::vector<Sense>& senses = reading.evidence.senses;
    if (!antecedent || antecedent->evidence.senses.empty() || senses.size() < 2 || !senses.front().loose)
      return;
    const Metric* margin = antecedent->evidence.senses.front().metric->margin;
    if (std::ranges::find(senses, margin, &Sense::metric) != senses.end()) senses = {{margin, true}};
  }

  // With its label after it, a number keeps of its lead only the words that link it.
  Lead with_label_after(const Lead& full, Words words, const Tail& tail, const Quantity& quantity) const {
    std::size_t start = words.size();
    while (start > 0 && words[start - 1]->is(Role::about, Role::at_least, Role::at_most, Role::threshold,
                                             Role::filler, Role::from, Role::period, Role::peer, Role::rival,
                                             Role::possessive, Role::qualifier, Role::assumption))
      --start;
    Lead lead = read_lead(sentence_, words.subspan(start), &quantity);
    lead.evidence.senses.clear();
    lead.link.formula = full.link.formula;
    // "P/E is 28x earnings" and "EBITDA of $3B (30% margin)" say one thing twice.
    const std::vector<Sense>& before = full.evidence.senses;
    const bool agrees = !before.empty() && !before.front().loose &&
                        std::ranges::find(tail.evidence.senses, before.front().metric, &Sense::metric) !=
                            tail.evidence.senses.end();
    return agrees ? full : lead;
  }

  static Link joined(Link lead, const Link& tail) {
    if (tail.direction != 0) lead.direction = tail.direction;
    if (tail.bound != Bound::exact) lead.bound = tail.bound;
    lead.to = lead.to || tail.to;
    lead.from = lead.from || tail.from;
    lead.versus = lead.versus || tail.versus;
    lead.formula = lead.formula || tail.formula;
    lead.product = lead.product || tail.product;
    return lead;
  }

  // Whether the lead names a metric only through a word such as "current" or "growth".
  static bool is_spare(Words lead) {
    return std::ranges::none_of(lead, [](const Token* word) { return word->is(Role::metric); }) &&
           lead.size() <= 3 && std::ranges::none_of(lead, [](const Token* word) {
             return word->is(Role::versus, Role::stop, Role::colon);
           });
  }

  // "At $84, the stock ...", unless the rest is supposed.
  static bool opens_with_price(Words lead, Words after, const Quantity& quantity) {
    if (lead.empty() || lead.back()->text != "At" || quantity.kind != Kind::money || quantity.has_scale)
      return false;
    return std::ranges::none_of(after.first(std::min(after.size(), furthest_cue)), [](const Token* word) {
      return word->is(Role::forecast, Role::condition, Role::assumption);
    });
  }

  // "18% → 24%".
  bool opens_movement(Words after, const Quantity& quantity) const {
    return after.size() >= 2 && after[0]->is(Role::to) && after[1]->is(Role::number) &&
           (quantity.kind == Kind::plain ||
            as_amount(sentence_.numbers[after[1]->index].kind) == as_amount(quantity.kind));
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

  void add_context(Reading& reading, const SentenceScope& scope, Words after, bool is_beside_label) const {
    Evidence& evidence = reading.evidence;
    scope.apply_to(evidence, is_beside_label);
    if (Evidence cue = closing_cue(after); cue.stance != Stance::level) {
      // "마진 30%가 둔화되면" takes today's figure for granted.
      if (is_beside_label && after.front()->is(Role::topic, Role::conjunction)) cue.stance = Stance::level;
      cue.distant.stance = cue.distant.stance || evidence.is_present();
      cue.caution(Firmness::weak, "it is part of a condition or a forecast");
      evidence.complete_from(cue);
    }
    evidence.complete_from(frame_.context);
    if (evidence.is_present()) return;
    if (!scope.is_understood())
      evidence.caution(Firmness::fair, "\"{}\" in its sentence is not understood", scope.first_unknown());
    for (const Token* const& word : after.first(std::min(after.size(), nearest_cue))) {
      // "May rise" starts from the number.
      if (&word != &after.back() && word->is(Role::forecast) && (&word)[1]->is(Role::up, Role::down)) break;
      if (word->is(Role::threshold, Role::versus, Role::comma, Role::stop, Role::number, Role::clause,
                   Role::colon))
        break;
      if (word->is(Role::forecast, Role::peer) && !word->korean)
        evidence.caution(Firmness::faint, "\"{}\" follows it", word->text);
      if (word->is(Role::other) && word == after.front() && !word->korean)
        evidence.caution(Firmness::faint, "\"{}\" follows it", word->text);
      if (word->is(Role::condition, Role::assumption) && !word->korean)
        evidence.caution(Firmness::weak, "\"{}\" follows it", word->text);
      if (word->is(Role::unknown, Role::name, Role::other))
        evidence.caution(Firmness::fair, "\"{}\" in its sentence is not understood", word->text);
    }
  }

  const Lexicon& lexicon_;
  const Sentence& sentence_;
  const Frame& frame_;
  std::vector<Reading>& readings_;
};

// Authors who put one fact on each line of a paragraph mean each line as a sentence.
std::vector<TextSpan> statements_of(const Block& block) {
  std::vector<TextSpan> statements;
  auto mark = block.marks.begin();
  for (TextSpan sentence : split_sentences(block.text)) {
    for (; mark != block.marks.end() && mark->span.start < sentence.end; ++mark) {
      if (mark->kind != MarkKind::soft_break || mark->span.start <= sentence.start) continue;
      const std::string_view line = std::string_view(block.text).substr(mark->span.end, 32);
      if (line.empty() || is_lower(line.front()) || line.find(':') >= line.find_first_of(",$%")) continue;
      statements.push_back({sentence.start, mark->span.start});
      sentence.start = mark->span.end;
    }
    statements.push_back(sentence);
  }
  return statements;
}

// A tile in one block: a figure on a line of its own, named by the line above it or, if it opens the block,
// below.
std::vector<Evidence> label_on_next_line(const Lexer& lexer, const Block& block, BlockId id,
                                         std::span<const TextSpan> lines, std::size_t index) {
  if (lines.size() < 2 || !is_figure(lines[index].of(block.text))) return {};
  const bool figures_come_first = is_figure(lines.front().of(block.text));
  const std::size_t other = figures_come_first ? index + 1 : index - 1;
  if (other >= lines.size() || block.text[lines[std::min(index, other)].end] != '\n' ||
      lines[other].size() > longest_label)
    return {};
  Sentence label = lexer.read(block.text, lines[other], block.marks, true);
  label.block = id;
  return label.numbers.empty() ? read_phrase(label).labels_for(lines[index].of(block.text))
                               : std::vector<Evidence>();
}

}  // namespace

void read_block(const Lexer& lexer, const Document& document, BlockId id, const Frame& frame,
                std::vector<Reading>& readings) {
  const Block& block = document.blocks[id];
  const std::size_t first = readings.size();
  SentenceScope scope;
  const std::vector<TextSpan> statements = statements_of(block);
  std::optional<Antecedent> last;
  const bool has_label = !frame.labels.empty() && !frame.labels.front().senses.empty();
  const auto last_digit = static_cast<std::size_t>(
      std::find_if(block.text.rbegin(), block.text.rend(), is_digit).base() - block.text.begin());
  for (std::size_t index = 0; index < statements.size() && statements[index].start < last_digit; ++index) {
    Sentence sentence = lexer.read(block.text, statements[index], block.marks, false);
    sentence.block = id;
    const std::vector<const Token*> words = outer_words(sentence.tokens);
    std::vector<Evidence> labels =
        index == 0 && has_label ? frame.labels : label_on_next_line(lexer, block, id, statements, index);
    if (labels.empty() && index == 0) labels = frame.labels;
    scope.start_sentence(words);
    // "P/E has ranged from 20x to 35x. Now 28x ..."
    if (labels.empty() && last && words.size() > 1 && words[0]->period.kind == PeriodKind::current &&
        words[1]->is(Role::number)) {
      labels = {{.senses = last->evidence.senses, .label = last->evidence.label}};
      labels.front().weaken(Firmness::fair, "its label is in the sentence before");
    }
    last = SentenceReader(lexer.lexicon, sentence, frame, readings)
               .read(words, scope, labels.empty() ? std::nullopt : std::optional(Antecedent{labels.front()}),
                     labels);
  }
  for (Reading& reading : std::span(readings).subspan(first)) {
    if (block.kind == BlockKind::code || block.region == Region::graphic)
      reading.evidence.weaken(Firmness::fair, "it is in a code block or a drawing");
    if (reading.quantity.kind != Kind::percent && reading.quantity.span.of(block.text).starts_with("▲"))
      reading.any_sign = true;
    if (has_footnote(block, reading.quantity))
      reading.evidence.weaken(Firmness::fair, "a footnote qualifies it");
  }
}

}  // namespace rl
