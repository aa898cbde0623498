// Where what a number's surroundings say clashes with what a fact is, leaving their values aside.
#pragma once

#include <array>
#include <bitset>

#include "binding/known_facts.hpp"

namespace rl {

// In the order of clashes.toml, which weighs and explains each.
enum class Clash : std::uint8_t {
  other_company,
  company_unsaid,
  other_subject,
  other_period,
  period_in_part,
  any_year,
  period_too_vague,
  same_end,
  date_for_period,
  date_near_period,
  year_for_part,
  period_far_off,
  date_in_heading,
  both_earlier,
  fact_earlier,
  earlier,
  earlier_than_dated,
  later_outlook,
  later,
  period_unsaid,
  old_period_unsaid,
  harmless_date,
  other_date,
  old_quote,
  long_past,
  part_for_trailing,
  dated_for_trailing,
  dated_for_undated,
  other_estimate,
  estimate_for_guidance,
  part_of_segment,
  estimate_for_actual,
  other_basis,
  other_segment,
  quote_under_heading,
  segment_heading,
  basis_heading,
  basis_far_off,
  basis_unsaid,
  segment_unsaid,
  loose_name,
  base_case,
  reported_in_scenario,
  scenario_unsaid,
  other_scenario,
  in_scenario,
  change,
  share,
  threshold,
  assumption,
  expected_forecast,
  forecast,
  reported_under_assumption,
};

constexpr std::size_t clash_count = static_cast<std::size_t>(Clash::reported_under_assumption) + 1;

enum class Weight : std::uint8_t {
  none,
  slight,   // its period is not spelled out beside it, but all that is said agrees
  mild,     // it leaves something unsaid, and this fact is the natural reading
  serious,  // only something unsaid or said far off speaks against it
  grave,    // its own words speak against it
  fatal,
};

enum class Aspect : std::uint8_t { subject, period, basis, scenario, stance };

struct Fit {
  std::bitset<clash_count> clashes;
  std::array<Weight, 5> by_aspect{};
  Weight weight = Weight::none;  // of its heaviest clash
  Clash heaviest = {};

  // A clash with something that is said only far off may weigh less.
  void note(Clash clash, bool is_far_off = false);
  bool has(Clash clash) const { return clashes.test(static_cast<std::size_t>(clash)); }
  Weight of(Aspect aspect) const { return by_aspect.at(static_cast<std::size_t>(aspect)); }
};

// `qualifiers` are the evidence's effective ones for the fact's metric.
Fit fit_of(const Evidence& evidence, const Qualifiers& qualifiers, const KnownFact& known, const Fact& fact,
           const Facts& facts);

// The part of fit_of that is about periods.
std::optional<Clash> period_clash(const Evidence& evidence, const KnownFact& known, const Fact& fact,
                                  const Company& company);

bool looks_ahead(const Qualifiers& qualifiers);

std::string_view name_of(Clash clash);
std::string_view reason_for(Clash clash);  // for an editor

}  // namespace rl
