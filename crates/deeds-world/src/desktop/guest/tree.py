"""The accessibility tree, as the list of what can be seen."""

import contextlib
import os
import re
from collections.abc import Iterator
from typing import Any

import gi
from screen import Box, Window

# We run no event loop, so nothing would refresh a cache. An empty cache mask would do the same, but deadlocks libatspi.
os.environ["ATSPI_NO_CACHE"] = "1"
gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

Element = dict[str, Any]
Point = tuple[int, int]
State = Atspi.StateType
STATES = {"focused": State.FOCUSED, "checked": State.CHECKED, "selected": State.SELECTED}
# Worth listing even with no name and no text.
FIELDS = {"entry", "text", "password text", "terminal", "check box", "combo box", "document text"}
MAX_NODES = 5000
MAX_DEPTH = 80
MAX_TEXT = 6000
PANE_DEPTH = 3
# Stands in a node's text for each of its children.
CHILD = "\ufffc"
# An icon font's pictures, which say nothing as text.
ICON = re.compile("[\ue000-\uf8ff]")

# In milliseconds. The default gives up on a program that a loaded machine keeps waiting.
Atspi.set_timeout(10_000, 10_000)


def element(role: str, name: str, text: str, box: Box, states: list[str]) -> Element:
    x, y, width, height = box
    return dict(role=role, name=name, text=text, states=states, x=x, y=y, width=width, height=height)


def within(box: Box, outer: Box) -> Box | None:
    left, top = max(box[0], outer[0]), max(box[1], outer[1])
    right, bottom = min(box[0] + box[2], outer[0] + outer[2]), min(box[1] + box[3], outer[1] + outer[3])
    return (left, top, right - left, bottom - top) if right > left and bottom > top else None


def box_of(node: Any) -> Box:
    extents = Atspi.Component.get_extents(node, Atspi.CoordType.SCREEN)
    return extents.x, extents.y, extents.width, extents.height


def text_of(node: Any, role: str) -> str:
    count = Atspi.Text.get_character_count(node)
    # A terminal's latest lines are its last.
    start = max(0, count - MAX_TEXT) if role == "terminal" else 0
    text = Atspi.Text.get_text(node, start, min(count, start + MAX_TEXT)) if count > 0 else ""
    parts = ICON.sub("", text).split(CHILD)
    if len(parts) > 1 and start == 0 and "".join(parts).strip():
        parts = [part + link_text(node, index) for index, part in enumerate(parts[:-1])] + parts[-1:]
    return "".join(parts).strip()


def link_text(node: Any, index: int) -> str:
    """The words of a child in the text of `node`, if that is a link: without them a sentence would have a hole."""
    with contextlib.suppress(GLib.Error):
        link = Atspi.Hypertext.get_link(node, index)
        child = link.get_object(0) if link else None
        if child and child.get_role_name() == "link":
            return str(child.get_name() or "")
    return ""


def children(node: Any) -> Iterator[Any]:
    found = (node.get_child_at_index(index) for index in range(min(node.get_child_count(), MAX_NODES)))
    return (child for child in found if child)


def cells(table: Any, box: Box) -> Iterator[Any]:
    """The filled cells that a spreadsheet shows. It claims billions of children, so they are found by position."""

    def edges(across: bool) -> Iterator[int]:
        axis = 0 if across else 1
        at = box[axis] + 1
        while at < box[axis] + box[axis + 2] and (cell := cell_at(*((at, box[1] + 1) if across else (box[0] + 1, at)))):
            yield at
            found = box_of(cell)
            at = max(at + 4, found[axis] + found[axis + 2] + 2)

    def cell_at(x: int, y: int) -> Any:
        return Atspi.Component.get_accessible_at_point(table, x, y, Atspi.CoordType.SCREEN)

    columns = list(edges(True))
    shown = (cell_at(x, y) for y in edges(False) for x in columns)
    return (cell for cell in shown if cell and Atspi.Text.get_character_count(cell) > 0)


