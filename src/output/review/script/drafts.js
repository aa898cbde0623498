// The editor's ties that the ties file does not have yet. They are kept in the browser by address, so they
// outlast a reload and a page that is written again, and lapse when their number or its words change.
const drafts = (() => {
  // Some browsers give all local files one store.
  const storeKey = `reportlint ${location.pathname} ${model.report}`;
  const keyOf = ({ address }) => JSON.stringify([address.before, address.text, address.after, address.occurrence]);
  const filed = (number) => model.ties.ties[number.ties.at(-1)];
  const meaning = (tie) => JSON.stringify([tie?.fact, tie?.formula, ...["by", "on", "note"].map((key) => tie?.accepted?.[key] ?? "")]);
  const isFiled = (number, draft) =>
    meaning(draft) === meaning(filed(number)) && (!draft.accepted || filed(number).text === number.address.text);
  let work;
  let isKept = true;

  function load() {
    work = { editor: "", saved: false, ties: {} };
    try {
      Object.assign(work, JSON.parse(localStorage.getItem(storeKey)));
    } catch {
      isKept = false;
    }
  }

  function store() {
    try {
      localStorage.setItem(storeKey, JSON.stringify(work));
    } catch {
      isKept = false;
    }
  }

  // {accepted}, {fact}, or {} for a tie of the file that is withdrawn. Nothing if the number has no draft.
  function of(number) {
    const draft = model.ties ? work.ties[keyOf(number)] : undefined;
    return draft?.accepted && !number.acceptable ? undefined : draft;
  }

  function set(number, draft) {
    if (draft && !isFiled(number, draft)) {
      work.ties[keyOf(number)] = draft;
    } else {
      delete work.ties[keyOf(number)];
    }
    work.saved = false;
    work.editor = draft?.accepted?.by ?? work.editor;
    store();
  }

  function tiesFile(dropsStale) {
    const changed = model.numbers.filter(of);
    const dropped = new Set([...changed.flatMap((number) => number.ties), ...(dropsStale ? model.stale : [])]);
    const kept = model.ties.ties.filter((_, index) => !dropped.has(index));
    const added = changed.filter((number) => of(number).accepted || of(number).fact);
    const ties = [...kept, ...added.map((number) => ({ ...number.address, ...of(number) }))];
    return `${JSON.stringify({ ...model.ties, ties }, null, 2)}\n`;
  }

  function markSaved() {
    work.saved = true;
    store();
  }

  load();
  for (const number of model.numbers ?? []) {
    if (of(number) && isFiled(number, of(number))) set(number, undefined);
  }
  return { of, set, filed, load, tiesFile, markSaved, editor: () => work.editor, isSaved: () => work.saved, isKept: () => isKept };
})();
