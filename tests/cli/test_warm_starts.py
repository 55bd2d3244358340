"""A warm start must give what a fresh one gives, and must really be warm."""
import json
import subprocess
import sys

from programs import C, JUDGE, PYTHON, RIGHT, ProgramTest, slow
from support import release_only

# The fourth test runs fresh, so three show what a warm start does alone.
WARM = 3


class Python(ProgramTest):
    @release_only
    def test_a_run_ends_as_the_interpreter_does(self):
        start = ("import io, os, sys\nreal, sys.stdout = sys.stdout, io.StringIO()\n"
                 f"{PYTHON}\ntext, sys.stdout = sys.stdout.getvalue(), real\ndel real\n")
        for ending in [
            "sys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(text)",
            "out = sys.stdout.detach()\nout.write(text.encode())\nout.flush()",
            "class Last:\n    def __del__(self): print(text)\nlast = Last()",
            "print(text)\nclass Last:\n    def __del__(self): print('more')\nlast = Last()",
            "def last():\n    try: yield\n    finally: print(text)\nheld = last()\nnext(held)",
            "os.kept = open(1, 'w', closefd=False)\nos.kept.write(text)",
            "def main():\n    out = open(1, 'w')\n    out.write(text)\n    exit()\nmain()",
            "class Last(io.BytesIO):\n    def close(self): print(text)\nlast = Last()",
            "print(text)\nunread = open(os.devnull)\nunfinished = (x for x in text)",
            "print(text)\nraise ValueError",
            "print(text, flush=True)\nsys.excepthook = lambda *_: os._exit(0)\nraise ValueError",
            "print(text)\nos.close(1)",
            "print(text)\nos._exit(0)",
        ]:
            with self.subTest(ending):
                path = self.file("a.py", start + ending)
                self.environment.pop("PYTHONUNBUFFERED", None)
                fresh = subprocess.run([sys.executable, path], input="01", text=True,
                                       capture_output=True, env=self.environment)
                is_right = fresh.returncode == 0 and len(fresh.stdout.split()) == 4
                report = self.judge(path, tests=WARM)
                self.assertEqual((report["verdict"] == "AC", report.get("unrepeated", 0)),
                                 (is_right, 0), report)


class Counted(ProgramTest):
    def processes(self, name, source, tests=WARM):
        """How many different numbers the program's runs write to the file LOG."""
        log = self.file("log", "")
        self.assert_verdict("AC", self.file(name, source.replace("LOG", json.dumps(str(log)))),
                            tests=tests)
        self.assertEqual(len(log.read_text().split()), tests)
        return len(set(log.read_text().split()))

    def test_a_compiled_program_is_loaded_once_and_starts_clean(self):
        self.assertEqual(1, self.processes("a.c", C + """
            #include <stdlib.h>
            #include <sys/auxv.h>
            int runs;
            int main(int count, char** words) {
              fprintf(fopen(LOG, "a"), "%lu\\n", *(unsigned long*)getauxval(AT_RANDOM));
              return ++runs != 1 || count != 1 || getenv("LD_PRELOAD") || answer(); }"""))

    @slow("javac")
    def test_java(self):
        for output, ending in [
            ("System.out", "out.close();"),
            ("new FileOutputStream(FileDescriptor.out)", "out.close();"),
            ("System.out", "out.flush(); try { System.exit(0); } finally { out.println(1); "
                           "out.flush(); }"),
        ]:
            with self.subTest(ending):
                self.assertEqual(1, self.processes("Main.java", """import java.io.*;
                  public class Main {
                    static int v, h;
                    static long big = 1L << 40;
                    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
                    static PrintWriter out = new PrintWriter(%s);
                    public static void main(String[] words) throws IOException {
                      try (Writer log = new FileWriter(LOG, true)) {
                        log.write(ProcessHandle.current().pid() + "\\n");
                      }
                      String pieces = in.readLine();
                      in.close();
                      new Thread(null, () -> {
                        for (char piece : pieces.toCharArray())
                          out.println(piece == '0' ? 1 + v++ %% 2 * 2 + " 1" : 1 + h++ %% 4 + " 3");
                        %s
                      }, "", 1 << 26).start();
                    } }""" % (output, ending)))

    @slow("javac")
    def test_a_rare_fault_in_java(self):
        report = self.stress("dominoes", JUDGE / "rare-fault/Main.java", "--tests", 3000,
                             "--time-limit", 30)
        self.assertEqual((report["verdict"], report["input"]), ("WA", "1011010\n"))

    @slow("node")
    def test_node(self):
        start = """require("fs").appendFileSync(LOG, process.pid + "\\n");
            if (globalThis.seen || require.main !== module) throw 1;
            seen = [0, 0];
            const solve = (text) => [...text.trim()].map((digit) =>
              digit === "0" ? `${seen[0]++ % 2 * 2 + 1} 1` : `${seen[1]++ % 4 + 1} 3`).join("\\n");
            """
        for body in [
            'console.log(solve(require("fs").readFileSync("/dev/stdin", "utf8")));',
            'let text = ""; process.stdin.setEncoding("utf8").on("data", (more) => text += more)'
            '.on("end", () => process.stdout.write(solve(text)));',
            'require("readline").createInterface({input: process.stdin}).on("line", (line) => {'
            ' console.log(solve(line)); try { process.exit(); } finally { console.log(1); } });',
            'process.on("exit", () => console.log(solve(require("fs").readFileSync(0, "utf8"))));',
        ]:
            with self.subTest(body):
                self.assertEqual(1, self.processes("a.js", start + body))
        right = (RIGHT / "dominoes.js").read_text()
        self.assert_verdict("RE", self.file("a.js", right + "process.exitCode = 3;"), tests=WARM)
        self.assert_verdict("AC", self.file("a.js", right + "setInterval(process.exit, 1, 0);"))
        self.assert_verdict("AC", self.file(
            "a.mjs", 'import fs from "fs";\n' + right.replace('require("fs")', "fs")))
