"""The keys of steps, parts, claims and exhibits, with the help that editors show."""

from srmkit.bank.file_layout import VARIABLE

STEP_SOURCES = {
    "formula": "The formula, in givens and other steps.",
    "choose": "A decision: outcomes by label, of which exactly one holds.",
    "select": "Outcomes by label, of which one or more hold.",
    "match": "Items, each of which takes one of some labels.",
    "model_answer": "What a good student would write, for a part that a person marks.",
}
STEP = {
    **STEP_SOURCES,
    "rubric": "What a written answer must do, each for one point unless it says otherwise.",
    "why": "The reason for this step, without its result. Hints may show it.",
    "tell": "The result in a sentence, in place of the formula and its arithmetic.",
    "tell_rows": "A sentence for each row of a vector, in which {x} is that row's entry of x.",
    "written": "The formula as a textbook writes it, or 'numbers' to show only the arithmetic.",
    "hidden": "True for machinery, which the solution leaves out.",
    "guide": "Whether guided practice asks this step; or the prompt with which it does.",
    "mistakes": "Wrong formulas that students use here.",
    "rows": "Labels for the rows of a vector's working table.",
    "sheet": "A caption that puts this formula on the formula sheet.",
    "show": "An exhibit to print after this step.",
    "mark": "What to mark on that exhibit: layers for a plot, rows of a table or leaves of a tree.",
    **VARIABLE,
}
PHRASE = {
    "text": "A sentence, or part of one.",
    "when": "The test under which it is said; always, if left out.",
}
MISTAKE = {
    "formula": "The wrong formula.",
    "says": "What to tell a student who used it.",
    "when": "A test, if the mistake is possible only in some variants.",
    "feedback_only": "True to name the mistake without changing any seed's numbers or options.",
}
OUTCOME = {
    "text": "The choice as the student reads it.",
    "when": "The test under which it is right; never, if left out.",
    "says": "What to tell a student who picks it wrongly.",
}
MATCH = {
    "labels": "The labels as the student reads them, by name. Some may be spare.",
    "items": "Three to five things to label.",
    "once": "True if no two items ever share a label. The student is told which.",
}
MATCH_ITEM_SOURCES = {
    "label": "The name of its label.",
    "formula": "A formula that gives that name, if it depends on the numbers.",
}
MATCH_ITEM = {
    "text": "The item as the student reads it.",
    **MATCH_ITEM_SOURCES,
    "why": "Why it has that label. The solution says this after the label.",
}
CRITERION = {
    "text": "One thing that a written answer must do, such as: Gives the units.",
    "points": "What it earns; 1 if left out.",
}
ASK = {
    "step": "The step that answers this part.",
    "prompt": "What to find. It should make sense without the other parts.",
    "tolerance": "A tighter margin than 0.5%, such as 0.01 or 0.1%.",
    "among": "A vector of choices, if the step picks one or several of them.",
    "in_terms_of": "Givens or steps that stay symbols, which makes the answer a formula.",
    "where": "For a formula, a test such as x > k, outside which a reply may differ from the key.",
    "ordered": "True to keep the choices, and any items to match, in their order.",
    "press": "A plot or table of the question, in which the app lets a choice be pressed.",
    "at": "For a plot, [x, y]: where each choice is, in the order in which they are listed.",
    "hints": "The idea; then, if the defaults will not do, the formula and a first step.",
    "claims": "The form of a question from the pool.",
}
CLAIM = {
    "fact": "The true wording.",
    "myth": "A false wording that is a real misconception.",
    "why": "Why the fact is true.",
    "why_not": "Why the myth is false, if 'why' does not say so.",
    "apart": "Tags. Claims that share one are never shown together.",
    "reading": "The section that makes the point, such as ISLR 5.1.4. The solution cites it.",
}
EXHIBIT_SOURCES = {
    "table": "Columns, as heading: formula.",
    "data": "Columns of a CSV file for the student, as heading: given. They are not printed.",
    "matrix": "A matrix to print as a table.",
    "cells": "Rows of text, the first being the headings.",
    "printout": "A model, to print as R's summary() does.",
    "verbatim": "Monospaced text with placeholders.",
    "plot": "A list of layers.",
    "tree": "A decision tree of split, yes and no.",
}
EXHIBIT = {
    **EXHIBIT_SOURCES,
    "across": "True to lay a table's columns out as rows.",
    "hide": "Cells to leave for the student: [row, column] in a table, or se[2] in a printout.",
    "rows": "Labels for a matrix's rows.",
    "columns": "Labels for a matrix's columns.",
    "corner": "The heading over a matrix's row labels.",
    "only": "Sections of a printout: call, residuals, coefficients, legend, fit.",
    "x": "The label of a plot's horizontal axis.",
    "y": "The label of a plot's vertical axis.",
    "diagram": "Whether to leave out a plot's axes.",
    "title": "The title of a plot.",
}
