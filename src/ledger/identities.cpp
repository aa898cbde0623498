#include "ledger/identities.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "data/embedded.hpp"
#include "text/error.hpp"

namespace rl::ledger {
namespace {

constexpr std::array<std::string_view, 6> aspect_names = {"",     "growth",   "change",
                                                          "cagr", "surprise", "share"};
constexpr std::array<std::string_view, 9> relation_names = {"",   "prior", "consensus", "q1",  "q2",
                                                            "q3", "q4",    "first",     "last"};

Name read_name(std::string_view text, std::string_view where, const Lexicon& lexicon) {
  if (text == "years") return {.relation = Relation::years};
  const std::string_view metric = text.substr(0, text.find('.'));
  const std::string_view ending = text.substr(std::min(metric.size() + 1, text.size()));
  if (metric != "x" && lexicon.metric(metric) == nullptr) {
    throw Error(where, fmt::format("there is no metric \"{}\"", metric),
                fmt::format("use a key of the vocabulary, or add [metrics.{}] with its names", metric));
  }
  Name name{.metric = std::string(metric == "x" ? "" : metric)};
  if (const auto* aspect = std::ranges::find(aspect_names, ending); aspect != aspect_names.end()) {
    name.aspect = static_cast<Aspect>(aspect - aspect_names.begin());
  } else if (const auto* relation = std::ranges::find(relation_names, ending);
             relation != relation_names.end()) {
    name.relation = static_cast<Relation>(relation - relation_names.begin());
  } else {
    throw Error(
        where, fmt::format("\"{}\" has an unknown ending", text),
        "use .growth, .change, .cagr, .surprise, .share, .prior, .consensus, .q1 to .q4, .first or .last");
  }
  return name;
}

}  // namespace

std::vector<Identity> read_identities(const Value& table, const Lexicon& lexicon) {
  std::vector<Identity> identities;
  for (const auto& [key, entry] : table.members()) {
    const std::string where = "the configuration's rules.arithmetic.identities." + key;
    Identity& identity = identities.emplace_back(
        Identity{.result = read_name(entry.has("result") ? entry["result"].text() : key, where, lexicon),
                 .slack = entry["slack"].number().value_or(0),
                 .furthest = entry["furthest"].number().value_or(0),
                 .questions = !entry.has("questions") || entry["questions"].is_true(),
                 .working = entry["working"].text()});
    for (const std::string& text : entry["formulas"].texts()) {
      Definition& definition = identity.definitions.emplace_back(Definition{Formula(text, where)});
      for (const std::string& name : definition.formula.names())
        definition.names.push_back(read_name(name, where, lexicon));
    }
  }
  return identities;
}

const std::vector<Identity>& built_in_identities() {
  static const std::vector<Identity> identities =
      read_identities(embedded_value("ledger/identities.toml"), BuiltInVocabulary::lexicon());
  return identities;
}

}  // namespace rl::ledger
