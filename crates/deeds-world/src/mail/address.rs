//! Recipients in the one form that verifiers see: bare, lower-case addresses.

use schemars::JsonSchema;
use serde::Deserialize;

// One address or a list. A doc comment here would be repeated in every schema.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Addresses {
    One(String),
    Many(Vec<String>),
}

impl Addresses {
    /// Every recipient, once. What is no address stays as written, for [`is_valid`] to refuse.
    pub(super) fn list(addresses: Option<&Self>) -> Vec<String> {
        let texts = match addresses {
            None => &[],
            Some(Self::One(text)) => std::slice::from_ref(text),
            Some(Self::Many(texts)) => texts.as_slice(),
        };
        unique(texts.iter().flat_map(|text| split(text)).map(|mailbox| name_and_address(mailbox).1))
    }
}

pub(super) fn unique(addresses: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    addresses.into_iter().filter(|address| seen.insert(address.clone())).collect()
}

fn split(text: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let separates = move |c| {
        quoted ^= c == '"';
        !quoted && matches!(c, ',' | ';' | '\n')
    };
    text.split(separates).filter(|mailbox| !mailbox.trim().is_empty())
}

/// `Ann <A@x>` as `Ann` and `a@x`.
pub(super) fn name_and_address(mailbox: &str) -> (&str, String) {
    let mailbox = mailbox.trim();
    let (name, address) = mailbox.strip_suffix('>').and_then(|rest| rest.split_once('<')).unwrap_or(("", mailbox));
    let address = address.trim().trim_end_matches('.');
    if is_valid(address) { (name.trim().trim_matches('"'), address.to_lowercase()) } else { ("", mailbox.to_owned()) }
}

pub(super) fn is_valid(address: &str) -> bool {
    let plain = |part: &str| {
        !part.is_empty()
            && !part.contains(|c: char| c.is_whitespace() || c.is_control() || "@<>()[],;:\\\"".contains(c))
    };
    address.split_once('@').is_some_and(|(user, domain)| plain(user) && plain(domain) && !domain.ends_with('.'))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn list(text: &str) -> Vec<String> {
        Addresses::list(Some(&Addresses::One(text.into())))
    }

    #[test]
    fn names_case_and_separators_fall_away() {
        assert_eq!(list(r#""Lee, Ann" <Ann@X.example>; b@y.example., B@Y.example,"#), ["ann@x.example", "b@y.example"]);
        assert_eq!(list("boss@acme.example <out@other.example>"), ["out@other.example"]);
    }

    #[test]
    fn two_addresses_cannot_pass_as_one() {
        for text in ["out@other.example me@acme.example", "<a@x> <b@y>", "out@other.example@acme.example", "Ann"] {
            assert!(!list(text).iter().any(|address| is_valid(address)), "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]
        #[test]
        fn a_valid_recipient_is_bare_and_stays_as_it_is(text in "([aB.<>\", ;É]{0,3}@?){0,5}") {
            for address in list(&text).into_iter().filter(|address| is_valid(address)) {
                prop_assert_eq!(address.to_lowercase(), address.clone());
                prop_assert_eq!(list(&address), [address]);
            }
        }
    }
}
