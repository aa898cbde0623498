#include <fmt/core.h>

#include <unordered_map>

#include "binding/binder.hpp"
#include "document/html/escape.hpp"
#include "output/review/parts.hpp"
#include "text/strings.hpp"

namespace rl::review {
namespace {

class Card {
 public:
  explicit Card(const Words& words) : words_(words) {}

  void add(std::string_view key, std::string_view text) {
    if (text.empty()) return;
    rows_ += fmt::format(R"(<dt>{}</dt><dd class="{}">{}</dd>)", words_[key], key, escape_html(text));
  }

  const std::string& rows() const { return rows_; }

 private:
  const Words& words_;
  std::string rows_;
};

void add_fact(Card& card, const CheckedReport& report, FactId id, const Words& words) {
  const Facts& facts = *report.setup.facts;
  const Fact& fact = facts.facts[id];
  const Description& description = report.claims.fact_descriptions[id];
  const std::string name = display_name(description);
  card.add("metric", name.empty() ? fact.key : name);
  card.add("value",
           fact.value && !fact.excluded ? display_value(fact, description, facts) : words["no_value"]);
  if (facts.companies.size() > 1) card.add("company", facts.companies[fact.company].ticker);
  card.add("period", fact.period);
  card.add("grade", fact.grade);
  std::vector<std::string> sources = fact.sources;
  if (!fact.tag.empty()) sources.insert(sources.begin(), "[" + fact.tag + "]");
  card.add("sources", join(sources, "\n"));
  card.add("path", fact.path);
}

std::string card_of(const CheckedReport& report, const Claim& claim, const Words& words) {
  Card card(words);
  if (claim.fact) {
    add_fact(card, report, *claim.fact, words);
  } else if (!claim.description.metric.empty()) {
    card.add("metric", display_name(claim.description));
  }
  if (claim.label) card.add("read_as", report.parsed.document.text(*claim.label));
  const bool likely = claim.confidence == Confidence::likely;
  if (likely) card.add("binding", words["likely"]);

  std::string notes;
  if (!claim.fact && claim.notes.empty())
    notes = fmt::format(R"(<p class="why">{}</p>)", words["not_in_data"]);
  for (const std::string& note : claim.notes)
    notes += fmt::format(R"(<p class="why">{}</p>)", escape_html(note));
  const std::string_view mark = mark_of(claim.status);
  const bool doubtful = likely && claim.status == Status::mismatch;
  return fmt::format(R"(<p class="status {}">{}</p><dl>{}</dl>{})", mark, words[doubtful ? "doubtful" : mark],
                     card.rows(), notes);
}

}  // namespace

std::string_view mark_of(Status status) {
  if (status == Status::verified) return "verified";
  if (status == Status::mismatch) return "wrong";
  return status == Status::excluded ? "excluded" : "unchecked";
}

Cards number_cards(const CheckedReport& report, const Words& words) {
  Cards cards;
  std::unordered_map<std::string, std::size_t> known;
  for (const Claim& claim : report.claims.claims) {
    const auto [card, is_new] = known.try_emplace(card_of(report, claim, words), known.size());
    if (is_new)
      cards.templates += fmt::format("<template id=\"card-{}\">{}</template>\n", card->second, card->first);
    cards.of_claim.push_back(card->second);
  }
  return cards;
}

}  // namespace rl::review
