#include "servers/mcp/fact_search.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "quantity/equality.hpp"
#include "quantity/quantity.hpp"
#include "text/strings.hpp"

namespace rl::servers {
namespace {

struct Term {
  std::string word;
  std::optional<Quantity> quantity;
};

std::vector<Term> terms_of(std::string_view query) {
  std::string spaced(query);
  std::ranges::replace_if(spaced, [](char c) { return c == '_' || is_space(c); }, ' ');
  std::vector<Term> terms;
  for (const std::string_view word : split(spaced, ' ')) {
    if (!word.empty()) terms.push_back({fold(word), parse_quantity(word)});
  }
  return terms;
}

// A table's "2,310" may be in thousands, millions or billions.
bool has_value(const reportlint::Fact& fact, const Quantity& quantity) {
  if (!fact.value) return false;
  for (const double scale : {1.0, 1e3, 1e6, 1e9}) {
    if (are_equal(std::abs(quantity.value()), std::abs(*fact.value) / scale, {.step = quantity.step()}))
      return true;
    if (quantity.has_scale || quantity.kind == Kind::percent) break;
  }
  return false;
}

// A word counts from its start, so that "pe" does not find "operating".
bool has_word(std::string_view names, std::string_view word) {
  for (std::size_t at = names.find(word); at != std::string_view::npos; at = names.find(word, at + 1)) {
    if (at == 0 || !is_alnum(names[at - 1]) || is_letter(names[at - 1]) != is_letter(word.front()))
      return true;
  }
  return false;
}

}  // namespace

std::vector<reportlint::Fact> search_facts(std::span<const reportlint::Fact> facts, std::string_view query) {
  const std::vector<Term> terms = terms_of(query);
  std::vector<reportlint::Fact> found;
  std::ptrdiff_t best = terms.empty() ? 0 : 1;
  for (const reportlint::Fact& fact : facts) {
    const std::string names = fold(fact.key + " " + fact.name + " " + fact.entity + " " + fact.source);
    const std::ptrdiff_t matched = std::ranges::count_if(terms, [&](const Term& term) {
      return (!term.word.empty() && has_word(names, term.word)) ||
             (term.quantity && has_value(fact, *term.quantity));
    });
    if (matched > best) found.clear();
    best = std::max(best, matched);
    if (matched == best) found.push_back(fact);
  }
  return found;
}

}  // namespace rl::servers
