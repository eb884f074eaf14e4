"""Outlines Python for the search for a repair, in the form that repair/outline.ts describes."""

import ast
import itertools
import re

import paste

LOOPS = (ast.For, ast.While)
FUNCTIONS = (ast.FunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
ASSIGNMENTS = (ast.Assign, ast.AugAssign, ast.AnnAssign)
# These take a table, so what they are given is one.
TABLE_FUNCTIONS = {"len", "sum", "accumulate", "enumerate", "reversed", "sorted"}
INFINITY = re.compile(r"""(math\.)?inf|float\(["']-?inf\w*["']\)|sys\.max(size|int)""")


def is_silent(node):
    """Whether it is a print or a docstring, which no answer depends on."""
    match node:
        case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
            return True
    return False


def name_of(node):
    match node:
        case ast.Name(name) | ast.arg(name):
            return name
        case ast.Attribute(ast.Name("self"), name):
            return f"self.{name}"
    return None


def role_of(node, parent):
    match parent:
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            return "term"
        case ast.BoolOp() | ast.UnaryOp(ast.Not()):
            return "condition"
        case ast.BinOp() | ast.UnaryOp():
            return "factor"
        case ast.Call(function) if function is node:
            return "callee"
        case ast.Call(ast.Name(name)) if name in TABLE_FUNCTIONS and name_of(node):
            return "table"
        case ast.Subscript(table) | ast.Attribute(table) if table is node:
            return "table"
        case ast.Subscript():
            return "index"
        case ast.For(iter=items) | ast.comprehension(iter=items) if items is node:
            return "table"
        case ast.comprehension(ifs=tests) if node in tests:
            return "condition"
    if isinstance(getattr(node, "ctx", None), ast.Store):
        return "target"
    return "condition" if getattr(parent, "test", None) is node else "value"


def shape_of(node):
    """Its kind, and its parts."""
    match node:
        case ast.Constant(bool()):
            return "boolean", []
        case ast.Constant(int() | float()):
            return "number", []
        case ast.Constant(str()):
            return "text", []
        case ast.BinOp(left, _, right):
            return "arithmetic", [left, right]
        case ast.UnaryOp(ast.Not(), operand):
            return "not", [operand]
        case ast.UnaryOp(ast.USub(), operand):
            return "negation", [operand]
        case ast.Assign([target], value) | ast.AugAssign(target, _, value):
            return "assignment", [target, value]
        case ast.Call(function, arguments):
            return "call", [function, *arguments]
        case ast.Subscript(table, index):
            return "index", [table, index]
        case ast.IfExp(_, one, other):
            return "conditional", [one, other]
    return ("name" if name_of(node) else None), []


class Outliner:
    def __init__(self, source):
        self.source = source
        self.lines = source.split("\n")
        self.starts = [0, *itertools.accumulate(len(line) + 1 for line in self.lines)]
        self.margin = paste.margin_of(source)
        self.outline = {
            name: [] for name in ("expressions", "statements", "declarations", "moves", "idioms")
        }

    def offset(self, line, column):
        """The parser counts a column in bytes, and without the margin that all lines share."""
        text = self.lines[line - 1].encode()[: self.margin + column].decode(errors="ignore")
        return self.starts[line - 1] + len(text)

    def span(self, node):
        start = self.offset(node.lineno, node.col_offset)
        return {"start": start, "end": self.offset(node.end_lineno, node.end_col_offset)}

    def text(self, node):
        span = self.span(node)
        return self.source[span["start"] : span["end"]]

    def add(self, name, node, **fields):
        self.outline[name].append(self.span(node) | fields)

    def operator(self, left, right):
        """The span of the operator between two operands, and the operands with their brackets."""
        one, other = self.span(left), self.span(right)
        between = self.source[one["end"] : other["start"]]
        found = re.search(r"(not +in|is +not|\w+|[^\s()\\\w#]+)", between)
        start, end = one["end"] + found.start(), one["end"] + found.end()
        for _ in range(between[: found.start()].count(")")):
            one["start"] = self.source.rindex("(", 0, one["start"])
            one["end"] = self.source.index(")", one["end"]) + 1
        for _ in range(between[found.end() :].count("(")):
            other["start"] = self.source.rindex("(", 0, other["start"])
            other["end"] = self.source.index(")", other["end"]) + 1
        return {"start": start, "end": end}, [one, other]

    def add_pair(self, kind, role, left, right):
        operator, parts = self.operator(left, right)
        span = {"start": parts[0]["start"], "end": parts[1]["end"]}
        fields = {"kind": kind, "role": role, "parts": parts, "operator": operator}
        self.outline["expressions"].append(span | fields)

    def add_expression(self, node, parent):
        role = role_of(node, parent)
        kind, parts = shape_of(node)
        if isinstance(node, ast.Compare):
            for pair in itertools.pairwise([node.left, *node.comparators]):
                self.add_pair("comparison", role, *pair)
        elif isinstance(node, ast.BoolOp):
            for pair in itertools.pairwise(node.values):
                self.add_pair("logic", role, *pair)
        elif kind in ("arithmetic", "assignment"):
            self.add_pair(kind, role, *parts)
        elif kind:
            self.add("expressions", node, kind=kind, role=role, parts=list(map(self.span, parts)))

    def add_statement(self, node, ancestors):
        kinds = {ast.Expr: "expression", ast.Break: "jump", ast.Continue: "jump", ast.If: "other"}
        kinds |= {ast.Return: "return"} | dict.fromkeys(ASSIGNMENTS, "assignment")
        if type(node) not in kinds:
            return
        blocks = (getattr(ancestors[-1], name, None) for name in ("body", "orelse"))
        fields = {"kind": kinds[type(node)], "placeholder": "pass" if [node] in blocks else ""}
        around = next((a for a in reversed(ancestors) if isinstance(a, LOOPS + FUNCTIONS)), None)
        if isinstance(node, ast.Return) and node.value and isinstance(around, LOOPS):
            fields["loopResult"] = self.span(node.value)
        self.add("statements", node, **fields)

    def add_declaration(self, node, ancestors):
        is_stored = isinstance(getattr(node, "ctx", None), ast.Store) or isinstance(node, ast.arg)
        name = node.name if isinstance(node, ast.FunctionDef) else is_stored and name_of(node)
        if not name or name in ("self", "_"):
            return
        if isinstance(node, ast.FunctionDef) and isinstance(ancestors[-1], ast.ClassDef):
            name = f"self.{name}"
        scopes = (ast.ClassDef,) if "." in name else FUNCTIONS + COMPREHENSIONS
        scope = next((outer for outer in reversed(ancestors) if isinstance(outer, scopes)), None)
        span = self.span(scope) if scope else {"start": 0, "end": len(self.source)}
        fields = {"name": name, "isFunction": isinstance(node, ast.FunctionDef)}
        self.outline["declarations"].append(span | fields)

    def add_moves(self, block):
        """For each loop or `if` in `block`: statements that could enter it, or leave it."""

        def move(statements, before, like):
            for each in statements:
                lines = {"first": each.lineno, "last": each.end_lineno, "before": before}
                self.outline["moves"].append(lines | {"indent": self.margin + like.col_offset})

        def setters(statements):
            return [each for each in statements if isinstance(each, ASSIGNMENTS)]

        for at, owner in enumerate(block):
            if not isinstance(owner, (*LOOPS, ast.If)) or owner.body[0].lineno == owner.lineno:
                continue
            inner = owner
            # The end of a block is also the end of each block that is last in it.
            while isinstance(inner, (*LOOPS, ast.If)):
                last = (inner.orelse or inner.body)[-1]
                move([last], last.lineno, owner)
                for following in block[at + 1 : at + 2]:
                    move([following], following.lineno, last)
                inner = last
            move(setters(owner.body), owner.lineno, owner)
            move(setters(block[:at]), owner.body[0].lineno, owner.body[0])

    def add_idioms(self, node):
        match node:
            case ast.For(iter=items):
                self.add("idioms", items, text=f"reversed({self.text(items)})")
            case ast.BinOp(ast.List([ast.List() | ast.BinOp() | ast.ListComp() as row]), ast.Mult()):
                text = f"[{self.text(row)} for _ in range({self.text(node.right)})]"
                self.add("idioms", node, text=text)

    def visit(self, node, ancestors):
        if is_silent(node) or isinstance(node, (ast.Import, ast.ImportFrom, ast.JoinedStr)):
            return
        if isinstance(node, ast.expr) and INFINITY.fullmatch(self.text(node)):
            self.add("expressions", node, kind="infinity", role=role_of(node, ancestors[-1]), parts=[])
            return
        self.add_declaration(node, ancestors)
        if isinstance(node, (ast.expr, ast.stmt)):
            self.add_expression(node, ancestors[-1])
            self.add_statement(node, ancestors)
            self.add_idioms(node)
        for field, value in ast.iter_fields(node):
            if field in ("annotation", "returns", "decorator_list", "bases"):
                continue
            children = value if isinstance(value, list) else [value]
            if children and isinstance(children[0], ast.stmt):
                self.add_moves(children)
            for child in children:
                if isinstance(child, ast.AST):
                    self.visit(child, [*ancestors, node])


def outline_of(source, entry):
    # JavaScript counts a character beyond the basic plane as two. Both stand-ins have four bytes.
    source = re.sub(r"[^\0-\uffff]", "éé", source)
    tree, _ = paste.parse_as_written(source, "<outline>")
    drivers = paste.drivers(tree, entry)
    outliner = Outliner(source)
    for statement in tree.body:
        if statement not in drivers:
            outliner.visit(statement, [tree])
    return outliner.outline
