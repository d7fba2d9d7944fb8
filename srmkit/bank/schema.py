"""A JSON Schema for problem files, from which editors offer completion and help."""

from collections.abc import Mapping
from typing import Any, get_args

from srmkit.bank import file_layout, step_layout
from srmkit.bank.header import FORMAT, ID
from srmkit.bank.steps import ClaimForm
from srmkit.bank.syllabus import OWN_SKILL, skills
from srmkit.figures.layers import LAYERS
from srmkit.notation.domains import DOMAINS

Schema = dict[str, Any]


def _record(table: Mapping[str, str], **shapes: Schema) -> Schema:
    shapes["is"] = {"enum": list(DOMAINS)}
    properties = {key: {"description": text, **shapes.get(key, {})} for key, text in table.items()}
    return {"properties": properties, "additionalProperties": False}


def _named(schema: Schema) -> Schema:
    return {"type": "object", "additionalProperties": schema}


def problem_schema() -> Schema:
    outcomes = _named(_record(step_layout.OUTCOME))
    own_skill = {"type": "string", "pattern": f"^{OWN_SKILL.pattern}$"}
    layers = {name: f"[{', '.join(layer.takes)}]" for name, layer in LAYERS.items()}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "srmkit problem",
        "type": "object",
        "required": ["format", "id", "title"],
        **_record(
            file_layout.PROBLEM,
            format={"enum": list(range(1, FORMAT + 1))},
            id={"pattern": f"^{ID.pattern}$"},
            skills={"items": {"anyOf": [{"enum": list(skills())}, own_skill]}},
            difficulty={"enum": [1, 2, 3, 4, 5]},
            setup=_named(_record(file_layout.SETUP)),
            require={"items": _record(file_layout.REQUIREMENT)},
            given=_named(_record(file_layout.GIVEN)),
            variables=_named(_record(file_layout.VARIABLE)),
            exhibits=_named(
                _record(
                    step_layout.EXHIBIT,
                    plot={"items": _record(layers | {"name": "The layer's name."})},
                )
            ),
            steps=_named(
                _record(
                    step_layout.STEP,
                    mistakes={"items": _record(step_layout.MISTAKE)},
                    rubric={"items": _record(step_layout.CRITERION)},
                    choose=outcomes,
                    select=outcomes,
                    match=_record(
                        step_layout.MATCH, items={"items": _record(step_layout.MATCH_ITEM)}
                    ),
                )
            ),
            claims={"items": _record(step_layout.CLAIM)},
            ask={"items": _record(step_layout.ASK, claims={"enum": list(get_args(ClaimForm))})},
            cases=_named(_record(file_layout.CASE)),
        ),
    }
