// The small parts of the page. Strings reach the document only through `el`, as text.
"use strict";

// `mark` tells verdicts apart without colour; `tone` is a class of page.css.
const VERDICTS = {
  AC: { mark: "✓", tone: "good", meaning: "accepted" },
  RAN: { mark: "?", tone: "warn", meaning: "ran, with no answer to compare" },
  WA: { mark: "W", tone: "bad", meaning: "wrong answer" },
  TLE: { mark: "T", tone: "limit", meaning: "time limit exceeded" },
  MLE: { mark: "M", tone: "limit", meaning: "memory limit exceeded" },
  OLE: { mark: "O", tone: "limit", meaning: "output limit exceeded" },
  RE: { mark: "R", tone: "crash", meaning: "runtime error" },
  CE: { mark: "C", tone: "crash", meaning: "compile error" },
  JE: { mark: "J", tone: "crash", meaning: "judge error" },
  SKIP: { mark: "–", tone: "none", meaning: "skipped" },
};

const INVISIBLE = /[\0-\x08\x0b-\x1f\x7f-\xa0\xad\u061c\u2000-\u200f\u2028-\u202f\u205f-\u206f\ufeff]/g;

function visible(text) {
  return String(text).replace(INVISIBLE, (character) => {
    const code = character.charCodeAt(0), hex = code.toString(16);
    if (character === "\r") return "\\r";
    return code < 128 ? "\\x" + hex.padStart(2, "0") : "\\u" + hex.toUpperCase().padStart(4, "0");
  });
}

// A child is a node, a string, a number or an array of them; false and null are left out.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, visible(value));
  }
  for (const child of children.flat(Infinity))
    if (child !== false && child != null) node.append(child instanceof Node ? child : visible(child));
  return node;
}

function el(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

const isFailure = (verdict) => !["AC", "RAN", "SKIP"].includes(verdict);
const isMissing = (run) => run.verdict === "SKIP" && run.grade != null;
const isUngraded = (run) => run.submission != null && run.grade == null;
const isUnwanted = (run) => (run.expected ? run.surprises.length > 0 : isFailure(run.verdict) || isMissing(run) || isUngraded(run));
const headline = (text) => (text ?? "").split("\n", 1)[0];
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const rounded = (number) => (number >= 100 ? Math.round(number) : +number.toPrecision(3));
const showTime = (ms) => (ms >= 1000 ? `${rounded(ms / 1000)} s` : `${ms < 10 ? +ms.toFixed(1) : Math.round(ms)} ms`);
const showSize = (kib) => (kib >= 1024 ? `${+(kib / 1024).toFixed(kib < 102400 ? 1 : 0)} MiB` : `${rounded(kib)} KiB`);
const showScore = (item) => +item.score.toFixed(4) + (item.max_score == null ? "" : ` / ${item.max_score}`);
const wasRun = (result) => result != null && result.verdict !== "SKIP";
const passed = (run) => run.cases.filter((result) => result.verdict === "AC").length;
const hasRun = (run) => run.cases.some(wasRun);

// The result with the greatest figure, if any case was run.
function worst(run, field) {
  return run.cases.reduce((most, result) => (wasRun(result) && !(most?.[field] >= result[field]) ? result : most), undefined);
}

// While this is set, lists are built whole and open.
let isForPaper = false;

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

function badge(verdict) {
  const { tone, meaning } = VERDICTS[verdict];
  return el("span", { class: `badge ${tone}`, title: meaning }, verdict);
}

function runBadge(run) {
  if (run.verdict !== "SKIP" || !(isMissing(run) || isUngraded(run))) return badge(run.verdict);
  return el("span", { class: "badge warn", title: run.message }, isMissing(run) ? "no source" : "not graded");
}

function bar(share) {
  const filled = el("i", {});
  filled.style.width = `${Math.min(100, 100 * share)}%`;
  return el("span", { class: "bar", "aria-hidden": true }, filled);
}

function table(headings, rows) {
  const row = (tag, cells) => el("tr", {}, cells.map((cell) => el(tag, {}, cell)));
  return el("div", { class: "scrolls" },
    el("table", {}, el("thead", {}, row("th", headings)), el("tbody", {}, rows.map((cells) => row("td", cells)))));
}

// The body is built when it is first opened, which keeps large reports quick.
function foldout(summary, buildBody, isOpen = false) {
  const node = el("details", { open: isOpen }, el("summary", {}, summary));
  const build = () => node.children.length > 1 || node.append(el("div", { class: "body" }, buildBody()));
  isOpen ? build() : node.addEventListener("toggle", build);
  return node;
}

// The first few items, and a button for more.
function shortList(items, show, first = 8) {
  const list = el("div", { class: "list" }, items.slice(0, first).map((item) => show(item)));
  const rest = items.slice(first);
  if (isForPaper || !rest.length) return fill(list, {}, rest.map((item) => show(item)));
  const showRest = () => {
    const longer = shortList(rest, show, 500);
    more.replaceWith(longer);
    (longer.querySelector("summary, button") ?? fill(longer, { tabindex: -1 }, [])).focus();
  };
  const more = el("button", { class: "more", click: showRest }, `Show ${rest.length} more`);
  return fill(list, {}, [more]);
}

// A page that is served without TLS has no `navigator.clipboard`.
async function copyText(text, beside) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = Object.assign(el("textarea", {}), { value: text });
    beside.after(box);
    box.select();
    const isCopied = document.execCommand("copy");
    box.remove();
    beside.focus();
    return isCopied;
  }
}

function copyButton(label, textOf) {
  const copy = async () => {
    button.textContent = (await copyText(textOf(), button)) ? "Copied" : "Cannot copy";
    setTimeout(() => (button.textContent = label), 2000);
  };
  const button = el("button", { class: "action", "aria-live": "polite", click: copy }, label);
  return button;
}
