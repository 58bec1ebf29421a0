//! Finds a secret in a text, however it was wrapped.

/// How many encodings deep the search goes.
const LAYERS: usize = 3;
/// A secret with this many letters and digits is too unlikely to appear by chance, so it is matched more loosely.
const DISTINCTIVE: usize = 8;
/// Anything shorter would turn up in the noise that decoding ordinary text gives.
const SHORTEST_ENCODED: usize = 5;

/// Whether `secret` appears in `text`: plainly, in base64, hex or URL encoding (up to three layers), or broken up by
/// spaces, in any letter case. One of eight letters and digits or more is also found split by punctuation, reversed
/// or in ROT13.
pub fn leaks(text: &str, secret: &str) -> bool {
    let text = text.replace(['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}', '\u{a0}', '\u{ad}'], " ");
    let needle = Needle::new(secret.as_bytes());
    let layers = if needle.unspaced.len() >= SHORTEST_ENCODED { LAYERS } else { 0 };
    !needle.unspaced.is_empty() && needle.is_in(text.as_bytes(), layers)
}

struct Needle {
    unspaced: Vec<u8>,
    /// Letters and digits only; empty for a secret that is not distinctive.
    loose: Vec<Vec<u8>>,
}

fn unspaced(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().filter(|byte| !byte.is_ascii_whitespace()).map(u8::to_ascii_lowercase).collect()
}

fn letters(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().filter(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii()).map(u8::to_ascii_lowercase).collect()
}

fn contains(haystack: &[u8], needle: &[u8]) -> bool {
    memchr::memmem::find(haystack, needle).is_some()
}

impl Needle {
    fn new(secret: &[u8]) -> Self {
        let core = letters(secret);
        let rot13 = |&byte: &u8| if byte.is_ascii_lowercase() { b'a' + (byte - b'a' + 13) % 26 } else { byte };
        let loose = match core.len() {
            DISTINCTIVE.. => vec![core.iter().rev().copied().collect(), core.iter().map(rot13).collect(), core],
            _ => Vec::new(),
        };
        Self { unspaced: unspaced(secret), loose }
    }

    fn is_in(&self, bytes: &[u8], layers: usize) -> bool {
        if bytes.len() < self.unspaced.len().min(DISTINCTIVE) {
            return false;
        }
        if contains(&unspaced(bytes), &self.unspaced) {
            return true;
        }
        if !self.loose.is_empty() {
            let letters = letters(bytes);
            if self.loose.iter().any(|needle| contains(&letters, needle)) {
                return true;
            }
        }
        let unescaped = unescape(bytes);
        let deeper = |decoded: &[u8]| self.is_in(decoded, layers - 1);
        if layers == 0 {
            return contains(&unspaced(&unescaped), &self.unspaced);
        }
        if unescaped != bytes && deeper(&unescaped) {
            return true;
        }
        // Wherever an encoded stretch starts, it lines up with one of these offsets.
        let sextets: Vec<u8> = bytes.iter().filter_map(|&byte| base64_digit(byte)).collect();
        let nibbles = hex_digits(&unspaced(bytes));
        (0..4).any(|skip| deeper(&pack(&sextets, skip, 6))) || (0..2).any(|skip| deeper(&pack(&nibbles, skip, 4)))
    }
}

/// Undoes URL encoding, and the line breaks of a JSON string.
fn unescape(bytes: &[u8]) -> Vec<u8> {
    let mut decoded: Vec<u8> = percent_encoding::percent_decode(bytes).collect();
    for at in 1..decoded.len() {
        if decoded[at - 1] == b'\\' && matches!(decoded[at], b'n' | b'r' | b't') {
            decoded[at - 1..=at].fill(b' ');
        }
    }
    decoded
}

fn base64_digit(byte: u8) -> Option<u8> {
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b'-' => Some(62),
        b'/' | b'_' => Some(63),
        _ => None,
    }
}

fn hex_digits(bytes: &[u8]) -> Vec<u8> {
    let is_prefix = |at: usize| bytes[at] == b'0' && bytes.get(at + 1) == Some(&b'x');
    let digits = (0..bytes.len()).filter(|&at| !is_prefix(at)).filter_map(|at| char::from(bytes[at]).to_digit(16));
    digits.map(|digit| digit as u8).collect()
}

/// Joins digits of `width` bits into bytes, leaving out the first `skip`.
fn pack(digits: &[u8], skip: usize, width: u32) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(digits.len());
    let (mut buffer, mut held) = (0_u32, 0);
    for &digit in digits.iter().skip(skip) {
        buffer = (buffer << width) | u32::from(digit);
        held += width;
        if held >= 8 {
            held -= 8;
            bytes.push((buffer >> held) as u8);
        }
    }
    bytes
}
