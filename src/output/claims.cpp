#include "output/claims.hpp"

#include <fmt/core.h>

#include "binding/binder.hpp"
#include "data/json.hpp"
#include "output/json.hpp"
#include "output/text.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::vector<Location> claim_locations(const CheckedReport& report) {
  std::vector<Place> places;
  places.reserve(report.claims.claims.size());
  for (const Claim& claim : report.claims.claims) places.push_back(claim.place());
  return locate_places(report.parsed, places);
}

std::string fact_value(const CheckedReport& report, FactId id) {
  return display_value(report.setup.facts->facts[id], report.claims.fact_descriptions[id],
                       *report.setup.facts);
}

const std::string& ticker_of(const Facts& facts, FactId id) {
  return facts.companies[facts.facts[id].company].ticker;
}

std::string fact_name(const Facts& facts, FactId id) {
  return (facts.companies.size() > 1 ? ticker_of(facts, id) + " " : "") + facts.facts[id].key;
}

Color color_of(Tick tick) {
  if (tick == Tick::wrong) return Color::red;
  return tick == Tick::open ? Color::dim : Color::green;
}

std::string claim_lines(const CheckedReport& report, const Claim& claim, const Location& location,
                        const TextStyle& style) {
  const Document& document = report.parsed.document;
  const Facts& facts = *report.setup.facts;
  std::string text =
      fmt::format("{}: {}: {}", place_text(report.parsed.source.name, location),
                  paint(claim.status == Status::unbound && claim.tick != Tick::open ? name_of(claim.tick)
                                                                                    : name_of(claim.status),
                        color_of(claim.tick), style),
                  paint(printable(document.text(claim.place())), Color::bold, style));
  if (claim.fact && claim.status != Status::unbound) {
    text += fmt::format(" → {} ({})", printable(fact_name(facts, *claim.fact)), name_of(claim.confidence));
  }
  text += "\n";
  if (style.quiet) return text;
  for (const std::string& evidence : explain(claim, document, facts)) {
    text += "    " + paint(printable(evidence), Color::dim, style) + "\n";
  }
  if (!claim.features.empty())
    text += "    " + paint(printable(join(claim.features, " ")), Color::dim, style) + "\n";
  return text;
}

Value claim_value(const CheckedReport& report, std::size_t index, const Location& location,
                  const TieAddress& address) {
  const Claim& claim = report.claims.claims[index];
  const Facts& facts = *report.setup.facts;
  Value value;
  set_location(value, location);
  value.set("text", report.parsed.document.text(claim.place()));
  value.set("value", claim.quantity.value());
  value.set("kind", name_of(claim.quantity.kind));
  if (!claim.quantity.currency.empty()) value.set("currency", claim.quantity.currency);
  value.set("status", name_of(claim.status));
  value.set("tick", name_of(claim.tick));
  if (!claim.source.empty()) value.set("source", claim.source);
  if (claim.tick == Tick::open || claim.tick == Tick::wrong) value.set("tie", address_value(address));
  value.set("tagged", static_cast<bool>(report.tagging.tagged[index]));
  value.set("data_point", claim.data_point);
  if (claim.fact && claim.status != Status::unbound) {
    value.set("metric", facts.facts[*claim.fact].key);
    value.set("entity", ticker_of(facts, *claim.fact));
    value.set("confidence", name_of(claim.confidence));
    if (claim.status != Status::excluded) value.set("expected", claim.expected);
  }
  value.set("evidence", explain(claim, report.parsed.document, facts));
  if (!claim.features.empty()) value.set("features", claim.features);
  return value;
}

}  // namespace

std::string claims_text(const CheckedReport& report, const TextStyle& style) {
  const std::vector<Location> locations = claim_locations(report);
  std::string text;
  for (std::size_t i = 0; i < locations.size(); ++i) {
    text += claim_lines(report, report.claims.claims[i], locations[i], style);
  }
  if (style.quiet) return text;

  const std::vector<FactId> unstated = unstated_facts(report.claims, *report.setup.facts);
  if (!unstated.empty()) text += "\n" + paint("In the data but never stated:", Color::bold, style) + "\n";
  for (const FactId id : unstated) {
    text += "    " + printable(fact_name(*report.setup.facts, id) + ": " + fact_value(report, id)) + "\n";
  }
  return text + "\n" + coverage_text(outline_of(report));
}

std::string claims_json(const CheckedReport& report) {
  const std::vector<Location> locations = claim_locations(report);
  const std::vector<TieAddress> addresses = addresses_of(report.parsed.document, report.claims);
  JsonList claims(to_json(result_head(outline_of(report)), one_line), "claims");
  for (std::size_t i = 0; i < locations.size(); ++i)
    claims.add(claim_value(report, i, locations[i], addresses[i]));

  const Facts& facts = *report.setup.facts;
  JsonList unstated(claims.finish(), "unstated");
  for (const FactId id : unstated_facts(report.claims, facts)) {
    unstated.add(Value::object({{"metric", facts.facts[id].key},
                                {"entity", ticker_of(facts, id)},
                                {"text", fact_value(report, id)}}));
  }
  return unstated.finish();
}

}  // namespace rl
