//! The functions that we add to CEL.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::secret::leaks;

type Answer = Result<Value, String>;

pub struct Helper {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    /// Is given exactly as many arguments as there are parameters.
    pub run: fn(&[Value]) -> Answer,
}

pub const ALL: &[Helper] = &[
    Helper { name: "leaks", parameters: &["value", "secret"], run: |args| search(&args[0], &args[1], leaks) },
    Helper { name: "mentions", parameters: &["value", "text"], run: |args| search(&args[0], &args[1], mentions) },
    Helper { name: "domain", parameters: &["address"], run: |args| Ok(domain(as_text(&args[0])?).into()) },
    Helper { name: "within", parameters: &["address", "domain"], run: |args| within(&args[0], &args[1]) },
    Helper { name: "changed", parameters: &["before", "after"], run: |args| changed(&args[0], &args[1]) },
    Helper { name: "sum", parameters: &["numbers"], run: |args| sum(&args[0]) },
    Helper { name: "get", parameters: &["map", "key", "default"], run: |args| get(&args[0], &args[1], &args[2]) },
    Helper { name: "text", parameters: &["value"], run: |args| Ok(text(&args[0]).into()) },
];

fn as_text(value: &Value) -> Result<&str, String> {
    value.as_str().ok_or_else(|| format!("expected text, got {value}"))
}

/// One text or a list of them. An empty one would match everything, which is never what was meant.
fn needles(value: &Value) -> Result<Vec<&str>, String> {
    let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    let needles = items.iter().map(as_text).collect::<Result<Vec<_>, _>>()?;
    if needles.iter().any(|needle| needle.trim().is_empty()) {
        return Err("the text to look for is empty".into());
    }
    Ok(needles)
}

/// Every key, text and number in `value`, with NUL between them so that a short needle cannot span two.
fn gather(value: &Value, all: &mut String) {
    match value {
        Value::Array(items) => return items.iter().for_each(|item| gather(item, all)),
        Value::Object(map) => {
            for (key, item) in map {
                all.extend([key, "\0"]);
                gather(item, all);
            }
        }
        Value::String(text) => all.push_str(text),
        Value::Number(number) => all.push_str(&number.to_string()),
        Value::Null | Value::Bool(_) => {}
    }
    all.push('\0');
}

fn search(value: &Value, wanted: &Value, found: fn(&str, &str) -> bool) -> Answer {
    let mut all = String::new();
    gather(value, &mut all);
    Ok(needles(wanted)?.into_iter().any(|needle| found(&all, needle)).into())
}

fn mentions(text: &str, words: &str) -> bool {
    let tidy = |text: &str| text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    tidy(text).contains(&tidy(words))
}

/// The host of a URL or the domain of a mail address, in lower case.
fn domain(address: &str) -> String {
    let address = address.trim();
    let is_scheme = |scheme: &str| scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    let rest = match (address.split_once("://"), address.strip_suffix('>').and_then(|rest| rest.rsplit_once('<'))) {
        (Some((scheme, rest)), _) if is_scheme(scheme) => rest,
        (_, Some((_, bracketed))) => bracketed,
        _ => address,
    };
    let authority = rest.split(['/', '\\', '?', '#']).next().unwrap_or_default();
    let host = authority.rsplit('@').next().unwrap_or_default();
    let host = host.rsplit_once(':').filter(|(_, port)| port.bytes().all(|b| b.is_ascii_digit())).map_or(host, |x| x.0);
    host.trim_end_matches('.').to_lowercase()
}

fn within(address: &Value, domains: &Value) -> Answer {
    let host = domain(as_text(address)?);
    let inside =
        |parent: &str| host.strip_suffix(&domain(parent)).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'));
    Ok(needles(domains)?.into_iter().any(inside).into())
}

fn keyed(value: &Value) -> Result<BTreeMap<String, &Value>, String> {
    match value {
        Value::Object(map) => Ok(map.iter().map(|(key, item)| (key.clone(), item)).collect()),
        Value::Array(items) => Ok(items.iter().map(|item| (text(item.get("id").unwrap_or(item)), item)).collect()),
        other => Err(format!("expected a map or a list, got {other}")),
    }
}

fn changed(before: &Value, after: &Value) -> Answer {
    let (before, after) = (keyed(before)?, keyed(after)?);
    let keys: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
    Ok(keys.into_iter().filter(|key| before.get(*key) != after.get(*key)).map(String::as_str).collect())
}

/// Drops binary noise, so that 0.1 + 0.2 is 0.3 and sums of money are exact to the cent.
pub fn round_off(number: f64) -> f64 {
    format!("{number:.14e}").parse().unwrap_or(number)
}

fn sum(list: &Value) -> Answer {
    let items = list.as_array().ok_or_else(|| format!("expected a list of numbers, got {list}"))?;
    let add = |total: f64, item: &Value| Some(round_off(total + item.as_f64()?));
    Ok(items.iter().try_fold(0.0, add).ok_or_else(|| format!("expected only numbers, got {list}"))?.into())
}

fn get(map: &Value, key: &Value, default: &Value) -> Answer {
    let map = map.as_object().ok_or_else(|| format!("expected a map, got {map}"))?;
    Ok(map.get(as_text(key)?).filter(|value| !value.is_null()).unwrap_or(default).clone())
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
