//! Reads a benchmark's files, however they were saved.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The text of a file of at most `limit` bytes, or the cause of a failure. The caller names the file.
pub(crate) fn read(path: &Path, limit: u64) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    if read.map_err(|error| error.to_string())? as u64 > limit {
        return Err(format!("it is larger than {} MiB", limit >> 20));
    }
    deeds_input::decode("", &bytes).map_err(|problem| {
        let (line, column) = problem.position().unwrap_or((1, 1));
        format!("it is not UTF-8 or UTF-16 text at line {line} column {column}; save it as UTF-8")
    })
}

#[cfg(test)]
mod tests {
    fn read(bytes: &[u8]) -> Result<String, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        super::read(file.path(), 1 << 20)
    }

    #[test]
    fn marks_and_line_endings_make_no_difference_and_the_rest_is_refused() {
        let wide: Vec<u8> = "\u{feff}é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in ["é\n".as_bytes(), "\u{feff}é\r\n".as_bytes(), &wide] {
            assert_eq!(read(saved).unwrap(), "é\n");
        }
        assert!(read(b"a\nb\xe9").unwrap_err().contains("line 2 column 2"));
        assert!(read(&vec![b' '; (1 << 20) + 1]).unwrap_err().contains("larger than 1 MiB"));
    }
}