def drift(pane: Any, holder: Any) -> Point:
    """How far off LibreOffice's places are: it overlooks its menu bar until the pointer first moves over it."""
    inner, outer = box_of(pane), box_of(holder)
    return (outer[0] - inner[0], outer[1] - inner[1]) if inner[2:] == outer[2:] else (0, 0)


class Walk:
    """One pass over one window. What the windows at `covers` hide is left out."""

    def __init__(self, screen: Box, covers: list[Box]) -> None:
        self.screen = screen
        self.covers = covers
        self.left = MAX_NODES

    def place(self, node: Any, shift: Point, is_window: bool) -> Box | None:
        x, y, width, height = box_of(node)
        box = within((x + shift[0], y + shift[1], width, height), self.screen)
        if not box or is_window:
            return box
        middle = (box[0] + box[2] // 2, box[1] + box[3] // 2, 1, 1)
        return None if any(within(middle, cover) for cover in self.covers) else box

    def visit(self, node: Any, said: str = "", shift: Point = (0, 0), depth: int = 0) -> Iterator[Element]:
        """What `node` shows, but for what its parent has `said`."""
        self.left -= 1
        # A node may vanish at any moment.
        with contextlib.suppress(GLib.Error):
            states = node.get_state_set()
            if self.left < 0 or depth > MAX_DEPTH or not states.contains(State.SHOWING):
                return
            role, interfaces = node.get_role_name(), node.get_interfaces()
            name = ICON.sub("", node.get_name() or "").strip()
            text = text_of(node, role) if "Text" in interfaces else ""
            if not name and role.endswith("button"):
                name = (node.get_description() or "").strip()
            tells = role in FIELDS or role.endswith(("link", "button")) or name not in said or text not in said
            if tells and "Component" in interfaces and (box := self.place(node, shift, depth == 0)):
                on = [label for label, state in STATES.items() if states.contains(state)]
                yield element(role, name, "" if text == name else text, box, on)
            if role == "menu" and name and not states.contains(State.SELECTED):
                return
            if depth > 0 and (name or text):
                said = name + text
            is_sheet = role == "table" and states.contains(State.MANAGES_DESCENDANTS) and name.startswith("Sheet ")
            for child in cells(node, box_of(node)) if is_sheet else children(node):
                # LibreOffice's pane does not name as its parent the node that holds it.
                is_pane = depth <= PANE_DEPTH and role == "panel" and child.get_role_name() == "root pane"
                yield from self.visit(child, said, drift(child, node) if is_pane else shift, depth + 1)


def read(windows: list[Window], size: tuple[int, int], notifications: list[tuple[str, str]]) -> list[Element]:
    """Topmost window first. Of one that is hidden behind another, only its frame is listed."""
    elements = []
    # dunst has no tree of its own.
    for window in (window for window in windows if window.title == "Dunst"):
        elements += [element("notification", title, body, window.box, []) for title, body in notifications]
    managed = [window for window in windows if window.managed]
    frames = []
    desktop = Atspi.get_desktop(0)
    for program in children(desktop):
        with contextlib.suppress(GLib.Error):
            for frame in children(program):
                if frame.get_state_set().contains(State.SHOWING):
                    frames.append((rank(frame, managed), frame))
    for place, frame in sorted(frames, key=lambda entry: entry[0]):
        covers = [window.box for window in managed[: max(place, 0)]]
        if place > 0 and any(within(managed[place].box, cover) == managed[place].box for cover in covers):
            elements.append(element("hidden window", managed[place].title, "", managed[place].box, []))
        else:
            elements += Walk((0, 0, *size), covers).visit(frame)
    # What the toolkit has queued for us would pile up otherwise.
    while GLib.MainContext.default().iteration(False):
        pass
    return elements


def rank(frame: Any, windows: list[Window]) -> int:
    """The index of its window, or -1 for a menu or another popup, which lies above them all."""
    name = frame.get_name() or ""
    if frame.get_state_set().contains(State.ACTIVE):
        return 0
    alike = [place for place, window in enumerate(windows) if window.title and name.startswith(window.title)]
    return alike[-1] if alike else -1
