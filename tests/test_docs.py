"""The manual's examples run, and it mentions every command."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from srmkit.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def first_yaml(name):
    return first_block("yaml", name)


def first_block(language, name):
    return re.search(rf"```{language}\n(.*?)```", text_of(name), re.S)[1]


def examples(page):
    """Each command, with the output that the page shows below it."""
    return re.findall(r"^\$ srmkit (.*)\n((?:(?!\$ |```).*\n)*)", text_of(page), re.M)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_the_examples_run_and_print_what_is_shown(run, page):
    Path("costs.csv").write_text(first_block("csv", "docs/tables.md"), "utf-8")
    Path("week4.yaml").write_text(first_yaml("docs/teaching.md"), "utf-8")
    Path("mine").mkdir()
    Path("mine/rate-changes.yaml").write_text(first_yaml("docs/writing-lessons.md"), "utf-8")
    Path("class.csv").write_text("id,name\n007,A\n008,B\n")
    Path("late.csv").write_text("id,name\n009,C\n")
    rows = (
        f"{n % 4},{'NSW'[n % 3]},{20 + n},{1 + n % 5},{100 + n * n % 37 + n % 3 * 20}"
        for n in range(30)
    )
    Path("claims.csv").write_text("n,area,age,years,cost\n" + "\n".join(rows))
    for command, shown in examples(page):
        replies = re.findall(r"^> (.*\n)", shown, re.M)
        # A quiz that is shown being answered ends with its worked solution.
        printed = run(*shlex.split(command), typed="".join(replies) + "w\n" * bool(replies))
        assert printed
        for passage in shown.split("...\n"):
            assert passage.strip("\n") in re.sub(r" +\n", "\n", printed), command
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@each_page
def test_the_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@each_page
def test_powershell_reads_the_examples_as_a_unix_shell_does(page):
    for command, _ in examples(page):
        assert not re.search(r'[$`\\]|""', command), command
        assert not re.search(r"[&<(){}@;]", re.sub(r'"[^"]*"', "", command)), command


def test_the_guides_problem_verifies(run):
    Path("guide.yaml").write_text(first_yaml("docs/writing-problems.md"), "utf-8")
    assert "No faults" in run("verify", "guide.yaml")


@pytest.mark.parametrize("command", main.commands)
def test_every_command_is_in_the_manual(command):
    assert any(re.search(rf"^(\$ )?srmkit {command}\b", text_of(page), re.M) for page in PAGES)
