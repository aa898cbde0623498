// Finds the facts that a number could be tied to. It only proposes: the check compares.
const mostFactsShown = 20;
const folded = (text) => text.normalize("NFKC").toLowerCase().replaceAll("_", " ");

// A bare "2,310" may be in any of these units.
function hasDigitsOf(fact, { shown, decimals, scale = 1, kind = "plain" }) {
  if (shown === 0 || (kind !== fact.kind && kind !== "plain" && fact.kind !== "plain")) return false;
  const units = kind === "plain" ? [scale, 1e3, 1e4, 1e6, 1e8, 1e9, 1e12] : [scale];
  if (fact.kind === "plain") units.push(1);
  return units.some((unit) => Math.abs(Math.abs(fact.value) / unit - shown) <= 0.500001 * 10 ** -decimals);
}

function matchesTerm(fact, term) {
  fact.words ??= folded([fact.name, fact.reference, fact.text, fact.source, fact.aliases].join(" "));
  const [, whole, fraction = ""] = /^\D?([\d,]+)(?:\.(\d+))?\D{0,2}$/.exec(term) ?? [];
  const typed = whole && { shown: Number(`${whole.replaceAll(",", "")}.${fraction}`), decimals: fraction.length };
  return fact.words.includes(term) || (typed && hasDigitsOf(fact, typed));
}

// Those with the number's digits and metric come first, and with no query they are all.
function searchFacts(query, number) {
  const terms = folded(query).split(/\s+/).filter(Boolean);
  const rank = (fact) => 2 * hasDigitsOf(fact, number) + (number.metric !== "" && fact.metric === number.metric);
  return model.facts
    .filter((fact) => (terms.length > 0 ? terms.every((term) => matchesTerm(fact, term)) : rank(fact) > 0))
    .map((fact) => [rank(fact), fact])
    .sort(([a], [b]) => b - a)
    .map(([, fact]) => fact);
}
