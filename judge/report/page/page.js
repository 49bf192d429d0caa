// Puts the page together: the summary, the changes or the ranking, and a section for each problem.

// Names lose the folders that all of them share.
function labelRuns(runs) {
  let shared = runs[0].solution.slice(0, runs[0].solution.lastIndexOf("/") + 1);
  for (const { solution } of runs)
    while (!solution.startsWith(shared) || (shared && solution === shared)) shared = shared.replace(/[^/]*\/$/, "");
  for (const run of runs) run.label = run.submission ?? run.solution.slice(shared.length);
}

// Gives every case a column, and every run a `row` with its results in those columns.
function arrangeColumns(runs) {
  const columns = [], places = new Map();
  for (const run of runs) {
    run.row = [];
    for (const result of run.cases) {
      let key = result.name;
      while (run.row[places.get(key)]) key += "\0"; // a package may list a case twice
      if (!places.has(key)) {
        const slash = result.name.lastIndexOf("/");
        places.set(key, columns.length);
        columns.push({ name: result.name, group: result.name.slice(0, Math.max(slash, 0)), leaf: result.name.slice(slash + 1) });
      }
      run.row[places.get(key)] = result;
    }
  }
  return columns;
}

function groupsOf(columns) {
  const groups = [];
  columns.forEach(({ group }, start) => {
    if (groups.at(-1)?.name === group) groups.at(-1).size++;
    else groups.push({ name: group, start, size: 1 });
  });
  return groups;
}

function problemsOf(report) {
  return [...groupBy(report.runs, (run) => run.problem)].map(([name, runs]) => {
    labelRuns(runs);
    runs.sort((a, b) => (b.grade ?? -1) - (a.grade ?? -1) || (a.rank ?? 0) - (b.rank ?? 0));
    const columns = arrangeColumns(runs);
    return { name, runs, columns, groups: groupsOf(columns) };
  });
}

function failureList(title, runs) {
  return runs.length > 0 && [el("h3", {}, title), shortList(runs, runFoldout)];
}

function problemSection(problem) {
  const { runs, columns } = problem, limits = runs.find((run) => run.limits)?.limits;
  const plots = (problem.plots = runs.some(hasRun) ? MEASURES.map((measure) => plot(problem, measure)) : []);
  const about = [count(columns.length, "case"), limits && showTime(limits.cpu_ms), limits && showSize(limits.memory_kib)];
  const plotted = plots.length > 0 && [el("div", { class: "plots" }, plots.map(({ node }) => node)), plotLegend(problem)];
  return el("section", {},
    el("h2", {}, problem.name, el("small", {}, about.filter(Boolean).join(" · "))),
    [...new Set(runs.map((run) => run.caveat).filter(Boolean))].map((text) => el("p", { class: "remark" }, text)),
    runs.length === 1
      ? [el("p", { class: "solution" }, badge(runs[0].verdict), " ", runs[0].solution),
        plotted && [soleGrid(problem), gridLegend(problem)], runDetails(runs[0]), plotted]
      : [runsGrid(problem, (run) => plots.forEach(({ pick }) => pick(run))), gridLegend(problem), plotted,
        failureList("Failures", runs.filter(isUnwanted)),
        failureList("Failures that were expected", runs.filter((run) => !isUnwanted(run) && isFailure(run.verdict)))]);
}

function remarks(title, texts) {
  return texts && el("section", {}, el("h2", {}, title), shortList(texts, (text) => el("p", { class: "remark" }, text)));
}

function warningText({ file, line, text }) {
  return file ? `${file}${line ? `:${line}` : ""}: ${text}` : text;
}

// Another verdict implies another output, so the two are shown and counted as one.
function foldOutputs(changes) {
  return changes.filter((change, index) => {
    const last = changes[index - 1];
    const follows = change.kind === "output" && !change.regression && last?.kind === "verdict" &&
      last.case === change.case && last.solution === change.solution;
    if (follows) last.diff = change.detail;
    return !follows;
  });
}

function changesSection(changes) {
  const sorted = [...changes].sort((a, b) => b.regression - a.regression);
  return el("section", {}, el("h2", {}, "Changes"),
    shortList(sorted, (change) => changeFoldout(change, change === sorted[0] && change.detail != null)));
}

