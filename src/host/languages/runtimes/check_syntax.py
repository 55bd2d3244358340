"""Fails as `python3 FILE` would before it runs a line, and tells other Pythons from mistakes."""
from __future__ import annotations

import ast
import re
import sys

OLD_NAMES = set("raw_input xrange unichr unicode basestring long reduce cmp execfile".split())
OLD_ATTRIBUTES = set("""iteritems iterkeys itervalues has_key maxint izip imap ifilter izip_longest
    xreadlines letters lowercase uppercase setcheckinterval""".split())
OLD_MODULES = set("Queue cStringIO StringIO cPickle __builtin__ future_builtins sets".split())
OLD_SYNTAX = re.compile(r"""(^|[:;])\s*(print|exec)(\s+[^\s=(.,)]|["'\[>]|\s*\(.*\)\s*[\w"'])
    | ^\s*except\s+[\w.]+\s*,\s*\w+\s*: | ^\s*raise\s+\w+\s*, | <> | `.+` | \b\d+L\b
    | (?<![\w.])0[0-7]+\b | \bur["'] | \blambda\s*\( | \bdef\s+\w+\s*\((.*,\s*)?\(
    | \b(True|False)\s*=[^=]""", re.X)
ONLY_3 = re.compile(r"""\A\#!.*(python|pypy)3 | (?<![\w"'%\\])f["'].*\{ | \bnonlocal\b | :=
    | \)\s*->""", re.X)
PRINT_FUNCTION = re.compile(r"\bprint\((\*|.*\b(end|sep|file|flush)=)")


def blame_syntax(error: SyntaxError, text: str) -> None:
    line = (text.splitlines() + [""])[min((error.lineno or 1) - 1, len(text.splitlines()))]
    place = f"line {error.lineno} is {line.strip()[:60]}"
    code = re.sub(r"""(["']).*?\1|#.*""", r"\1\1", line)
    if not says_3(text) and (
            isinstance(error, TabError) or OLD_SYNTAX.search(code) or says_2(text)):
        sys.exit("Python 2: " + place)
    # Since 3.12 an f-string may hold its own kind of quote, and a backslash.
    nests = re.search(r"""f(["']).*\{[^{}]*(\1[^{}]*\1|\\)[^{}]*\}""", line)
    if (sys.version_info < (3, 12) and (nests or re.match(r"\s*(type \w+|def \w+\[)", line))
            or sys.version_info < (3, 10) and re.match(r"\s*match .*:", line)):
        sys.exit("Newer Python: " + place)
    sys.tracebacklimit = 0
    raise error


def says_2(text: str) -> bool:
    return bool(re.match(r"#!.*(python|pypy)2", text))


def says_3(text: str) -> bool:
    return bool(ONLY_3.search(text) or PRINT_FUNCTION.search(text) and "print_function" not in text)


def old_words(tree: ast.Module) -> list[tuple[int, str]]:
    """What only Python 2 has and the program does not define, outside functions never named."""
    everything = list(ast.walk(tree))
    used = {node.id for node in everything if isinstance(node, ast.Name)}
    own = {getattr(node, field, None) for node in everything for field in ("arg", "asname")}
    own |= {getattr(node, "id", getattr(node, "attr", None)) for node in everything
            if isinstance(getattr(node, "ctx", None), ast.Store)}
    own |= {node.name for node in everything if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    imported = {node.name for node in everything if isinstance(node, ast.alias)}
    names = OLD_NAMES - own - imported - ({"reduce", "cmp", "long"} if "*" in imported else set())
    found = []
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef) and statement.name not in used:
            continue
        for node in ast.walk(statement):
            words = set()
            if isinstance(node, ast.Name):
                words = {node.id} & names
            elif isinstance(node, ast.Attribute):
                words = {node.attr} & OLD_ATTRIBUTES - own
            elif isinstance(node, ast.ImportFrom):
                words = {node.module or ""} & OLD_MODULES | OLD_ATTRIBUTES & {
                    alias.name for alias in node.names if node.module in ("itertools", "sys")}
            elif isinstance(node, ast.Import):
                words = {alias.name for alias in node.names} & OLD_MODULES
            elif isinstance(node, ast.Expr) and is_print_statement(node.value):
                words = {"print as a statement"}
            found += [(getattr(node, "lineno"), word) for word in words]
    return sorted(found)


def is_print_statement(value: ast.expr) -> bool:
    """As in `print`, `print(x),`, `print -x` or `print ("%d") % x`, which all parse."""
    if isinstance(value, ast.Tuple) and len(value.elts) == 1 or isinstance(value, ast.BinOp):
        first = value.left if isinstance(value, ast.BinOp) else value.elts[0]
        return is_print_statement(first.func if isinstance(first, ast.Call) else first)
    return isinstance(value, ast.Name) and value.id == "print"


def check(path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    text = source.decode(errors="replace")
    # From a file, but not from bytes, Python refuses stray bytes even in a comment.
    if not re.match(rb"\xef\xbb\xbf|(.*\n)?[ \t\f]*#.*coding[:=]", source):
        try:
            source.decode()
        except UnicodeDecodeError as error:
            line = source.count(b"\n", 0, error.start) + 1
            sys.exit(f"SyntaxError: Non-UTF-8 code starting with '\\x{source[error.start]:02x}' "
                     f"in file {path} on line {line}, but no encoding declared")
    try:
        compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        blame_syntax(error, text)
    except ValueError as error:
        sys.exit(f"SyntaxError: {error}")
    if says_3(text) or re.search(r"sys\.version|version_info|NameError|ImportError", text):
        return
    if says_2(text):
        sys.exit("Python 2: line 1 says so")
    for line, word in old_words(ast.parse(source)):
        sys.exit(f"Python 2: line {line} uses {word}")


check(sys.argv[1])
