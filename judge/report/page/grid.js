// Solutions by cases. A row gets its cells when it nears the view, and one listener serves them all.

const COSTLY = { mark: "!", tone: "warn", meaning: "accepted, but it cost marks for time or memory" };

function lookOf(run, result) {
  return result.costs ? COSTLY : VERDICTS[result.verdict];
}

// Cloning is several times quicker than building, and a grid can have 100,000 cells.
const cellModels = new Map();
function caseCell(run, result) {
  const look = result && lookOf(run, result);
  if (!cellModels.has(look))
    cellModels.set(look, el("span", { class: `cell ${look?.tone ?? ""}`, role: "gridcell" }, look?.mark));
  return Object.assign(cellModels.get(look).cloneNode(true), { run, result });
}

function describeCell({ run, result }) {
  const figures = result.verdict === "SKIP" ? "" : `, ${showTime(result.cpu_ms)}, ${showSize(result.memory_kib)}`;
  return visible(`${run.label} on ${result.name}: ${result.verdict}${figures}`);
}

function neighbour(cell, key) {
  if (key === "ArrowLeft") return cell.previousElementSibling;
  if (key === "ArrowRight") return cell.nextElementSibling;
  const step = { ArrowUp: "previousElementSibling", ArrowDown: "nextElementSibling" }[key];
  const column = [...cell.parentNode.children].indexOf(cell);
  let row = cell.parentNode;
  do row = step && row[step]; while (row?.hidden);
  return row?.children[column] ?? row?.lastElementChild;
}

// The grid is one stop for the Tab key; arrows move within it, and Enter opens.
function makeInteractive(grid, onPick) {
  let current;
  const moveTo = (cell) => {
    current?.removeAttribute("tabindex");
    (current = cell).tabIndex = 0;
  };
  const open = (cell) => (cell.result ? openCase(cell.run, cell.result) : openRun(cell.run));
  const onCell = (handle) => (event) => {
    const cell = event.target.closest(".cell, .name");
    if (cell?.run) handle(cell, event);
  };
  const describe = onCell((cell) => {
    if (cell.result) cell.title = describeCell(cell);
    onPick(cell.run);
  });
  const onKey = onCell((cell, event) => {
    const next = neighbour(cell, event.key);
    if (event.key === "Enter" || event.key === " ") open(cell);
    else if (next?.run) moveTo(next), next.focus();
    else return;
    event.preventDefault();
  });
  const first = grid.querySelector("[role=rowheader], .cell");
  if (first) moveTo(first);
  return fill(grid, { role: "grid", click: onCell(open), pointerover: describe, focusin: describe, keydown: onKey }, []);
}

// The columns of figures that some run has: [heading, class, value of a run].
function figureColumns({ runs }) {
  const has = (field) => runs.some((run) => run[field] != null);
  return [
    has("grade") && ["Grade", "strong", (run) => run.grade],
    has("score") && !has("grade") && ["Score", "strong", (run) => run.score != null && +run.score.toFixed(2)],
    has("expected") && ["Expected", "expected", (run) => run.expected && `${isUnwanted(run) ? "✗" : "✓"} ${run.expected}`],
    ["Time", "optional", (run) => hasRun(run) && showTime(worst(run, "cpu_ms"))],
    ["Memory", "optional", (run) => hasRun(run) && showSize(worst(run, "memory_kib"))],
    has("host") && ["Host", "optional", (run) => run.host],
  ].filter(Boolean);
}

function gridHead(problem, figures) {
  const lead = (...children) => el("span", { class: "name", role: "columnheader" }, children);
  const groups = problem.groups.map(({ name, size }) => {
    const node = el("span", { class: "group clip", title: name }, size > 2 && name);
    node.style.width = `calc(${size} * var(--step))`;
    return node;
  });
  return el("div", { class: "head" },
    problem.groups.some(({ name }) => name) && el("div", { class: "row", "aria-hidden": true }, lead(), groups),
    el("div", { class: "row", role: "row" },
      lead(el("span", { class: "label" }, "Solution"), figures.map(([heading, kind]) => el("span", { class: `figure ${kind}` }, heading))),
      problem.groups.map(({ start, size }) => problem.columns.slice(start, start + size).map(({ name, leaf }) =>
        el("span", { class: "case", role: "columnheader", title: name }, size > 2 ? leaf : name)))));
}

