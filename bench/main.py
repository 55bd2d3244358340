"""Runs the benchmark suites named on the command line, or all of them. See scripts/bench."""
import importlib
import sys
from pathlib import Path


def main(names: list[str]) -> int:
    known = sorted(path.stem for path in (Path(__file__).parent / "suites").glob("*.py"))
    unknown = [name for name in names if name not in known]
    if unknown:
        print(f"there is no suite {unknown[0]}; the suites are {', '.join(known)}", file=sys.stderr)
        return 2
    for name in names or known:
        print(f"## {name}\n", flush=True)
        importlib.import_module(f"suites.{name}").run()
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
