"""list, show and solve."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from srmkit.cli.options import (
    bank_option,
    complete_id,
    complete_selection,
    difficulty_option,
    json_option,
    open_bank,
    seed_option,
    seed_or_fresh,
    selection_argument,
)
from srmkit.cli.output import say, say_blocks, say_json, screen

if TYPE_CHECKING:
    from srmkit.bank.catalogue import Bank
    from srmkit.bank.problem import Problem
    from srmkit.bank.set_file import Entry
    from srmkit.document import Heading
    from srmkit.solver.variant import Variant


@click.command("list")
@selection_argument
@difficulty_option
@click.option("--skills", "by_skill", is_flag=True, help="List the syllabus and how it is covered.")
@json_option
@bank_option
def list_(
    selection: tuple[str, ...], difficulty: frozenset[int], by_skill: bool, as_json: bool
) -> None:
    """List the problems in the bank, or search the whole course.

    SELECTION is any mix of ids, skills, topics and exams. Other words are looked for in the
    lessons, the glossary, the formulas and the problems.

    \b
    Examples:
      srmkit list time-series --difficulty 4-5
      srmkit list srm --skills
      srmkit list "cook's distance"
    """
    from srmkit.render import catalogue

    bank = open_bank()
    if all(map(bank.is_term, selection)):
        headers = bank.select(selection, difficulty)
    else:
        from srmkit.cli.search_results import results_for, say_results, say_results_json

        results = results_for(bank, selection, difficulty)
        if not by_skill:
            (say_results_json if as_json else say_results)(bank, results)
            return
        headers = results.problems
    if as_json:
        say_json(catalogue.skills_json(headers) if by_skill else catalogue.problems_json(headers))
    else:
        listing = catalogue.skill_lines if by_skill else catalogue.problem_lines
        say("\n".join([*listing(headers, screen()), *catalogue.coverage_lines(headers, screen())]))


def _variant_options(command: Callable[..., None]) -> Callable[..., None]:
    for decorate in (
        bank_option,
        click.option(
            "--set", "settings", multiple=True, metavar="NAME=VALUE", help="Use your own value."
        ),
        click.option(
            "--case", metavar="NAME", help="Use a stored set of values, such as textbook."
        ),
        seed_option,
    ):
        command = decorate(command)
    return command


def _seed_for(case: str | None, seed: int | None) -> int:
    return 1 if case and seed is None else seed_or_fresh(seed)


def _variant(
    problem: Problem, seed: int, case: str | None, settings: tuple[str, ...]
) -> tuple[Variant, Heading]:
    from srmkit.document import Heading
    from srmkit.solver.own_numbers import own_variant

    if stray := [setting for setting in settings if "=" not in setting]:
        raise click.UsageError(f"--set takes NAME=VALUE, not '{stray[0]}'")
    pairs = (setting.split("=", 1) for setting in settings)
    variant = own_variant(problem, seed, {name.strip(): value for name, value in pairs}, case)
    origin = f"case {case}" if case else f"seed {seed}"
    return variant, Heading(f"{problem.header.title} ({problem.id}, {origin})")


def _entries(
    bank: Bank, selection: tuple[str, ...], difficulty: frozenset[int], seed: int
) -> list[Entry]:
    """A set file stands for its problems, and one with a blueprint for those of one paper."""
    from srmkit.bank.set_file import Entry, Sampler, read_set, set_file_among

    if not (file := set_file_among(selection)):
        return [Entry(header) for header in bank.select(selection, difficulty)]
    if (chosen := read_set(file, bank, Sampler(seed))).blueprint:
        from srmkit.export.mock_paper import mock_set

        chosen = mock_set(chosen, bank, None, seed, None)
    by_id = {entry.header.id: entry for entry in chosen.entries}
    paths = [str(entry.header.path) for entry in chosen.entries]
    return [by_id[header.id] for header in bank.select(paths, difficulty)]


def _as_set(entry: Entry, usual: Variant, seed: int, has_own_values: bool) -> Variant:
    """With the set's parts and, unless the command gives values of its own, its givens."""
    if not (entry.terms.parts or entry.terms.given):
        return usual
    from msgspec.structs import replace

    from srmkit.export.set_problem import SetProblem

    asked = SetProblem(entry)
    variant = usual if has_own_values else asked.draw(seed)
    return replace(variant, parts=asked.parts_of(variant))


@click.command()
@click.argument("selection", nargs=-1, required=True, shell_complete=complete_selection)
@difficulty_option
@_variant_options
def show(
    selection: tuple[str, ...],
    difficulty: frozenset[int],
    seed: int | None,
    case: str | None,
    settings: tuple[str, ...],
) -> None:
    """Show questions without their answers, each under its title and id.

    SELECTION is any mix of ids, problem files, skills, topics and exams, or a set file.

    \b
    Examples:
      srmkit show poisson-exposure --seed 7
      srmkit show time-series --difficulty 4-5
      srmkit show week4.yaml
    """
    from srmkit.cli.data_files import save_data_files
    from srmkit.render.question import question_blocks

    bank, seed = open_bank(), _seed_for(case, seed)
    entries = _entries(bank, selection, difficulty, seed)
    if len(entries) > 1 and (case or settings):
        raise click.UsageError(f"--set and --case go with one problem, and this is {len(entries)}")
    for position, entry in enumerate(entries):
        usual, heading = _variant(bank.problem(entry.header), seed, case, settings)
        variant = _as_set(entry, usual, seed, bool(case or settings))
        if position:
            say()
        say_blocks([heading, *question_blocks(variant)])
        save_data_files(variant.text)


@click.command()
@click.argument("problem_id", metavar="ID", shell_complete=complete_id)
@_variant_options
@click.option(
    "--symbolic", is_flag=True, help="Also give each answer as one formula in the givens."
)
@json_option
def solve(problem_id: str, symbolic: bool, as_json: bool, seed: int | None, **own: Any) -> None:
    """Show a question with its derivation.

    \b
    Examples:
      srmkit solve poisson-exposure --case textbook --symbolic
      srmkit solve poisson-exposure --set b0=-1.8 --set E_A=0.25
      srmkit solve fit-metrics --set "x=[1, 2, 4]" --set "y=[480, 1100, 1900]"
    """
    from srmkit.cli.data_files import save_data_files
    from srmkit.render.json import solved_json
    from srmkit.render.question import closed_form_blocks, question_blocks, solution_blocks
    from srmkit.solver.closed_form import closed_forms

    variant, heading = _variant(
        open_bank().problem(problem_id), _seed_for(own["case"], seed), **own
    )
    forms = closed_forms(variant) if symbolic else {}
    if as_json:
        say_json(solved_json(variant, forms))
    else:
        closed = closed_form_blocks(variant, forms) if symbolic else ()
        say_blocks([heading, *question_blocks(variant), *solution_blocks(variant), *closed])
        save_data_files(variant.text)
