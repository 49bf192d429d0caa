// Shows an explanation from its notes: source lines, shares, excerpts, diffs and the rerun command.

const EXCERPT_LABELS = {
  input: "Input", output: "Output", "partial-output": "Output so far", answer: "Answer", stderr: "stderr",
  transcript: "Transcript (> solution, < interactor)", mismatch: "First difference",
  "test-input": "Input of that test", "test-output": "Output of that test", "test-answer": "Answer to that test",
  "test-stderr": "stderr of that test",
};
const SENTENCE_LABELS = { hint: "Hint", remark: "Note", warning: "Warning" };

// The two sides of a diff, by the marks of their lines.
const ANSWER_SIDES = { "-": { label: "expected", tone: "right" }, "+": { label: "output", tone: "wrong" } };

function sidesOfChange({ before, after }) {
  const toneOf = (verdict) => (verdict === "AC" ? "right" : Object.hasOwn(VERDICTS, verdict) && isFailure(verdict) ? "wrong" : "differs");
  return { "-": { label: "before", tone: toneOf(before) }, "+": { label: "after", tone: toneOf(after) } };
}

const block = (rows) => el("pre", { tabindex: 0 }, rows);
const plainRow = (line) => el("span", {}, line + "\n");
const gutterRow = (gutter, line, tone) => el("span", { class: tone }, el("span", { class: "gutter" }, gutter), line + "\n");
const excerpt = (label, body) => el("div", { class: "excerpt" }, el("h4", {}, label), body);

function plainText(text) {
  return text ? block(text.trimEnd().split("\n").map(plainRow)) : null;
}

// A line's side is named in words, since `-` before a number reads as its sign.
function diffRows(lines, sides) {
  const numbers = {}, rows = [];
  for (const line of lines) {
    const hunk = /^@@ -(\d+)\S* \+(\d+)/.exec(line), mark = line[0], side = sides[mark];
    if (hunk) {
      if (rows.length) rows.push(["", "", "…"]);
      [numbers["-"], numbers["+"]] = [+hunk[1], +hunk[2]];
    } else if (!("-" in numbers)) continue;
    else if (side) rows.push([side.label, numbers[mark]++, line.slice(1), side.tone]);
    else if (mark === " " || !line) rows.push(["", (numbers["-"]++, numbers["+"]++), line.slice(1)]);
    else rows.push(["", "", line]);
  }
  const width = rows.reduce((most, [, number]) => Math.max(most, String(number).length), 0);
  return rows.map(([label, number, line, tone]) => gutterRow(`${label.padEnd(8)} ${String(number).padStart(width)}`, line, tone));
}

function diffExcerpt(text, sides) {
  const rows = diffRows(text.trimEnd().split("\n"), sides);
  return rows.length ? excerpt(sides === ANSWER_SIDES ? "Lines that differ" : "The old and the new output", block(rows)) : plainText(text);
}

// Older reports hold an explanation only as text, in which a diff may stand, indented.
function textExplanation(text, sides) {
  const diff = /^( *)--- (.*)\n\1\+\+\+ .*\n\1@@ .*(\n\1[-+ @\\].*|\n\1\.\.\.$)*/m.exec(text ?? "");
  if (!diff) return plainText(text);
  const lines = diff[0].split("\n").map((line) => line.slice(diff[1].length));
  return [plainText(text.slice(0, diff.index)), diffExcerpt(lines.join("\n"), diff[2] === "answer" ? ANSWER_SIDES : sides),
    plainText(text.slice(diff.index + diff[0].length + 1))];
}

function finding({ kind, file, line, share, text, code }) {
  const place = file && el("code", {}, el("b", {}, line ? `${file}:${line}` : file));
  const part = share > 0 && [bar(share), el("b", {}, `${Math.round(100 * share)}%`), ` of the ${kind} `];
  return el("div", { class: `finding ${kind}` },
    el("p", {}, part, place && [part && "at ", place, kind === "cause" ? ": " : ", "], text),
    code && block(gutterRow(line, code)));
}

function noteView(note, sides) {
  const { kind, text } = note;
  if (["cause", "time", "memory"].includes(kind)) return finding(note);
  if (kind === "diff") return diffExcerpt(text, sides);
  if (kind === "test") return el("p", { class: "headline" }, text);
  if (kind === "rerun") return el("div", { class: "rerun" }, el("code", {}, text), copyButton("Copy command", () => text));
  if (Object.hasOwn(SENTENCE_LABELS, kind)) return el("p", { class: "sentence" }, el("b", {}, `${SENTENCE_LABELS[kind]}: `), text);
  if (Object.hasOwn(EXCERPT_LABELS, kind)) return excerpt(EXCERPT_LABELS[kind], plainText((note.whole ?? text) || "(empty)"));
  return plainText(text);
}

// Of a result, or of a change. `text` is the same explanation in one piece.
function explanation({ headline, notes }, text, sides = ANSWER_SIDES) {
  if (!headline && !notes) return textExplanation(text, sides);
  return [headline && el("p", { class: "headline" }, headline), notes?.map((note) => noteView(note, sides))];
}
