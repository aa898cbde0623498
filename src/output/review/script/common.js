// What the page's other scripts share. They are joined into one; the page reads and prints without it.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const model = JSON.parse(byId("model").textContent);

// One of the page's words, with its {placeholders} filled.
const say = (key, values = {}) => model.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// The nearest wanted item after `from`, or before it if `step` is -1, going round the ends.
function neighbour(items, from, step, isWanted) {
  const start = items.includes(from) ? items.indexOf(from) : step > 0 ? -1 : 0;
  for (let i = 1; i <= items.length; ++i) {
    const item = items.at((start + i * step) % items.length);
    if (isWanted(item)) return item;
  }
  return null;
}

// Back and Reload put a form's values back without an event, and may do so after `pageshow`.
function followForm(form, apply) {
  form.addEventListener("input", apply);
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("pageshow", () => setTimeout(apply));
}
