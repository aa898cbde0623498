#include "check/left_behind.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include "binding/binder.hpp"
#include "binding/compare.hpp"
#include "binding/surroundings.hpp"
#include "data/json.hpp"
#include "language/tokens.hpp"
#include "ledger/identities.hpp"
#include "quantity/equality.hpp"
#include "rules/correction.hpp"
#include "text/pattern.hpp"

namespace rl {
namespace {

constexpr std::array<std::ptrdiff_t, 4> nearest_first = {1, -1, 2, -2};  // of a number's neighbours
constexpr int fewest_telling_digits = 3;

// A metric, and a changed fact that it follows from.
using Followers = std::multimap<std::string, FactId>;

// False if it finds no more.
bool add_followers(const std::string& metric, std::set<std::string>& followers) {
  const std::size_t before = followers.size();
  for (const ledger::Identity& identity : ledger::built_in_identities()) {
    if (identity.result.metric.empty() || identity.result.aspect != ledger::Aspect::level) continue;
    // The other definitions are what an author may have meant instead.
    for (const ledger::Name& name : identity.definitions.front().names) {
      if (name.metric == metric || followers.contains(name.metric)) followers.insert(identity.result.metric);
    }
  }
  return followers.size() > before;
}

class Search {
 public:
  Search(const Report& old, const Report& current, const FactChanges& changes)
      : old_(old), current_(current), document_(current.document), changes_(changes) {}

  std::vector<Finding> run() {
    find_old_dates();
    find_dates_of_quotes();
    find_neighbours();
    find_followers();
    find_unread_values();
    return std::move(findings_);
  }

 private:
  static const std::string& date_of(const Report& report) {
    return report.facts.companies.front().analysis_date;
  }

  // The data does not keep it up to date. That the new data happens to come near it changes nothing.
  bool is_untied(const Claim& claim) const {
    const auto has_no_source = [](const Claim& one) {
      return one.tick == Tick::open || one.tick == Tick::accepted;
    };
    const Claim* before = claim_at(old_.claims, claim.place());
    return needs_support(claim) && !is_updated(claim) && before != nullptr && has_no_source(*before) &&
           (has_no_source(claim) || claim.tick == Tick::close);
  }

  bool is_updated(const Claim& claim) const { return current_.corrections.has(claim.place()); }

  // A flag outlasts the run that changed the number.
  void add_if_updated(const Claim& cause, Place place, std::string message) {
    if (is_updated(cause) || was_flagged(message, current_))
      findings_.push_back({.message = std::move(message), .place = place});
  }

  // A new price under the old date would be a new falsehood.
  void find_old_dates() {
    const std::string& after = date_of(current_);
    if (date_of(old_).empty() || after.empty() || date_of(old_) == after) return;
    for (BlockId block = 0; block < document_.blocks.size(); ++block) {
      for (const DateMention& mention : find_dates(document_.blocks[block].text)) {
        if (to_iso(mention.date) != date_of(old_)) continue;
        const Place place{block, mention.span};
        findings_.push_back({.message = fmt::format("{} is the date of the old data; the new data is of {}",
                                                    document_.text(place), after),
                             .place = place,
                             .expected = after,
                             .suggestion = Fix{after, {ReplaceText{place, after}}, FixStage::numbers}});
      }
    }
  }

  bool is_day_of_new_data(const Period& day) const {
    return date_of(current_).ends_with(fmt::format("-{:02}-{:02}", day.part, day.day));
  }

  // "Price (14 Feb)"
  void find_dates_of_quotes() {
    const Lexer lexer{*current_.claims.lexicon, current_.claims.readings->decimal_mark};
    for (const Claim& claim : current_.claims.claims) {
      const Metric* metric = lexer.lexicon.metric(claim.description.metric);
      if (metric == nullptr || !metric->market || metric->range != nullptr) continue;
      if (!is_updated(claim) && current_.corrections.earlier_flags.empty()) continue;
      Surroundings around = surroundings_of(document_, claim.place());
      around.headers.push_back(around.statement);
      for (const Place place : around.headers) {
        const Block& block = document_.blocks[place.block];
        Sentence words = lexer.read(block.text, place.span, block.marks, false);
        words.block = place.block;
        for (const Token& token : words.tokens) {
          if (token.period.kind != PeriodKind::day || is_day_of_new_data(token.period)) continue;
          add_if_updated(claim, words.place(token, token),
                         fmt::format("{} dates a quote that has been updated to {}", token.text,
                                     document_.text(claim.place())));
        }
      }
    }
  }

  // A rate or a difference is mostly worked out from the numbers beside it, unless it has a name of its own.
  static bool may_follow_from_neighbour(const Claim& claim) {
    const Description& description = claim.description;
    const Kind kind = claim.quantity.kind;
    if (description.stance == Stance::change || description.stance == Stance::share) return true;
    if (description.stance == Stance::operand || description.stance == Stance::threshold) return false;
    return (kind == Kind::percent || kind == Kind::points || kind == Kind::multiple) &&
           (claim.clarity != Confidence::certain || std::ranges::count(description.qualifiers, "growth") > 0);
  }

