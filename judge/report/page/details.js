// What a case, a run or a change opens to.

function facts(pairs) {
  return el("dl", { class: "facts" }, pairs.filter(([, value]) => value)
    .map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))));
}

function caseDetails(run, result) {
  const limits = result.limits ?? run.limits;
  const against = (field, show) => show(result[field]) + (limits ? ` of ${show(limits[field])}` : "");
  return [
    result.verdict !== "SKIP" && facts([
      ["CPU time", against("cpu_ms", showTime)],
      ["Wall time", showTime(result.wall_ms)],
      ["Memory", against("memory_kib", showSize)],
      ["Score", result.score != null && showScore(result)],
    ]),
    explanation(result.message),
    result.output && [el("h4", {}, "Output"), explanation(result.output)],
  ];
}

function openCase(run, result) {
  openDialog([badge(result.verdict), " ", result.name],
    el("p", { class: "faint" }, `${run.solution} · ${VERDICTS[result.verdict].meaning}`),
    caseDetails(run, result), explanation(result.costs?.join("\n")));
}

function sectionLine(section) {
  const cells = [
    el("b", {}, section.name),
    el("span", { class: "faint" }, `weight ${section.weight}`),
    section.skipped || !section.total
      ? el("span", { class: "faint why" }, section.skipped ? `skipped: ${section.skipped}` : "not run")
      : [bar(section.passed / section.total), el("span", { class: "tally" }, `${section.passed}/${section.total}`)],
  ];
  const line = el("span", { class: "section" }, cells);
  return section.notes.length ? foldout(line, () => explanation(section.notes.join("\n"))) : el("div", { class: "plain" }, line);
}

function failedCases(run) {
  const remarked = run.cases.filter(({ verdict, message }) => isFailure(verdict) || (message && verdict !== "SKIP"));
  const first = remarked.find(({ verdict }) => isFailure(verdict));
  return remarked.length > 0 && shortList(remarked, (result) => foldout(
    [badge(result.verdict), el("b", {}, result.name), el("span", { class: "faint clip" }, headline(result.message))],
    () => caseDetails(run, result), result === first));
}

function runDetails(run) {
  return [
    facts([
      ["Grade", run.grade != null && `${run.grade}%`],
      ["Score", run.score != null && showScore(run)],
      ["Expected", run.expected],
      ["Passed", hasRun(run) && `${passed(run)} of ${run.cases.filter(({ verdict }) => verdict !== "SKIP").length} run`],
      ["Longest", hasRun(run) && showTime(worst(run, "cpu_ms"))],
      ["Largest", hasRun(run) && showSize(worst(run, "memory_kib"))],
      ["Host", run.host],
    ]),
    explanation(run.surprises?.join("\n")),
    explanation(run.message),
    run.sections && el("div", { class: "list" }, run.sections.map(sectionLine)),
    run.groups?.some(({ score }) => score != null) && table(["Group", "Verdict", "Score"],
      run.groups.map((group) => [group.name, badge(group.verdict), group.score != null && showScore(group)])),
    failedCases(run),
    run.warnings && !run.sections && el("div", { class: "list" }, foldout("Compiler warnings", () => explanation(run.warnings))),
  ];
}

function openRun(run) {
  openDialog([badge(run.verdict), " ", run.solution], runDetails(run));
}

function runFoldout(run) {
  const failure = run.cases.find(({ verdict }) => isFailure(verdict));
  const why = run.surprises?.[0] ?? (failure ? `${failure.name}: ${headline(failure.message)}` : run.message);
  return foldout([badge(run.verdict), el("b", {}, run.label), el("span", { class: "faint clip" }, headline(why))],
    () => runDetails(run));
}

function changeFoldout(change, isOpen) {
  const summary = [
    el("span", { class: `badge wide ${change.regression ? "bad" : "none"}` }, change.regression ? "regression" : "change"),
    el("b", {}, change.case || "(the build)"),
    el("span", { class: "clip" }, change.kind, change.before !== change.after && `: ${change.before} → ${change.after}`),
  ];
  const body = () => [el("p", { class: "faint" }, [change.problem, change.solution].filter(Boolean).join(" · ")), explanation(change.detail), explanation(change.diff)];
  return foldout(summary, body, isOpen);
}
