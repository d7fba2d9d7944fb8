"""Problems that are too long, wide or crowded in one way each."""

import json
from pathlib import Path

SENTENCE = "The claims of each policy were counted again after the audit of that year. "
LONG_SUM = " + ".join(f"{n}.125 * k" for n in range(1, 45))


def names(count, stem="Territory"):
    return json.dumps([f"{stem} {n}" for n in range(count)])


def balanced_tree(depth, split="age < 30"):
    below = depth and balanced_tree(depth - 1, split)
    return {"split": split, "yes": below, "no": below} if depth else "12.5"


def exhibit(shown, **given):
    return {"exhibits": {"d": shown}, "text": "Look.\n\n{d}\n", "given": given}


def plot(*layers, **captions):
    return exhibit({"plot": list(layers), **captions})


def step(formula, **given):
    steps = {"v": {"formula": formula, "why": "Work."}, "y": {"formula": "sum(v)", "why": "Add."}}
    return {"steps": steps, "given": given}


def drawn(formula):
    return {"formula": formula, "round": 2}


def choices(text):
    listed = {f"c{n}": {"text": f"Choice {n}. {text}", "says": text} for n in range(12)}
    listed["c0"]["when"] = "k > 0"
    return {"steps": {"y": {"why": "Read.", "choose": listed}}}


OVERSIZED = {
    "long-table": exhibit({"table": {"Claims": "x"}}, x=drawn("runif(200, 0, 10)")),
    "wide-table": exhibit(
        {"table": {"Row": "1:60", "x": "x"}, "across": True}, x=drawn("runif(60, 0, 9999)")
    ),
    "big-matrix": exhibit(
        {"matrix": "[i * (1:25) for i in 1:60]", "rows": "1:60", "columns": "1:25"}
    ),
    "wordy-table": exhibit({"cells": [["Heteroscedasticity"] * 7, [SENTENCE * 12] * 7]}),
    "table-of-formulas": exhibit({"cells": [["a", "b"], [f"$sqrt({LONG_SUM})$", f"${LONG_SUM}$"]]}),
    "long-printout": exhibit({"verbatim": "".join(f"row {n} 0.125\n" for n in range(150))}),
    "wide-printout": exhibit({"verbatim": f"{'0123456789' * 12}\n{'abcdefghij' * 40}"}),
    "long-text": {"text": f"{SENTENCE * 100}\n\nSee https://example.org/{'W' * 200}."},
    "long-title": {"title": f"{SENTENCE * 3}{'W' * 80}"},
    "long-prompt": {"ask": [{"step": "y", "prompt": SENTENCE * 100}]},
    "long-inline-maths": {"text": f"Take $sqrt({LONG_SUM})$ and ${LONG_SUM}$."},
    "long-display": {"text": f"Take\n\n$$({LONG_SUM}) / (1 + k)$$\n\n$${LONG_SUM}$$"},
    "long-vector": {"text": "Take ${x}$, or {x}.", "given": {"x": drawn("runif(300, 0, 10)")}},
    "tall-matrix": {
        "text": "Take\n\n$${X}$$\n\nor ${X}$.",
        "given": {"X": drawn("[i * (1:2) for i in 1:80]")},
    },
    "long-sum": step(f"[{LONG_SUM}, k]"),
    "long-fraction": {"steps": {"y": {"formula": f"({LONG_SUM}) / (1 + k)", "why": "Divide."}}},
    "long-symbol": {
        "steps": {"y": {"formula": LONG_SUM, "why": "Add.", "symbol": "+".join("abcdfgh" * 6)}}
    },
    "long-working-table": step("x^2 / k", x=drawn("runif(150, 0, 10)")),
    "wide-working-table": step(
        "exp(x / 7) * (x + 1.2345) * (x + 2.3456) * (x + 3.4567) * (x + k)",
        x=drawn("runif(9, 1, 9)"),
    ),
    "many-choices": choices(SENTENCE * 8),
    "many-parts": {
        "steps": {f"y{n}": {"formula": f"k + {n}", "why": SENTENCE * 5} for n in range(26)},
        "ask": [{"step": f"y{n}", "prompt": "Find it."} for n in range(26)],
    },
    "many-bars": plot({"bars": [names(90), "1:90"]}),
    "many-leaves": plot({"dendrogram": ['merges(dist((1:30)^2), "single")', names(30)]}),
    "long-captions": plot(
        {"points": ["1e9 * (1:5)", "1:5"]}, x=SENTENCE * 2, y=SENTENCE * 2, title=SENTENCE * 2
    ),
    "long-legend": plot(
        *({"points": ["1:3", f"{n} + (1:3)"], "name": f"Territory number {n}"} for n in range(9))
    ),
    "curves-that-meet": plot(
        *({"line": ["1:2", f"[{n}, 0]"], "name": f"Model {n}"} for n in range(5))
    ),
    "labels-in-one-place": plot({"labels": ["[0, 0, 0, 9]", "[1, 1, 1, 9]", names(4)]}),
    "wordy-tree": exhibit({"tree": balanced_tree(2, "the years since the last claim < 2.5")}),
    "wide-tree": exhibit({"tree": balanced_tree(6)}),
}


def problem_file(name, **fields):
    """A small problem, with these fields in place of its own."""
    problem = {
        "format": 1,
        "id": name,
        "title": "Too much",
        "skills": ["glm.predict"],
        "text": "Look.",
        "steps": {"y": {"formula": "k + 1", "why": "Add."}},
        "ask": [{"step": "y", "prompt": "Find it."}],
    } | fields
    problem["given"] = {"k": {"from": 2, "to": 9}} | fields.get("given", {})
    problem["text"] += "\n\nThe limit is {k}."
    path = Path(f"{name}.yaml")
    path.write_text(json.dumps(problem, indent=1), encoding="utf-8")
    return path
