"""A new problem file for an author to start from."""

import json
from pathlib import Path

from srmkit.bank.catalogue import Bank
from srmkit.bank.header import ID
from srmkit.bank.schema import problem_schema
from srmkit.errors import SrmkitError


def write_starter(problem_id: str, folder: Path, bank: Bank) -> Path:
    if not ID.fullmatch(problem_id):
        raise SrmkitError("an id holds lower-case letters, digits and hyphens, as in fleet-claims")
    path = folder / f"{problem_id}.yaml"
    if path.exists() or problem_id in bank.headers:
        raise SrmkitError(f"there is already a problem '{problem_id}'")
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    folder.mkdir(parents=True, exist_ok=True)
    path.write_text(text.replace('"NEW-ID"', problem_id), encoding="utf-8")
    (folder / "srmkit.schema.json").write_text(
        json.dumps(problem_schema(), indent=1), encoding="utf-8"
    )
    return path
