"""Makes code for the judge's "Python", which is 2.7, behave here as it does there."""

import ast
import builtins
import operator


def divide(left, right):
    are_whole = isinstance(left, int) and isinstance(right, int)
    return (operator.floordiv if are_whole else operator.truediv)(left, right)


def returning_list(function):
    return lambda *arguments: list(function(*arguments))


# Harmless in Python 3, so all code gets them.
NAMES = {"xrange": range, "long": int, "_divide": divide}

# These replace Python 3's own.
BUILTINS = {
    name: returning_list(getattr(builtins, name)) for name in ("map", "filter", "range", "zip")
}

DICT_METHODS = {"iteritems": "items", "iterkeys": "keys", "itervalues": "values"}


class Rewrite(ast.NodeTransformer):
    def visit_BinOp(self, node):
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        return ast.copy_location(ast.Call(ast.Name("_divide"), [node.left, node.right]), node)

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        current = ast.parse(ast.unparse(node.target), mode="eval").body
        for part in ast.walk(current):
            ast.copy_location(part, node)
        quotient = ast.Call(ast.Name("_divide"), [current, node.value])
        return ast.copy_location(ast.Assign([node.target], quotient), node)

    def visit_Call(self, node):
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Attribute(table, "has_key"), [key]):
                return ast.copy_location(ast.Compare(key, [ast.In()], [table]), node)
            case ast.Call(ast.Attribute(_, name)) if name in DICT_METHODS:
                node.func.attr = DICT_METHODS[name]
            case ast.Call(ast.Name("map"), [_, _]):
                # deep_recursion.py turns this call into a generator.
                return ast.copy_location(ast.List([ast.Starred(node)]), node)
        return node

    def visit_For(self, node):
        self.generic_visit(node)
        # A loop cannot tell the difference, and need not pay for the list.
        match node.iter:
            case ast.Call(ast.Name("range") as name):
                name.id = "xrange"
        return node
