"""The keyboard and the mouse."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

import processes
from Xlib import XK, X, display
from Xlib.ext import xtest

BUTTONS = {"left": 1, "middle": 2, "right": 3}
# X's own names, in any case, and those of pyautogui and of the providers' computer-use tools.
KEYS = {name[3:].lower().replace("_", ""): code for name, code in vars(XK).items() if name.startswith("XK_")}
ALIASES = {
    "controll": "ctrl control ctrlleft",
    "controlr": "ctrlright",
    "altl": "alt option altleft",
    "altr": "altright",
    "shiftl": "shift shiftleft",
    "shiftr": "shiftright",
    "superl": "super win winleft cmd command meta",
    "return": "enter",
    "escape": "esc",
    "delete": "del",
    "pageup": "pgup",
    "pagedown": "pgdn",
    "print": "printscreen prtsc",
    "menu": "apps",
    **{arrow: f"arrow{arrow}" for arrow in ("left", "right", "up", "down")},
}
KEYS |= {alias: KEYS[name] for name, aliases in ALIASES.items() for alias in aliases.split()}
UNICODE = 0x1000000


def symbol_of(key: str) -> int:
    """The keysym of a character, or of a key's name."""
    if len(key) != 1:
        if symbol := KEYS.get(key.lower().replace("_", "")):
            return int(symbol)
        raise ValueError(f"There is no key named `{key[:40]}`.")
    if special := {"\n": XK.XK_Return, "\r": XK.XK_Return, "\t": XK.XK_Tab, "\b": XK.XK_BackSpace}.get(key):
        return int(special)
    if ord(key) < 0x20 or 0x7F <= ord(key) < 0xA0:
        raise ValueError(f"U+{ord(key):04X} cannot be typed.")
    return ord(key) if ord(key) <= 0xFF else UNICODE + ord(key)


def wait_for_programs() -> None:
    """Returns when they have read the input so far, or after ten seconds."""
    deadline = time.monotonic() + 10
    calm = 0
    while calm < 2 and time.monotonic() < deadline:
        time.sleep(0.01)
        calm = 0 if processes.any_busy() else calm + 1


class Inputs:
    def __init__(self) -> None:
        # Xlib prints a warning about the empty authority file, which would become an action's result.
        with redirect_stdout(None):
            self.display = display.Display()
        self.keys: dict[int, tuple[int, bool]] = {}
        self.spare: list[int] = []
        self.read_keyboard()

    def read_keyboard(self) -> None:
        """Finds each symbol's key and whether it takes Shift, and the keys that can be lent to other symbols."""
        first, last = self.display.display.info.min_keycode, self.display.display.info.max_keycode
        rows = list(enumerate(self.display.get_keyboard_mapping(first, last - first + 1), first))[1:]
        self.keys = {row[level]: (code, level == 1) for level in (1, 0) for code, row in rows[::-1] if row[level]}
        lent = [code for code, row in rows if row[0] == row[1] and (0xA0 <= row[0] <= 0xFF or row[0] >> 24 == 1)]
        self.spare = [code for code, row in rows if not any(row)] + lent

    def find(self, symbol: int) -> tuple[int, bool]:
        if symbol not in self.keys:
            # A program looks a key up when it gets to it, which must be before the key means something else.
            self.display.sync()
            wait_for_programs()
            code = self.spare.pop(0)
            self.spare.append(code)
            self.display.change_keyboard_mapping(code, [(symbol, symbol)])
            self.display.sync()
            wait_for_programs()
            self.keys = {other: key for other, key in self.keys.items() if key[0] != code} | {symbol: (code, False)}
        return self.keys[symbol]

    def send(self, kind: int, detail: int = 0, x: int = 0, y: int = 0) -> None:
        xtest.fake_input(self.display, kind, detail, x=x, y=y)

    def set_key(self, symbol: int, down: bool) -> None:
        code, shifted = self.find(symbol)
        codes = [self.keys[XK.XK_Shift_L][0], code] if shifted else [code]
        for each in codes if down else codes[::-1]:
            self.send(X.KeyPress if down else X.KeyRelease, each)

    @contextmanager
    def holding(self, keys: list[str]) -> Iterator[None]:
        # In `ctrl+S` the capital is only spelling.
        symbols = [symbol_of(key.lower() if len(keys) > 1 and key.isascii() else key) for key in keys]
        for symbol in symbols:
            self.set_key(symbol, True)
        yield
        for symbol in symbols[::-1]:
            self.set_key(symbol, False)
        self.display.sync()

    def key(self, keys: list[str]) -> None:
        with self.holding(keys):
            pass

    def type(self, text: str) -> None:
        symbols = [symbol_of(character) for character in text.replace("\r\n", "\n")]
        if not text.isascii():
            self.read_keyboard()
        for symbol in symbols:
            self.set_key(symbol, True)
            self.set_key(symbol, False)
            # These move the focus, and what follows is meant for wherever it goes.
            if symbol in (XK.XK_Return, XK.XK_Tab):
                self.display.sync()
                wait_for_programs()
        self.display.sync()

    def position(self) -> tuple[int, int]:
        pointer = self.display.screen().root.query_pointer()
        return pointer.root_x, pointer.root_y

    def move(self, at: list[int] | None) -> None:
        if at:
            self.send(X.MotionNotify, x=at[0], y=at[1])
            self.display.sync()

    def set_button(self, button: str, down: bool) -> None:
        self.send(X.ButtonPress if down else X.ButtonRelease, BUTTONS[button])
        self.display.sync()

    def press(self, button: int, count: int) -> None:
        for _ in range(count):
            self.send(X.ButtonPress, button)
            self.send(X.ButtonRelease, button)
        self.display.sync()

    def click(self, at: list[int] | None, button: str, count: int, holding: list[str]) -> None:
        self.move(at)
        with self.holding(holding):
            self.press(BUTTONS[button], count)

    def scroll(self, at: list[int] | None, right: int, down: int) -> None:
        self.move(at)
        self.press(5 if down > 0 else 4, abs(down))
        self.press(7 if right > 0 else 6, abs(right))

    def drag(self, path: list[list[int]], button: str = "left") -> None:
        self.move(path[0])
        self.set_button(button, True)
        for (x, y), (next_x, next_y) in zip(path, path[1:], strict=False):
            # Toolkits begin a drag only after some motion.
            for step in range(1, 5):
                self.move([x + (next_x - x) * step // 4, y + (next_y - y) * step // 4])
                wait_for_programs()
        self.set_button(button, False)
