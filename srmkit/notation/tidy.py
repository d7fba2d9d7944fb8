"""Removing what nobody would write once numbers stand beside symbols: `1x`, `x^1`, `x + 0`."""

from functools import lru_cache

from srmkit.notation.tree import Binary, Name, Negate, Node, Number, map_children, walk


@lru_cache(maxsize=8192)
def tidied(tree: Node) -> Node:
    """Pure arithmetic such as `0.4 * 1` stays, because it shows which number went where."""
    tree = map_children(tree, tidied)
    if not isinstance(tree, Binary):
        return tree
    left, right = _constant(tree.left), _constant(tree.right)
    if (left is None) == (right is None) or not any(isinstance(n, Name) for n in walk(tree)):
        return tree
    match tree.operator, left, right:
        case ("*" | "/" | "^", _, 1) | ("+" | "-", _, 0):
            return tree.left
        case ("*", 1, _) | ("+", 0, _):
            return tree.right
        case ("*", -1, _) | ("-", 0, _):
            return Negate(tree.right)
    return tree


def _constant(node: Node) -> float | None:
    match node:
        case Number(text):
            return float(text)
        case Negate(Number(text)):
            return -float(text)
    return None
