"""A student's data files, which go beside their sheet under its name."""

from pathlib import Path

from msgspec.structs import replace

from srmkit.document import Block, DataFile, data_file, files_in
from srmkit.export.destination import write
from srmkit.export.versions import Question, Version


def with_files_beside_sheet(version: Version, folder: Path) -> Version:
    """Writes them, and gives the version in which the questions cite them by those names."""

    def renamed(block: Block, question: Question) -> Block:
        if not isinstance(block, DataFile):
            return block
        exhibit = block.name.rpartition("-")[0]
        return data_file(
            f"{version.recipient.file_stem}-q{question.number}-{exhibit}.csv", block.text
        )

    questions = []
    for question in version.questions:
        text = tuple(renamed(block, question) for block in question.variant.text)
        questions.append(replace(question, variant=replace(question.variant, text=text)))
        for file in files_in(text):
            write(folder, f"sheets/{file.name}", file.text)
    return replace(version, questions=tuple(questions))
