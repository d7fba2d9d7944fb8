"""Which names need which."""

from collections.abc import Iterable, Mapping


def upstream_of(needs: Mapping[str, Iterable[str]]) -> dict[str, frozenset[str]]:
    """All that each name depends on, itself included. Each must come after those that it needs."""
    upstream: dict[str, frozenset[str]] = {}
    for name, direct in needs.items():
        upstream[name] = frozenset({name}).union(*(upstream.get(n, {n}) for n in direct))
    return upstream
