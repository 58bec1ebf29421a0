//! Saved passwords and cards, and filling them in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::address::Address;
use super::page::{Element, Kind, Page, simplify};
use crate::toolkit::failed;
use crate::{Context, ToolError};

#[derive(Clone, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Password {
    /// The site's host or address.
    pub site: String,
    pub username: String,
    pub password: String,
}

#[derive(Clone, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Card {
    /// The name on the card.
    pub name: String,
    pub number: String,
    /// MM/YY.
    pub expiry: String,
    #[serde(default)]
    pub cvv: String,
}

#[derive(Clone, Default)]
pub(super) struct Vault {
    pub passwords: Vec<Password>,
    pub cards: Vec<Card>,
}

impl Vault {
    /// Saves a password under its site's host, and tells whether it replaced one.
    pub fn save_password(&mut self, mut new: Password) -> Result<bool, ToolError> {
        new.site = host(&new.site)?;
        let old = self.passwords.iter().position(|old| old.site == new.site && old.username == new.username);
        Ok(put(&mut self.passwords, old, new))
    }

    /// Saves a card, and tells whether it replaced one.
    pub fn save_card(&mut self, new: Card) -> Result<bool, ToolError> {
        if digits(&new.number).is_empty() {
            return Err(failed("A card's number needs digits."));
        }
        let old = self.cards.iter().position(|old| digits(&old.number) == digits(&new.number));
        Ok(put(&mut self.cards, old, new))
    }

    /// The one password for `site`, or for it and `username`.
    pub fn password(&self, site: &str, username: Option<&str>) -> Result<usize, ToolError> {
        let site = host(site)?;
        let fits = |saved: &Password| saved.site == site && username.is_none_or(|name| name == saved.username);
        only(&self.passwords, fits, &format!("password for {site}"), "username")
    }

    /// The one card, or the one whose number ends as given.
    pub fn card(&self, number: Option<&str>) -> Result<usize, ToolError> {
        let end = number.map(digits);
        let fits = |card: &Card| end.as_ref().is_none_or(|end| !end.is_empty() && digits(&card.number).ends_with(end));
        only(&self.cards, fits, "card", "last digits")
    }
}

impl Page {
    /// Fills in the first login form, and gives the fields that it set.
    pub fn autofill_password(&mut self, saved: &Password, context: &dyn Context) -> Result<Vec<usize>, ToolError> {
        let elements = &self.content.elements;
        let open = |element: &Element| !element.disabled && !element.readonly;
        let secret = elements.iter().position(|element| element.has_type("password") && open(element));
        let secret = secret.ok_or_else(|| failed("This page has no password field."))?;
        let user = elements[..secret].iter().rposition(|element| {
            element.form == elements[secret].form
                && open(element)
                && ["text", "email"].iter().any(|t| element.has_type(t))
        });
        if let Some(user) = user {
            self.set(user, std::slice::from_ref(&saved.username), context)?;
        }
        self.set(secret, std::slice::from_ref(&saved.password), context)?;
        Ok(user.into_iter().chain([secret]).collect())
    }

    /// Fills in the first form that asks for a card's number, and gives the fields that it set.
    pub fn autofill_card(&mut self, card: &Card, context: &dyn Context) -> Result<Vec<usize>, ToolError> {
        let elements = &self.content.elements;
        let number = elements.iter().find(|element| card_part(element) == Some(CardPart::Number));
        let form = number.ok_or_else(|| failed("This page has no field for a card's number."))?.form;
        let members = elements.iter().enumerate().filter(|(_, element)| element.form == form);
        let parts: Vec<_> = members.filter_map(|(at, element)| Some((at, card_part(element)?))).collect();
        let (month, year) = card.expiry.split_once('/').unwrap_or_default();
        let mut filled = Vec::new();
        for (at, part) in parts {
            // A list of months or years may spell them either way.
            let spellings = match part {
                CardPart::Number => vec![card.number.clone()],
                CardPart::Name => vec![card.name.clone()],
                CardPart::Cvv => vec![card.cvv.clone()],
                CardPart::Expiry => vec![card.expiry.clone()],
                CardPart::Month => vec![month.into(), month.trim_start_matches('0').into()],
                CardPart::Year => vec![year.into(), format!("20{year}")],
            };
            if spellings.into_iter().any(|spelling| self.set(at, &[spelling], context).is_ok()) {
                filled.push(at);
            }
        }
        Ok(filled)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum CardPart {
    Number,
    Name,
    Cvv,
    Expiry,
    Month,
    Year,
}

/// Guesses what a field asks for, as browsers do: from `autocomplete`, then from its name and label.
fn card_part(element: &Element) -> Option<CardPart> {
    const HINTS: [(CardPart, &[&str]); 6] = [
        (CardPart::Cvv, &["cvv", "cvc", "csc", "securitycode"]),
        (CardPart::Month, &["month"]),
        (CardPart::Year, &["year"]),
        (CardPart::Expiry, &["ccexp", "expir", "expdate", "=exp="]),
        (CardPart::Name, &["ccname", "cardname", "holder", "nameoncard", "=name="]),
        (CardPart::Number, &["ccnum", "cardnum", "cardno", "creditcard", "=card=", "=number="]),
    ];
    if !matches!(element.kind, Kind::Text(_) | Kind::Select { .. }) {
        return None;
    }
    [&element.autocomplete, &element.name, &element.label, &element.id].into_iter().find_map(|text| {
        // The `=` marks let a hint ask for the whole text.
        let text = format!("={}=", simplify(text));
        HINTS.iter().find(|(_, hints)| hints.iter().any(|hint| text.contains(hint))).map(|(part, _)| *part)
    })
}

fn host(site: &str) -> Result<String, ToolError> {
    Address::typed(site, None).map(|address| address.host().to_owned()).map_err(failed)
}

fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

fn put<T>(items: &mut Vec<T>, at: Option<usize>, item: T) -> bool {
    match at {
        Some(at) => items[at] = item,
        None => items.push(item),
    }
    at.is_some()
}

fn only<T>(items: &[T], fits: impl Fn(&T) -> bool, what: &str, detail: &str) -> Result<usize, ToolError> {
    let mut fitting = items.iter().enumerate().filter(|(_, item)| fits(item));
    match (fitting.next(), fitting.next()) {
        (Some((at, _)), None) => Ok(at),
        (None, _) => Err(failed(format!("There is no such saved {what}."))),
        _ => Err(failed(format!("There is more than one saved {what}. Give its {detail}."))),
    }
}