// With one problem its grid is the ranking.
function rankingSection(standings) {
  const problems = standings[0].runs.map((_, column) => standings.find(({ runs }) => runs[column]).runs[column].problem);
  const gradeButton = (run) => run && el("button", { class: "link", click: () => openRun(run) }, badge(run.verdict), " ", run.grade ?? "–");
  return el("section", {}, el("h2", {}, "Ranking"), table(["Rank", "Submission", "Grade", ...problems],
    standings.map(({ rank, grade, runs }) => [rank ?? "–", runs.find(Boolean).label,
      rank ? [bar(grade / 100), " ", el("b", {}, grade)] : "not graded", ...runs.map(gradeButton)])));
}

function histogram(standings) {
  const bins = groupBy(standings, ({ grade }) => Math.min(Math.max(Math.floor(grade / 10), 0), 9));
  const tallest = Math.max(...[...bins.values()].map(({ length }) => length));
  return el("div", { class: "histogram", "aria-label": "Submissions by grade" }, Array.from({ length: 10 }, (_, tenth) => {
    const size = bins.get(tenth)?.length ?? 0, column = el("i", {});
    column.style.height = `${1 + (30 * size) / tallest}px`;
    return el("span", { title: `${count(size, "submission")} from ${tenth * 10}%` }, size > 0 && el("b", {}, size), column, tenth * 10);
  }));
}

function gradesSummary(standings) {
  const graded = standings.filter(({ rank }) => rank), ungraded = standings.length - graded.length;
  if (!graded.length) return "Not graded";
  if (standings.length === 1) return `Grade ${graded[0].grade}%`;
  const mean = graded.reduce((sum, { grade }) => sum + grade, 0) / graded.length;
  return `${count(graded.length, "submission")}, mean grade ${+mean.toFixed(1)}%${ungraded ? `; ${ungraded} not graded` : ""}`;
}

// Returns the kind of report, and what it comes to.
function summaryOf({ runs, changes }, standings) {
  if (changes) {
    const regressions = changes.filter(({ regression }) => regression).length;
    const others = changes.length - regressions;
    return ["Comparison", !changes.length ? "No change"
      : (regressions ? count(regressions, "regression") : "No regression") + (others ? ` and ${count(others, "other change")}` : "")];
  }
  if (standings.length) return ["Assessment", gradesSummary(standings)];
  const isVerify = runs.some((run) => run.expected), skipped = runs.filter(({ verdict }) => verdict === "SKIP").length;
  if (runs.length === 1 && !isVerify) {
    const { meaning } = VERDICTS[runs[0].verdict];
    return ["Test", meaning[0].toUpperCase() + meaning.slice(1)];
  }
  const good = runs.filter((run) => run.verdict !== "SKIP" && !isUnwanted(run)).length;
  return [isVerify ? "Verification" : "Test",
    `${good} of ${count(runs.length, "solution")} ${isVerify ? "as expected" : "passed"}${skipped ? `, ${skipped} skipped` : ""}`];
}

function showReport() {
  const [report, standings] = ["report", "standings"].map((id) => JSON.parse(document.getElementById(id).textContent));
  for (const standing of standings) {
    standing.runs = standing.runs.map((index) => report.runs[index]);
    if (standing.runs.length === 1) standing.runs[0].rank = standing.rank;
  }
  report.changes &&= foldOutputs(report.changes);
  const problems = problemsOf(report), [kind, summary] = summaryOf(report, standings);
  const status = Number(document.body.dataset.status), hasMark = !standings.length || status === 2;
  document.title = `${summary} · ${kind}`;
  document.body.append(el("main", {},
    el("header", {},
      el("div", {}, el("p", { class: "kind" }, kind),
        el("h1", {}, hasMark && el("span", { class: `status ${status ? "bad" : "good"}` }, status ? "✗" : "✓"), summary)),
      standings.length >= 10 && histogram(standings.filter(({ rank }) => rank))),
    status === 2 && remarks("Faults", report.faults ?? ["The problem or the judge is at fault in the results marked JE."]),
    remarks("Warnings", report.warnings?.map(warningText)),
    report.changes?.length > 0 && changesSection(report.changes),
    standings[0]?.runs.length > 1 && rankingSection(standings),
    report.changes && remarks("Notes", report.notes),
    problems.map(problemSection),
    !report.changes && remarks("Notes", report.notes)));
  const layOut = () => problems.forEach(({ fit, plots }) => (fit?.(), plots.forEach(({ draw }) => draw())));
  addEventListener("resize", layOut);
  layOut();
}

showReport();
