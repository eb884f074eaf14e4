"""Reads pasted Python into a syntax tree that keeps the paste's line numbers."""

import ast
import re
import textwrap

import python2

PRINT_STATEMENT = re.compile(r"^(\s*(?:.*: *)?print) +(?![ (=])(.*?)( +#.*)?$", re.MULTILINE)
PYTHON_2_SIGNS = re.compile(r"\b(xrange|has_key|iteritems)\b|class Solution\(object\)")
PYTHON_3_SIGNS = re.compile(r"\) *->|\w: *int[,)]|\bnonlocal\b|\bf[\"']|@\S*cache\b|\bisqrt\b")


def takes_self(node):
    return isinstance(node, ast.FunctionDef) and [a.arg for a in node.args.args[:1]] == ["self"]


def gather_methods(tree):
    """Puts methods that were copied without their class into one."""
    methods = [node for node in tree.body if takes_self(node)]
    if methods:
        owner = ast.copy_location(ast.ClassDef("Solution", body=methods), methods[0])
        tree.body[tree.body.index(methods[0])] = owner
        tree.body = [node for node in tree.body if node not in methods]


def margin_of(source):
    """The indentation that all lines share, which the parser does not see."""
    return min((len(found) for found in re.findall(r"^[ \t]*(?=\S)", source, re.M)), default=0)


def parse_as_written(source, file_name):
    """The tree, and whether it is Python 2."""
    source = textwrap.dedent(source)
    is_python_2 = PYTHON_2_SIGNS.search(source) and not PYTHON_3_SIGNS.search(source)
    try:
        tree = ast.parse(source, file_name)
    except SyntaxError as error:
        if "call to 'print'" not in error.msg:
            raise
        tree = ast.parse(PRINT_STATEMENT.sub(r"\1(\2)", source), file_name)
        is_python_2 = True
    return tree, bool(is_python_2)


def parse(source, file_name):
    """The same, with a tree that runs here as the code would on the judge."""
    tree, is_python_2 = parse_as_written(source, file_name)
    if is_python_2:
        ast.fix_missing_locations(python2.Rewrite().visit(tree))
    gather_methods(tree)
    return tree, is_python_2


def describe_function(name, function, owner):
    parameters = function.args.posonlyargs + function.args.args
    is_static = "staticmethod" in map(ast.unparse, getattr(function, "decorator_list", []))
    most = len(parameters) - (owner is not None and not is_static)
    arity = [most - len(function.args.defaults), 9 if function.args.vararg else most]
    return {"name": name, "owner": owner, "arity": arity, "text": ast.unparse(function)}


def candidates(scope, owner=None):
    """The functions and methods that might be the solution, as entry.ts wants them."""
    for node in scope.body:
        match node:
            case ast.ClassDef(name):
                yield from candidates(node, name)
            case ast.FunctionDef(name):
                yield describe_function(name, node, owner)
            case ast.Assign([ast.Name(name)], ast.Lambda() as function):
                yield describe_function(name, function, owner)


def drivers(tree, entry):
    """The top-level statements that try the solution out or read input, or use what those made, and
    the imports that nothing else needs."""
    driver_names = {entry, "input", "raw_input", "stdin", "argv", "unittest", "__main__"}
    found, helpers = [], set()
    for statement in tree.body:
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            if any(node.id in driver_names for node in names_in(statement)):
                driver_names.add(statement.name)
                helpers |= {statement.name} - {entry}
        elif driver_names.intersection(re.findall(r"\w+", ast.unparse(statement))):
            found.append(statement)
            driver_names.update(n.id for n in names_in(statement) if isinstance(n.ctx, ast.Store))
    kept = [s for s in tree.body if s not in found and getattr(s, "name", None) not in helpers]
    used = {node.id for statement in kept for node in names_in(statement)} | {"*"}
    imports = (s for s in tree.body if isinstance(s, (ast.Import, ast.ImportFrom)))
    return found + [s for s in imports if used.isdisjoint(imported_by(s))]


def imported_by(statement):
    return ((alias.asname or alias.name).partition(".")[0] for alias in statement.names)


def names_in(statement):
    return (node for node in ast.walk(statement) if isinstance(node, ast.Name))
