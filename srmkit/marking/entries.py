"""A part that asks for one entry of a list, which a later part uses whole.

Part (a) may ask for one t value, and part (b) which of all five are significant. An author writes
those as two steps, but a student carries their own answer into the list.
"""

import numpy as np

from srmkit.notation.tree import ONE, Binary, Call, Name, Node, Number
from srmkit.notation.values import is_numeric
from srmkit.solver.variant import Worksheet


def with_entry_from(step: str, route: Worksheet) -> dict[str, Node]:
    """A formula for the route's first list that holds this step's value, which uses the step."""
    value = route.values.get(step)
    # A whole number may be in a list by coincidence.
    if not isinstance(value, float) or value.is_integer():
        return {}
    for name, formula in route.formulas.items():
        entries = route.values.get(name)
        if entries is not None and is_numeric(entries) and np.ndim(entries) == 1:
            (places,) = np.nonzero(np.isclose(entries, value, rtol=1e-9, atol=0))
            if len(places) == 1:
                every = Binary(":", ONE, Number(str(len(entries))))
                is_entry = Binary("=", every, Number(str(places[0] + 1)))
                return {name: Call("if", (is_entry, Name(step), formula))}
    return {}
