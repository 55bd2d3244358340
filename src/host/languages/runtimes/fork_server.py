"""Runs a Python program many times for the price of one start-up, by forking for each run.

host/linux/protocol.hpp has the protocol.
"""
from __future__ import annotations

import atexit
import gc
import io
import os
import sys
from types import GeneratorType, ModuleType

REQUESTS, REPLIES = 3, 4
IS_CPYTHON = sys.implementation.name == "cpython"
# Importing these beforehand saves time, and they keep no state that a fork would share.
PRELOADABLE = set("""array bisect collections copy dataclasses decimal enum fractions functools
    heapq io itertools math operator queue random re string threading typing""".split())


def flush_and_exit(*_: object) -> None:
    try:
        sys.stdout.flush()
    finally:
        os._exit(0)


def join_dialogue(sockets: ModuleType, signals: ModuleType) -> None:
    link = sockets.socket(fileno=REQUESTS)
    pipes = memoryview(link.recvmsg(1, sockets.CMSG_SPACE(8))[1][0][2]).cast("i")
    link.detach()
    for stream, pipe in enumerate(pipes):
        os.dup2(pipe, stream)
        os.close(pipe)
    signals.signal(signals.SIGWINCH, flush_and_exit)


def serve() -> bytes:
    """Returns, in a child, its request."""
    os.write(REPLIES, b"\n")
    while request := os.read(REQUESTS, 16384):
        # These load far sooner than the modules that wrap them.
        modules = [__import__(name) for name in ("_socket", "_signal") if request[:1] == b"?"]
        child = os.fork()
        if child == 0:
            if modules:
                join_dialogue(*modules)
            os.close(REQUESTS)
            os.close(REPLIES)
            return request
        _, wait_status, usage = os.wait4(child, 0)
        try:
            os.waitpid(-1, os.WNOHANG)
            strays = 1
        except ChildProcessError:
            strays = 0
        os.write(REPLIES, b"%d %d %d %d\n" % (
            wait_status, (usage.ru_utime + usage.ru_stime) * 1e6, usage.ru_maxrss, strays))
    os._exit(0)


def surroundings() -> tuple[object, ...]:
    """What the interpreter attends to on its way out."""
    threading = sys.modules.get("threading")
    return (sys.stdout, sys.stderr, atexit._ncallbacks(), threading and threading.active_count())


def has_last_words(thing: object) -> bool:
    """Whether anything may come of finalizing an object that has a __del__."""
    if isinstance(thing, GeneratorType):
        return thing.gi_frame is not None and thing.gi_code.co_name != "<genexpr>"
    if isinstance(thing, io.IOBase) and type(thing).__module__ == "_io":
        return not thing.closed and thing.writable()
    return True


def leave_quickly(status: int) -> None:
    """Spares the interpreter's slow way out, unless the program could tell the difference."""
    try:
        things = gc.get_objects()  # without the server's, which are frozen
        kinds = {kind for kind in set(map(type, things)) if hasattr(kind, "__del__")}
        if surroundings() == before and not (
                kinds and any(has_last_words(thing) for thing in things if type(thing) in kinds)):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status & 0xFF)
    except Exception:
        pass


path = sys.argv[1]
sys.argv = [path]
sys.path[0] = os.path.dirname(os.path.realpath(path))
with open(path, "rb") as source:
    code = compile(source.read(), path, "exec", dont_inherit=True)
for module in PRELOADABLE.intersection(code.co_names):
    if not any(os.path.exists(os.path.join(sys.path[0], module + end)) for end in ("", ".py")):
        __import__(module)
server = sys.modules["__main__"]
sys.modules["__main__"] = type(sys)("__main__")
vars(sys.modules["__main__"]).update(
    __file__=path, __cached__=None, __annotations__={}, __builtins__=sys.modules["builtins"])
if IS_CPYTHON:
    # This file takes a frame, and in 3.11 and before so does exec.
    sys.setrecursionlimit(sys.getrecursionlimit() + (2 if sys.version_info < (3, 12) else 1))
    before = surroundings()
    gc.freeze()  # a collection in the child would otherwise copy every page

sys.argv += map(os.fsdecode, serve()[1:].split(b"\0")[:-1])
try:
    exec(code, vars(sys.modules["__main__"]))
    if IS_CPYTHON:
        leave_quickly(0)
except SystemExit as leaving:
    if IS_CPYTHON and (leaving.code is None or isinstance(leaving.code, int)):
        leave_quickly(leaving.code or 0)
    raise
except Exception as uncaught:
    if not IS_CPYTHON or sys.excepthook is not sys.__excepthook__:
        raise
    # A validator often rejects an input this way.
    sys.excepthook(type(uncaught), uncaught, uncaught.__traceback__)
    leave_quickly(1)
    sys.exit(1)
finally:
    if IS_CPYTHON:
        gc.unfreeze()
