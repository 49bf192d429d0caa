// Solutions by cases. A row gets its cells when it nears the view, and one listener serves them all.

const COSTLY = { mark: "!", tone: "warn", meaning: "accepted, but it cost marks for time or memory" };
const REGRESSIONS = {
  time: { mark: "▲", tone: "limit", meaning: "slower than before" },
  memory: { mark: "■", tone: "limit", meaning: "takes more memory than before" },
  output: { mark: "≠", tone: "bad", meaning: "its output changed" },
};

const MIN_STEP = 8, SCROLLING_STEP = 18, MAX_STEP = 24;
const ABSENCE_COLUMNS = 20; // the room for saying why a run has no cells

function lookOf(result) {
  const regression = !isFailure(result.verdict) && result.changes?.find((change) => change.regression);
  return REGRESSIONS[regression?.kind] ?? (result.costs ? COSTLY : VERDICTS[result.verdict]);
}

function describeCell(run, result) {
  const figures = wasRun(result) ? [showTime(result.cpu_ms), showSize(result.memory_kib)] : [];
  if (result.score != null) figures.push(`score ${showScore(result)}`);
  return visible(`${run.label} on case ${result.name}: ${[lookOf(result).meaning, ...figures].join(", ")}`);
}

// Cloning is several times quicker than building, and a grid can have 100,000 cells.
const cellModels = new Map();
function caseCell(run, result) {
  const look = result && lookOf(result);
  if (!cellModels.has(look))
    cellModels.set(look, el("span", { class: `cell ${look?.tone ?? ""}`, role: "gridcell" }, look?.mark));
  const ariaLabel = result ? describeCell(run, result) : "no result";
  return Object.assign(cellModels.get(look).cloneNode(true), { run, result, ariaLabel });
}

// The row of a run that reached no case says why.
function fillRow(row) {
  const { run, columnCount } = row;
  if (!run || row.children.length > 1) return;
  if (!run.cases.length) row.append(el("span", { class: "absence clip", role: "gridcell" }, headline(run.message)));
  else for (let column = 0; column < columnCount; column++) row.append(caseCell(run, run.row[column]));
}

function neighbour(cell, key) {
  const stops = (row) => [...row.children].filter(({ run }) => run);
  let row = cell.parentNode;
  fillRow(row);
  const own = stops(row), column = own.indexOf(cell);
  const beside = { ArrowLeft: column - 1, ArrowRight: column + 1, Home: 0, End: own.length - 1 }[key];
  if (beside != null) return own[beside] ?? cell;
  const step = { ArrowUp: "previousElementSibling", ArrowDown: "nextElementSibling" }[key];
  if (!step) return null;
  row = row[step] ?? row;
  fillRow(row);
  return stops(row)[column] ?? stops(row).at(-1);
}

// Browsers scroll to a focused cell only if it is outside the grid, not if it is under the names.
function reveal(cell) {
  const isName = cell.matches(".name"), grid = cell.closest("[role=grid]"), { scrollLeft } = grid;
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (isName) grid.scrollLeft = scrollLeft;
}

// The grid is one stop for the Tab key; arrows move within it, and Enter opens.
function makeInteractive(grid, onPick) {
  let current;
  const moveTo = (cell) => {
    const last = current;
    current = cell;
    if (cell) cell.tabIndex = 0;
    if (grid.contains(document.activeElement)) cell?.focus({ preventScroll: true });
    if (last !== cell) last?.removeAttribute("tabindex");
  };
  const focus = (cell) => {
    moveTo(cell);
    cell.focus({ preventScroll: true });
    reveal(cell);
  };
  const onCell = (handle) => (event) => {
    const cell = event.target.closest(".cell, .name");
    if (cell?.run) handle(cell, event);
  };
  const onClick = onCell((cell, event) => {
    const failure = event.target.closest(".first-failure") && cell.run.failures[0];
    const chosen = failure ? [...cell.parentNode.children].find(({ result }) => result === failure) : cell;
    focus(chosen);
    select(chosen.run, chosen.result);
  });
  const describe = onCell((cell) => {
    if (cell.result) cell.title = cell.ariaLabel;
    onPick(cell.run);
  });
  const onKey = onCell((cell, event) => {
    const next = !event.altKey && neighbour(cell, event.key); // Alt and an arrow is Back
    if (event.key === "Enter" || event.key === " ") select(cell.run, cell.result);
    else if (next) focus(next);
    else return;
    event.preventDefault();
  });
  grid.keepTabStop = () => grid.contains(current ?? null) || moveTo(grid.querySelector("[role=rowheader], .cell"));
  grid.keepTabStop();
  return fill(grid, { role: "grid", click: onClick, pointerover: describe, focusin: describe, keydown: onKey }, []);
}

