"""Loads and calls a learner's solution, for interpreter.ts."""

import ast
import io
import json
import sys

import deep_recursion
import outline
import paste
import python2
import tables
import tracing
import variants

FILE_NAME = "<learner>"

# The judge imports each of these by name, and then all that is in it, in this order.
JUDGE_MODULES = """
    array string re datetime collections heapq bisect copy math random statistics itertools functools
    operator io sys json builtins typing
""".split()

# The judge imports these too, but they are not in the standard library.
SORTED_CONTAINERS = {"SortedList", "SortedDict", "SortedSet", "SortedKeyList"}

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)

FAILURE_KINDS = {
    SyntaxError: "syntax",
    RecursionError: "stack-overflow",
    MemoryError: "memory",
    ModuleNotFoundError: "missing-module",
}


class Prints(io.TextIOBase):
    def __init__(self, send):
        self.send = send

    def write(self, text):
        self.send(text)
        return len(text)


def judge_namespace():
    # Not "__main__", so that a guarded driver stays out of the way.
    namespace = {"__name__": "solution", **python2.NAMES}
    for module in JUDGE_MODULES:
        exec(f"from {module} import *", namespace)
    # `array` stays the class, as `from array import *` left it.
    exec(f"import {', '.join(JUDGE_MODULES[1:])}", namespace)
    sys.maxint = sys.maxsize
    return namespace


def describe(error):
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {message}".removesuffix(": ")


class Solution:
    """A paste with globals of its own."""

    def __init__(self, source, namespace, name, owner):
        tree, is_python_2 = paste.parse(source, FILE_NAME)
        self.name, self.owner = name, owner
        self.namespace = namespace | (python2.BUILTINS if is_python_2 else {})
        self.drivers = paste.drivers(tree, owner or name)
        self.tree = deep_recursion.rewrite(tree)

    def load(self, trace=None):
        """Runs the top level. Of that, only what computes something is traced."""
        for statement in self.tree.body:
            code = compile(ast.Module([statement], []), FILE_NAME, "exec")
            is_driver = statement in self.drivers
            if trace:
                sys.settrace(None if is_driver or isinstance(statement, DEFINITIONS) else trace)
            try:
                exec(code, self.namespace)
            except (Exception, SystemExit) as error:
                if not is_driver:
                    raise
                print(describe(error))

    def find(self, namespace):
        """The function to call. As on the judge, a method gets a new instance each time."""
        return getattr(namespace[self.owner](), self.name) if self.owner else namespace[self.name]

    def call(self, arguments):
        return json.dumps(tables.plain(self.find(self.namespace)(*json.loads(arguments))))


class Harness:
    def __init__(self):
        deep_recursion.install()
        # Pyodide would write each traceback, however deep, among the learner's prints.
        sys.excepthook = lambda *_: None
        self.namespace = judge_namespace()

    def parse(self, source):
        self.source = source
        tree, _ = paste.parse(source, FILE_NAME)
        return json.dumps(list(paste.candidates(tree)))

    def load(self, name, owner, send):
        sys.stdin = io.StringIO()
        sys.stdout = sys.stderr = Prints(send)
        self.solution = Solution(self.source, self.namespace, name, owner)
        self.solution.load()

    def call(self, arguments):
        return self.solution.call(arguments)

    def record(self, arguments, send):
        """Loads the paste afresh and calls it. `send` takes a message for the recorder, as JSON."""
        solution = Solution(self.source, self.namespace, self.solution.name, self.solution.owner)
        tree, namespace = solution.tree, solution.namespace
        tracer = tracing.Tracer(FILE_NAME, tree, namespace, lambda message: send(json.dumps(message)))
        tracer.tell("setLoops", tracing.loops_in(tree))
        tracing.add_probes(tree)
        namespace[tracing.TRACER_NAME] = tracer
        prints = sys.stdout
        sys.stdout = sys.stderr = Prints(lambda text: None)
        try:
            solution.load(tracer.trace)
            sys.settrace(tracer.trace)
            return solution.call(arguments)
        finally:
            sys.settrace(None)
            sys.stdout = sys.stderr = prints

    def begin_search(self, name, owner):
        sys.stdin = io.StringIO()
        sys.stdout = sys.stderr = Prints(lambda text: None)
        self.variants = variants.Variants(Solution(self.source, self.namespace, name, owner))

    def outline(self):
        solution = self.variants.solution
        return json.dumps(outline.outline_of(self.source, solution.owner or solution.name))

    def choose_variant(self, source):
        self.variants.choose(source)

    def call_variant(self, arguments, most_steps):
        return self.variants.call(arguments, most_steps)

    def explain(self):
        """The exception that has just left for JavaScript, at its deepest line in the paste."""
        error = sys.last_exc
        kind = next((k for of, k in FAILURE_KINDS.items() if isinstance(error, of)), "exception")
        failure = {"kind": kind, "message": describe(error)}
        if isinstance(error, NameError) and error.name in SORTED_CONTAINERS:
            failure = {"kind": "missing-library", "message": "sortedcontainers"}
        if isinstance(error, SyntaxError) and error.lineno:
            failure["line"] = error.lineno
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == FILE_NAME:
                failure["line"] = trace.tb_lineno
            trace = trace.tb_next
        return json.dumps(failure)
