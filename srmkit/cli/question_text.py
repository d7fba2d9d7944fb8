"""The tutor's views of a question, as blocks for the terminal."""

from srmkit.document import Blocks, Heading
from srmkit.render.question import choice_listing
from srmkit.render.screen import Look
from srmkit.tutor.views import Prompt, QuestionView, Result, Solution


def prompt_blocks(prompt: Prompt) -> Blocks:
    blocks = (*prompt.blocks, prompt.to_match) if prompt.to_match else prompt.blocks
    return (*blocks, choice_listing(prompt.choices)) if prompt.choices else blocks


def asked_blocks(question: QuestionView) -> Blocks:
    prompts = (prompt_blocks(part.prompt) for part in question.parts)
    return *question.text, *(block for blocks in prompts for block in blocks)


def working_blocks(solution: Solution) -> Blocks:
    return Heading("Solution", 2), *(block for passage in solution.passages for block in passage)


def solved_blocks(question: QuestionView) -> Blocks:
    assert question.solution
    working = working_blocks(question.solution)
    if question.mode == "drill":
        return working
    answers = Heading("Answers" if question.part_count > 1 else "Answer", 2)
    return *working, answers, question.solution.answers


def sign_of(result: Result) -> tuple[str, Look]:
    """With its colour."""
    if result.ending == "written":
        return "*", "cyan"
    if result.mark is None:
        return "-", "dim"
    if result.mark.followed_through:
        return "◐", "yellow"
    return ("✓", "green") if result.mark.is_correct else ("✗", "red")
