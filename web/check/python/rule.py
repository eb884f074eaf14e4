"""Loads and calls a reader's own rule, for rule.ts. Values cross as JSON."""

import json
import os
import sys
import textwrap
import traceback
from collections.abc import Iterable, Iterator
from itertools import islice

FILE_NAME = "<rule>"
HEADER = ("name", "rule", "start", "scoring")


def as_json(value: object) -> str:
    """Any other collection becomes a list, and anything else text that the page then refuses."""

    def plain(other: object) -> object:
        return list(other) if isinstance(other, Iterable) else repr(other)

    return json.dumps(value, default=plain, allow_nan=False)


class Rule:
    def __init__(self) -> None:
        self.names: dict[str, object] = {"__name__": "rule"}
        self.rest: Iterator[object] = iter(())
        # A rule is called for every position, and its prints would flood the page's console.
        sys.stdout = sys.stderr = open(os.devnull, "w")

    def load(self, source: str) -> str:
        exec(compile(textwrap.dedent(source), FILE_NAME, "exec"), self.names)
        header = {name: self.names[name] for name in HEADER if name in self.names}
        return as_json(header | {"hasMoves": callable(self.names.get("moves"))})

    def moves(self, position: str, count: int) -> str:
        """The first `count` moves. There may be too many to hold at once."""
        moves = self.names["moves"](json.loads(position))
        is_listed = isinstance(moves, (list, tuple, Iterator))
        self.rest = iter(moves if is_listed else ())
        return self.more(count) if is_listed else as_json(moves)

    def more(self, count: int) -> str:
        return as_json(list(islice(self.rest, count)))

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
