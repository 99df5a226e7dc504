"""marking.html: the class as data, and the script and styles that show it."""

import base64
import hashlib
import html
import json
from collections.abc import Sequence
from dataclasses import asdict
from string import Template
from typing import Any

from labreport.bundled import TEMPLATES
from labreport.handin.flags import LONGEST_DETAIL, wording
from labreport.marking.evidence import Alike
from labreport.marking.examine import Course, Examined
from labreport.marking.register import Row
from labreport.marking.sheet import Sheet, safe_cells

PAGE = "marking.html"
GENERATOR = b'<meta name="generator" content="labreport">'
SCRIPTS = ("marks.js", "views.js", "page.js")


def page(course: Course, rows: Sequence[Row], alike: Sequence[Alike], sheet: Sheet) -> str:
    settings, language = course.handout.settings, course.handout.language
    words, assignment = wording(language), course.assignment
    data = {
        "words": words["page"],
        "kinds": words["flags"],
        "anonymous": settings.anonymous,
        "hasKey": course.key is not None,
        "questions": [{"number": q.number, "points": q.points} for q in assignment.questions],
        "solvers": assignment.solvers,
        "students": [_student(row, sheet.store) for row in rows],
        "alike": list(map(asdict, alike)),
        "sheet": asdict(sheet) | {"rows": [[k, safe_cells(c)] for k, c in sheet.rows.items()]},
    }
    script = "\n".join(map(_template, SCRIPTS))
    title = " · ".join(filter(None, [words["page"]["title"], settings.course, settings.lab_title]))
    return Template(_template("page.html")).substitute(
        language=language,
        title=html.escape(title),
        style=_template("page.css"),
        data=json.dumps(data, ensure_ascii=False).replace("<", r"\u003c"),
        script=script,
        digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _template(name: str) -> str:
    return (TEMPLATES / "marking" / name).read_text("utf-8")


def _student(row: Row, store: str) -> dict[str, Any]:
    # With names hidden, neither this label nor the order follows the roster.
    alias = hashlib.sha256(ascii([store, row.key]).encode()).hexdigest()[:5].upper()
    flags = [(flag.kind, flag.detail[:LONGEST_DETAIL]) for flag in row.flags]
    facts = {"key": row.key, "alias": alias, "id": row.id, "name": row.name, "files": row.files}
    return facts | {"flags": flags, "handins": list(map(_handin, row.handins))}


def _handin(examined: Examined) -> dict[str, Any]:
    return {
        "pdf": examined.pdf,
        "changed": examined.is_changed,
        "posed": {number: asdict(each) | {"text": ""} for number, each in examined.posed.items()},
        "solvers": {name: asdict(each) for name, each in examined.solvers.items()},
        "replies": {
            number: {"html": each.html, "woven": each.is_woven}
            for number, each in examined.replies.items()
        },
    }
