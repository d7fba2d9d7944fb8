"""An Anki deck, with a card for each variant."""

import json
import sqlite3
import time
import zlib
from collections.abc import Sequence
from contextlib import closing
from itertools import count
from zipfile import ZipFile

import genanki
from msgspec import Struct

from srmkit.bank.syllabus import topic_of
from srmkit.export.versions import Version
from srmkit.export.writer import Writer
from srmkit.render.html import GuestHtml
from srmkit.render.pictures import Gallery
from srmkit.render.question import question_blocks, solution_blocks

# Anki stops updating cards whose note type has changed its id or its fields, so neither may.
_NOTE_TYPE = genanki.Model(
    1_798_761_600,
    "srmkit problem",
    fields=[{"name": "Question"}, {"name": "Solution"}],
    templates=[
        {
            "name": "Problem",
            "qfmt": "{{Question}}",
            "afmt": '{{FrontSide}}<hr id="answer">{{Solution}}',
        }
    ],
    css=".card { font: 18px/1.5 Georgia, serif; text-align: left } pre { font-size: 13px }",
)


class _Card(Struct):
    guid: str
    fields: list[str]
    tags: list[str]
    figures: dict[str, str]


class FormatWriter(Writer):
    def version(self, version: Version) -> list[_Card]:
        cards = []
        for variant in (question.variant for question in version.questions):
            gallery, header = Gallery(), variant.problem.header
            if variant.problem.data_columns:
                self.notes.add(f"{header.id}: a card cannot hold a data file, so it is left out.")
                continue
            html = GuestHtml(gallery.link)
            sides = [html.render(question_blocks(variant)), html.render(solution_blocks(variant))]
            tags = [topic_of(header.skills), header.id]
            cards.append(
                _Card(genanki.guid_for(header.id, variant.seed), sides, tags, gallery.files)
            )
        return cards

    def finish(self, pieces: Sequence[list[_Card]]) -> None:
        deck = genanki.Deck((1 << 32) + zlib.crc32(self.chosen.title.encode()), self.chosen.title)
        figures: dict[str, str] = {}
        for card in (card for cards in pieces for card in cards):
            deck.add_note(genanki.Note(_NOTE_TYPE, card.fields, tags=card.tags, guid=card.guid))
            figures |= card.figures
        # genanki's write_to_file would leave its database in the system's temporary folder.
        database, now = self.folder / "collection.anki2", time.time()
        with closing(sqlite3.connect(database)) as connection, connection:
            genanki.Package(deck).write_to_db(connection.cursor(), now, count(int(now * 1000)))
        with ZipFile(self.folder / "deck.apkg", "w") as package:
            package.write(database, database.name)
            package.writestr("media", json.dumps(dict(enumerate(figures))))
            for number, svg in enumerate(figures.values()):
                package.writestr(str(number), svg)
        database.unlink()
