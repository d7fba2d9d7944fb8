"""Random moves, repeats, restarts, second tabs and clock changes, against a model of the rules."""

from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from srmkit.study.entries import fresh_id
from srmkit.study.store import Store
from srmkit.tutor import moves
from srmkit.tutor.mock import PATIENCE
from srmkit.tutor.requests import MockRequest
from srmkit.tutor.student import Student
from tests.study.histories import SetClock
from tests.tutor.small_bank import RIGHT, WRONG, carry, replies_to, start

TABS = st.sampled_from([0, 1])
SELDOM = st.sampled_from([False, False, False, True])


class Tabs(RuleBasedStateMachine):
    """Two tabs on one sitting."""

    def __init__(self, bank):
        super().__init__()
        self.bank, self.store, self.clock = bank, Store(None), SetClock()
        first = self.begin(self.student())
        self.id, self.made, self.over = first.id, [], False
        self.tabs = [self.opened(self.student()), self.opened(self.student())]

    def student(self):
        return Student(self.bank, self.store, self.clock)

    def make(self, tab, move, counts):
        move_id, before = fresh_id(), self.store.count_events(self.id)
        self.tabs[tab].do(move, move_id)
        assert self.store.count_events(self.id) == before + counts
        self.made += [(move, move_id)] * counts

    @precondition(lambda self: self.made)
    @rule(tab=TABS, back=st.integers(0, 3))
    def repeat(self, tab, back):
        before = self.student().export_progress()
        self.tabs[tab].do(*self.made[-1 - back % len(self.made)])
        assert self.student().export_progress() == before

    @rule(tab=TABS)
    def restart(self, tab):
        self.tabs[tab] = self.opened(self.student())

    @rule(seconds=st.sampled_from([-900_000, -50, 50, 900_000]))
    def set_the_clock(self, seconds):
        self.clock.moment += seconds

    def teardown(self):
        elsewhere = Student(self.bank, Store(None), self.clock)
        carry(self.student(), elsewhere)
        assert self.opened(elsewhere).view() == self.opened(self.student()).view()
        assert elsewhere.progress() == self.student().progress()


class QuizRules(Tabs):
    def begin(self, student):
        quiz = start(student, "line", "walk", seed=1)
        quiz.save()
        self.questions, self.number = [], 1
        self.pose(quiz)
        return quiz

    def opened(self, student):
        return student.quiz(self.id)

    def pose(self, quiz):
        problem = ("line", "walk")[self.number - 1]
        self.endings, self.hints = [], Counter()
        self.questions.append((quiz.view().question.id, problem, self.endings, self.hints))

    @property
    def is_done(self):
        return len(self.endings) == 2 or "revealed" in self.endings

    def aim(self, is_late):
        """A late move is aimed at the part before, or else at the question before."""
        id_, part = self.questions[-1][0], min(len(self.endings), 1)
        if is_late and (part or self.questions[1:]):
            return (id_, 0, False) if part else (self.questions[-2][0], 0, False)
        return id_, part, not (self.over or self.is_done)

    @rule(tab=TABS, is_late=SELDOM, ending=st.sampled_from(["correct", "incorrect", "skipped", ""]))
    def reply(self, tab, is_late, ending):
        id_, part, counts = self.aim(is_late)
        text = {"correct": RIGHT[part], "incorrect": WRONG}.get(ending, "0.3.1")
        move = moves.Skip(id_, part) if ending == "skipped" else moves.Answer(id_, part, text)
        self.make(tab, move, counts := counts and bool(ending))
        self.endings += [ending] * counts

    @rule(tab=TABS, is_late=SELDOM)
    def hint(self, tab, is_late):
        id_, part, counts = self.aim(is_late)
        counts = counts and self.tabs[tab].view().question.parts[part].has_another_hint
        self.make(tab, moves.Hint(id_, part), counts)
        self.hints[part] += counts

    @rule(tab=TABS)
    def reveal(self, tab):
        id_, _, counts = self.aim(False)
        self.make(tab, moves.Reveal(id_), counts)
        self.endings += ["revealed"] * counts

    @rule(tab=TABS, retry=st.booleans(), is_late=SELDOM)
    def go_on(self, tab, retry, is_late):
        id_ = self.questions[0 if is_late else -1][0]
        counts = self.is_done and not self.over and id_ == self.questions[-1][0]
        self.make(tab, moves.Retry(id_) if retry else moves.Next(id_), counts)
        if counts and (retry or self.number < 2):
            self.number += not retry
            self.pose(self.tabs[tab])
        elif counts:
            self.over = True

    @precondition(lambda self: len(self.made) > 7)
    @rule(tab=TABS)
    def finish(self, tab):
        self.make(tab, moves.Finish(), not self.over)
        self.over = True

    @invariant()
    def both_tabs_show_the_model(self):
        view = self.tabs[0].view()
        question = view.question
        assert view == self.tabs[1].view()
        assert (view.number, view.is_over) == (self.number, self.over)
        assert (question.id, question.problem) == self.questions[-1][:2]
        assert [part.result.ending for part in question.parts if part.result] == self.endings
        assert Counter({n: len(part.hints) for n, part in enumerate(question.parts)}) == self.hints
        assert bool(question.solution) == self.is_done

    @invariant()
    def each_part_is_stored_once_and_in_order(self):
        for problem in ("line", "walk"):
            assert [(r.attempt, r.verdict, r.hints) for r in self.store.replies(problem)] == [
                (id_, ending, hints[part])
                for id_, asked, endings, hints in self.questions
                if asked == problem
                for part, ending in enumerate(endings)
            ]


