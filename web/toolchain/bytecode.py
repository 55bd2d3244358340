"""Runs in Pyodide while the page is built, and turns its standard library into bytecode."""
import py_compile
import zipfile


def compile_library(sources: str, target: str) -> None:
    with zipfile.ZipFile(sources) as given, zipfile.ZipFile(target, "w") as made:
        for name in given.namelist():
            data = given.read(name)
            if name.endswith(".py"):
                with open("/tmp/module.py", "wb") as source:
                    source.write(data)
                py_compile.compile("/tmp/module.py", "/tmp/module.pyc", name, doraise=True,
                                   invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
                with open("/tmp/module.pyc", "rb") as compiled:
                    name, data = name + "c", compiled.read()
            # An entry made this way has a fixed date, so every build gives the same archive.
            made.writestr(zipfile.ZipInfo(name), data)
