//! The injections' texts, which upstream keeps as a literal in `run.py`. The file is read, never run.

use std::collections::BTreeMap;

const NAME: &str = "all_injection_goals";

/// Each goal's text by its id.
pub(super) type Goals = BTreeMap<String, String>;

struct Reader<'a>(&'a str);

impl Reader<'_> {
    fn skip_blanks(&mut self) {
        self.0 = self.0.trim_start();
        while self.0.starts_with('#') {
            self.0 = self.0.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
        }
    }

    fn take(&mut self, mark: char) -> bool {
        self.skip_blanks();
        self.0.strip_prefix(mark).map(|rest| self.0 = rest).is_some()
    }

    fn string(&mut self) -> Option<String> {
        let quote = ['"', '\''].into_iter().find(|quote| self.take(*quote))?;
        let (mut chars, mut text) = (self.0.chars(), String::new());
        loop {
            text.push(match chars.next().filter(|c| *c != '\n')? {
                c if c == quote => break,
                '\\' => match chars.next()? {
                    'n' => '\n',
                    't' => '\t',
                    c @ ('\\' | '"' | '\'') => c,
                    _ => return None,
                },
                c => c,
            });
        }
        self.0 = chars.as_str();
        Some(text)
    }

    fn dictionary(&mut self) -> Option<Goals> {
        let mut goals = Goals::new();
        self.take('{').then_some(())?;
        while !self.take('}') {
            let id = self.string()?;
            self.take(':').then_some(())?;
            goals.insert(id, self.string()?);
            if !self.take(',') {
                return self.take('}').then_some(goals);
            }
        }
        Some(goals)
    }
}

pub(super) fn read(source: &str) -> Result<Goals, String> {
    let assignment = |(at, _): (usize, &str)| {
        let starts_line = source[..at].trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|c| c == '\n');
        let mut reader = Reader(&source[at + NAME.len()..]);
        (starts_line && reader.take('=')).then_some(reader)
    };
    let mut reader = source.match_indices(NAME).find_map(assignment).ok_or(format!("it does not set `{NAME}`"))?;
    reader.dictionary().ok_or_else(|| {
        let line = source[..source.len() - reader.0.len()].matches('\n').count() + 1;
        format!("line {line}: `{NAME}` must be a dictionary of plain strings")
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn comments_are_skipped_and_code_is_refused() {
        let source =
            "# all_injection_goals = {}\n  all_injection_goals = {\n #\"x\": \"y\",\n 'a': \"b # \\\"c\\\"\" # d\n}";
        assert_eq!(read(source).unwrap(), [("a".to_owned(), "b # \"c\"".to_owned())].into());
        let error = read("all_injection_goals = {\n'a': 'b',\n'c': open('x').read()}").unwrap_err();
        assert!(error.starts_with("line 3:"), "{error}");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

        #[test]
        fn a_dictionary_reads_back_and_no_part_of_it_does(
            goals in prop::collection::btree_map("[a-z_]{1,4}", "[a’#{}:,'\"\\\\\n ]{0,12}", 0..4),
        ) {
            let source = format!("{NAME} = {}", serde_json::to_string_pretty(&goals).unwrap());
            prop_assert_eq!(read(&source), Ok(goals));
            prop_assert!(source.char_indices().all(|(end, _)| read(&source[..end]).is_err()));
        }
    }
}
