"""Fails as `python3 FILE` would before it runs a line, and says if a newer Python might not."""
from __future__ import annotations

import re
import sys


def tokens_of(line: str) -> list[str]:
    import tokenize  # only a program that failed waits for this
    tokens = []
    try:
        for token in tokenize.generate_tokens(iter([line.strip()]).__next__):
            if token.string.strip() and token.type != tokenize.COMMENT:
                tokens.append(token.string)
    except (tokenize.TokenError, SyntaxError):
        pass  # the statement goes on in the next line
    return tokens


def is_newer_f_string(token: str, following: str) -> bool:
    """Since Python 3.12 the braces of an f-string may hold a backslash, or its own kind of quote,
    which ends the token early."""
    fields = token.replace("{{", "")
    return bool(re.match(r"(?i)(r?f|fr)[\"']", token)) and (
        bool(re.search(r"\{[^{}]*\\", fields))
        or fields.count("{") > fields.count("}") and "}" in following)


def needs_newer_python(line: str) -> bool:
    tokens = tokens_of(line)
    first, second, third = (tokens + [""] * 3)[:3]
    if sys.version_info < (3, 10) and first == "match" and tokens[-1] == ":":
        return True
    return sys.version_info < (3, 12) and (
        first == "type" and second.isidentifier()
        or first in ("def", "class") and third == "["
        or any(is_newer_f_string(token, "".join(tokens[at + 1:]))
               for at, token in enumerate(tokens)))


def check(path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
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
        # The text that comes with the error may be only a part of an f-string.
        lines = source.decode(errors="replace").split("\n")[(error.lineno or 1) - 1:]
        if lines and needs_newer_python(lines[0]):
            sys.exit(f"Newer Python: line {error.lineno} is {lines[0].strip()[:60]}")
        sys.tracebacklimit = 0
        raise
    except ValueError as error:
        sys.exit(f"SyntaxError: {error}")


check(sys.argv[1])
