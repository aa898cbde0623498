// The report shows the price that it was written at, and the day of the analysis.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "document/tiles.hpp"
#include "quantity/units.hpp"
#include "rules/key_places.hpp"
#include "rules/tag_placement.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

bool is_current_price(const Description& description) {
  const PeriodKind period = description.period.kind;
  return description.metric == "price" && description.qualifiers.empty() && description.scenario.empty() &&
         (period == PeriodKind::none || period == PeriodKind::current);
}

// One company's price, as the data has it.
struct Price {
  std::size_t company = 0;
  const Fact* fact = nullptr;
  std::string owner;  // "ACME ", where the report compares several
  std::string currency;

  double value() const { return fact->value.value_or(0) * fact->scale.value_or(1); }
  std::string text() const { return format_value(value(), Kind::money, currency); }
};

Price price_of(const Report& report, std::size_t company, bool compared) {
  const Company& about = report.facts.companies[company];
  Price price{.company = company, .currency = about.currency};
  if (compared)
    price.owner = (about.ticker.empty() && !about.names.empty() ? about.names.front() : about.ticker) + " ";
  for (FactId id = 0; id < report.facts.facts.size(); ++id) {
    const Fact& fact = report.facts.facts[id];
    if (fact.company != company || fact.origin == Origin::detail ||
        !is_current_price(report.claims.fact_descriptions[id]))
      continue;
    if (price.fact == nullptr || fact.excluded) price.fact = &fact;
  }
  if (price.fact != nullptr && !price.fact->currency.empty()) price.currency = price.fact->currency;
  return price;
}

