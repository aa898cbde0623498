#include "binding/printed/ties.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "binding/binder.hpp"
#include "binding/clarity.hpp"
#include "binding/printed/figures.hpp"
#include "binding/printed/misreadings.hpp"
#include "binding/printed/quotations.hpp"
#include "quantity/equality.hpp"
#include "quantity/units.hpp"
#include "text/strings.hpp"

namespace rl::printed {
namespace {

constexpr std::size_t longest_line = 160;  // of several fields with only spaces between them

// A number, and the figures that its label names.
struct Labelled {
  Claim* claim = nullptr;
  std::vector<Match> matches;
  bool is_field = false;  // it stands with its label alone, rather than in a sentence
  bool has_own_words = false;
};

// The words beside a number, up to the numbers on either side.
struct OwnWords {
  Label before;
  bool is_field = false;
};

void take(Claim& claim, FactId id, double expected, const Facts& facts, const Claims& claims) {
  const Fact& fact = facts.facts[id];
  const std::string& currency = facts.currency_of(fact);
  const std::string_view shown = claim.quantity.currency;
  claim.wrong_currency = !shown.empty() && !currency.empty() && !same_currency(shown, currency);
  const bool agrees = !claim.wrong_currency && shows(claim.quantity, expected);
  const Tick if_agrees = shows_exactly(claim.quantity, expected) ? Tick::tied : Tick::close;
  claim.tick = agrees ? if_agrees : Tick::wrong;
  claim.status = agrees ? Status::verified : Status::mismatch;
  claim.confidence = Confidence::certain;
  claim.fact = id;
  claim.expected = expected;
  claim.source = source_of(fact, facts);
  claim.scale_unchecked = false;
  claim.by_layout = true;
  claim.notes.clear();
  if (fact.origin == Origin::printed || claim.description.metric.empty())
    claim.description = claims.fact_descriptions[id];
  if (agrees) return;
  if (claim.wrong_currency) claim.notes.emplace_back("it is in another currency");
  if (fact.layout != nullptr && (*fact.layout)["conclusion"].is_true())
    claim.notes.emplace_back("the report's argument may rest on it");
}

void doubt(Claim& claim, std::string reason) {
  claim.confidence = Confidence::likely;
  claim.notes = {std::move(reason)};
}

void release(Claim& claim, std::string reason) {
  claim.forget_fact();
  claim.tick = Tick::open;
  claim.source.clear();
  claim.notes = {std::move(reason)};
}

class Matcher {
 public:
  Matcher(const Document& document, const Facts& facts, Claims& claims)
      : document_(document),
        facts_(facts),
        claims_(claims),
        reader_(document, facts, claims),
        figures_(facts, reader_) {}

  void tie() {
    std::map<std::pair<bool, std::size_t>, std::vector<Labelled>> groups;  // by card, or else by block
    std::set<std::size_t> priced;
    Setting setting;
    OwnWords own;
    for (std::size_t index = 0; index < claims_.claims.size(); ++index) {
      Claim& claim = claims_.claims[index];
      if (index == 0 || claims_.claims[index - 1].block != claim.block)
        setting = reader_.setting_of(claim.block);
      own = own_words(index, own.is_field);
      if (setting.is_about_peer) release(claim, "it is about another company");
      if (const auto why = why_misread(claim, facts_, claims_); !why.empty())
        release(claim, std::string(why));
      if (claim.status == Status::excluded || setting.is_about_peer || setting.is_header ||
          document_.blocks[claim.block].quoted)
        continue;
      if (own.before.companies.size() > 1) continue;
      Labelled labelled{&claim, matches_of(claim, own, setting), own.is_field && !claim.is_verbatim,
                        !own.before.words.empty()};
      if (labelled.matches.empty()) {
        tie_banner_price(claim, own, setting, priced);
        if (own.is_field) question_named_metric(claim, setting);
        if (own.is_field && is_plain_cell(claim, setting, facts_, claims_)) {
          claim.confidence = Confidence::certain;
          claim.notes.clear();
        }
      } else if (!claim.is_verbatim || agreeing(labelled) != nullptr) {
        const std::size_t card =
            document_.blocks[claim.block].table == no_index ? reader_.card_of(claim.block) : no_index;
        groups[{card == no_index, card == no_index ? claim.block : card}].push_back(std::move(labelled));
      }
    }
    for (auto& [place, group] : groups) settle(group);
  }

 private:
  Label without_verdicts(std::string_view text) const {
    Label label = reader_.read(text);
    std::erase_if(label.words, [&](const std::string& word) { return verdicts_.contains(word); });
    return label;
  }