function firstFailure({ failures }) {
  return failures.length > 0 && [el("span", { class: "clip", title: failures[0].name }, `on ${failures[0].name}`),
    failures.length > 1 && el("span", {}, `+${failures.length - 1}`)];
}

// The columns of figures that some run has. `sort` is one of the ORDERS.
function figureColumns({ runs }) {
  const has = (field) => runs.some((run) => run[field] != null);
  return [
    has("grade") && { heading: "Grade", kind: "strong", sort: "marks", valueOf: (run) => (run.grade == null ? "–" : `${run.grade}%`) },
    has("late") && { heading: "Late", kind: "strong", valueOf: (run) => run.late && "late" },
    has("score") && !has("grade") &&
      { heading: "Score", kind: "strong", sort: "marks", valueOf: (run) => run.score != null && +run.score.toFixed(2) },
    has("expected") &&
      { heading: "Expected", kind: "expected", valueOf: (run) => run.expected && `${isUnwanted(run) ? "✗" : "✓"} ${run.expected}` },
    { heading: "Time", kind: "optional", sort: "time", valueOf: ({ slowest }) => slowest && showTime(slowest.cpu_ms) },
    { heading: "Memory", kind: "optional", sort: "memory", valueOf: ({ largest }) => largest && showSize(largest.memory_kib) },
    has("host") && { heading: "Host", kind: "optional", valueOf: (run) => run.host },
    runs.some(({ failures }) => failures.length) && { heading: "Failed", kind: "first-failure", sort: "failures", valueOf: firstFailure },
  ].filter(Boolean);
}

function failedCount({ name, failures, ranCount }) {
  const label = `${failures.length} of ${ranCount} failed on case ${name}`;
  return el("span", { class: "failed-count", role: "gridcell", title: label, "aria-label": label }, failures.length || "");
}

function gridHead(problem, figures) {
  const lead = (className, ...children) => el("span", { class: `name ${className}`, role: "columnheader" }, children);
  const spacer = (...children) => {
    const node = lead("spacer", children);
    node.style.width = "var(--name)";
    return node;
  };
  const groups = problem.groups.map(({ name, size }) => {
    const node = el("span", { class: "group clip", title: name }, size > 2 && name);
    node.style.width = `calc(${size} * var(--step))`;
    return node;
  });
  const headings = figures.map(({ heading, kind, sort }) =>
    (sort ? sortButton(heading, sort, `figure ${kind}`) : el("span", { class: `figure ${kind}` }, heading)));
  return el("div", { class: "head" },
    problem.groups.some(({ name }) => name) && el("div", { class: "row", "aria-hidden": true }, spacer(), groups),
    el("div", { class: "row", role: "row" }, lead("headings", sortButton("Solution", "name", "who"), headings),
      problem.groups.map(({ start, size }) => problem.columns.slice(start, start + size).map(({ name, leaf }) =>
        el("span", { class: "case", role: "columnheader", title: name }, size > 2 ? leaf : name)))),
    countsFailures(problem) &&
      el("div", { class: "row failed-counts", role: "row" }, spacer(el("span", {}, "Failures by case")), problem.columns.map(failedCount)));
}

