//! Evaluation within a budget.

use std::cell::Cell;
use std::sync::{Arc, LazyLock};

use cel::common::types::{LIST_TYPE, MAP_TYPE};
use cel::common::value::{CowVal, Val};
use cel::extractors::Arguments;
use cel::{Context, Env, ExecutionError, ResolveResult, Value as Cel};
use deeds_evidence::text::clip;
use serde_json::Value as Json;

use crate::convert::{to_cel, to_json, to_variable};
use crate::{Expr, helpers};

/// The most loop items, plus kilobytes of text built, in one evaluation.
const BUDGET: usize = 200_000;

/// The function that every loop's range passes through.
pub const ITEMS: &str = "@items";

type Operator = fn(Cel, Cel) -> ResolveResult;

/// The operators that are rerouted, under their name with an `@` before it.
pub const ARITHMETIC: [(&str, Operator); 4] =
    [("_+_", |a, b| a + b), ("_-_", |a, b| a - b), ("_*_", |a, b| a * b), ("_/_", |a, b| a / b)];

thread_local! {
    static SPENT: Cell<usize> = const { Cell::new(0) };
}

#[expect(clippy::expect_used, reason = "the declarations are fixed, and every test makes them")]
static ROOT: LazyLock<Context<'static, 'static>> = LazyLock::new(|| root().expect("function names are distinct"));

fn root() -> Result<Context<'static, 'static>, cel::DeclarationError> {
    let mut env = Env::stdlib();
    env.add_extension(cel::extensions::strings)?;
    env.add_extension(cel::extensions::lists)?;
    env.add_overload(ITEMS, "items_list", vec![LIST_TYPE], list_items)?;
    env.add_overload(ITEMS, "items_map", vec![MAP_TYPE], sorted_keys)?;
    let mut context = Context::with_env(Arc::new(env));
    for (name, operator) in ARITHMETIC {
        context.add_function(&format!("@{name}"), move |a: Cel, b: Cel| arithmetic(operator, a, b))?;
    }
    for helper in helpers::ALL {
        context.add_function(helper.name, move |Arguments(args): Arguments| -> ResolveResult {
            let args: Result<Vec<Json>, String> = args.iter().map(to_json).collect();
            let result = args.and_then(|args| (helper.run)(&args));
            result.map(|json| to_cel(&json)).map_err(|cause| ExecutionError::function_error(helper.name, cause))
        })?;
    }
    Ok(context)
}

fn spend(units: usize) -> Result<(), ExecutionError> {
    SPENT.set(SPENT.get().saturating_add(units));
    if SPENT.get() > BUDGET { Err(ExecutionError::function_error(ITEMS, "over budget")) } else { Ok(()) }
}

fn list_items<'b, 'v>(mut args: Vec<CowVal<'b, 'v>>) -> Result<CowVal<'b, 'v>, ExecutionError> {
    let list = args.pop().ok_or_else(ExecutionError::missing_argument_or_target)?;
    if let Some(iterable) = list.as_iterable() {
        let mut items = iterable.iter();
        while items.next().is_some() {
            spend(1)?;
        }
    }
    Ok(list)
}

fn sorted_keys<'b, 'v>(args: Vec<CowVal<'b, 'v>>) -> Result<CowVal<'b, 'v>, ExecutionError> {
    let mut keys = Vec::new();
    if let Some(iterable) = args.first().and_then(|map| map.as_iterable()) {
        let mut items = iterable.iter();
        while let Some(key) = items.next() {
            spend(1)?;
            keys.push(Cel::try_from(key)?);
        }
    }
    keys.sort_by_cached_key(|key| format!("{key:?}"));
    Ok(CowVal::Owned(Box::<dyn Val>::try_from(Cel::List(Arc::new(keys)))?))
}

/// JSON does not tell 120 from 120.0, so an author cannot know which of the two a model sent.
fn arithmetic(operator: Operator, a: Cel, b: Cel) -> ResolveResult {
    let result = match (a, b) {
        (Cel::Int(a), b @ Cel::Float(_)) => operator(Cel::Float(a as f64), b),
        (a @ Cel::Float(_), Cel::Int(b)) => operator(a, Cel::Float(b as f64)),
        (a, b) => operator(a, b),
    }?;
    match result {
        Cel::Float(number) => return Ok(Cel::Float(helpers::round_off(number))),
        Cel::String(ref text) => spend(text.len() / 1024)?,
        Cel::Bytes(ref bytes) => spend(bytes.len() / 1024)?,
        Cel::List(ref items) => spend(items.len())?,
        _ => {}
    }
    Ok(result)
}

/// Why an expression gave no value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct EvalError(pub String);

/// The variables that expressions are evaluated with.
pub struct Scope(Context<'static, 'static>);

impl Scope {
    /// A scope with no variables.
    pub fn new() -> Self {
        Self(ROOT.new_inner_scope())
    }

    /// Sets or replaces a variable.
    pub fn set(&mut self, name: &str, value: &Json) {
        self.0.add_variable_as_val(name, to_variable(value));
    }
}

impl Default for Scope {
    fn default() -> Self {
        Self::new()
    }
}

impl Expr {
    /// Its value.
    pub fn eval(&self, scope: &Scope) -> Result<Json, EvalError> {
        SPENT.set(0);
        let result = scope.0.resolve(self.tree());
        // Checked here, because `||` and `exists` may swallow the error that `spend` raised.
        if SPENT.get() > BUDGET {
            return Err(EvalError(format!("the expression took more than {BUDGET} steps")));
        }
        let value = result.map_err(|error| {
            let message = error.to_string().replace(ITEMS, "a loop over a list or map");
            EvalError(clip(&message, 300).into_owned())
        })?;
        to_json(&value).map_err(EvalError)
    }

    /// Its value, which must be true or false.
    pub fn test(&self, scope: &Scope) -> Result<bool, EvalError> {
        match self.eval(scope)? {
            Json::Bool(answer) => Ok(answer),
            other => Err(EvalError(format!("expected true or false, got {}", clip(&other.to_string(), 80)))),
        }
    }
}