  OwnWords own_words(std::size_t index, bool follows_field) const {
    const Claim& claim = claims_.claims[index];
    const std::string_view text = document_.blocks[claim.block].text;
    const TextSpan span = claim.quantity.span;
    const TextSpan field = field_around(text, span);
    TextSpan own = field;
    if (index > 0 && claims_.claims[index - 1].block == claim.block)
      own.start = std::clamp(claims_.claims[index - 1].quantity.span.end, own.start, span.start);
    if (index + 1 < claims_.claims.size() && claims_.claims[index + 1].block == claim.block)
      own.end = std::clamp(claims_.claims[index + 1].quantity.span.start, span.end, own.end);
    const bool opens_field = own.start == field.start ? claim.sentence.start <= own.start : follows_field;
    own.start = std::clamp(claim.sentence.start, own.start, span.start);

    const std::string_view after = text.substr(span.end, own.end - span.end);
    OwnWords words{.before = without_verdicts(text.substr(own.start, span.start - own.start))};
    // Where another number follows, the words between are its label, unless a comma makes a sentence of them.
    const bool is_next_label = own.end < field.end &&
                               document_.blocks[claim.block].text.size() < longest_line &&
                               !contains(after, ",") && !contains(after, "→") && is_capitalised(after);
    words.is_field =
        opens_field && (is_next_label || std::ranges::includes(badges_, without_verdicts(after).words));
    if (claim.quantity.range != RangeEnd::none)
      words.before.words.insert(claim.quantity.range == RangeEnd::low ? "low" : "high");
    return words;
  }

  static bool is_capitalised(std::string_view text) {
    const auto letter = std::ranges::find_if(text, [](char c) { return is_letter(c) || !is_ascii(c); });
    return letter != text.end() && !is_lower(*letter) && text.starts_with(' ');
  }

  // Its own label if that will do, else with its line's first words, else with its card's too.
  std::vector<Match> matches_of(const Claim& claim, const OwnWords& own, Setting setting) const {
    if (claim.quantity.bound > Bound::about) return {};
    if (!own.before.companies.empty()) setting.company = *own.before.companies.begin();
    Label label = own.before;
    label.add(setting.headers);
    if (!own.is_field &&
        (own.before.words.empty() || (facts_.companies.size() > 1 && label.companies.empty())))
      return {};
    std::vector<Match> matches = figures_.named(label.words, claim.quantity, setting);
    for (const Label* further : {&setting.opening, &setting.card}) {
      if (!matches.empty() || !own.is_field) break;
      label.add(*further);
      matches = figures_.named(label.words, claim.quantity, setting);
      // Those words are another number's label. They may say which row this one is of, but not what it is.
      std::erase_if(matches, [&](const Match& match) {
        return own.before.words.empty() && facts_.facts[match.fact].row.empty();
      });
    }
    return matches;
  }

  // A banner opens with the price, large and with no label.
  void tie_banner_price(Claim& claim, const OwnWords& own, const Setting& setting,
                        std::set<std::size_t>& priced) {
    if (!reader_.is_in_banner(claim.block) || !document_.traits.web_page || setting.company == no_index ||
        claim.quantity.kind != Kind::money || !priced.insert(setting.company).second)
      return;
    const auto price = price_of(setting.company, facts_, claims_);
    const bool has_label = std::ranges::any_of(setting.headers.words, [&](const std::string& word) {
      return !verdicts_.contains(word) && word != "rr";
    });
    if (!price || !own.is_field || !own.before.words.empty() || has_label || claim.quantity.has_scale) return;
    const bool is_shown_after = std::ranges::any_of(claims_.claims, [&](const Claim& other) {
      return &other != &claim && other.fact == price && other.label && reader_.is_in_banner(other.block);
    });
    if (!is_shown_after) take(claim, *price, figures_.expected(*price, claim.quantity), facts_, claims_);
  }

  // The binder may take a number that has another fact's value for that fact. In a rendered field the label
  // decides, though whether that is proof is left to the policy on rewriting.
  void question_named_metric(Claim& claim, const Setting& setting) {
    if (claim.clarity == Confidence::unbound ||
        clarity_of(claim.reading->evidence.cues.of_label()) != Clarity::plain ||
        claim.status == Status::mismatch || claim.by_layout || claim.quantity.bound != Bound::exact ||
        setting.headings.contains("peer"))
      return;
    Description said = claim.description;
    if (said.period.kind == PeriodKind::current) said.period = {};
    if (claim.fact && claims_.fact_descriptions[*claim.fact] == said) return;
    const auto named = std::ranges::find(claims_.fact_descriptions, said);
    if (named == claims_.fact_descriptions.end()) return;
    const auto id = static_cast<FactId>(named - claims_.fact_descriptions.begin());
    const Fact& fact = facts_.facts[id];
    const bool has_units =
        claims_.fact_metrics[id]->measure == Measure::per_share ||
        (fact.kind == claim.quantity.kind && fact.scale && (*fact.scale > 1) == claim.quantity.has_scale);
    if (!fact.value || !has_units || shows(claim.quantity, fact.in_base_units())) return;
    take(claim, id, fact.in_base_units(), facts_, claims_);
    claim.by_layout = false;
    claim.confidence = Confidence::likely;
  }

