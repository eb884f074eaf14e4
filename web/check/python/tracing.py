"""Tells recorder.ts what a solution does.

Python's own tracing gives the lines, calls and returns. Reads and writes need a rewrite: `dp[i]`
becomes `_tracer.watch(dp)[i]`, so the learner's tables keep their own types.
"""

import ast
import dis
import inspect
import itertools
import sys

import tables

TRACER_NAME = "_tracer"
TABLE_METHODS = {"get", "add"}
# A comprehension runs its line once for each item, and those runs are not steps.
MOST_LINES_RUN = 300_000


class Full(BaseException):
    """Stops the code. It is no Exception, so that the learner's handlers let it pass."""


def probe(name, *arguments):
    return ast.Call(ast.Attribute(ast.Name(TRACER_NAME), name), list(arguments))


class AddProbes(ast.NodeTransformer):
    def __init__(self, tree):
        functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
        self.decorated = {node.name for node in functions if node.decorator_list}

    def visit_Subscript(self, node):
        self.generic_visit(node)
        node.value = ast.copy_location(probe("watch", node.value), node.value)
        return node

    def visit_Compare(self, node):
        self.generic_visit(node)
        if isinstance(node.ops[-1], (ast.In, ast.NotIn)):
            node.comparators[-1] = probe("watch", node.comparators[-1])
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        match node.func:
            case ast.Name(name) | ast.Attribute(_, name) if name in self.decorated:
                node.func = probe("wrapped", ast.Constant(name), node.func)
            case ast.Attribute(table, name) if name in TABLE_METHODS:
                node.func.value = probe("watch", table)
        return node

    def visit_Break(self, node):
        return [ast.copy_location(ast.Expr(probe("leave_loop")), node), node]


def add_probes(tree):
    return ast.fix_missing_locations(AddProbes(tree).visit(tree))


def loops_in(tree):
    loops = (node for node in ast.walk(tree) if isinstance(node, (ast.For, ast.While)))
    return sorted([loop.lineno, loop.end_lineno] for loop in loops)


def is_function(code):
    """Comprehensions, lambdas, generators and class bodies count as part of their caller."""
    flags = code.co_flags
    is_generator = flags & inspect.CO_GENERATOR
    return flags & inspect.CO_OPTIMIZED and not is_generator and not code.co_name.startswith("<")


def small_ones(variables):
    return [[name, tables.plain(value)] for name, value in variables if tables.is_small(value)]


class Tracer:
    def __init__(self, file_name, tree, namespace, send):
        """`send` calls one of the recorder's methods, and says whether the recorder is full."""
        self.file_name = file_name
        self.send = send
        self.loop_lines = {first for first, _ in loops_in(tree)}
        self.given = set(namespace) | {TRACER_NAME}
        self.tables = tables.Tables(self.tell)
        self.call_counts = {}
        self.lines_run = itertools.count()
        # The line of the latest step, until something happens in it.
        self.quiet_line = None

    def tell(self, *message):
        self.quiet_line = None
        if self.send(message):
            raise Full

    def watch(self, value):
        return self.tables.watch(value) if sys.gettrace() else value

    def leave_loop(self):
        if sys.gettrace():
            self.tell("break")

    def wrapped(self, name, wrapper):
        """A decorator that answers without calling the function inside it is a cache."""

        def call(*arguments, **keywords):
            before = self.call_counts.get(name)
            result = wrapper(*arguments, **keywords)
            if before and before == self.call_counts[name] and sys.gettrace():
                values = filter(tables.is_small, (*arguments, *keywords.values()))
                self.tell("cached", name, list(map(tables.plain, values)), tables.plain(result))
            return result

        return call

    def trace(self, frame, event, value):
        code = frame.f_code
        if code.co_filename != self.file_name:
            return None
        if event == "line":
            self.on_line(frame)
        elif event == "call" and is_function(code):
            self.on_call(frame)
        elif event == "return" and is_function(code):
            # An exception that leaves a function is reported as a return too.
            if dis.opname[code.co_code[frame.f_lasti]].startswith("RETURN"):
                self.tell("return", frame.f_lineno, tables.plain(value))
        return self.trace

    def on_line(self, frame):
        line = frame.f_lineno
        if next(self.lines_run) > MOST_LINES_RUN:
            self.tell("cut")
        if line == self.quiet_line and line not in self.loop_lines:
            return
        variables = self.variables(frame).items()
        self.tell("line", line, small_ones(variables), self.tables.changed(variables))
        self.quiet_line = line

    def on_call(self, frame):
        code = frame.f_code
        name = code.co_name
        self.call_counts[name] = self.call_counts.get(name, 0) + 1
        parameters = [(each, frame.f_locals[each]) for each in code.co_varnames[: code.co_argcount]]
        self.tell("call", frame.f_lineno, name, small_ones(parameters), mentions(code, name))

    def variables(self, frame):
        """Globals, the attributes of `self` and locals. A comprehension sees its caller's too."""
        found = {name: frame.f_globals[name] for name in frame.f_globals.keys() - self.given}
        found = dict(sorted(found.items()))
        caller = frame.f_back
        if not is_function(frame.f_code) and caller.f_code.co_filename == self.file_name:
            found |= self.variables(caller)
        own = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
        if "self" in own:
            for holder in (type(own["self"]), own["self"]):
                fields = getattr(holder, "__dict__", {}).items()
                found |= {f"self.{name}": value for name, value in fields if name[:2] != "__"}
        return {name: value for name, value in (found | own).items() if name[0] not in "._"}


def mentions(code, name):
    inner = (constant for constant in code.co_consts if inspect.iscode(constant))
    return name in code.co_names + code.co_freevars or any(mentions(each, name) for each in inner)
