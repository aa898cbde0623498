// What a record says about itself: its company, name, period, unit and currency.
#include <algorithm>
#include <utility>

#include "facts/company.hpp"
#include "facts/json/place.hpp"
#include "quantity/scale_note.hpp"
#include "text/strings.hpp"

namespace rl::json {
namespace {

constexpr std::size_t longest_label = 100;

bool is_label_text(const Value& value) {
  return value.is_string() && value.text().size() <= longest_label && !is_blank_text(value.text());
}

bool take_period(const Cell& cell, When& when) {
  const auto number = cell.value->number();
  const bool is_quarter = contains(normal_key(cell.key), "quarter") || cell.key == "분기";
  if (is_quarter && number >= 1 && number <= 4) {
    when.narrow({.part = "Q" + std::to_string(static_cast<int>(*number)), .months = 3});
    return true;
  }
  auto found = period_in_field(*cell.value);
  if (found && cell.name->says == Says::day && !found->is_dated()) found.reset();
  if (found) when.narrow(*found);
  // The column of pandas' "year" or "quarter" says how long the period that ends on its date is.
  if (found && found->end && cell.name->months != 0) when.months = cell.name->months;
  return found.has_value();
}

void take_scale_note(std::string_view text, Place& place) {
  const auto note = read_scale_note(text);
  const auto unit = note ? note->amounts : parse_unit(text);
  if (unit) place.scale = *unit;
}

// Fields that stay in their record, but also say something of its figures.
void take_remark(const Cell& cell, When& when, Place& place) {
  const Value& value = *cell.value;
  when.is_estimate |= value.is_true() && lists(words()["fields"]["estimate"], cell.name->text);
  if (value.is_string() && lists(words()["bookkeeping"]["notes"], normal_key(cell.key)))
    take_scale_note(value.text(), place);
  if (place.provider != nullptr && cell.key == place.provider->trailing_end())
    place.trailing_end = period_in_field(value).value_or(When{}).end;
}

std::string& currency_meant(Place& place) {
  const bool is_of_statements = place.provider != nullptr && place.provider->has_statements_currency();
  return is_of_statements ? place.currencies.statements : place.currencies.quote;
}

}  // namespace

struct Records::Identity {
  Company company;
  std::string name;
  std::vector<const Name*> labels;  // the metric's last
  When when;
};

void Place::enter(const Name& name, bool is_label) {
  if (name.when) {
    when.narrow(*name.when);
    is_dated_by_file = false;
    return;
  }
  if (!name.is_wrapper) steps.push_back({.name = &name, .is_label = is_label});
  if (name.months != 0 && name.metric == nullptr && name.core.empty()) when.months = name.months;
  among_peers |= name.holds_peers;
  is_bookkeeping |= name.is_bookkeeping && !is_label;
}

Records::Records(Names& names, DataReading& reading) : names_(names), reading_(reading) {}

bool Records::take_label(const Cell& cell, Identity& identity, Place& place) {
  if (const auto when = period_in_field(*cell.value); when && when->is_dated()) {
    identity.when.narrow(*when);
    return true;
  }
  if (!is_label_text(*cell.value)) return cell.key == "index";
  const std::string& text = cell.value->text();
  if (cell.key == "index" && text.size() < 6 && std::ranges::all_of(text, is_digit)) return true;
  if (identity.when.end && cell.key == "label" && !find_dates(text).empty()) return true;
  if (cell.key == "index" && has_shape_of_ticker(text) && !BuiltInVocabulary::lexicon().knows(text) &&
      reading_.found.companies[place.company].ticker.empty()) {
    identity.company.ticker = text;
  } else if (cell.name->says == Says::name) {
    identity.name = tidy(text);
  } else if (place.in_list || cell.name->says == Says::metric) {
    identity.labels.insert(cell.name->says == Says::metric ? identity.labels.end() : identity.labels.begin(),
                           &names_[text]);
  }
  return true;
}

// What "metadata" says of units holds for the figures beside it.
void Records::take_units(const Value& about, Place& place) {
  Place inner = place;
  Identity unused;
  for (const auto& [key, value] : about.members()) {
    if (value.is_string()) take({&names_[key], key, &value}, unused, inner);
  }
  place.scale = inner.scale;
  place.currencies = inner.currencies;
}

bool Records::take(const Cell& cell, Identity& identity, Place& place) {
  const Value& value = *cell.value;
  if (value.is_object() && cell.name->is_bookkeeping) take_units(value, place);
  if (value.is_object() || value.is_array()) return false;
  const std::string text = is_label_text(value) ? tidy(value.text()) : "";
  const bool names_record = place.in_list && text.find_first_not_of("0123456789., ") != std::string::npos;
  switch (cell.name->says) {
    case Says::nothing:
      take_remark(cell, identity.when, place);
      return false;
    case Says::ticker: {
      const std::string ticker = plain_ticker(value.is_number() ? show_number(*value.number()) : text);
      // A "code" may as well be an error's.
      if (cell.key != "code" || (value.is_string() && has_shape_of_ticker(text)))
        identity.company.ticker = ticker;
      return true;
    }
    case Says::company:
      if (!text.empty()) identity.company.names.push_back(text);
      return true;
    case Says::year:
    case Says::period:
      if (take_period(cell, identity.when) || value.is_null()) return true;
      if (names_record) identity.labels.insert(identity.labels.begin(), &names_[text]);
      return !value.is_number();
    case Says::day:
      if (!take_period(cell, identity.when) && names_record)
        identity.labels.insert(identity.labels.begin(), &names_[text]);
      return true;
    case Says::unit:
      if (!text.empty()) place.unit = text;
      take_scale_note(text, place);
      return !value.is_number();
    case Says::currency:
      if (!text.empty()) currency_meant(place) = text.substr(0, text.find('.'));
      return true;
    case Says::statement_currency:
      if (!text.empty()) place.currencies.statements = text;
      return true;
    default:
      return take_label(cell, identity, place);
  }
}

void Records::identify_company(Identity& identity, Place& place, bool has_value) {
  Company& company = identity.company;
  const bool is_profile = !place.in_list && (place.steps.empty() || place.steps.back().name->holds_owner);
  const bool is_peer = place.among_peers && place.in_list;
  if (!identity.name.empty() && !has_value && (!company.ticker.empty() || is_profile || is_peer)) {
    company.names.push_back(std::exchange(identity.name, {}));
  }
  if (!is_nameless(company)) enter_company(company, place);
}

std::vector<Cell> Records::open(std::vector<Cell> cells, Place& place, bool needs_name) {
  Identity identity;
  const std::string outer_unit = std::exchange(place.unit, {});
  std::erase_if(cells, [&](const Cell& cell) { return take(cell, identity, place); });
  const bool has_value = std::ranges::any_of(cells, [](const Cell& cell) {
    return cell.name->is_wrapper && !cell.value->is_object() && !cell.value->is_array();
  });
  identify_company(identity, place, has_value);
  if (!identity.name.empty() && (place.in_list || has_value))
    identity.labels.push_back(&names_[identity.name]);

  const bool is_anonymous = identity.labels.empty() && !identity.when.is_dated() &&
                            identity.when.part.empty() && is_nameless(identity.company);
  const auto first_text = std::ranges::find_if(cells, [](const Cell& cell) {
    return is_label_text(*cell.value) && !cell.name->is_bookkeeping && !parse_quantity(cell.value->text());
  });
  if (needs_name && is_anonymous && first_text != cells.end())
    identity.labels.push_back(&names_[first_text->value->text()]);
  for (const Name* label : identity.labels) place.enter(*label, true);

  // The day on which a file or one of its parts was made is no period of its figures.
  const bool is_made_on = !place.in_list && identity.when.name.empty() && identity.when.months == 0;
  if (!is_made_on || (!place.steps.empty() && place.provider == nullptr)) {
    place.when.narrow(identity.when);
    if (identity.when.is_dated()) place.is_dated_by_file = !place.in_list;
  }
  if (place.unit.empty()) {
    place.unit = outer_unit;
  } else {
    place.unit_depth = place.steps.size();
  }
  return cells;
}

void Records::enter_company(const Company& company, Place& place) {
  std::vector<Company>& all = reading_.found.companies;
  const Company& current = all[place.company];
  const bool is_same = !company.ticker.empty() && company.ticker == current.ticker;
  const bool has_room = company.ticker.empty() || current.ticker.empty();
  if (!is_same && (place.in_list || place.among_peers || !has_room)) {
    const bool is_named =
        company.ticker.empty() && std::ranges::count(current.names, company.names.front()) > 0;
    const std::string& identity = company.ticker.empty() ? company.names.front() : company.ticker;
    const auto [entry, is_new] = companies_.try_emplace(identity, is_named ? place.company : all.size());
    if (is_new && !is_named) all.push_back({.is_peer = place.among_peers});
    place.company = entry->second;
  }
  Company& own = all[place.company];
  if (own.ticker.empty()) own.ticker = company.ticker;
  for (const std::string& name : company.names) {
    if (std::ranges::count(own.names, name) == 0) own.names.push_back(name);
  }
  // The names around a company group companies, unless they say what kind of figures these are.
  std::erase_if(place.steps, [](const Step& step) { return step.name->holds_peers; });
  for (Step& step : place.steps) step.is_muted = step.name->metric == nullptr;
  place.unit_depth = std::min(place.unit_depth, place.steps.size());
  place.among_peers = false;
}

void Records::mark_peers() {
  std::vector<Company>& all = reading_.found.companies;
  if (all.front().ticker.empty()) return;
  for (Company& company : std::span(all).subspan(1)) company.is_peer = company.ticker != all.front().ticker;
}

}  // namespace rl::json
