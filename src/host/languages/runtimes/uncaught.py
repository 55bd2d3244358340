"""Runs a Python program with nothing on standard error but the exception that ends it."""
import os
import runpy
import sys

report = os.fdopen(os.dup(2), "w", errors="backslashreplace")
os.dup2(os.open(os.devnull, os.O_WRONLY), 2)


def tell(error: BaseException) -> None:
    frames = []
    trace = error.__traceback__
    while trace:
        frames.append(f"  at {trace.tb_frame.f_code.co_filename}:{trace.tb_lineno}")
        trace = trace.tb_next
    if not isinstance(error, SystemExit):
        message = " ".join(f"{type(error).__name__}: {error}"[:1000].split()).rstrip(":")
        print("Uncaught " + message, *frames[:-200:-1], sep="\n", file=report, flush=True)


del sys.argv[0]
sys.path[0] = os.path.dirname(os.path.realpath(sys.argv[0]))
# The frames of this file must not bring on a RecursionError, whatever limit the program sets.
set_limit = sys.setrecursionlimit
setattr(sys, "setrecursionlimit", lambda limit: set_limit(min(limit + 10, 2**31 - 1)))
sys.setrecursionlimit(sys.getrecursionlimit())
try:
    with open(sys.argv[0], "rb") as source:
        if b"threading" in source.read():
            import threading
            threading.excepthook = lambda fault: tell(fault.exc_value or SystemExit())
    runpy.run_path(sys.argv[0], run_name="__main__")
except Exception as uncaught:
    tell(uncaught)
    sys.exit(1)