function gridRow(run, figures, columnCount) {
  const name = el("span", { class: `name ${run.expected && isUnwanted(run) ? "surprising" : ""}`, role: "rowheader", title: run.solution },
    el("span", { class: "who" }, "rank" in run && el("span", { class: "rank" }, run.rank ?? "–"), runBadge(run),
      el("span", { class: "label clip" }, run.label)),
    figures.map(({ kind, valueOf }) => el("span", { class: `figure clip ${kind}` }, valueOf(run))));
  return Object.assign(el("div", { class: "row", role: "row" }, Object.assign(name, { run })), { run, columnCount });
}

// Cells narrow so that all the cases show. If that is out of reach, they stay large and scroll,
// and each row names its first failure, which may lie out of view.
function fitCells(grid, columns) {
  const nameWidth = () => grid.querySelector(".headings").getBoundingClientRect().width;
  grid.classList.remove("scrolling");
  const step = Math.min(Math.floor((grid.clientWidth - nameWidth()) / columns), MAX_STEP);
  grid.classList.toggle("scrolling", step < MIN_STEP);
  grid.classList.toggle("dense", step >= MIN_STEP && step < 12);
  grid.style.setProperty("--name", `${nameWidth()}px`);
  grid.style.setProperty("--step", `${step < MIN_STEP ? SCROLLING_STEP : step}px`);
  grid.style.setProperty("--head", `${grid.querySelector(".head").offsetHeight}px`);
}

// Returns the grid, and a function that fits it to the window.
function runsGrid(problem, onPick) {
  const figures = figureColumns(problem), columnCount = problem.columns.length;
  const rows = new Map(problem.runs.map((run) => [run, gridRow(run, figures, columnCount)]));
  const body = el("div", { role: "rowgroup" });
  const grid = makeInteractive(el("div", { class: "grid", "aria-label": "Solutions by cases" }, gridHead(problem, figures), body), onPick);
  const longest = problem.runs.reduce((most, run) => Math.max(most, run.label.length + (run.verdict === "SKIP" ? 5 : 0)), 8);
  grid.style.setProperty("--label", `${(Math.min(longest, 30) * 0.6 + (problem.runs[0].rank ? 6.5 : 4)) * 13}px`);
  grid.style.setProperty("--columns", Math.max(columnCount, problem.runs.every(({ cases }) => cases.length) ? 0 : ABSENCE_COLUMNS));

  const onNear = (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && fillRow(target));
  const observer = new IntersectionObserver(onNear, { root: grid, rootMargin: "200px" });
  rows.forEach((row) => observer.observe(row));
  const noMatch = el("p", { class: "no-match" }, "No solution matches the filter.");
  filterFollowers.push(() => {
    const shown = shownRuns(problem.runs).map((run) => rows.get(run));
    shown.slice(0, 30).forEach(fillRow);
    body.replaceChildren(...shown);
    noMatch.hidden = shown.length > 0;
    grid.keepTabStop();
  });
  return { node: [grid, noMatch], fit: () => fitCells(grid, columnCount) };
}

// One run needs no columns, so its cases wrap, group by group.
function soleGrid({ runs: [run], groups }) {
  return makeInteractive(el("div", { class: "sole", "aria-label": "Cases" }, groups.map(({ name, start, size }) =>
    el("div", { role: "row" }, el("span", { class: "faint clip", title: name }, name || "cases"),
      run.row.slice(start, start + size).map((result) => caseCell(run, result))))), () => {});
}

function gridLegend({ runs }) {
  const looks = new Set();
  for (const run of runs) for (const result of run.cases) looks.add(lookOf(result));
  return el("p", { class: "legend" }, [...Object.values(VERDICTS), COSTLY, ...Object.values(REGRESSIONS)].filter((look) => looks.has(look))
    .map(({ mark, tone, meaning }) => el("span", {}, el("span", { class: `cell ${tone}` }, mark), meaning)),
    looks.size > 0 && el("span", { class: "hint" }, "Select a cell to open it."));
}
