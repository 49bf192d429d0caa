"""Prints what a report of a release holds and today's lacks. Today's may hold more.

    compatibility.py forms RELEASED TODAY    NAME.json, .xml, .csv, .html and .txt, made from one saved report
    compatibility.py rerun RELEASED TODAY    NAME.json, saved by the same call

RELEASED and TODAY are folders. The exit status is 1 if something is lost.
"""
import csv
import json
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

# These differ from one run, machine or wording to the next, so a rerun need only have them.
UNSTEADY = {"cpu_ms", "wall_ms", "memory_kib", "message", "warnings", "toolchain", "notes",
            "faults", "surprises", "skipped", "before", "after", "detail", "headline", "caveat",
            "date", "work_hash"}


def kind_of(value):
    return float if type(value) is int else type(value)


def losses(released, today, place, unsteady=()):
    if kind_of(released) is not kind_of(today):
        yield f"{place}: was {released!r}, is {today!r}"
    elif isinstance(released, dict):
        for key, value in released.items():
            if key not in today:
                yield f"{place}.{key}: is gone"
            elif key in unsteady:
                if kind_of(value) is not kind_of(today[key]) or (value and today[key] in ("", [])):
                    yield f"{place}.{key}: was {value!r}, is {today[key]!r}"
            else:
                inner = () if key == "limits" else unsteady
                yield from losses(value, today[key], f"{place}.{key}", inner)
    elif isinstance(released, list) and len(released) == len(today):
        for index, (old, new) in enumerate(zip(released, today)):
            yield from losses(old, new, f"{place}[{index}]", unsteady)
    elif released != today:
        yield f"{place}: was {released!r}, is {today!r}"


def read_text(path):
    return path.read_text(encoding="utf-8")


def read_json(path):
    return json.loads(read_text(path))


def element_as_map(element):
    """Children are keyed by tag and name, so that a new one may stand among them."""
    entries = {"@" + name: value for name, value in element.attrib.items()}
    entries["text"] = (element.text or "").strip()
    for child in element:
        entries[f"{child.tag}({child.get('name', '')})"] = element_as_map(child)
    return entries


def read_junit(path):
    root = ElementTree.parse(path).getroot()
    return {root.tag: element_as_map(root)}


def read_csv(path):
    """Cells are keyed by position, as a script reads them, so new columns must come last."""
    with path.open(encoding="utf-8", newline="") as file:
        return [dict(enumerate(row)) for row in csv.reader(file)]


def read_html(path):
    page = read_text(path)
    data = re.findall(r'<script type="application/json" id="(\w+)">(.*?)</script>', page, re.S)
    plain = re.search(r"<noscript>.*?<pre>(.*?)</pre>", page, re.S)
    return {"data": {name: json.loads(text) for name, text in data},
            "tags": dict.fromkeys(re.findall(r"<([a-z]+)[ >]", page), True),
            "status": re.findall(r'<body[^>]* data-status="(\d)"', page),
            "plain": dict.fromkeys(plain[1].splitlines() if plain else [], True)}


def content_of(value, key=None):
    """Yields each line of each string in a report, and its scores."""
    if isinstance(value, dict):
        for inner_key, inner in value.items():
            yield from content_of(inner, inner_key)
    elif isinstance(value, list):
        for inner in value:
            yield from content_of(inner, key)
    elif isinstance(value, str):
        yield from (line.strip() for line in value.splitlines())
    elif key in ("score", "max_score", "grade"):
        yield str(value)


def unshown(report, released_text, today_text):
    """The text may be laid out anew, but it shows all of the report that the release showed."""
    for piece in sorted(set(content_of(report))):
        if piece in released_text and piece not in today_text:
            yield piece


def losses_of_forms(released, today):
    readers = {".json": read_json, ".xml": read_junit, ".csv": read_csv, ".html": read_html}
    for suffix, read in readers.items():
        old, new = released.with_suffix(suffix), today.with_suffix(suffix)
        yield from losses(read(old), read(new), new.name + ": ")
    texts = [read_text(path.with_suffix(".txt")) for path in (released, today)]
    for piece in unshown(read_json(released), *texts):
        yield f"{today.stem}.txt: does not show {piece!r}"


def losses_of_rerun(released, today):
    return losses(read_json(released), read_json(today), today.name + ": ", UNSTEADY)


def main(mode, released, today):
    compare = {"forms": losses_of_forms, "rerun": losses_of_rerun}[mode]
    reports = sorted(Path(released).glob("*.json"))
    lost = [loss for report in reports for loss in compare(report, Path(today, report.name))]
    if not reports:
        lost.append(f"{released}: holds no report")
    if lost:
        sys.exit("\n".join(lost))


main(*sys.argv[1:])