// A wrong price is there all the same, and another rule's concern.
bool shows(const Report& report, const Claim& claim, const Price& price) {
  const bool in_doubt = price.fact == nullptr || !report.claims.data_doubt.empty();
  const bool is_anothers = claim.fact && report.facts.facts[*claim.fact].company != price.company;
  if (is_anothers && report.claims.data_doubt.empty()) return false;
  if (claim.fact && !in_doubt) return is_current_price(report.claims.fact_descriptions[*claim.fact]);
  const Description& description = claim.description;
  const bool level = description.stance == Stance::level && description.scenario.empty();
  const bool named = description.metric == "price" &&
                     (claim.quantity.kind == Kind::money || claim.clarity == Confidence::certain);
  if (named && level &&
      (in_doubt || (price.owner.empty() && description.entity.empty() && is_current_price(description))))
    return true;
  // The price to the cent is the price, whatever word stands near it.
  const bool exact = !in_doubt && claim.quantity.value() == price.value() &&
                     claim.quantity.step() <= price.value() / 1000 && description.scenario.empty();
  if (exact && !claim.quantity.has_scale &&
      (claim.quantity.kind == Kind::money || claim.quantity.decimals == 2 || price.value() >= 10'000))
    return true;
  if (claim.quantity.kind != Kind::money || !(description.metric.empty() || description.metric == "price"))
    return false;
  if (in_doubt) return level && !claim.quantity.has_scale && claim.quantity.span.start == 0;
  return std::abs(claim.quantity.value() - price.value()) <= claim.quantity.step() / 2 &&
         claim.quantity.step() <= price.value() / 100;
}

std::string labelled(const Report& report, const Value& options, const std::string& key,
                     const std::string& text) {
  const bool korean = report.document.language == Language::korean;
  return options["wording"][korean ? "korean_" + key : key].text() + ": " + text;
}

// A banner shows the price large and with no label, so a blank that stands alone under the title was it.
std::optional<Place> blank_under_title(const Document& document, const KeyPlace& place) {
  constexpr BlockId most_lines_between = 3;
  if (place.name.empty() || place.anchor == no_index || !document.traits.web_page) return std::nullopt;
  for (BlockId id = place.anchor + 1; id < std::min(place.end, place.anchor + 2 + most_lines_between); ++id) {
    const Block& block = document.blocks[id];
    const bool opens_box = block.box != no_index && document.boxes[block.box].first == id;
    if (opens_box && block.kind == BlockKind::paragraph && is_blank(block.text) && !contains(block.text, " "))
      return document.whole(id);
  }
  return std::nullopt;
}

Change price_addition(const Report& report, const Price& price, const KeyPlace& place, const Value& options) {
  for (const Blank& blank : report.claims.blanks) {
    if (&report.facts.facts[blank.fact] != price.fact || blank.place.span.empty()) continue;
    if (!place.holds(report.document, blank.place.block)) continue;
    // The cell's tag and grade stay.
    const std::string_view text = report.document.text(blank.place);
    const std::size_t size = text.starts_with('[') ? text.find(']') + 1 : text.find_first_of(" \n[");
    return ReplaceText{{blank.place.block, {0, std::min(size, text.size())}}, price.text()};
  }
  if (price.owner.empty()) {
    if (auto change = fill_gap(report.document, place, options["price_labels"], price.text())) return *change;
    if (const auto blank = blank_under_title(report.document, place))
      return ReplaceText{*blank, price.text()};
  }
  const std::string line = labelled(report, options, "price", price.text());
  return add_line(place, price.owner.empty() ? line : price.owner + to_lower(line.front()) + line.substr(1));
}

Finding unavailable_price(const Price& price, const KeyPlace& place) {
  const std::string_view state = price.fact == nullptr  ? "is in neither the report nor the data"
                                 : price.fact->excluded ? "is Grade D in the data"
                                 : price.fact->value    ? "is not above zero in the data"
                                                        : "is null in the data";
  return {.severity = Severity::blocker,
          .message = fmt::format("the {}price {}, so there is none to show", price.owner, state),
          .metric = price.fact == nullptr ? "" : price.fact->key,
          .detail = price.fact == nullptr ? "" : price.fact->path,
          .flag = Flag{.item = "price-missing",
                       .description = fmt::format(
                           "Current {}price unavailable. Analysis based on most recent available data.",
                           price.owner),
                       .block = place.anchor},
          .critical = true};
}

Finding missing_price(const Report& report, const Price& price, const KeyPlace& place, const Value& options) {
  const std::string where = place.name.empty() ? "the report" : place.name;
  Finding finding{.severity = Severity::blocker,
                  .message = fmt::format("the {}price is not shown in {}", price.owner, where),
                  .metric = price.fact->key};
  if (report.claims.data_doubt.empty()) {
    finding.message += "; it is " + price.text() + " in the data";
    finding.detail = provenance_of(*price.fact);
    finding.fix = Fix{"add " + price.text(), {price_addition(report, price, place, options)}};
  }
  finding.flag = Flag{.item = "price-and-date",
                      .description = fmt::format("the {}price is not shown in {}", price.owner, where),
                      .block = place.anchor};
  return finding;
}

Finding bare_price(const Report& report, const Claim& claim, const Price& price) {
  const std::string_view shown = report.document.text(claim.place());
  const std::string_view sign = currency_sign(price.currency);
  const std::string right = (sign.empty() ? price.currency + " " : std::string(sign)).append(shown);
  return {.severity = Severity::minor,
          .message = fmt::format("the {}price {} is nowhere shown with its currency, {}", price.owner, shown,
                                 price.currency),
          .place = claim.place(),
          .metric = price.fact->key,
          .fix = Fix{right, {ReplaceText{claim.place(), right}}}};
}

std::optional<Finding> judge_price(const Report& report, const Price& price, const KeyPlace& place,
                                   const Value& options) {
  if (price.fact != nullptr && price.value() <= 0) return unavailable_price(price, place);
  const Claim* placed = nullptr;
  bool has_currency = false;
  for (const Claim& claim : report.claims.claims) {
    if (!shows(report, claim, price)) continue;
    if (placed == nullptr && place.holds(report.document, claim.block)) placed = &claim;
    has_currency = has_currency || !claim.quantity.currency.empty();
  }
  if (placed == nullptr)
    return price.fact == nullptr ? unavailable_price(price, place)
                                 : missing_price(report, price, place, options);
  if (has_currency || price.fact == nullptr || report.profile.mode.empty() || price.currency.empty() ||
      vouching_fact(report, *placed) == nullptr)
    return std::nullopt;
  return bare_price(report, *placed, price);
}

// With no `date`, any whole date serves. The first one in running text is preferred.
std::optional<Place> find_date(const Document& document, const std::string& date) {
  std::optional<Place> found;
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    const Block& block = document.blocks[id];
    for (const DateMention& mention : find_dates(block.text)) {
      if (mention.date.year == 0 || mention.date.day == 0 || (!date.empty() && to_iso(mention.date) != date))
        continue;
      if (block.kind != BlockKind::heading && !block.quoted) return Place{id, mention.span};
      if (!found) found = Place{id, mention.span};
    }
  }
  return found;
}

std::optional<Finding> judge_date(const Report& report, const std::string& date, const Value& options) {
  const Document& document = report.document;
  const bool pipeline = !report.profile.mode.empty();
  const auto has_date = [&](const std::string& text) { return !date.empty() && contains(text, date); };
  if (std::ranges::any_of(document.blocks, has_date, &Block::text)) return std::nullopt;
  const auto dates_report = [&](const Member& member) { return has_date(member.value.text()); };
  if (!pipeline && std::ranges::any_of(document.front_matter.members(), dates_report)) return std::nullopt;

  if (const auto place = find_date(document, date)) {
    if (!pipeline || date.empty()) return std::nullopt;
    return Finding{.severity = Severity::minor,
                   .message = fmt::format("the analysis date is written {} but nowhere as {}",
                                          document.text(*place), date),
                   .place = place,
                   .fix = Fix{date, {ReplaceText{*place, date}}}};
  }
  Finding finding =
      flagged({.severity = Severity::blocker, .message = "the analysis date is not shown in the report"},
              "price-and-date");
  if (date.empty()) return finding;
  finding.message += "; it is " + date + " in the data";
  // A "Date" further down is some event's.
  const KeyPlace opening = opening_of(document);
  const auto filling = fill_gap(document, opening, options["date_labels"], date);
  finding.fix =
      Fix{"add " + date, {filling ? *filling : add_line(opening, labelled(report, options, "date", date))}};
  return finding;
}

std::string analysis_date_of(const Facts& facts) {
  const auto dated = std::ranges::find_if(
      facts.companies, [](const Company& company) { return !company.analysis_date.empty(); });
  return dated == facts.companies.end() ? std::string() : dated->analysis_date;
}

}  // namespace

