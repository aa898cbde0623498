// The edit that gives a number the data's value, and whether it is offered as a fix or a suggestion.
#pragma once

#include <optional>
#include <string>

#include "binding/rewrite_policy.hpp"
#include "quantity/respell.hpp"
#include "rules/rule.hpp"

namespace rl {

RewritePolicy rewrite_policy_for(const Report& report);

struct Correction {
  Fix edit;
  std::string objection;  // why it does more than change the digits; empty if it does not
};

// Nothing if the value cannot be written where the number stands.
std::optional<Correction> correction_of(const Claim& claim, const Report& report, SignStyle signs);

// What says that a number has been corrected.
InsertText mark_after(Place number, const Report& report);

// How the report writes its signs.
SignStyle sign_style_of(const Report& report);

// Attaches `edit` as a fix or, with an objection, as a suggestion and the reason.
void offer(Finding& finding, std::optional<Fix> edit, std::string objection, const Report& report);

// Whether an earlier run left a flag that says this.
bool was_flagged(std::string_view message, const Report& report);

}  // namespace rl
