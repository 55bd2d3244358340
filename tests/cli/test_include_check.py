import subprocess
import sys

from support import ROOT, CliTest


class IncludeCheck(CliTest):
    def test_only_includes_that_point_down_pass(self):
        for includer, included, status in [
                ("games/a", "draw/grid", 0), ("games/a", "games/a", 0), ("games/a", "games/b", 1),
                ("base/text", "draw/grid", 1), ("collections/audit", "games/a", 1),
                ("unlisted", "base/text", 1), ("stress/unlisted", "base/text", 1),
                ("engines/certificate", "engines/search", 1), ("games/a", "host/build", 1),
                ("host/build", "host/linux", 1), ("stress/search", "base/platform", 1)]:
            path = self.file(f"src/{includer}/file.cpp", f'#include "{included}/file.hpp"\n')
            done = subprocess.run([sys.executable, ROOT / "scripts/check_includes.py", self.folder],
                                  capture_output=True)
            # A crash exits with 1 too.
            self.assertEqual((done.returncode, b"file.cpp includes" in done.stderr),
                             (status, status == 1), (includer, included))
            path.unlink()
