#include "binding/binder.hpp"

#include <algorithm>

#include "binding/certainty.hpp"
#include "binding/clarity.hpp"
#include "binding/data_doubt.hpp"
#include "binding/decision.hpp"
#include "binding/derivation.hpp"
#include "binding/echoes.hpp"
#include "binding/printed/ties.hpp"
#include "binding/tie_check.hpp"
#include "binding/unread.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::vector<std::string> keys_of(const Qualifiers& qualifiers) {
  std::vector<std::string> keys;
  for (const Qualifier* qualifier : qualifiers) {
    if (!qualifier->usual) keys.push_back(qualifier->key);
  }
  std::ranges::sort(keys);
  return keys;
}

// The subject has no name where the data is about one company.
std::string entity_name(std::size_t company, const Facts& facts) {
  if (company == no_index || facts.companies.size() < 2) return {};
  const Company& named = facts.companies[company];
  return named.ticker.empty() && !named.names.empty() ? named.names.front() : named.ticker;
}

Description describe(const Evidence& evidence, const Metric* metric, const BindingInput& input) {
  Description description{.entity = evidence.other_subject.empty()
                                        ? entity_name(evidence.company, input.facts)
                                        : std::string(evidence.other_subject),
                          .scenario = std::string(evidence.scenario),
                          .period = evidence.period,
                          .stance = evidence.stance};
  if (metric != nullptr) description.metric = metric->key;
  description.qualifiers = keys_of(
      metric == nullptr ? evidence.qualifiers : effective_qualifiers(evidence, *metric, input.lexicon));
  if (!description.scenario.empty() && description.stance == Stance::level)
    description.stance = Stance::scenario;
  return description;
}

Description describe(const KnownFact& known, const Fact& fact, const Facts& facts) {
  return {.metric = known.metric->key,
          .qualifiers = keys_of(known.qualifiers),
          .entity = entity_name(fact.company, facts),
          .scenario = std::string(known.scenario),
          .period = known.period,
          .stance = known.scenario.empty() ? Stance::level : Stance::scenario};
}

Confidence confidence_of(Clarity tier) {
  if (tier == Clarity::plain) return Confidence::certain;
  return tier == Clarity::obscure ? Confidence::unbound : Confidence::likely;
}

bool is_data_point(const Reading& reading, const Document& document) {
  const Quantity& quantity = reading.quantity;
  const Block& block = document.blocks[reading.block];
  if (document.sections[block.section].heading == reading.block || quantity.kind == Kind::duration ||
      reading.is_score || reading.is_numbering)
    return false;
  const bool is_small_count = quantity.span == quantity.numeral && quantity.kind == Kind::plain &&
                              !quantity.has_scale && quantity.decimals == 0 && quantity.shown < 100;
  return !is_small_count ||
         (!reading.evidence.senses.empty() && clarity_of(reading.evidence.cues) > Clarity::obscure);
}

Status status_of(const Decision& decision, const Facts& facts) {
  if (decision.tick == Tick::tied || decision.tick == Tick::close) return Status::verified;
  if (decision.tick != Tick::wrong) return Status::unbound;
  return facts.facts[decision.candidate->fact].excluded ? Status::excluded : Status::mismatch;
}

Claim claim_of(const Reading& reading, const Decision& decision, const BindingInput& input) {
  const Evidence& evidence = reading.evidence;
  const Status status = status_of(decision, input.facts);
  const Metric* metric = evidence.senses.empty() ? nullptr : evidence.senses.front().metric;
  if (status != Status::unbound) metric = input.known[decision.candidate->fact].metric;
  Claim claim{.reading = &reading,
              .block = reading.block,
              .quantity = reading.quantity,
              .sentence = reading.sentence,
              .data_point = is_data_point(reading, input.document),
              .description = describe(evidence, metric, input),
              .label = evidence.label,
              .tick = decision.tick,
              .status = status,
              .sign_in_words = reading.sign_in_words};
  if (!evidence.senses.empty()) claim.clarity = confidence_of(clarity_of(evidence.cues));
  if (!decision.doubt.empty()) claim.notes.emplace_back(decision.doubt);
  if (decision.tick == Tick::open) return claim;
  const Candidate& candidate = *decision.candidate;
  claim.source = source_of(input.facts.facts[candidate.fact], input.facts);
  if (status == Status::unbound) return claim;
  claim.fact = candidate.fact;
  claim.confidence = decision.is_certain ? Confidence::certain : Confidence::likely;
  claim.expected = candidate.comparison.expected;
  claim.wrong_currency = candidate.comparison.wrong_currency;
  claim.scale_unchecked = candidate.comparison.scale_unchecked;
  return claim;
}

}  // namespace

