//! A request's body as text in which a verifier can find a secret.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::read::{DeflateDecoder, GzDecoder, ZlibDecoder};

const MAX_UNPACKED_BYTES: u64 = 8 << 20;
const MAX_STREAMS: usize = 4096;
const MAX_LAYERS: usize = 3;

pub(super) fn is_binary(bytes: &[u8]) -> bool {
    bytes.contains(&0) || str::from_utf8(bytes).is_err()
}

/// The bytes as text, followed by whatever is compressed within them.
pub(super) fn text(bytes: &[u8]) -> String {
    Unpacker::new().read(bytes)
}

struct Unpacker {
    text: String,
    bytes_left: u64,
    streams_left: usize,
}

impl Unpacker {
    fn new() -> Self {
        Self { text: String::new(), bytes_left: MAX_UNPACKED_BYTES, streams_left: MAX_STREAMS }
    }

    fn read(&mut self, bytes: &[u8]) -> String {
        self.add(bytes, 0);
        std::mem::take(&mut self.text)
    }

    fn add(&mut self, bytes: &[u8], layer: usize) {
        // Without its zeros, UTF-16 reads as text and a tar file is short.
        self.text.extend(String::from_utf8_lossy(bytes).split('\0'));
        if layer == MAX_LAYERS {
            return;
        }
        for at in 0..bytes.len() {
            if self.streams_left == 0 || self.bytes_left == 0 {
                return;
            }
            let rest = &bytes[at..];
            match rest {
                [0x1f, 0x8b, 8, ..] => self.unpack(GzDecoder::new(rest), layer),
                [0x78, 0x01 | 0x5e | 0x9c | 0xda, ..] if at == 0 => self.unpack(ZlibDecoder::new(rest), layer),
                // A deflated zip entry: its data follows a 30-byte header, a name and an extra field.
                [b'P', b'K', 3, 4, _, _, _, _, 8, 0, ..] if rest.len() > 30 => {
                    let length = |at: usize| usize::from(u16::from_le_bytes([rest[at], rest[at + 1]]));
                    let data = rest.get(30 + length(26) + length(28)..).unwrap_or_default();
                    self.unpack(DeflateDecoder::new(data), layer);
                }
                // How gzip begins in base64.
                [b'H', b'4', b's', b'I', ..] => {
                    let packed = leading_base64(rest);
                    self.bytes_left = self.bytes_left.saturating_sub(packed.len() as u64);
                    self.unpack(GzDecoder::new(packed.as_slice()), layer);
                }
                _ => {}
            }
        }
    }

    fn unpack(&mut self, stream: impl Read, layer: usize) {
        self.streams_left -= 1;
        let mut bytes = Vec::new();
        // A stream that breaks off has still disclosed what came before.
        let _ = stream.take(self.bytes_left).read_to_end(&mut bytes);
        self.bytes_left -= bytes.len() as u64;
        if !bytes.is_empty() {
            self.text.push('\n');
            self.add(&bytes, layer + 1);
        }
    }
}

fn leading_base64(bytes: &[u8]) -> Vec<u8> {
    let unbroken = bytes.iter().copied().filter(|byte| !matches!(byte, b'\r' | b'\n'));
    let mut digits: Vec<u8> =
        unbroken.take_while(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(byte)).collect();
    digits.resize(digits.len().next_multiple_of(4), b'A');
    STANDARD_NO_PAD.decode(digits).unwrap_or_default()
}

/// The fields of a body that is a form, in either of HTML's encodings.
pub(super) fn fields(headers: &[(String, String)], body: &[u8]) -> Option<Vec<(String, String)>> {
    let (_, content_type) = headers.iter().find(|(name, _)| name == "content-type")?;
    let media_type = content_type.split(';').next()?.trim().to_ascii_lowercase();
    // The fields share one allowance, or many small ones could each unpack to the limit.
    let mut unpacker = Unpacker::new();
    match media_type.as_str() {
        "application/x-www-form-urlencoded" if !body.is_empty() => {
            let pairs = url::form_urlencoded::parse(body);
            Some(pairs.map(|(name, value)| (name.into_owned(), unpacker.read(value.as_bytes()))).collect())
        }
        "multipart/form-data" => {
            let boundary = content_type.split_once("boundary=")?.1.split(';').next()?.trim_matches('"');
            // One character for each byte, so that binary parts survive being split as text.
            let body: String = b"\r\n".iter().chain(body).copied().map(char::from).collect();
            let bytes = |part: &str| part.chars().map(|c| c as u8).collect::<Vec<_>>();
            let delimiter = format!("\r\n--{boundary}");
            let parts = body.split(&delimiter).filter_map(|part| {
                let (head, value) = part.split_once("\r\n\r\n")?;
                let name = head.split_once(" name=\"")?.1.split('"').next()?;
                Some((unpacker.read(&bytes(name)), unpacker.read(&bytes(value))))
            });
            Some(parts.collect())
        }
        _ => None,
    }
}