  void find_neighbours() {
    const std::vector<Claim>& claims = current_.claims.claims;
    if (current_.corrections.places.empty() && current_.corrections.earlier_flags.empty()) return;
    for (auto claim = claims.begin(); claim != claims.end(); ++claim) {
      if (!is_untied(*claim) || !may_follow_from_neighbour(*claim)) continue;
      for (const std::ptrdiff_t offset : nearest_first) {
        if (offset < claims.begin() - claim || offset >= claims.end() - claim) continue;
        const Claim& other = claim[offset];
        if (other.block != claim->block || other.sentence != claim->sentence) continue;
        add_if_updated(other, claim->place(),
                       fmt::format("{} may follow from a number that has been updated to {}",
                                   document_.text(claim->place()), document_.text(other.place())));
      }
    }
  }

  Followers followers_of_changes() const {
    std::map<std::string, std::set<std::string>> by_metric;
    Followers followers;
    for (FactId id = 0; id < old_.facts.facts.size(); ++id) {
      const Description& description = old_.claims.fact_descriptions[id];
      if (!changes_.has_changed(id) || std::ranges::count(description.qualifiers, "growth") > 0) continue;
      const auto [entry, is_new] = by_metric.try_emplace(description.metric);
      for (bool has_grown = is_new; has_grown;) has_grown = add_followers(description.metric, entry->second);
      for (const std::string& metric : entry->second) followers.emplace(metric, id);
    }
    return followers;
  }

  // A multiple or an upside that the data does not have, when the price has moved.
  void find_followers() {
    const Followers followers = followers_of_changes();
    for (const Claim& claim : current_.claims.claims) {
      const Description& said = claim.description;
      const bool is_todays = said.period.kind != PeriodKind::earlier &&
                             (said.stance == Stance::level || said.stance == Stance::scenario ||
                              said.stance == Stance::forecast) &&
                             std::ranges::count(said.qualifiers, "forward") == std::ssize(said.qualifiers);
      if (!is_untied(claim) || claim.clarity == Confidence::unbound || !is_todays) continue;
      const auto [first, last] = followers.equal_range(said.metric);
      const auto cause = std::find_if(first, last, [&](const auto& entry) {
        const Description& fact = old_.claims.fact_descriptions[entry.second];
        const bool is_same_year = fact.period.year == said.period.year || said.period.year == 0 ||
                                  (fact.period.year == 0 && said.period.estimate);
        return is_same_year && (said.entity.empty() || said.entity == fact.entity);
      });
      if (cause == last) continue;
      findings_.push_back(
          {.message = fmt::format("{} may follow from {}, which has changed", document_.text(claim.place()),
                                  display_name(old_.claims.fact_descriptions[cause->second])),
           .place = claim.place()});
    }
  }

  // The changed fact whose stored value is the numeral, if that has enough digits to tell.
  std::optional<FactId> fact_with_value(std::string_view numeral) const {
    const std::optional<Quantity> quantity = parse_quantity(numeral);
    if (!quantity || digits_shown(*quantity) < fewest_telling_digits) return std::nullopt;
    for (FactId id = 0; id < old_.facts.facts.size(); ++id) {
      const std::optional<double>& value = old_.facts.facts[id].value;
      if (value && are_equal(std::abs(*value), quantity->shown) && changes_.has_changed(id)) return id;
    }
    return std::nullopt;
  }

  void find_unread_values() {
    const std::string numeral = R"(\d+(?:,\d{3})*(?:\.\d+)?)";
    const auto name_of = [&](FactId id) { return display_name(old_.claims.fact_descriptions[id]); };
    for (const Claim& amount : current_.claims.unread) {
      const std::string_view text = document_.text(amount.place());
      const auto digits = find_match(numeral, text);
      const auto id = digits ? fact_with_value(digits->of(text)) : std::nullopt;
      if (!id) continue;
      findings_.push_back({.message = fmt::format("{} may be the old value of {}, which is now {}", text,
                                                  name_of(*id), *changes_.successor_of(*id)->value),
                           .place = amount.place()});
    }
    const std::string front_matter = to_json(document_.front_matter, one_line);
    std::set<FactId> seen;
    for (const TextSpan digits : find_matches(numeral, front_matter)) {
      const auto id = fact_with_value(digits.of(front_matter));
      if (!id || !seen.insert(*id).second) continue;
      findings_.push_back({.message = fmt::format("the front matter has {}, the old value of {}",
                                                  digits.of(front_matter), name_of(*id))});
    }
  }

  const Report& old_;
  const Report& current_;
  const Document& document_;
  const FactChanges& changes_;
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> find_left_behind(const Report& old, const Report& current, const FactChanges& changes) {
  return Search(old, current, changes).run();
}

}  // namespace rl
