"""Runs a learner's program again and again in one interpreter, as if each run were a new process.

run-python.js calls compile_program and run_program. Each returns the JSON of an Outcome: see page/sandbox.js.
"""

import ast
import atexit
import contextlib
import gc
import importlib
import json
import linecache
import logging
import os
import random
import shutil
import sys
import threading
import traceback
import types
from collections.abc import Callable, Iterator

FILE = "program.py"
FOLDER = "/tmp/run"
SHOWN_FRAMES = 8
STREAMS = [os.dup(number) for number in range(3)]
RECURSION_LIMIT = sys.getrecursionlimit()
# These can be imported here, but wait for threads or processes that never run.
CONCURRENT_PACKAGES = {"asyncio", "concurrent", "multiprocessing"}

code: types.CodeType
fresh_modules: dict[str, tuple[types.ModuleType, dict[str, object]]] = {}

# There are no threads here. Contest programs start one only to get a larger stack, so it can run at once.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None


def compile_program(source: str) -> str:
    global code
    try:
        code = compile(source, FILE, "exec", dont_inherit=True)
    except SyntaxError as error:
        return json.dumps({"verdict": "syntax-error", "line": error.lineno, "message": f"{type(error).__name__}: {error.msg}"})
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    for name, line in imports_of(source):
        if name.partition(".")[0] in CONCURRENT_PACKAGES:
            return json.dumps({"verdict": "unsupported", "line": line, "message": f'this page cannot run the module "{name}"'})
        # Imports are slow here, and should not count against the time limit. If one fails, the run will meet it again.
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    remember_modules()
    return json.dumps({"verdict": "ok"})


def imports_of(source: str) -> Iterator[tuple[str, int]]:
    """Yields the name and the line of each module that the source imports."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from ((alias.name, node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module, node.lineno


def remember_modules() -> None:
    for name, module in list(sys.modules.items()):
        if name not in fresh_modules and name not in (__name__, "__main__") and type(module) is types.ModuleType:
            fresh_modules[name] = (module, dict(vars(module)))


def restore_modules() -> None:
    for module, fresh in fresh_modules.values():
        variables = module.__dict__
        variables.update(fresh)
        if len(variables) == len(fresh):
            continue
        for added in variables.keys() - fresh.keys():
            if not isinstance(variables[added], types.ModuleType):  # a submodule stays imported
                del variables[added]


def restore_logging() -> None:
    """Its settings are inside objects, where restore_modules does not reach."""
    logging.root.handlers.clear()
    logging.root.setLevel(logging.WARNING)
    logging.root.manager.loggerDict.clear()
    logging.disable(logging.NOTSET)


def run_program(stop_clock: Callable[[], None]) -> str:
    os.makedirs(FOLDER, exist_ok=True)
    os.chdir(FOLDER)
    random.seed()
    for number, stream in enumerate(STREAMS):  # the last run may have closed them
        os.dup2(stream, number)
    streams = [open(number, mode, encoding="utf-8", closefd=False) for number, mode in enumerate("rww")]
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE

    failure = None
    try:
        try:
            exec(code, vars(main))
        finally:
            stop_clock()
    except BaseException as error:
        failure = error
    atexit._run_exitfuncs()
    flush(sys.stdout, sys.stderr, *streams[1:])
    restore_modules()
    restore_logging()
    sys.setrecursionlimit(RECURSION_LIMIT)
    outcome = outcome_of(failure)

    vars(main).clear()  # which closes the program's own files
    gc.enable()
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    remember_modules()
    return json.dumps(outcome)


def flush(*streams: object) -> None:
    for stream in streams:
        with contextlib.suppress(Exception):  # the program may have closed or replaced it
            stream.flush()


def outcome_of(error: BaseException | None) -> dict[str, object]:
    if error is None or isinstance(error, SystemExit) and error.code in (None, 0):
        return {"verdict": "ok"}
    frames = [frame for frame in traceback.extract_tb(error.__traceback__, -SHOWN_FRAMES) if frame.filename != __file__]
    lines = [frame.lineno for frame in frames if frame.filename == FILE]
    message = traceback.format_exception_only(error)[-1].strip()
    outcome = {"verdict": "crash", "status": "exit status 1", "line": lines[-1] if lines else None, "message": message}
    if isinstance(error, KeyboardInterrupt):
        return outcome | {"verdict": "time-out", "message": "the program was here when it was stopped"}
    if isinstance(error, ModuleNotFoundError):
        return outcome | {"verdict": "unsupported", "message": f'this page has no module "{error.name}". If you meant a standard one, check its spelling'}
    if isinstance(error, SystemExit) and isinstance(error.code, int):
        return outcome | {"status": f"exit status {error.code}"}
    with contextlib.suppress(OSError):  # the program may have closed it
        os.write(2, "".join(["Traceback (most recent call last):\n", *traceback.format_list(frames), message, "\n"]).encode(errors="replace"))
    return outcome | {"outOfStack": isinstance(error, RecursionError) and "Stack overflow" in message}
