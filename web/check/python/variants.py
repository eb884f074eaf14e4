"""Runs variants of a solution for the search for a repair, each within a count of steps."""

import ast
import json
import sys
from time import perf_counter

import deep_recursion
import paste
import tables

FILE_NAME = "<variant>"
# A variant is not rewritten for deep recursion, which would take longer than trying it. So few
# calls fit the browser's stack even if each passes through C.
RECURSION_LIMIT = 200
# For the top level of a variant, which may fill a table for every input at once.
MOST_LOADING_STEPS = 500_000

# A step has no fixed cost, since Python's numbers can double in length at each one.
LEAST_SECONDS, SECONDS_PER_STEP = 0.05, 5e-6

TOOL = sys.monitoring.PROFILER_ID
STEPS = (sys.monitoring.events.JUMP, sys.monitoring.events.PY_START)


class Stopped(BaseException):
    """It is no Exception, so that the learner's handlers let it pass."""


class StepCounter:
    """Counts each jump and each call in the code that it is told to watch."""

    def __init__(self):
        self.allow(0)
        if not sys.monitoring.get_tool(TOOL):
            sys.monitoring.use_tool_id(TOOL, "steps")
        for event in STEPS:
            sys.monitoring.register_callback(TOOL, event, self.step)

    def allow(self, steps):
        self.left = steps
        self.deadline = perf_counter() + LEAST_SECONDS + steps * SECONDS_PER_STEP

    def step(self, *_):
        self.left -= 1
        if self.left < 0 or perf_counter() > self.deadline:
            self.left = -1
            raise Stopped

    def watch(self, code):
        sys.monitoring.set_local_events(TOOL, code, sum(STEPS))
        for constant in code.co_consts:
            if isinstance(constant, type(code)):
                self.watch(constant)


class Variants:
    def __init__(self, solution):
        """`solution` is the learner's own, and has not been loaded."""
        self.solution = solution
        self.driver_lines = {statement.lineno for statement in solution.drivers}
        self.counter = StepCounter()
        self.source = self.namespace = None

    def choose(self, source):
        self.source, self.namespace = source, None

    def load(self):
        tree, _ = paste.parse(self.source, FILE_NAME)
        kept = [statement for statement in tree.body if statement.lineno not in self.driver_lines]
        code = compile(ast.Module(kept, []), FILE_NAME, "exec")
        self.counter.watch(code)
        self.counter.allow(MOST_LOADING_STEPS)
        self.namespace = self.solution.namespace.copy()
        exec(code, self.namespace)

    def call(self, arguments, most_steps):
        """An `Attempt` of repair/trial.ts, as JSON."""
        deep_recursion.set_recursion_limit(RECURSION_LIMIT)
        try:
            if self.namespace is None:
                self.load()
            self.counter.allow(most_steps)
            value = self.solution.find(self.namespace)(*json.loads(arguments))
            steps = most_steps - self.counter.left
            attempt = {"ending": "returned", "value": tables.plain(value), "steps": steps}
        except (Stopped, RecursionError):
            attempt = {"ending": "stopped"}
        except (Exception, SystemExit):
            attempt = {"ending": "failed"}
        finally:
            deep_recursion.set_recursion_limit(deep_recursion.RECURSION_LIMIT)
        # The code may have caught the error that was to stop it.
        return json.dumps({"ending": "stopped"} if self.counter.left < 0 else attempt)
