"""Each version's questions as data, without the answers that key.json holds."""

import json

from srmkit.export.versions import Version
from srmkit.export.writer import Writer
from srmkit.render.json import variant_json

_SAFE_FOR_STUDENTS = ("kind", "prompt", "choices")


class FormatWriter(Writer):
    makes_a_pool = False

    def version(self, version: Version) -> None:
        problems = []
        for question in version.questions:
            whole = variant_json(question.variant)
            parts = [
                {key: part[key] for key in _SAFE_FOR_STUDENTS if key in part}
                for part in whole["parts"]
            ]
            terms = question.planned.terms
            for part, points in zip(parts, terms.part_points, strict=False):
                part["points"] = points
            problems.append({"points": question.points, "text": whole["text"], "parts": parts})
            if terms.section is not None:
                problems[-1]["section"] = self.chosen.layout.sections[terms.section].title
        who = version.recipient
        sheet = {
            "title": self.chosen.title,
            "version": who.version,
            "code": version.code,
            "name": who.name,
            "problems": problems,
        }
        self.save(f"sheets/{who.file_stem}.json", json.dumps(sheet, indent=1, ensure_ascii=False))
