"""Headers that were read ahead never stand in for a file that has changed."""

import shutil

from scripts.regenerate import header_files
from srmkit.bank.catalogue import PROBLEM_INDEX
from srmkit.bank.course import LESSON_INDEX


def test_the_indexes_are_fresh():
    for path, data in header_files().items():
        assert path.read_bytes() == data, "run `python -m scripts.regenerate`"


def test_an_index_gives_what_parsing_gives(bank):
    for index, headers in ((PROBLEM_INDEX, bank.headers), (LESSON_INDEX, bank.course.headers)):
        paths = [header.path for header in headers.values()]
        assert index.by_id(paths, own=[]) == index.by_id([], own=paths)


def test_an_edited_file_is_parsed(bank, tmp_path):
    header = bank.headers["poisson-exposure"]
    copy = tmp_path / header.path.name
    shutil.copyfile(header.path, copy)
    copy.write_bytes(copy.read_bytes().replace(header.title.encode(), b"Another title"))
    assert PROBLEM_INDEX.by_id([copy], own=[])[header.id].title == "Another title"
