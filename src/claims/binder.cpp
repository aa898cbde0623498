#include "claims/binder.hpp"

#include <algorithm>

#include "claims/data_doubt.hpp"
#include "claims/matcher.hpp"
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
  Description description{.entity = evidence.stranger.empty() ? entity_name(evidence.company, input.facts)
                                                              : std::string(evidence.stranger),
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

Confidence confidence_of(Firmness firmness) {
  if (firmness == Firmness::exact) return Confidence::certain;
  return firmness == Firmness::faint ? Confidence::unbound : Confidence::likely;
}

std::string wording_of(const Doubt& doubt) {
  constexpr std::size_t longest_word = 60;
  std::string words(doubt.reason);
  const std::size_t at = words.find("{}");
  if (at == std::string::npos) return words;
  std::size_t size = std::min(doubt.word.size(), longest_word);
  while (size < doubt.word.size() && is_continuation_byte(doubt.word[size])) --size;
  return words.replace(at, 2,
                       std::string(doubt.word.substr(0, size)) + (size < doubt.word.size() ? "…" : ""));
}

bool is_data_point(const Reading& reading, const Document& document) {
  const Quantity& quantity = reading.quantity;
  const Block& block = document.blocks[reading.block];
  if (document.sections[block.section].heading == reading.block || quantity.kind == Kind::duration ||
      reading.is_score)
    return false;
  const bool is_small_count = quantity.span == quantity.numeral && quantity.kind == Kind::plain &&
                              !quantity.has_scale && quantity.decimals == 0 && quantity.shown < 100;
  return !is_small_count ||
         (!reading.evidence.senses.empty() && reading.evidence.firmness() > Firmness::faint);
}

Claim claim_of(const Reading& reading, const Binding& binding, const BindingInput& input) {
  const Evidence& evidence = reading.evidence;
  const bool is_bound = binding.status != Status::unbound;
  const Metric* metric = evidence.senses.empty() ? nullptr : evidence.senses.front().metric;
  if (is_bound) metric = input.known[binding.fact].metric;
  Claim claim{.block = reading.block,
              .quantity = reading.quantity,
              .sentence = reading.sentence,
              .data_point = is_data_point(reading, input.document),
              .description = describe(evidence, metric, input),
              .label = evidence.label,
              .status = binding.status,
              .sign_in_words = reading.sign_in_words};
  if (!evidence.senses.empty()) claim.reading = confidence_of(evidence.firmness());
  for (const Doubt& doubt : binding.doubts) claim.notes.push_back(wording_of(doubt));
  if (!is_bound) return claim;
  claim.fact = binding.fact;
  claim.confidence = std::max(Confidence::likely, confidence_of(binding.firmness));
  claim.expected = binding.comparison.expected;
  claim.wrong_currency = binding.comparison.wrong_currency;
  claim.scale_unchecked = binding.comparison.scale_unchecked;
  return claim;
}

}  // namespace

Claims bind_claims(const Document& document, const Facts& facts, std::span<const MetricNames> names,
                   std::string_view file_name) {
  const auto owned_lexicon = std::make_shared<Lexicon>();
  Lexicon& lexicon = *owned_lexicon;
  const KnownFacts known(facts, names, lexicon);
  const BindingInput input{document, facts, known, lexicon};
  const Readings readings = read_numbers(lexicon, document, facts.companies.size());
  std::vector<Binding> bindings = match_facts(input, readings.numbers);
  take_second_look(input, readings.numbers, bindings);

  Claims claims{.lexicon = owned_lexicon,
                .decimal_mark = readings.decimal_mark,
                .data_doubt = find_data_doubt(document, file_name, facts, lexicon)};
  claims.claims.reserve(bindings.size());
  for (std::size_t index = 0; index < bindings.size(); ++index) {
    Claim& claim = claims.claims.emplace_back(claim_of(readings.numbers[index], bindings[index], input));
    if (claims.data_doubt.empty() || claim.confidence != Confidence::certain) continue;
    claim.confidence = Confidence::likely;
    claim.notes.emplace_back("the data may be for another report");
  }
  for (const Reading& blank : readings.blanks) {
    if (const auto fact = fact_for_blank(input, blank.evidence))
      claims.blanks.push_back({document.whole(blank.block), *fact});
  }
  for (FactId id = 0; id < facts.facts.size(); ++id) {
    claims.fact_descriptions.push_back(describe(known[id], facts.facts[id], facts));
    claims.fact_metrics.push_back(known[id].metric);
  }
  return claims;
}

bool is_marked_corrected(const Document& document, Place number) {
  std::string_view rest = std::string_view(document.blocks[number.block].text).substr(number.span.end);
  if (rest.starts_with(')')) rest.remove_prefix(1);
  return rest.substr(rest.starts_with(' ') ? 1 : 0).starts_with(corrected_mark);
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
