// Arranges the JSON report: runs by problem, results in columns, and each change with its result.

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
    for (const namesakes of groupBy(runs, (run) => run.solution).values()) namesakes.forEach((run, index) => (run.repeat = index));
    runs.sort((a, b) => (b.grade ?? -1) - (a.grade ?? -1) || (a.rank ?? 0) - (b.rank ?? 0));
    runs.forEach((run) => Object.assign(run, {
      failures: run.cases.filter(({ verdict }) => isFailure(verdict)),
      slowest: worst(run, "cpu_ms"),
      largest: worst(run, "memory_kib"),
    }));
    const columns = arrangeColumns(runs);
    columns.forEach((column, index) => {
      column.ranCount = runs.filter(({ row }) => wasRun(row[index])).length;
      column.failures = runs.map(({ row }) => row[index]).filter((result) => result && isFailure(result.verdict));
    });
    return { name, runs, columns, groups: groupsOf(columns) };
  });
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

// A change belongs to the new side, which is the later of two runs with one name.
function attachChanges({ changes, runs }) {
  const keyOf = ({ problem, solution }) => JSON.stringify([problem, solution]);
  const sides = new Map(runs.map((run) => [keyOf(run), { run, results: groupBy(run.cases, ({ name }) => name) }]));
  for (const change of changes) {
    const side = sides.get(keyOf(change));
    change.run = side?.run;
    change.result = side?.results.get(change.case)?.[0];
    if (change.result) (change.result.changes ??= []).push(change);
  }
}

function readReport() {
  const [report, standings] = ["report", "standings"].map((id) => JSON.parse(document.getElementById(id).textContent));
  for (const standing of standings) {
    standing.runs = standing.runs.map((index) => report.runs[index]);
    if (standing.runs.length === 1) standing.runs[0].rank = standing.rank;
  }
  report.changes &&= foldOutputs(report.changes);
  if (report.changes) attachChanges(report);
  return { ...report, standings, problems: problemsOf(report), status: Number(document.body.dataset.status) };
}

const report = readReport();
