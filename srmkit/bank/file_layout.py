"""Every key of a problem file, with the help that editors show for it."""

PROBLEM = {
    "format": "The version of the file format: 1.",
    "id": "A permanent name in lower case with hyphens. Progress and seeds depend on it.",
    "title": "A few words that do not give the answer away.",
    "skills": "Syllabus skills, the main one first. `srmkit list --skills` names them.",
    "difficulty": "1 to 5; 3 is a typical exam question.",
    "given": "The values that are drawn. What is printed is what is used.",
    "require": "Tests that any numbers must pass, a student's own included.",
    "prefer": "Tests that only the drawn numbers must pass.",
    "text": "The question. $...$ is maths and {name} is a given or, alone on a line, an exhibit.",
    "exhibits": "Tables, printouts, plots and trees, by name.",
    "variables": "Symbols that stay symbols, for steps that sympy works.",
    "steps": "The solution, as named formulas.",
    "about": "What a pool's claims are about, to finish 'statements about ...'.",
    "claims": "A pool of statements, each in a true and a false wording.",
    "ask": "The parts of the question.",
    "lesson": "One line to take away.",
    "cases": "Figures from outside the solver, by name, for `verify` and `--case`.",
}
VARIABLE = {
    "symbol": "How it is printed, such as hat(beta)_1.",
    "is": "The values that it can take.",
}
GIVEN_SOURCES = {
    "from": "The lowest value. With `to` and `by`, it makes a grid to draw from.",
    "one_of": "Numbers, words or vectors to draw from; or rows of named values that go together.",
    "value": "A number, word or list that never changes.",
    "formula": "A formula in other givens, which may simulate data.",
    "file": "A CSV or Excel file in the same folder as this one, to take a `column` from.",
    "model": "An R model formula in other givens, to fit for a printout.",
}
MODEL_SETTINGS = {
    "family": "The model's family, as in R.",
    "link": "The model's link, as in R.",
    "weights": "The given that holds the model's weights.",
    "data": "What the printout calls the data set.",
}
GIVEN = {
    **GIVEN_SOURCES,
    "to": "The highest value.",
    "by": "The spacing of the grid; 1 if left out.",
    "size": "The length of a vector, or [rows, columns].",
    "distinct": "Whether a vector's entries all differ.",
    "sorted": "Whether a vector rises.",
    "round": "The decimal places to round a formula to; -2 is hundreds.",
    "column": "The name of the column to take from the file.",
    **MODEL_SETTINGS,
    "called": "Other names for the model's variables in the printout.",
    "unstated": "True if the student works this out from a plot or the story.",
    **VARIABLE,
}
STEP_SOURCES = {
    "formula": "The formula, in givens and other steps.",
    "choose": "A decision: outcomes by label, of which exactly one holds.",
    "select": "Outcomes by label, of which one or more hold.",
}
STEP = {
    **STEP_SOURCES,
    "why": "The reason for this step.",
    "mistakes": "Wrong formulas that students use here.",
    "rows": "Labels for the rows of a vector's working table.",
    "sheet": "A caption that puts this formula on the formula sheet.",
    "show": "An exhibit to print after this step.",
    **VARIABLE,
}
MISTAKE = {
    "formula": "The wrong formula.",
    "says": "What to tell a student who used it.",
    "when": "A test, if the mistake is possible only in some variants.",
}
OUTCOME = {
    "text": "The choice as the student reads it.",
    "when": "The test under which it is right; never, if left out.",
    "says": "What to tell a student who picks it wrongly.",
}
ASK = {
    "step": "The step that answers this part.",
    "prompt": "What to find. It should make sense without the other parts.",
    "tolerance": "A tighter margin than 0.5%, such as 0.01 or 0.1%.",
    "among": "A vector of choices, if the step picks one or several of them.",
    "in_terms_of": "Givens or steps that stay symbols, which makes the answer a formula.",
    "where": "For a formula, a test such as x > k, outside which a reply may differ from the key.",
    "ordered": "True to keep the choices in their order.",
    "claims": "The form of a question from the pool.",
}
CLAIM = {
    "fact": "The true wording.",
    "myth": "A false wording that is a real misconception.",
    "why": "The reason.",
    "apart": "Tags. Claims that share one are never shown together.",
}
CASE = {
    "given": "Values for the givens.",
    "expect": "Values of steps, which must agree to the digits written.",
}
EXHIBIT_SOURCES = {
    "table": "Columns, as heading: formula.",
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
    "title": "The title of a plot.",
}
