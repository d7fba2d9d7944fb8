"""A new problem file for an author to start from."""

import json
import re
from pathlib import Path

from srmkit.bank.catalogue import Bank
from srmkit.bank.header import ID
from srmkit.bank.schema import problem_schema
from srmkit.errors import SrmkitError
from srmkit.windows import check_new_name

_STARTER = Path(__file__).with_suffix(".yaml")
_SCHEMA_LINE = "# yaml-language-server: $schema=srmkit.schema.json\n"
_ID_LINE = re.compile(r"""^(id: +)["']?[\w-]+["']?""", re.M)


def write_starter(problem_id: str, folder: Path, bank: Bank, original: str = "") -> Path:
    """A copy of the problem `original`, or else of a commented one."""
    if not ID.fullmatch(problem_id):
        raise SrmkitError("an id holds lower-case letters, digits and hyphens, as in fleet-claims")
    path = folder / f"{problem_id}.yaml"
    check_new_name(path)
    if path.exists() or problem_id in bank.headers:
        raise SrmkitError(f"there is already a problem '{problem_id}'")
    source = bank.problem(original).header.path if original else _STARTER
    text = _renamed(source, problem_id)
    folder.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    (folder / "srmkit.schema.json").write_text(
        json.dumps(problem_schema(), indent=1), encoding="utf-8"
    )
    return path


def _renamed(source: Path, problem_id: str) -> str:
    """Only the id changes, so that the comments and the layout survive."""
    text, count = _ID_LINE.subn(rf"\g<1>{problem_id}", source.read_text(encoding="utf-8-sig"))
    if count != 1:
        raise SrmkitError(f"{source} has no line 'id: ...' to change; copy it yourself")
    return _SCHEMA_LINE + re.sub(r"\A# yaml-language-server:.*\n", "", text)
