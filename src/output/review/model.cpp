#include <utility>

#include "binding/binder.hpp"
#include "binding/ties.hpp"
#include "data/json.hpp"
#include "output/json.hpp"
#include "output/review/parts.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl::review {
namespace {

// A person's word clears a doubt, never a certainty.
bool is_acceptable(const Claim& claim) {
  if (claim.tick == Tick::wrong)
    return claim.confidence != Confidence::certain && claim.status != Status::excluded;
  return claim.tick == Tick::open || claim.tick == Tick::close || claim.tick == Tick::accepted;
}

Value number_value(const Claim& claim, const TieAddress& address, Value ties) {
  return Value::object({{"address", address_value(address)},
                        {"ties", std::move(ties)},
                        {"acceptable", is_acceptable(claim)},
                        {"unread", claim.reading == nullptr},
                        {"metric", claim.description.metric},
                        {"kind", name_of(claim.quantity.kind)},
                        {"scale", claim.quantity.scale},
                        {"shown", claim.quantity.shown},
                        {"decimals", claim.quantity.decimals}});
}

Value facts_value(const CheckedReport& report, const Words& words) {
  const Facts& facts = *report.setup.facts;
  const std::vector<std::string> references = fact_references(facts);
  Value list = Value::array();
  for (FactId id = 0; id < facts.facts.size(); ++id) {
    const Fact& fact = facts.facts[id];
    if (!fact.value || fact.excluded) continue;
    const Description& description = report.claims.fact_descriptions[id];
    list.push(Value::object({{"reference", references[id]},
                             {"name", fact_name(fact, description, words)},
                             {"aliases", fact.key + " " + join(fact.names, " ") + " " + fact.period},
                             {"metric", description.metric},
                             {"text", words.amount(display_value(fact, description, facts))},
                             {"kind", name_of(fact.kind)},
                             {"value", *fact.value * fact.scale.value_or(1)},
                             {"source", source_of(fact, facts)}}));
  }
  return list;
}

void add_sign_off(Value& model, const CheckedReport& report, const Words& words) {
  const Document& document = report.parsed.document;
  const Ties& ties = *report.setup.ties;
  std::vector<Value> ties_of(report.claims.number_count(), Value::array());
  Value stale = Value::array();
  const std::vector<std::vector<std::size_t>> places = find_places(ties, document, report.claims);
  for (std::size_t tie = 0; tie < places.size(); ++tie)
    (places[tie].size() == 1 ? ties_of[places[tie].front()] : stale).push(tie);

  const std::vector<TieAddress> addresses = addresses_of(document, report.claims);
  Value numbers = Value::array();
  for (const std::size_t i : marked_numbers(report.claims))
    numbers.push(number_value(report.claims.number(i), addresses[i], std::move(ties_of[i])));
  model.set("numbers", std::move(numbers));
  model.set("stale", std::move(stale));
  model.set("ties", to_value(ties));
  model.set("file", ties.file.empty() ? "report.ties.json" : file_name(ties.file));
  model.set("facts", facts_value(report, words));
}

}  // namespace

std::string model_json(const CheckedReport& report, const Words& words, bool read_only) {
  Value model = Value::object({{"report", file_name(report.parsed.source.name)}, {"words", words.table()}});
  if (!read_only) add_sign_off(model, report, words);
  // Inside <script>, only "<" can end the element or open a comment.
  std::string json;
  for (const char c : to_json(model, one_line)) {
    if (c == '<') {
      json += "\\u003c";
    } else {
      json += c;
    }
  }
  return json;
}

}  // namespace rl::review
