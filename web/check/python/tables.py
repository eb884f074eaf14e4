"""Follows the lists, dicts and sets of a solution that is being recorded."""

import math
from array import array
from collections import deque
from itertools import islice

# As in limits.ts.
MOST_ENTRIES = 400
MOST_ROWS = math.isqrt(MOST_ENTRIES)

LISTS = (list, array, bytearray, deque)
TABLES = (*LISTS, dict, set)


def plain(value):
    """A boolean or a finite number as it is, and anything else as Python writes it."""
    if isinstance(value, int) and value.bit_length() > 53:
        return str(value) if value.bit_length() < 1000 else "…"
    is_plain = isinstance(value, int) or isinstance(value, float) and math.isfinite(value)
    return value if is_plain else repr(value)


def is_small(value):
    return value is None or isinstance(value, (int, float, str, tuple, frozenset))


def key_text(key):
    return ",".join(map(str, key)) if isinstance(key, tuple) else str(key)


def kind_of(table):
    return "list" if isinstance(table, LISTS) else "map" if isinstance(table, dict) else "set"


def first_entries(table, most):
    if isinstance(table, set):
        return [(key, True) for key in islice(table, most)]
    return list(islice(table.items() if isinstance(table, dict) else enumerate(table), most))


class Watched:
    """Stands in for a table during one access."""

    def __init__(self, table, note):
        self.table, self.note = table, note

    def __getitem__(self, key):
        size = len(self.table)
        value = self.table[key]
        if len(self.table) > size:
            self.note("default", key, value)
        self.note("read", key, value)
        return value

    def __setitem__(self, key, value):
        self.table[key] = value
        self.note("write", key, value)

    def __delitem__(self, key):
        del self.table[key]

    def __contains__(self, key):
        found = key in self.table
        if isinstance(self.table, set):
            self.note("read", key, found)
        return found

    def get(self, key, *default):
        value = self.table.get(key, *default)
        self.note("read", key, value)
        return value

    def add(self, key):
        self.table.add(key)
        self.note("write", key, True)


class Tables:
    def __init__(self, tell):
        self.tell = tell
        # By the id of each table and each row: itself, which keeps the id in use, its table's
        # number, and the start of its keys.
        self.places = {}
        # The entries of each table when they were last sent, by its number.
        self.sent = []

    def watch(self, table):
        if id(table) not in self.places:
            return table
        _, number, prefix = self.places[id(table)]

        def note(access, key, value):
            if isinstance(key, slice):
                return
            if isinstance(table, LISTS):
                key %= len(table)
            if not isinstance(value, TABLES):
                self.tell("access", access, number, prefix + key_text(key), plain(value))
            elif self.places.get(id(value), (None, None, ""))[2]:
                # One list may be several rows. It goes by the index that it was just reached by.
                self.places[id(value)] = (value, number, f"{prefix}{key_text(key)},")

        return Watched(table, note)

    def changed(self, variables):
        """Snapshots of the tables among `variables` that are new, or have changed."""
        snapshots = []
        for name, table in variables:
            if not isinstance(table, TABLES):
                continue
            _, number, prefix = self.places.get(id(table), (table, len(self.sent), ""))
            # A row is recorded with its table.
            if prefix:
                continue
            if number == len(self.sent):
                self.sent.append(None)
            found = self.flatten(table, number, "", 0)
            if found != self.sent[number]:
                self.sent[number] = found
                entries = [
                    [start + key_text(key), plain(value) if is_small(value) else "…"]
                    for start, row in found
                    for key, value in row
                ][:MOST_ENTRIES]
                kind = kind_of(table)
                snapshots.append({"table": number, "name": name, "kind": kind, "entries": entries})
        return snapshots

    def flatten(self, part, number, prefix, depth):
        """Each row with the start of its keys. It runs for every line, so it formats little."""
        self.places[id(part)] = (part, number, prefix)
        entries = first_entries(part, MOST_ROWS if depth else MOST_ENTRIES)
        if depth == 2 or not entries or not isinstance(entries[0][1], TABLES):
            return [(prefix, entries)]
        return [
            row
            for key, item in entries[:MOST_ROWS]
            if isinstance(item, TABLES)
            for row in self.flatten(item, number, f"{prefix}{key_text(key)},", depth + 1)
        ]
