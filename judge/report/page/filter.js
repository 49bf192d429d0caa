// Which solutions are shown, and in what order. One choice holds for every grid and list.

const compareNames = new Intl.Collator(undefined, { numeric: true }).compare;
const greatestFirst = (figureOf) => (a, b) => (figureOf(b) ?? -Number.MAX_VALUE) - (figureOf(a) ?? -Number.MAX_VALUE);
const meritOf = (run) => run.grade ?? (run.score != null && run.objective === "min" ? -run.score : run.score);

const ORDERS = new Map(Object.entries({
  "": { title: "As judged", compare: () => 0 },
  name: { title: "Name", isAscending: true, compare: (a, b) => compareNames(a.label, b.label) },
  verdict: { title: "Verdict", isAscending: true, compare: (a, b) => compareNames(a.verdict, b.verdict) },
  marks: { title: "Grade or score", compare: greatestFirst(meritOf) },
  failures: { title: "Failed cases", compare: greatestFirst((run) => run.failures.length) },
  time: { title: "Time", compare: greatestFirst((run) => run.slowest?.cpu_ms) },
  memory: { title: "Memory", compare: greatestFirst((run) => run.largest?.memory_kib) },
}));

// Letters that Unicode does not take apart into a base and a mark.
const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

function withoutAccents(text) {
  return text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replace(/[øłđıßæœ]/g, (letter) => PLAIN_LETTERS[letter]);
}

// A verdict in capitals is only that. In small letters it may also be how a name starts.
function matchesWord(run, word) {
  const name = withoutAccents(`${run.label} ${run.host ?? ""}`), plain = withoutAccents(word), verdict = word.toUpperCase();
  if (!Object.hasOwn(VERDICTS, verdict)) return name.includes(plain);
  if (run.verdict === verdict || run.failures.some((result) => result.verdict === verdict)) return true;
  return word !== verdict && name.split(/[^\p{L}]+/u).some((part) => part.startsWith(plain));
}

function isShown(run) {
  if (address.failed && !isFailure(run.verdict) && !isUnwanted(run)) return false;
  const failsThere = () => run.problem === address.of && run.failures.some(({ name }) => name === address.failing);
  if (address.failing && !failsThere()) return false;
  return (address.filter ?? "").split(/\s+/).every((word) => matchesWord(run, word));
}

const chosenOrder = () => ORDERS.get(address.sort ?? "") ?? ORDERS.get("");

function inChosenOrder(items, compare = chosenOrder().compare) {
  const sorted = [...items].sort(compare);
  return address.reversed ? sorted.reverse() : sorted;
}

const shownRuns = (runs) => (isForPaper ? runs : inChosenOrder(runs.filter(isShown)));

// Each part of the page that follows the choice adds a function that brings it up to date.
const filterFollowers = [];
let shownChoice;

function showFiltered() {
  const choice = JSON.stringify(["filter", "failed", "failing", "of", "sort", "reversed"].map((key) => address[key]));
  if (choice !== shownChoice) filterFollowers.forEach((update) => update());
  shownChoice = choice;
}

function choose(fields) {
  changeAddress(fields, "replaceState");
  showFiltered();
}

// A part that is built anew for each choice.
function following(build) {
  const node = el("div", { class: "part" });
  const update = () => {
    node.replaceChildren();
    fill(node, {}, [build()]);
  };
  isForPaper ? update() : filterFollowers.push(update);
  return node;
}

// A heading that sorts, and then reverses. The keyboard has the same among the controls.
function sortButton(heading, sort, className) {
  const click = () => choose({ sort, reversed: address.sort === sort && !address.reversed && 1 });
  const button = el("button", { class: className, tabindex: -1, click }, heading);
  filterFollowers.push(() => {
    if (address.sort !== sort) delete button.dataset.order;
    else button.dataset.order = !ORDERS.get(sort).isAscending === !address.reversed ? "descending" : "ascending";
  });
  return button;
}

function checkBox(key, label) {
  const box = el("input", { type: "checkbox", change: () => choose({ [key]: box.checked && 1 }) });
  filterFollowers.push(() => (box.checked = Boolean(address[key])));
  return el("label", {}, box, label);
}

function filterControls() {
  const box = el("input", { type: "search", placeholder: "Filter by name or verdict", "aria-label": "Filter solutions",
    input: () => choose({ filter: box.value }) });
  const order = el("select", { change: () => choose({ sort: order.value }) },
    [...ORDERS].map(([value, { title }]) => el("option", { value }, title)));
  const showAll = () => {
    choose({ failing: null, of: null });
    box.focus();
  };
  const failing = el("button", { class: "action", click: showAll }), tally = el("span", { class: "faint", role: "status" });
  filterFollowers.push(() => {
    if (box.value !== (address.filter ?? "")) box.value = address.filter ?? "";
    order.value = address.sort ?? "";
    failing.hidden = !address.failing;
    failing.textContent = visible(`Failed on case ${address.failing} ×`);
    const shown = report.runs.filter(isShown).length;
    tally.textContent = shown < report.runs.length ? `${shown} of ${report.runs.length} shown` : "";
  });
  return el("div", { class: "controls" }, box, checkBox("failed", "Only failures"),
    el("label", {}, "Sort by", order), checkBox("reversed", "Reversed"), failing, tally);
}
