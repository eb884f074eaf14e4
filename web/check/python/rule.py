"""Loads and calls a reader's own rule, for rule.ts. Values cross as JSON."""

import json
import math
import os
import sys
import textwrap
import traceback
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NoReturn

FILE_NAME = "<rule>"
HEADER = ("name", "rule", "start", "scoring", "repetition")
FUNCTIONS = ("moves", "result", "show")
MOST_MOVES_WATCHED = 100_000


def plain(other: object) -> object:
    """Any other collection becomes a list, and anything else text that the page then refuses."""
    return list(other) if isinstance(other, Iterable) else repr(other)


as_json = json.JSONEncoder(default=plain, allow_nan=False).encode


def yielded_and_returned(moves: Iterable[object]) -> Iterator[object]:
    """A generator may return its list too, which a loop would drop without a word."""
    returned = yield from moves
    yield from returned or ()


class Watched:
    """Stands in for a position, and counts the leading numbers that are read by their index.

    Any other use may depend on them all, and makes the count infinite.
    """

    def __init__(self, numbers: list[int]) -> None:
        self.numbers = numbers
        self.reads: float = 0

    def __getitem__(self, index: object) -> int:
        if not isinstance(index, int) or index < 0:
            self.give_up()
        self.reads = max(self.reads, index + 1)
        return self.numbers[index]

    def give_up(self, *_: object) -> NoReturn:
        self.reads = math.inf
        raise TypeError

    __iter__ = __len__ = __eq__ = __repr__ = __getattr__ = give_up


class Rule:
    def __init__(self) -> None:
        self.names: dict[str, object] = {"__name__": "rule"}
        self.rest: Iterator[object] = iter(())
        # A rule is called for every position, and its prints would flood the page's console.
        sys.stdout = sys.stderr = open(os.devnull, "w")

    def load(self, source: str) -> str:
        exec(compile(textwrap.dedent(source), FILE_NAME, "exec"), self.names)
        header = {name: self.names[name] for name in HEADER if name in self.names}
        functions = [name for name in FUNCTIONS if callable(self.names.get(name))]
        return as_json(header | {"functions": functions})

    def moves(self, position: str, count: int) -> str:
        """The first `count` moves. There may be too many to hold at once."""
        moves = self.names["moves"](json.loads(position))
        is_listed = isinstance(moves, (list, tuple, Iterator))
        self.rest = yielded_and_returned(moves if is_listed else ())
        return self.more(count) if is_listed else as_json(moves)

    def more(self, count: int) -> str:
        """Each is written at once, since the rule may change its list for the next move."""
        return f"[{','.join(map(as_json, islice(self.rest, count)))}]"

    def call(self, name: str, position: str) -> str:
        return as_json(self.names[name](json.loads(position)))

    def count_reads(self, position: str) -> int | None:
        """See CountReads in web/engine/position-length.ts."""
        watched = Watched(json.loads(position))
        result = self.names.get("result")
        try:
            is_over = callable(result) and result(watched)
            moves = [] if is_over else yielded_and_returned(self.names["moves"](watched))
            for seen, move in enumerate(moves):
                as_json(move)  # fails if the move hands the position on
                if seen == MOST_MOVES_WATCHED:
                    return None
        except Exception:
            return None
        return None if watched.reads == math.inf else watched.reads

    def explain(self) -> str:
        """The exception that has just left for JavaScript, at its deepest line in the rule."""
        error = sys.last_exc
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == FILE_NAME]
        message = str(error)
        if isinstance(error, SyntaxError):
            message, lines = error.msg, [error.lineno]
        thrown = {"message": f"{type(error).__name__}: {message}".removesuffix(": ")}
        return json.dumps(thrown | ({"line": lines[-1]} if lines else {}))


Rule()