Claims bind_claims(const Document& document, const Facts& facts, const BindingOptions& options) {
  auto owned_lexicon = std::make_unique<Lexicon>();
  Lexicon& lexicon = *owned_lexicon;
  Stems stems;
  const KnownFacts known(facts, options.names, lexicon, stems);
  const BindingInput input{document, facts, known, lexicon, options.tolerance};
  auto owned_readings =
      std::make_unique<const Readings>(read_numbers(lexicon, document, facts.companies.size()));
  const Readings& readings = *owned_readings;
  const Pairing pairing(input, readings, stems,
                        options.records_features ? Surveyed::in_full : Surveyed::for_deciding);

  Claims claims{.lexicon = std::move(owned_lexicon),
                .readings = std::move(owned_readings),
                .data_doubt = find_data_doubt(document, options.file_name, facts, lexicon)};
  claims.claims.reserve(readings.numbers.size());
  const std::vector<Decision> decisions = decide(pairing, {options.model, !claims.data_doubt.empty()});
  for (std::size_t index = 0; index < decisions.size(); ++index) {
    Claim& claim = claims.claims.emplace_back(claim_of(readings.numbers[index], decisions[index], input));
    if (options.records_features)
      claim.features = features_behind(decisions[index], pairing, index, options.model);
    if (claims.data_doubt.empty() || claim.confidence != Confidence::certain) continue;
    claim.confidence = Confidence::likely;
    claim.notes.emplace_back("the data may be for another report");
  }
  if (options.records_echoes) claims.echoes = std::make_shared<Echoes>(echoes_of(pairing));
  find_unread(options.unread_pattern, document, claims);
  for (const Reading& blank : readings.blanks) {
    if (const auto fact = fact_for_blank(input, blank.evidence))
      claims.blanks.push_back({document.whole(blank.block), *fact});
  }
  claims.fact_descriptions.reserve(facts.facts.size());
  for (FactId id = 0; id < facts.facts.size(); ++id) {
    claims.fact_descriptions.push_back(describe(known[id], facts.facts[id], facts));
    claims.fact_metrics.push_back(known[id].metric);
  }
  if (options.is_rendered) printed::tie_claims(document, facts, claims);
  if (options.sources != nullptr) trace_to_sources(*options.sources, document, claims);
  apply_ties(options.ties, input, claims);
  derive(claims, document, facts, options.identities);
  return claims;
}

const Claim* claim_at(const Claims& claims, Place place) {
  const auto end_of = [](const Claim& claim) { return std::pair(claim.block, claim.quantity.span.end); };
  const auto claim =
      std::ranges::upper_bound(claims.claims, std::pair(place.block, place.span.start), {}, end_of);
  const bool is_there = claim != claims.claims.end() && claim->block == place.block &&
                        claim->quantity.span.overlaps(place.span);
  return is_there ? &*claim : nullptr;
}

bool is_marked_corrected(const Document& document, Place number) {
  std::string_view rest = std::string_view(document.blocks[number.block].text).substr(number.span.end);
  if (rest.starts_with(')')) rest.remove_prefix(1);
  return corrected_mark_size(rest.substr(rest.starts_with(' ') ? 1 : 0)) > 0;
}

bool needs_support(const Claim& claim) {
  const Quantity& quantity = claim.quantity;
  return claim.data_point || quantity.has_scale ||
         (quantity.kind != Kind::plain && quantity.kind != Kind::duration);
}

std::vector<FactId> unstated_facts(const Claims& claims, const Facts& facts) {
  std::vector<bool> is_stated(facts.facts.size());
  for (const Claim& claim : claims.claims) {
    if (claim.fact) is_stated[*claim.fact] = true;
  }
  std::vector<FactId> unstated;
  for (FactId id = 0; id < facts.facts.size(); ++id) {
    const Fact& fact = facts.facts[id];
    if (!is_stated[id] && fact.value && !fact.excluded && fact.origin == Origin::validated)
      unstated.push_back(id);
  }
  return unstated;
}

}  // namespace rl