  const Match* agreeing(const Labelled& labelled) const {
    const Quantity& quantity = labelled.claim->quantity;
    const auto match = std::ranges::find_if(labelled.matches, [&](const Match& each) {
      return shows(quantity, figures_.expected(each.fact, quantity));
    });
    return match == labelled.matches.end() ? nullptr : &*match;
  }

  // A card states each figure once, so what its other numbers have taken is not this one's.
  void settle(std::vector<Labelled>& group) {
    const bool has_plain_member = std::ranges::any_of(group, [](const Labelled& each) {
      return !each.matches.front().is_bare || each.claim->quantity.kind == Kind::money;
    });
    if (!has_plain_member) return;
    std::ranges::stable_sort(group, {}, [&](const Labelled& each) {
      return std::pair(each.matches.size() > 1, agreeing(each) == nullptr);
    });
    std::set<FactId> taken;
    for (Labelled& labelled : group) {
      std::erase_if(labelled.matches, [&](const Match& match) {
        return (match.is_bare || !labelled.has_own_words) && taken.contains(match.fact);
      });
      if (!labelled.matches.empty()) taken.insert(settle(labelled));
    }
  }

  FactId settle(const Labelled& labelled) {
    Claim& claim = *labelled.claim;
    const auto expected = [&](const Match& match) { return figures_.expected(match.fact, claim.quantity); };
    const Match* right = agreeing(labelled);
    const Match& match =
        right != nullptr ? *right : *std::ranges::min_element(labelled.matches, {}, [&](const Match& each) {
          return std::abs(expected(each) - claim.quantity.value());
        });
    const bool is_validated = claim.fact && facts_.facts[*claim.fact].origin == Origin::validated;
    if (claim.status == Status::verified && (right != nullptr ? is_validated : !labelled.is_field))
      return match.fact;
    take(claim, match.fact, expected(match), facts_, claims_);
    if (claim.status == Status::verified) return match.fact;
    if (!labelled.is_field) doubt(claim, "its sentence may mean another figure");
    if (std::ranges::any_of(labelled.matches,
                            [&](const Match& other) { return expected(other) != expected(match); }))
      doubt(claim, "several facts could be meant");
    return match.fact;
  }

  const Document& document_;
  const Facts& facts_;
  Claims& claims_;
  LabelReader reader_;
  Figures figures_;
  Words verdicts_ = listed("verdicts");
  Words badges_ = listed("badges");
};

// The analysis's own wording has the value of the fact that the number was only thought to state.
bool is_borne_out(const Claim& claim, const Misquotation& misquotation) {
  const std::optional<Quantity> right = parse_quantity(misquotation.right);
  return claim.status == Status::mismatch && right && !claim.wrong_currency &&
         are_equal(right->value() * claim.quantity.scale, claim.expected,
                   {.step = right->step() * claim.quantity.scale});
}

// The data outranks the analysis's wording, which may be what is wrong.
bool is_settled_by_data(const Claim& claim, const Document& document, const Facts& facts) {
  if (is_marked_corrected(document, claim.place()) || claim.status == Status::excluded) return true;
  if (claim.status == Status::verified) return claim.by_layout || claim.clarity != Confidence::unbound;
  return claim.confidence == Confidence::certain && facts.facts[*claim.fact].origin == Origin::validated;
}

}  // namespace

std::optional<FactId> price_of(std::size_t company, const Facts& facts, const Claims& claims) {
  for (FactId id = 0; id < facts.facts.size(); ++id) {
    const Fact& fact = facts.facts[id];
    const Description& description = claims.fact_descriptions[id];
    if (fact.company == company && fact.value > 0 && description.metric == "price" &&
        description.qualifiers.empty() && description.scenario.empty() &&
        description.period.kind <= PeriodKind::current)
      return id;
  }
  return std::nullopt;
}

void tie_claims(const Document& document, const Facts& facts, Claims& claims) {
  for (FactId id = 0; id < facts.facts.size(); ++id) {
    const Fact& fact = facts.facts[id];
    if (fact.origin == Origin::printed) claims.fact_descriptions[id].metric = name_of(fact);
  }
  if (!claims.data_doubt.empty() || facts.companies.empty()) return;
  std::vector<Misquotation> misquotations = compare_quotations(document, facts, claims);
  Matcher(document, facts, claims).tie();
  for (Misquotation& misquotation : misquotations) {
    Claim& claim = claims.claims[misquotation.claim];
    if (is_settled_by_data(claim, document, facts)) continue;
    if (is_borne_out(claim, misquotation)) {
      claim.confidence = Confidence::certain;
      claim.by_layout = true;
      claim.notes.clear();
      continue;
    }
    release(claim, "it differs from the analysis's own text");
    claim.tick = Tick::wrong;
    claim.source = misquotation.path;
    claims.misquotations.push_back(std::move(misquotation));
  }
}

}  // namespace rl::printed
