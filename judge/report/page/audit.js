// An audit: its weaknesses, and the solution's source with a mark on each line that has a finding.

const MUTANT_FATES = {
  caught: "caught by a case",
  stopped: "stopped as far slower",
  exposed: "shown wrong by a new input",
  unproven: "unproven",
  unreached: "never reached",
  untried: "undecided",
};

const weaknessesOf = ({ findings }) => findings.filter(({ weakness }) => weakness);
const isAboutCode = ({ kind }) => kind === "mutant" || kind === "unreached";

function auditsSummary(audits) {
  const { length } = audits.flatMap(weaknessesOf);
  const undecided = audits.reduce((sum, { mutants }) => sum + mutants.untried, 0);
  const found = length ? `${length} weakness${length === 1 ? "" : "es"}` : "No weakness shown";
  return undecided ? `${found}; ${count(undecided, "mutant")} undecided` : found;
}

function auditPlace({ file, line, last_line }) {
  return file && `${file.split("/").pop()}${line ? `:${line}` : ""}${last_line ? `–${last_line}` : ""}`;
}

function auditLines(text, kind) {
  return text.split(/\r?\n/).map((line) => el("span", { class: kind }, line || " "));
}

function auditInput(finding, { text, answer, bytes, origin, saved }) {
  const title = finding.verdict ? `It gets ${finding.verdict} on this input` : "This input shows it";
  return [el("p", {}, el("b", {}, title), ` (${count(bytes, "byte")}; ${origin})`), el("pre", {}, auditLines(text)),
    finding.verdict === "WA" && answer !== "" && [el("p", {}, el("b", {}, "Its answer")), el("pre", {}, auditLines(answer))],
    saved && el("p", {}, "Saved as ", el("code", {}, saved))];
}

function auditFoldout(audit, finding, isOpen = false) {
  const { weakness, text, before, after } = finding, input = audit.inputs[finding.input - 1];
  const summary = [el("span", { class: `badge ${weakness ? "bad" : "warn"}` }, weakness ? "weak" : "unproven"),
    finding.file && el("b", {}, auditPlace(finding)), el("span", { class: "audit-text" }, text)];
  if (before == null && !input) return el("div", { class: "plain" }, summary);
  const change = () => el("pre", {}, after == null ? auditLines(before)
    : [auditLines(before.replace(/^/gm, "- "), "audit-before"), auditLines(after.replace(/^/gm, "+ "), "audit-after")]);
  return foldout(summary, () => [before != null && change(), input && auditInput(finding, input)], isOpen);
}

// The mark says in a letter what the colour says: ! weak, ? unproven, 0 unreached.
function auditMark(findings) {
  if (findings.some(({ weakness }) => weakness)) return { mark: "!", tone: "audit-weak" };
  if (findings.some(({ kind }) => kind === "unreached")) return { mark: "0", tone: "audit-unreached" };
  return findings.length ? { mark: "?", tone: "audit-unproven" } : { mark: " ", tone: "" };
}

function markedSource(audit, { file, text }) {
  const own = audit.findings.filter((finding) => isAboutCode(finding) && finding.file === file);
  const row = (code, index) => {
    const number = index + 1, here = own.filter(({ line, last_line }) => line <= number && number <= (last_line ?? line));
    const { mark, tone } = auditMark(here), starting = here.filter(({ line }) => line === number);
    const cells = [el("span", { class: "audit-number" }, `${number} ${mark}`), el("code", {}, code)];
    if (!starting.length) return el("div", { class: `audit-line ${tone}` }, cells);
    const isAlone = starting.length === 1 || isForPaper;
    const node = foldout(cells, () => el("div", { class: "list" }, starting.map((finding) => auditFoldout(audit, finding, isAlone))));
    node.firstChild.className = `audit-line ${tone}`;
    return node;
  };
  return [el("h3", {}, file), el("div", { class: "audit-source" }, text.replace(/\r?\n$/, "").split(/\r?\n/).map(row))];
}

function auditSection(audit) {
  const { problem, cases, inputs_tried, mutants, findings, notes, sources } = audit, weak = weaknessesOf(audit);
  const doubts = findings.filter((finding) => !finding.weakness && !isAboutCode(finding));
  const fates = Object.entries(MUTANT_FATES).filter(([fate]) => mutants[fate]).map(([fate, words]) => `${mutants[fate]} ${words}`);
  const list = (title, items) => items.length > 0 &&
    [el("h3", {}, title), shortList(items, (finding) => auditFoldout(audit, finding, finding === weak[0] || isForPaper))];
  return el("section", {},
    el("h2", {}, problem, el("small", {}, `${count(cases, "case")} · ${count(inputs_tried, "new input")} tried`)),
    fates.length > 0 && el("p", {}, `Mutants: ${fates.join(", ")}.`),
    notes.map((text) => el("p", { class: "faint" }, text)),
    list("Weaknesses", weak), list("Unproven", doubts),
    sources.length > 0 && el("p", { class: "faint" },
      "In the source, ! marks a weakness, ? a survivor that no input showed wrong, and 0 code that no case reaches. A marked line opens."),
    sources.map((source) => markedSource(audit, source)));
}
