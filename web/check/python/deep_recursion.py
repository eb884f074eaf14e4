"""Lets a solution recurse as deeply as it may on the judge.

Python calls Python on the heap. A call that passes through C uses the browser's stack instead, which
gives out after a few hundred. So the usual ways through C are replaced here by ways through Python.
"""

import ast
import functools
import sys

# The judge's own limit.
RECURSION_LIMIT = 550_000

# `install` hides this from the learner's code.
set_recursion_limit = sys.setrecursionlimit


def lru_cache_wrapper(function, maxsize, typed, cache_info):
    """Stands in for the C class behind `cache` and `lru_cache`."""
    results = {}

    def wrapper(*args, **keywords):
        key = (args, *keywords.items()) if keywords else args
        if key in results:
            if maxsize is not None:
                results[key] = results.pop(key)
            return results[key]
        result = results[key] = function(*args, **keywords)
        if maxsize is not None and len(results) > maxsize:
            del results[next(iter(results))]
        return result

    wrapper.cache_clear = results.clear
    wrapper.cache_info = lambda: cache_info(None, None, maxsize, len(results))
    return wrapper


def install():
    functools._lru_cache_wrapper = lru_cache_wrapper
    set_recursion_limit(RECURSION_LIMIT)
    # A limit that suits the judge may be too low here, where the cache takes frames of its own.
    sys.setrecursionlimit = lambda limit: None


class InlineLoops(ast.NodeTransformer):
    """Python already inlines `any` and `all` over a generator. This does the rest."""

    def visit_Call(self, node):
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name("map"), [function, items], []):
                call = ast.Call(function, [ast.Name("_item")])
                loop = ast.comprehension(ast.Name("_item", ast.Store()), items, [], 0)
                return ast.copy_location(ast.GeneratorExp(call, [loop]), node)
            case ast.Call(
                ast.Name("max" | "min" | "sum" | "set" | "list" | "sorted"),
                [ast.GeneratorExp(item, loops), *_],
            ):
                node.args[0] = ast.ListComp(item, loops)
        return node


def rewrite(tree):
    return ast.fix_missing_locations(InlineLoops().visit(tree))
