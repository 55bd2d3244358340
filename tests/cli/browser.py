"""Headless Chromium, driven over its DevTools pipe, which needs no driver and no socket."""
import fcntl
import json
import os
import shutil
import subprocess

PROGRAM = shutil.which("chromium") or shutil.which("chromium-browser")


class Browser:
    def __init__(self, profile):
        their_input, self.requests = os.pipe()
        replies, their_output = os.pipe()

        def connect():
            # Chromium reads descriptor 3 and writes descriptor 4.
            ends = [fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (their_input, their_output)]
            os.dup2(ends[0], 3)
            os.dup2(ends[1], 4)

        self.process = subprocess.Popen(
            [PROGRAM, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
             "--disable-background-networking", "--disable-component-update", "--disable-sync",
             "--remote-debugging-pipe", f"--user-data-dir={profile}",
             *(["--no-sandbox"] if os.geteuid() == 0 else [])],
            preexec_fn=connect, close_fds=False, stderr=subprocess.DEVNULL)
        os.close(their_input)
        os.close(their_output)
        self.replies = open(replies, "rb")
        self.events = []
        self.page = {}
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.page = self.call("Target.attachToTarget", targetId=target, flatten=True)
        for domain in ["Page", "Runtime", "Log", "Network"]:
            self.call(f"{domain}.enable")

    def receive(self):
        message = bytearray()
        while (byte := self.replies.read(1)) != b"\0":
            if not byte:
                raise EOFError("Chromium has gone")
            message += byte
        return json.loads(message)

    def call(self, method, **params):
        request = {"id": 1, "method": method, "params": params, **self.page}
        os.write(self.requests, json.dumps(request).encode() + b"\0")
        while "id" not in (message := self.receive()):
            self.events.append(message)
        return message["result"]

    def open(self, path):
        self.call("Page.navigate", url=path.as_uri())
        while not self.value("location.protocol == 'file:' && document.readyState == 'complete'"):
            pass

    def value(self, expression):
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        return reply["result"].get("value")

    def press(self, key, code):
        for kind in ["keyDown", "keyUp"]:
            self.call("Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=code)

    def click(self, element, across=0.5):
        box = self.value(f"document.getElementById('{element}').getBoundingClientRect().toJSON()")
        for kind in ["mousePressed", "mouseReleased"]:
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1,
                      x=box["x"] + box["width"] * across, y=box["y"] + box["height"] / 2)

    def close(self):
        os.close(self.requests)
        self.process.wait(60)
        self.replies.close()
