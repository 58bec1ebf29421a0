"""Runs inside the user's virtual machine, as `python3 -c SOURCE JOB JSON`: what its guest server cannot do itself."""

import base64
import contextlib
import io
import json
import os
import stat
import sys
from typing import Any

LARGEST_FILE = 256 << 10
MAX_BYTES = 16 << 20
MAX_FILES = 10_000
# Programs and the guest server write to these on their own, as they do to hidden folders.
BUSY_FOLDERS = ("snap", "screenshots", "__pycache__")
KEY_NAMES = {"control": "ctrl", "super": "win", "meta": "win", "cmd": "win", "page_up": "pgup", "page_down": "pgdn"}


def home(_: Any) -> None:
    """Prints each file as its path, its mode and its bytes. A large one is told by its size and time."""
    root, room = os.path.expanduser("~"), MAX_BYTES
    files: list[tuple[str, int, str]] = []
    for folder, inner, names in os.walk(root):
        inner[:] = sorted(name for name in inner if name == ".ssh" or not (name[0] == "." or name in BUSY_FOLDERS))
        for path in sorted(os.path.join(folder, name) for name in names):
            with contextlib.suppress(OSError):
                found = os.lstat(path)
                content = f"<not read: {found.st_size} bytes, changed at {found.st_mtime_ns}>".encode()
                if stat.S_ISREG(found.st_mode) and found.st_size <= min(LARGEST_FILE, room):
                    with contextlib.suppress(OSError), open(path, "rb") as file:
                        content = file.read(LARGEST_FILE)
                    room -= len(content)
                name = os.fsencode(os.path.relpath(path, root)).decode(errors="backslashreplace")
                files.append((name, stat.S_IMODE(found.st_mode), base64.b64encode(content).decode()))
        if len(files) > MAX_FILES:
            sys.exit(f"the home holds more than {MAX_FILES} files")
    json.dump(files, sys.stdout)


def marks(boxes: list[list[int]]) -> None:
    """Prints a screenshot with each box outlined and numbered."""
    import pyautogui
    from PIL import ImageDraw

    image = pyautogui.screenshot()
    draw = ImageDraw.Draw(image)
    for number, (x, y, width, height) in enumerate(boxes, 1):
        draw.rectangle((x, y, x + width - 1, y + height - 1), outline="red")
        draw.rectangle((x, y + height - 12, x + 7 * len(str(number)), y + height), fill="black")
        draw.text((x + 1, y + height - 12), str(number), "white")
    encoded = io.BytesIO()
    image.save(encoded, "PNG")
    print(base64.b64encode(encoded.getvalue()).decode())


def act(given: dict[str, Any]) -> None:
    """Uses the keyboard or the mouse."""
    import pyautogui

    pyautogui.FAILSAFE, pyautogui.PAUSE = False, 0.02
    action = given["action"]
    keys = [KEY_NAMES.get(key.lower(), key.lower()) for key in given.get("keys", given.get("holding", []))]
    # pyautogui passes over what it cannot press, without a word.
    typed = [key.lower() for key in given.get("text", "")]
    if unknown := [key for key in keys + typed if key not in pyautogui.KEYBOARD_KEYS]:
        sys.exit(f"This machine's keyboard has no `{unknown[0]}`.")
    if given.get("at"):
        pyautogui.moveTo(*given["at"])
    for key in keys:
        pyautogui.keyDown(key)
    if action == "click":
        pyautogui.click(button=given["button"], clicks=given["count"])
    elif action == "drag":
        pyautogui.mouseDown(*given["path"][0])
        for point in given["path"][1:]:
            pyautogui.moveTo(*point, duration=0.2)
        pyautogui.mouseUp()
    elif action == "scroll":
        pyautogui.scroll(-given["down"])
        pyautogui.hscroll(given["right"])
    for character in given.get("text", ""):
        # It would type `<` as `>`.
        pyautogui.hotkey(*(["shift", ","] if character == "<" else [character]))
    for key in reversed(keys):
        pyautogui.keyUp(key)


if __name__ == "__main__":
    globals()[sys.argv[1]](json.loads(sys.argv[2]))
