"""Which phrases rest on one another."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

Vertex = TypeVar("Vertex", bound=Hashable)


def components(graph: Mapping[Vertex, Iterable[Vertex]]) -> Iterator[list[Vertex]]:
    """Groups whose members all lead to one another, each after all that it leads to.

    This is Gabow's path-based algorithm, without recursion, since a chain may be long.
    """
    entered: dict[Vertex, int] = {}
    done: set[Vertex] = set()
    path: list[Vertex] = []
    boundaries: list[int] = []
    visits: list[tuple[Vertex | None, Iterator[Vertex]]] = [(None, iter(list(graph)))]
    while visits:
        vertex, others = visits[-1]
        for other in others:
            if other not in entered:
                entered[other] = len(path)
                boundaries.append(len(path))
                path.append(other)
                visits.append((other, iter(graph.get(other, ()))))
                break
            while other not in done and boundaries[-1] > entered[other]:
                boundaries.pop()
        else:
            visits.pop()
            if vertex is not None and boundaries[-1] == entered[vertex]:
                group = path[boundaries.pop() :]
                del path[entered[vertex] :]
                done.update(group)
                yield group
