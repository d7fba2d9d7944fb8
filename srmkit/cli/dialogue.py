"""A quiz as a conversation: it shows the tutor's views, and passes on the student's moves."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from srmkit.cli import desk, lesson_notes, writing
from srmkit.cli.data_files import save_data_files
from srmkit.cli.output import say, say_blocks, say_wrapped
from srmkit.cli.prompt import UNSURE, Keyboard, Leaving, command_in, point_at_fault, say_keys
from srmkit.cli.question_text import asked_blocks, prompt_blocks, sign_of, solved_blocks
from srmkit.document import Heading, files_in
from srmkit.errors import SrmkitError
from srmkit.tutor.moves import Answer, Hint, Next, Retry, Reveal, SelfMark, Skip
from srmkit.tutor.quiz import Quiz
from srmkit.tutor.views import QuestionView, QuizView, Result, Writing
from srmkit.wording import counted

_KEYS = ("h hint", "s skip", "w solution", "l lesson", *desk.KEYS, "q quit")
_COMMANDS = (
    ("hint", "h", "?"),
    ("skip", "s"),
    ("solution", "w", "show", "solve"),
    ("lesson", "l", "learn"),
    ("quit", "q", "exit"),
    ("help", ""),
    *desk.COMMANDS,
)


class Dialogue:
    def __init__(self, quiz: Quiz, is_saved: bool) -> None:
        self.quiz, self.is_saved = quiz, is_saved
        self.keyboard, self.desk = Keyboard(), desk.Desk()

    def run(self) -> None:
        view = self.quiz.view()
        if view.question.solution:  # It was read before the quiz was left.
            self.quiz.do(Next(view.question.id))
        if view.ahead and not self.quiz.has_begun:
            lesson_notes.say_going_ahead(view.ahead)
        if self.keyboard.interactive:
            say_keys(_KEYS, "s", "dim")
        with self.desk, suppress(Leaving, KeyboardInterrupt):
            while not (view := self.quiz.view()).is_over:
                self._between_questions(self._question(view))
        self._summary()

    def _question(self, view: QuizView) -> QuizView:
        question = view.question
        count = f"{view.number} of {view.total}"
        if practice := view.practice:
            count = f"Practice {view.number} ({practice.right} of {practice.needed} in a row)"
        count = (
            ("Step by step" if question.mode == "guided" else "Again") if view.is_extra else count
        )
        say()
        say_blocks([Heading(f"{count}: {question.title}"), *question.text])
        if files_in(question.text):
            save_data_files(question.text, None if self.is_saved else self.desk.scratch_folder())
        position = 0
        while view.question.id == question.id and position < len(view.question.parts):
            view = self._part(view, position)
            position += 1
        if view.question.id == question.id and view.question.solution:
            say()
            say_blocks(solved_blocks(view.question))
            if question.mode != "drill" and question.problem:
                say_wrapped(
                    f"Again: srmkit solve {question.problem} --seed {question.seed}", style="dim"
                )
            if view.question.teaching:
                lesson_notes.point_to(view.question.teaching)
            if view.practice:
                lesson_notes.say_run(view.practice, view.should_guide)
            return view
        raise SrmkitError("this quiz has gone on elsewhere; take it up with `srmkit quiz --resume`")

    def _part(self, view: QuizView, position: int) -> QuizView:
        """Ask a part until it has a result. One that has a result already is only shown."""
        question, part, hints_shown = view.question, view.question.parts[position], 0
        for blocks in filter(None, (part.lead_in, prompt_blocks(part.prompt))):
            say()
            say_blocks(blocks)
        if part.prompt.kind == "written" and not (part.result or part.writing):
            say_wrapped(writing.HOW_TO_WRITE, style="dim")
        line = None
        while view.question.id == question.id:
            part = view.question.parts[position]
            for hint in part.hints[hints_shown:]:
                say_blocks(hint, indent="  ")
            hints_shown = len(part.hints)
            if part.writing and not view.is_over:
                return self._self_marked(question.id, position, part.writing, is_new=bool(line))
            if part.result:
                _feedback(part.result, line)
                self.desk.note_answer(part.result.mark.value if part.result.mark else None)
            if part.result or view.is_over:
                break
            self.quiz.prepare(thoroughly=self.keyboard.interactive)
            line = self.keyboard.read()
            line = self.desk.with_result(line) if part.prompt.kind == "number" else line
            self._obey(line, view.question, position)
            view = self.quiz.view()
        return view

    def _self_marked(self, id_: str, position: int, written: Writing, is_new: bool) -> QuizView:
        for line in () if is_new else written.text.splitlines():
            say_wrapped(line, "> ")
        writing.say_model_answer(written)
        if written.met is None:
            written = replace(written, met=(met := writing.ticks(self.keyboard, written)))
            self.quiz.do(SelfMark(id_, position, met))
        say_wrapped(written.self_mark, "  * ", "cyan")
        return self.quiz.view()

    def _answer(self, question: str, position: int, text: str) -> None:
        if refusal := self.quiz.do(Answer(question, position, text)):
            if refusal.read_as:
                say_wrapped(f"read as {refusal.read_as}", "  ", "dim")
            point_at_fault(refusal.message, refusal.at, text)

    def _obey(self, line: str, question: QuestionView, position: int) -> None:
        part, quiz = question.parts[position], self.quiz
        match command_in(line, _COMMANDS, desk.TAKES_MORE, part.prompt.kind, quiz.read):
            case "", _ if part.prompt.kind == "written":
                writing.write_on(self.keyboard, line, partial(self._answer, question.id, position))
            case "", _:
                self._answer(question.id, position, line)
            case "quit", _:
                raise Leaving
            case "skip", _:
                quiz.do(Skip(question.id, position))
            case "solution", _:
                quiz.do(Reveal(question.id))
            case "hint", _ if part.has_another_hint:
                quiz.do(Hint(question.id, position))
            case "hint", _:
                say("  There is no further hint; w shows the solution.")
            case "lesson", _ if question.teaching:
                lesson_notes.say_passage(question.teaching, self.quiz.library.bank)
                say()
                say_blocks([Heading(f"Back to: {question.title}"), *asked_blocks(question)])
            case "lesson", _:
                say("  The passage that teaches this is offered after a miss; h gives a hint.")
            case "help", _:
                say_keys(_KEYS, "s")
            case command, rest if command != UNSURE:
                self.desk.use(command, rest, question.title, asked_blocks(question))

    def _between_questions(self, view: QuizView) -> None:
        """Let a person finish reading. A pipe is never asked anything but the questions."""
        key, teaching = "", view.question.teaching
        has_choice = view.number < view.total or view.should_guide or teaching
        if self.keyboard.interactive and has_choice:
            offers = "l: lesson · " * bool(teaching) + "g: step by step · " * view.should_guide
            offers += "a: again · " * view.can_retry
            keys = ("", "q", "quit", "g" * view.should_guide, "a" * view.can_retry)
            while (key := self.keyboard.choice(f"{offers}Enter: go on · q: quit")) not in keys:
                if teaching and key in ("l", "lesson"):
                    lesson_notes.say_passage(teaching, self.quiz.library.bank)
        if key in ("q", "quit"):
            raise Leaving
        self.quiz.do(Retry(view.question.id, key == "g") if key else Next(view.question.id))

    def _summary(self) -> None:
        score = self.quiz.score()
        say()
        say_blocks([Heading("Summary")])
        aside = f", {score.helped} with help or from an earlier slip" * bool(score.helped)
        passed = f" {counted(score.passed_over, 'part')} passed over." * bool(score.passed_over)
        if score.answered or score.passed_over or not score.written:
            answers = counted(score.answered, "answer")
            say_wrapped(f"{score.right} of {answers} correct{aside}.{passed}")
        if score.written:
            say_wrapped(f"You marked {counted(score.written, 'written answer')} yourself.")
        for question in score.questions:
            signs = "".join(sign_of(result)[0] for result in question.results)
            say_wrapped(f"{question.title}  {signs}", "  ")
        if self.is_saved and self.quiz.has_begun and self.quiz.position():
            say_wrapped("To go on from here: srmkit quiz --resume", style="dim")


def _feedback(result: Result, line: str | None) -> None:
    """`line` is what was just typed here. The mark may be for a reply from another terminal."""
    if line is None:
        say_wrapped(result.typed or f"({result.ending})", "> ")
    elif result.mark and result.typed != line:
        say_wrapped(f"This part was answered elsewhere, with {result.typed}", "  ", "yellow")
    if mark := result.mark:
        if mark.read_as:
            say_wrapped(f"read as {mark.read_as}", "  ", "dim")
        sign, colour = sign_of(result)
        say_wrapped(mark.message, f"  {sign} ", colour)