Outcome price_and_date(const Report& report, const Value& options) {
  const std::vector<Company>& companies = report.facts.companies;
  if (companies.empty()) return skip("there is no data");
  const bool pipeline = !report.profile.mode.empty();
  const bool trusted = report.claims.data_doubt.empty();
  if (!pipeline && !trusted) return skip("the data seems to be for another report");

  Outcome outcome;
  const KeyPlace place = price_place(report.document, options);
  const std::size_t subjects = place.cards_only && trusted ? companies.size() : 1;
  bool priced = false;
  for (std::size_t company = 0; company < subjects; ++company) {
    const Price price = price_of(report, company, subjects > 1);
    if (price.fact == nullptr && !pipeline) continue;
    priced = true;
    if (auto finding = judge_price(report, price, place, options))
      outcome.findings.push_back(std::move(*finding));
  }

  const std::string date = trusted ? analysis_date_of(report.facts) : std::string();
  const bool dated = pipeline || !date.empty();
  if (!priced && !dated) return skip("the data has neither a price nor an analysis date");
  if (auto finding = dated ? judge_date(report, date, options) : std::nullopt)
    outcome.findings.push_back(std::move(*finding));
  if (!priced || !dated) outcome.summary = priced ? "the data has no analysis date" : "the data has no price";
  return outcome;
}

}  // namespace rl::rules
