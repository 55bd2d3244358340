// One row for each language. Nothing else in the judge knows one from another.
#include <array>

#include "host/languages/prepare.hpp"
#include "host/languages/language.hpp"

namespace gridlock::process {
namespace {

constexpr std::string_view too_new = "it needs a newer compiler or library than the one installed";
constexpr std::string_view not_installed = "it needs a library that is not installed";
constexpr std::string_view python_2 =
    "it is Python 2, which cannot be judged; convert it, or run it as -- python2 FILE";

constexpr std::array c_excuses{
    Excuse{"error: atcoder/|error: 'atcoder/|error: boost/|error: 'boost/|error: testlib.h|"
           "error: 'testlib.h|error: gmp|error: 'gmp|error: Eigen/|error: 'Eigen/",
           "it includes a header that is not installed"},
    Excuse{"No such file|file not found", "it includes a header of Windows, which is not installed",
           "<windows.h>|<Windows.h>|<conio.h>|<intrin.h>|<io.h>|<tchar.h>|stdafx.h"},
    Excuse{"not declared|undeclared|undefined reference|does not name a type",
           "it is written for Microsoft's compiler or library",
           "scanf_s|printf_s|gets_s|_getchar_nolock|_putchar_nolock|__popcnt|_BitScan| itoa(|"
           "strrev(|_tmain"},
    Excuse{"No such file|file not found", too_new,
           "<format>|<print>|<generator>|<flat_map>|<flat_set>|<mdspan>|<expected>"},
    Excuse{"is not a member of|no member named|not declared|has not been declared", too_new,
           "views::zip|views::enumerate|views::adjacent|views::pairwise|views::chunk|views::slide|"
           "views::stride|views::cartesian|ranges::to<|ranges::fold|ranges::contains|std::format|"
           "std::print"},
    Excuse{"error", too_new, "(this auto|import std;"},
    Excuse{"target specific option mismatch|attribute(target(|is not valid",
           "its #pragma target does not suit this compiler or processor", "GCC target"},
    Excuse{"Illegal instruction", "it asks for instructions that this processor may lack",
           "target(|target (|intrin.h"}};

constexpr std::array python_excuses{
    Excuse{"Python 2: line", python_2},
    // The check of syntax lets a program through if it seems to serve both versions.
    Excuse{"NameError: name 'raw_input'|NameError: name 'xrange'", python_2,
           "sys.version|version_info|NameError|ImportError|__future__"},
    Excuse{"Newer Python: line", "it needs a newer Python than the one installed"},
    Excuse{"ModuleNotFoundError: No module",
           "it needs a Python module that is not installed, or that the sandbox hides"},
    Excuse{"name 'batched'|attribute 'batched'|name 'pairwise' from|attribute 'pairwise'|"
           "attribute 'bit_count'|attribute 'sumprod'|attribute 'cbrt'|"
           "attribute 'set_int_max_str_digits'|name 'gcd' from 'fractions'|"
           "'fractions' has no attribute 'gcd'|'time' has no attribute 'clock'|"
           "name 'Iterable' from 'collections'|'collections' has no attribute 'Iterable'",
           "it needs another version of Python than the one installed"}};

constexpr std::array java_excuses{
    Excuse{"preview feature|is not supported in -source", too_new},
    Excuse{"method getFirst()|method getLast()|method removeLast()|method removeFirst()|"
           "method reversed()|method clamp(|method ceilDiv(",
           too_new},
    Excuse{"error: package javafx|error: package org.|error: package com.|error: package javax.",
           not_installed},
    Excuse{"error: package ", "it imports a package that is neither installed nor below its folder",
           "package "}};

constexpr std::array kotlin_excuses{
    Excuse{"unresolved reference", too_new,
           "readln|OrNull|sumOf|maxOf|minOf|ArrayDeque|.code|digitToInt|lowercase|uppercase|"
           "removeFirst|removeLast|buildList|runningFold|runningReduce|countOneBits|ZeroBits|"
           "Indexed|.scan(|firstNotNull"},
    // Since 1.7 these return no null.
    Excuse{"nullable receiver|? but ", too_new, ".max()|.min()|.maxBy|.minBy|.maxWith|.minWith"},
    Excuse{"not allowed in 'when'|expecting a parameter declaration|expecting an argument|"
           "is-condition or in-condition|fun <T> maxOf|fun <T> minOf",
           too_new},
    Excuse{"error", too_new, "..<|value class|fun interface|data object"},
    Excuse{"is deprecated|only available since", "it is written for another version of Kotlin"}};

constexpr std::array csharp_excuses{
    Excuse{"error CS", "it needs a newer C# than version 7, which Mono compiles",
           "new()|= new(|using var| is not | switch {| switch\n|?= |[^|..]|record |PriorityQueue<|"
           "BitOperations|Span<|)!|string?|global using|= [|MaxBy(|MinBy(|.Order()"},
    Excuse{"Unexpected symbol `;', expecting `.' or `{'|cannot be used because it is not part of",
           "it needs a newer C# than version 7, which Mono compiles"}};

constexpr std::array rust_excuses{
    Excuse{"E0432|E0433|E0463", not_installed,
           "proconio|itertools|ac_library|rand::|num::|num_traits|num_bigint|petgraph|superslice|"
           "text_io|regex::|lazy_static"},
    Excuse{"E0658]|E0554]", too_new}};

constexpr std::array go_excuses{
    Excuse{"undefined: min\n|undefined: max\n|undefined: clear\n|package slices is not|"
           "package maps is not|package cmp is not|package iter is not|rand/v2 is not|"
           "requires go1.",
           too_new},
    Excuse{"cannot range over", too_new},
    Excuse{"no required module provides|cannot find package", not_installed},
    Excuse{"error|undefined", "it is written for Go before version 1",
           "os.Error|container/vector"}};

constexpr std::array node_excuses{
    Excuse{"Error: Cannot find module|Cannot find package",
           "it needs a module that is not installed, or that the sandbox hides"},
    Excuse{"import statement outside a module", "it is an ES module, so its name must end in .mjs"},
    Excuse{"ReferenceError: readline is not|ReferenceError: print is not|"
           "ReferenceError: write is not",
           "it is written for the V8 shell, not for Node"}};

constexpr Server forking_server{.command = "LD_PRELOAD={kit}/program {program}",
                                .source = "fork_server.c",
                                .flags = "-shared -fPIC -Wl,-z,now",
                                .forks = true};

// What is left out is undefined on paper, but harmless wherever contests are judged.
constexpr std::string_view sanitizer_flags =
    "-O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_DEBUG "
    "-fno-sanitize=alignment,vptr,nonnull-attribute,shift-base,vla-bound";
constexpr std::string_view sanitized_run =
    "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
    "allocator_may_return_null=1:handle_abort=1:handle_sigill=1:print_legend=0:exitcode=97 "
    "UBSAN_OPTIONS=print_stacktrace=1:exitcode=97 {program}";

// An array must fit in the old generation, which by default is only two thirds of the heap.
constexpr std::string_view java_machine =
    "java -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -XX:+DisplayVMOutputToStderr "
    "-XX:-UsePerfData -XX:+UseSerialGC -XX:NewRatio=15 -Xmx{mib}m -Xss{stack_kib}k "
    "-DONLINE_JUDGE=true -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8";

constexpr Language python_on(std::string_view name, std::string_view other_names,
                             std::string_view package, std::string_view tool,
                             std::uint64_t runtime_mebibytes) {
  return {.name = name,
          .extensions = "py",
          .other_names = other_names,
          .package = package,
          .is_indented = true,
          .tool = tool,
          .compile = "{tool} -IS {kit}/check_syntax.py {path}",
          .is_script = true,
          .run = "{tool} -B {path}",
          .server = {.command = "{tool} -B {kit}/fork_server.py {path}", .forks = true},
          .runtime_mebibytes = runtime_mebibytes,
          .checked_run = "{tool} -B {kit}/uncaught.py {path}",
          .traceback = "Uncaught ",
          .uncaught_signs = "Traceback (most recent call last)",
          .imports = "py",
          .search_paths = "PYTHONPATH",
          .file_openers = "open",
          .excuses = python_excuses};
}

constexpr std::array languages{
    Language{
        .name = "C++",
        .extensions = "cpp cc cxx c++",
        .other_names = "g++ gcc++ clang++",
        .package = "g++",
        .tool = "c++ -O2 -DONLINE_JUDGE -D__int64=long~long -pthread -iquote {origin} "
                "-idirafter {origin} -fmacro-prefix-map={folder}/=",
        .prepare = prepare_c,
        .compile = "{tool} -o {program} {source} {flags}",
        // Each standard breaks programs that were right under another, such as one with a global
        // named `size`. Old libraries also brought more headers along than they were asked for.
        .variants = "-std=gnu++20|-std=gnu++17 -U__int64|-std=gnu++2b|"
                    "-std=gnu++17 -include {kit}/old_headers.h|-std=gnu++11 -Wno-narrowing|"
                    "-std=gnu++14 -Wno-narrowing|-std=gnu++98 -include {kit}/old_headers.h",
        .preprocess = "{tool} -E {source} {flags}",
        .run = "{program}",
        .server = forking_server,
        .checked_flags = sanitizer_flags,
        .checked_run = sanitized_run,
        .imports = "h hpp hh hxx inc ipp tcc cpp cc c",
        .search_paths = "CPATH CPLUS_INCLUDE_PATH",
        .companions = Companions::named,
        .file_openers = "freopen fopen ifstream ofstream fstream",
        .excuses = c_excuses},
    Language{.name = "C",
             .extensions = "c",
             .other_names = "gcc",
             .package = "gcc",
             .tool = "cc -O2 -DONLINE_JUDGE -D__int64=long~long -pthread -iquote {origin} "
                     "-idirafter {origin} -fmacro-prefix-map={folder}/=",
             .prepare = prepare_c,
             .compile = "{tool} -o {program} {source} {flags} -lm",
             .variants = "-std=gnu17|-std=gnu2x -U__int64|-std=gnu99 -fgnu89-inline -fpermissive",
             .preprocess = "{tool} -E {source} {flags}",
             .run = "{program}",
             .server = forking_server,
             .checked_flags = sanitizer_flags,
             .checked_run = sanitized_run,
             .imports = "h inc c",
             .search_paths = "CPATH C_INCLUDE_PATH",
             .companions = Companions::named,
             .file_openers = "freopen fopen",
             .excuses = c_excuses},
    python_on("Python", "cpython", "python3", "python3", 0),
    // Left alone, PyPy sizes its nursery by the processor's cache, which can pass a memory limit.
    python_on("PyPy", "", "pypy3", "PYPY_GC_NURSERY=4MB pypy3", 64),
    Language{.name = "Java",
             .extensions = "java",
             .package = "default-jdk-headless",
             .tool = java_machine,
             .prepare = prepare_java,
             .compile = "javac -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 "
                        "-encoding UTF-8 -proc:none -cp {out} -d {out} {flags} {source}",
             .run = "{tool} -cp {out} {class}",
             .server = {"{tool} -cp {kit}:{out} GridlockServer {class}", "GridlockServer.java"},
             .runtime_mebibytes = 96,
             .traceback = "Exception in thread ",
             .uncaught_signs = "Exception in thread ",
             .companions = Companions::named,
             .file_openers = "File FileReader FileInputStream FileWriter FileOutputStream",
             .excuses = java_excuses},
    Language{
        .name = "Kotlin",
        .extensions = "kt",
        .package = "kotlin",
        .tool = java_machine,
        .prepare = prepare_kotlin,
        .compile = "JAVA_OPTS=-Xmx1g~-XX:+UseSerialGC~-XX:TieredStopAtLevel=1 kotlinc -nowarn "
                   "-include-runtime -d {program}.jar {flags} {source}",
        .run = "{tool} -cp {program}.jar {class}",
        .server = {"{tool} -cp {kit}:{program}.jar GridlockServer {class}", "GridlockServer.java"},
        .runtime_mebibytes = 96,
        .traceback = "Exception in thread ",
        .uncaught_signs = "Exception in thread ",
        .companions = Companions::all_without_main,
        .file_openers = "File FileReader FileInputStream",
        .excuses = kotlin_excuses},
    Language{.name = "C#",
             .extensions = "cs",
             .other_names = "csharp",
             .package = "mono-mcs",
             .tool = "LC_ALL=C.UTF-8 MONO_DEBUG=no-gdb-backtrace mono",
             .prepare = prepare_csharp,
             .compile = "mcs -optimize+ -unsafe -warn:0 -codepage:utf8 -define:ONLINE_JUDGE "
                        "-r:System.Numerics -out:{program}.exe {flags} {source}",
             .run = "{tool} {program}.exe",
             .runtime_mebibytes = 32,
             .checked_flags = "-optimize- -debug",
             .checked_run = "{tool} --debug {program}.exe",
             .traceback = "Unhandled Exception:",
             .uncaught_signs = "Unhandled Exception:",
             .companions = Companions::all_without_main,
             .file_openers = "StreamReader StreamWriter OpenText ReadAllText ReadAllLines",
             .excuses = csharp_excuses},
    Language{
        .name = "Rust",
        .extensions = "rs",
        .package = "rustc",
        .compile = "rustc -O -C strip=symbols --crate-name program -o {program} {flags} {path}",
        .variants = "--edition=2021|--edition=2018|--edition=2024|--edition=2015",
        .reads_files = "mod |include|env!",
        .run = "{program}",
        .server = forking_server,
        .checked_flags = "-C overflow-checks=on",
        .traceback = "thread '",
        .uncaught_signs = "thread '",
        .imports = "rs",
        .file_openers = "File",
        .excuses = rust_excuses},
    Language{.name = "Go",
             .extensions = "go",
             .other_names = "golang",
             .package = "golang-go",
             .compile = "go build -o {program} {flags} {source}",
             .run = "{program}",
             .traceback = "panic: |fatal error: ",
             .uncaught_signs = "goroutine ",
             .companions = Companions::all_without_main,
             .file_openers = "Open Create",
             .excuses = go_excuses},
    Language{.name = "JavaScript",
             .extensions = "js mjs cjs",
             .other_names = "node nodejs node.js",
             .package = "nodejs",
             .tool = "node --stack-size={stack_kib} --max-old-space-size={mib}",
             .compile = "node --check {path}",
             .is_script = true,
             .run = "{tool} {path}",
             .server = {"{tool} {kit}/server.js {path}"},
             .runtime_mebibytes = 96,
             .checked_run = "{tool} --require {kit}/uncaught.js {path}",
             .traceback = "Uncaught ",
             .uncaught_signs = "Node.js v|    at ",
             .imports = "js mjs cjs json",
             .file_openers = "readFileSync createReadStream",
             .excuses = node_excuses},
};

}  // namespace

std::span<const Language> all_languages() { return languages; }

const Server& native_server() { return forking_server; }

}  // namespace gridlock::process
