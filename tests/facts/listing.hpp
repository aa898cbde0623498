// Facts as short lines that a test can compare whole.
#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "facts/load.hpp"
#include "support/refusal.hpp"

namespace rl::test {

using Lines = std::vector<std::string>;

inline Facts facts_of(std::string name, std::string bytes) {
  return parse_facts(std::vector<DataFile>{{std::move(name), std::move(bytes)}});
}

// "ACME revenue@FY25 = 4.5 *1e+09 money USD A [Filing]", with only the parts that the fact has.
inline Lines listing(const Facts& facts) {
  Lines lines;
  for (const Fact& fact : facts.facts) {
    std::string line = facts.companies.size() > 1 ? facts.companies[fact.company].ticker + " " : "";
    line += fact.key;
    for (const std::string& when : {fact.period, fact.period_end}) line += when.empty() ? "" : "@" + when;
    line += fact.value ? fmt::format(" = {:.12g}", *fact.value) : fact.excluded ? " excluded" : " = none";
    if (fact.scale && *fact.scale != 1) line += fmt::format(" *{:g}", *fact.scale);
    if (fact.kind != Kind::plain) line += " " + std::string(name_of(fact.kind));
    if (!fact.currency.empty()) line += " " + fact.currency;
    if (!fact.grade.empty() && !fact.excluded) line += " " + fact.grade;
    if (!fact.tag.empty()) line += " [" + fact.tag + "]";
    if (fact.origin != Origin::validated) line += fact.origin == Origin::detail ? " detail" : " analysis";
    lines.push_back(line);
  }
  return lines;
}

// "pe: cause; remedy" for each figure that could not be used.
inline Lines losses(const Facts& facts) {
  Lines lines;
  for (const DataNote& note : facts.notes) {
    if (note.is_loss) lines.push_back(note.path + ": " + note.reason);
  }
  return lines;
}

inline Lines json(std::string text) { return listing(facts_of("d.json", std::move(text))); }
inline Lines csv(std::string text) { return listing(facts_of("d.csv", std::move(text))); }

inline std::string refusal(const std::string& name, const std::string& bytes) {
  return refusal_of([&] { facts_of(name, bytes); });
}

}  // namespace rl::test