class MockRules(Tabs):
    LIMIT = 3000
    QUESTIONS = st.integers(0, 2)

    def begin(self, student):
        mock = student.start_mock(MockRequest("srm", 3, self.LIMIT / 60, seed=5))
        self.keys, self.answers, self.flags = replies_to(mock, self.bank), {}, set()
        self.position, self.used, self.paused = 0, 0, False
        self.last_at, self.last_tick, self.last_mover = self.clock.now(), 0, None
        return mock

    def opened(self, student):
        return student.mock(self.id)

    def running_time(self, tab):
        """Whoever moved last has kept steady time. Anyone else goes by the clock, for a while."""
        if self.paused or self.over:
            return None
        if self.tabs[tab] is self.last_mover:
            return self.clock.steady() - self.last_tick
        gap = self.clock.now() - self.last_at
        return None if gap > PATIENCE else max(gap, 0)

    def used_by(self, tab):
        return min(self.used + (self.running_time(tab) or 0), self.LIMIT)

    def took(self, tab, move, counts=True):
        used = self.used if move == moves.Resume() else self.used_by(tab)
        counts = not self.over and (counts or used == self.LIMIT)
        self.make(tab, move, counts)
        if counts:
            self.used, self.paused = used, move == moves.Pause()
            self.last_at, self.last_tick = self.clock.now(), self.clock.steady()
            self.last_mover, self.over = (
                self.tabs[tab],
                used == self.LIMIT or move == moves.Finish(),
            )
        return counts and not self.over

    @rule(seconds=st.sampled_from([7, 400, 1100]))
    def think(self, seconds):
        self.clock.wait(seconds)

    @rule(tab=TABS, question=QUESTIONS, which=st.integers(0, 3))
    def respond(self, tab, question, which):
        text = (*self.keys[question], "", "z")[which]
        if self.took(tab, moves.Respond(question, text), counts=text != "z"):
            self.answers[question] = text

    @rule(tab=TABS, question=QUESTIONS, on=st.booleans())
    def flag(self, tab, question, on):
        if self.took(tab, moves.Flag(question, on)):
            self.flags = self.flags | {question} if on else self.flags - {question}

    @rule(tab=TABS, question=QUESTIONS)
    def visit(self, tab, question):
        if self.took(tab, moves.Visit(question)):
            self.position = question

    @rule(tab=TABS, move=st.sampled_from([moves.Pause(), moves.Resume(), moves.Tick()]))
    def keep_time(self, tab, move):
        self.took(tab, move, move != moves.Tick() or self.running_time(tab) is not None)

    @precondition(lambda self: len(self.made) > 5)
    @rule(tab=TABS)
    def finish(self, tab):
        self.took(tab, moves.Finish())

    @invariant()
    def both_tabs_show_the_model(self):
        for tab in (0, 1):
            view = self.tabs[tab].view()
            assert (view.position, view.is_over) == (self.position, self.over)
            assert view.seconds_left == self.LIMIT - self.used_by(tab)
            assert [(question.typed, question.flagged) for question in view.questions] == [
                (self.answers.get(n, ""), n in self.flags) for n in range(3)
            ]

    @invariant()
    def the_last_answers_count_once_it_is_over(self):
        endings = [
            {right: "correct", wrong: "incorrect"}.get(self.answers.get(n), "blank")
            for n, (right, wrong) in enumerate(self.keys)
        ]
        stored = sorted(self.store.replies(), key=lambda reply: reply.attempt)
        assert [reply.verdict for reply in stored] == endings * self.over
        if self.over:
            assert self.tabs[0].results().right == endings.count("correct")
            assert sum(reply.seconds for reply in stored) == self.used


@pytest.mark.parametrize("rules", [QuizRules, MockRules])
def test_a_sitting_follows_the_rules(small_bank, rules):
    quick = settings(max_examples=25, stateful_step_count=40)
    run_state_machine_as_test(lambda: rules(small_bank), settings=quick)