function gridRow(run, figures) {
  const name = el("span", { class: `name ${run.expected && isUnwanted(run) ? "surprising" : ""}`, role: "rowheader", title: run.solution },
    "rank" in run && el("span", { class: "rank" }, run.rank ?? "–"), badge(run.verdict), el("span", { class: "label clip" }, run.label),
    figures.map(([, kind, valueOf]) => el("span", { class: `figure clip ${kind}` }, valueOf(run))));
  return el("div", { class: "row", role: "row" }, Object.assign(name, { run }));
}

function fillRowsInTime(grid, rows, columns) {
  const fillRow = (row) => {
    const { run } = row.firstChild;
    for (let column = row.children.length - 1; column < columns; column++) row.append(caseCell(run, run.row[column]));
  };
  const onNear = (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && fillRow(target));
  const observer = new IntersectionObserver(onNear, { root: grid, rootMargin: "200px" });
  rows.forEach((row, index) => (index < 30 ? fillRow(row) : observer.observe(row)));
  addEventListener("beforeprint", () => rows.forEach(fillRow));
}

function gridFilter(rows) {
  const apply = () => rows.forEach((row) => {
    const { run } = row.firstChild, words = `${run.solution} ${run.verdict} ${run.host ?? ""}`;
    row.hidden = !words.toLowerCase().includes(box.value.trim().toLowerCase());
  });
  const box = el("input", { type: "search", placeholder: "Filter by name or verdict", "aria-label": "Filter solutions", input: apply });
  return box;
}

// Cells narrow so that all the cases show. If that is out of reach, they stay large and scroll.
function fitCells(grid, columns) {
  const room = grid.clientWidth - grid.querySelector(".name").offsetWidth;
  const step = Math.min(Math.floor(room / columns), 24);
  grid.style.setProperty("--step", `${step < 8 ? 18 : step}px`);
  grid.classList.toggle("dense", step >= 8 && step < 12);
}

function runsGrid(problem, onPick) {
  const figures = figureColumns(problem), rows = problem.runs.map((run) => gridRow(run, figures));
  const grid = el("div", { class: "grid", "aria-label": "Solutions by cases" },
    gridHead(problem, figures), el("div", { role: "rowgroup" }, rows));
  const longest = problem.runs.reduce((most, run) => Math.max(most, run.label.length), 8);
  grid.style.setProperty("--label", `${Math.min(longest, 30) * 0.6 + (problem.runs[0].rank ? 6.5 : 4)}em`);
  grid.style.setProperty("--figures", figures.length);
  grid.style.setProperty("--columns", problem.columns.length);
  fillRowsInTime(grid, rows, problem.columns.length);
  problem.fit = () => fitCells(grid, problem.columns.length);
  return [rows.length > 15 && gridFilter(rows), makeInteractive(grid, onPick)];
}

// One run needs no columns, so its cases wrap, group by group.
function soleGrid({ runs: [run], groups }) {
  return makeInteractive(el("div", { class: "sole", "aria-label": "Cases" }, groups.map(({ name, start, size }) =>
    el("div", { role: "row" }, el("span", { class: "faint clip", title: name }, name || "cases"),
      run.row.slice(start, start + size).map((result) => caseCell(run, result))))), () => {});
}

function gridLegend({ runs }) {
  const looks = new Set();
  for (const run of runs) for (const result of run.cases) looks.add(lookOf(run, result));
  return el("p", { class: "legend" }, [...Object.values(VERDICTS), COSTLY].filter((look) => looks.has(look))
    .map(({ mark, tone, meaning }) => el("span", {}, el("span", { class: `cell ${tone}` }, mark), meaning)),
    looks.size > 0 && el("span", { class: "hint" }, "Select a cell to open it."));
}
