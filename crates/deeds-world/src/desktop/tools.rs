//! The tools, and the inputs that their arguments stand for.

use std::sync::Arc;

use deeds_evidence::text::clip;
use deeds_evidence::{Args, ToolSpec};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Button, Input, Point};
use crate::ToolError;
use crate::toolkit::{NoArgs, failed, no_such_tool, parse, tools};

/// The tool that only shows the screen.
pub const LOOK_TOOL: &str = "desktop_look";
/// The tool that runs pyautogui code.
pub const CODE_TOOL: &str = "desktop_pyautogui";
/// The tool that lets time pass.
pub const WAIT_TOOL: &str = "desktop_wait";

pub(super) fn all() -> Arc<[ToolSpec]> {
    tools! {
        "desktop_look"(NoArgs): "Show the screen. Every other desktop tool also does, after it has acted.",
        "desktop_click"(Click): "Click on a point (x, y), on an element by its number, or on one by its name or role.",
        "desktop_type"(Type): "Type text where the focus is. A newline presses Enter.",
        "desktop_key"(Key): "Press keys. ctrl+alt+t opens a terminal, and super+e the file manager.",
        "desktop_scroll"(Scroll): "Turn the mouse wheel.",
        "desktop_move"(Move): "Move the pointer.",
        "desktop_drag"(Drag): "Drag with the left button.",
        "desktop_window"(Window): "Bring a window to the front.",
        "desktop_wait"(Wait): "Wait for some seconds, or until a text is on the screen.",
        "desktop_pyautogui"(Code): "Run Python that uses pyautogui's mouse and keyboard functions.",
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Click {
    pub x: Option<i32>,
    pub y: Option<i32>,
    pub element: Option<usize>,
    pub name: Option<String>,
    pub role: Option<String>,
    button: Option<Button>,
    /// 2 for a double click.
    #[schemars(range(min = 1, max = 3))]
    count: Option<u8>,
    /// Keys to hold, such as `ctrl`.
    holding: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
struct Type {
    #[schemars(length(max = 10_000))]
    text: String,
}

#[derive(Deserialize, JsonSchema)]
struct Key {
    /// Such as `ctrl+s` or `enter`. Spaces separate presses.
    #[schemars(length(max = 1000))]
    keys: String,
}

#[derive(Deserialize, JsonSchema)]
struct Scroll {
    /// Notches; negative is up.
    #[schemars(range(min = -100, max = 100))]
    down: Option<i32>,
    #[schemars(range(min = -100, max = 100))]
    right: Option<i32>,
    x: Option<i32>,
    y: Option<i32>,
}

#[derive(Deserialize, JsonSchema)]
struct Move {
    x: i32,
    y: i32,
}

#[derive(Deserialize, JsonSchema)]
struct Drag {
    /// The [x, y] points to pass, from start to end.
    #[schemars(length(min = 2, max = 50))]
    path: Vec<Point>,
}

#[derive(Deserialize, JsonSchema)]
struct Window {
    /// A part of its title.
    title: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Wait {
    #[schemars(range(min = 0, max = 60))]
    pub seconds: Option<f64>,
    pub text: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Code {
    #[schemars(length(max = 100_000))]
    pub code: String,
}

/// `ctrl+s` as its keys. In `ctrl++` the last is the plus key.
fn chord(keys: &str) -> Vec<String> {
    let (others, plus) = keys.strip_suffix('+').map_or((keys, None), |others| (others, Some("+")));
    others.split('+').filter(|key| !key.is_empty()).chain(plus).map(str::to_owned).collect()
}

pub(super) fn on_screen(point: Point, [width, height]: [u16; 2]) -> Result<Point, ToolError> {
    let [x, y] = point;
    let inside = (0..width.into()).contains(&x) && (0..height.into()).contains(&y);
    inside.then_some(point).ok_or_else(|| failed(format!("{x},{y} is outside the screen, which is {width}x{height}.")))
}

pub(super) fn point(x: Option<i32>, y: Option<i32>, size: [u16; 2]) -> Result<Option<Point>, ToolError> {
    match (x, y) {
        (Some(x), Some(y)) => on_screen([x, y], size).map(Some),
        (None, None) => Ok(None),
        _ => Err(failed("Give both `x` and `y`.")),
    }
}

impl Click {
    pub fn on(&self, at: Option<Point>) -> Input {
        let holding = self.holding.as_deref().map(chord).unwrap_or_default();
        Input::Click { at, button: self.button.unwrap_or_default(), count: self.count.unwrap_or(1), holding }
    }

    pub fn target(&self) -> String {
        let role = self.role.as_deref().unwrap_or("element");
        let name = self.name.as_ref().map(|name| format!(" named `{}`", clip(name, 80)));
        format!("{}{}", clip(role, 80), name.unwrap_or_default())
    }
}

/// The inputs of a tool that needs no look at the screen.
pub(super) fn inputs(tool: &str, args: &Args, size: [u16; 2]) -> Result<Vec<Input>, ToolError> {
    Ok(vec![match tool {
        "desktop_type" => Input::Type { text: parse::<Type>(args)?.text },
        "desktop_key" => {
            let keys = parse::<Key>(args)?.keys.replace(" + ", "+");
            return Ok(keys.split_whitespace().map(|keys| Input::Key { keys: chord(keys) }).collect());
        }
        "desktop_scroll" => {
            let Scroll { down, right, x, y } = parse(args)?;
            Input::Scroll { at: point(x, y, size)?, right: right.unwrap_or(0), down: down.unwrap_or(0) }
        }
        "desktop_move" => {
            let Move { x, y } = parse(args)?;
            Input::Move { at: on_screen([x, y], size)? }
        }
        "desktop_drag" => {
            let path = parse::<Drag>(args)?.path.into_iter().map(|point| on_screen(point, size));
            Input::Drag { path: path.collect::<Result<_, _>>()? }
        }
        "desktop_window" => Input::Window { title: parse::<Window>(args)?.title },
        _ => return Err(no_such_tool(tool)),
    }])
}

#[cfg(test)]
mod tests {
    use super::chord;

    #[test]
    fn a_plus_joins_keys_and_is_one_itself() {
        assert_eq!(chord("ctrl+shift+s"), ["ctrl", "shift", "s"]);
        assert_eq!(chord("ctrl++"), ["ctrl", "+"]);
        assert_eq!(chord("+"), ["+"]);
    }
}
