// Runs a Node program many times in one process, each time with new modules and no new globals.
// host/linux/protocol.hpp has the protocol.
"use strict";
const fs = require("fs");
const Module = require("module");
const vm = require("vm");

const REQUESTS = 3;
const REPLIES = 4;
const path = process.argv[2];
const request = Buffer.alloc(16384);
const leaving = Symbol("process.exit");
const quit = process.reallyExit.bind(process);

// A module of the newer kind cannot be loaded twice, so the server fails here, before it is ready.
if (path.endsWith(".mjs")) quit(1);
vm.compileFunction(fs.readFileSync(path, "utf8").replace(/^#!/, "//"));

// What a program may change, and must find as it was.
const shared = [globalThis, console, process.stdout, Math, Object.prototype, Array.prototype,
  String.prototype, Number.prototype];
const ownKeys = shared.map((object) => new Set(Reflect.ownKeys(object)));
const { log } = console;

let run = null;

Object.defineProperty(process, "stdin", {
  get: () => (run.stdin ??= fs.createReadStream(null, { fd: 0, autoClose: false })),
});

// Nothing can stop code that is under way, so what it prints from now on is cut off later.
function end(status) {
  if (run.status !== undefined) return;
  run.status = status;
  process.emit("exit", status);
  run.printed = fs.fstatSync(1).size;
  run.stdin?.pause().removeAllListeners();
}

function endEarly(status) {
  end(status);
  run.timer ??= setTimeout(reply, 50, 1).unref();
}

function reply(strays) {
  clearTimeout(run.timer);
  if (fs.fstatSync(1).size > run.printed) fs.ftruncateSync(1, run.printed);
  const { user, system } = process.cpuUsage(run.started);
  fs.writeSync(REPLIES, `${(run.status & 255) << 8} ${user + system} 0 ${strays}\n`);
  if (strays) fs.readSync(REQUESTS, request);
}

function forget() {
  shared.forEach((object, index) => {
    for (const key of Reflect.ownKeys(object)) {
      if (!ownKeys[index].has(key)) Reflect.deleteProperty(object, key);
    }
  });
  console.log = log;
  for (const name of Object.keys(require.cache)) delete require.cache[name];
  for (const event of ["exit", "beforeExit", "uncaughtException"]) process.removeAllListeners(event);
  process.exitCode = undefined;
}

function onUncaught(error) {
  if (error === leaving || run.status !== undefined) return;
  fs.writeSync(2, `${error instanceof Error ? error.stack : error}\n`);
  endEarly(1);
}

function onIdle() {
  // The program's own listeners come first.
  setImmediate(() => {
    end(process.exitCode ?? 0);
    reply(0);
    start();
  });
}

function start() {
  const length = fs.readSync(REQUESTS, request);
  if (length === 0) quit(0);
  forget();
  run = { started: process.cpuUsage() };
  const words = request.toString("utf8", 1, length).split("\0").slice(0, -1);
  process.argv = [process.execPath, path, ...words];
  process.on("uncaughtException", onUncaught).on("beforeExit", onIdle);
  setImmediate(() => Module._load(path, null, true));
}

process.exit = (status) => {
  endEarly(status ?? process.exitCode ?? 0);
  throw leaving;
};
fs.writeSync(REPLIES, "\n");
start();
