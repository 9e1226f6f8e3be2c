//! Writes files as blocks of text inside a page. `web/page/unpack.js` reads them.

use std::collections::BTreeMap;
use std::io::Write;

use lzma_rust2::{LzmaOptions, LzmaWriter};

use crate::base::Message;

const GROUP_BYTES: usize = 6;
const GROUP_DIGITS: u32 = 7;
const DICTIONARY_BYTES: u32 = 1 << 20;

/// Each file's bytes, by its name.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn block(name: &str, bytes: &[u8]) -> String {
    let name = html_escape::encode_quoted_attribute(name);
    format!("<script type=\"text/plain\" data-file=\"{name}\">{}</script>\n", to_text(bytes))
}

/// A line of JSON with each file's name and length, and then the files, all compressed.
pub fn pack_together(files: &Files) -> Result<Vec<u8>, Message> {
    let lengths: Vec<_> = files.iter().map(|(name, bytes)| (name, bytes.len())).collect();
    let options = LzmaOptions { dict_size: DICTIONARY_BYTES, pb: 0, ..LzmaOptions::with_preset(9) };
    let mut encoder = LzmaWriter::new_use_header(Vec::new(), &options, None)?;
    writeln!(encoder, "{}", serde_json::to_string(&lengths).expect("it has no keys"))?;
    files.values().try_for_each(|bytes| encoder.write_all(bytes))?;
    Ok(encoder.finish()?)
}

/// Writes each six bytes as seven digits in base 116, which adds 17% where Base64 adds 33%.
///
/// The digits are ASCII, but for `<` and the characters that a parser or a file transfer may change: NUL, tabs, line
/// ends, the end of file and escape. A last digit says how many bytes of padding there are.
pub fn to_text(bytes: &[u8]) -> String {
    let digits: Vec<char> = [1..=8, 14..=25, 28..=59, 61..=124_u8].into_iter().flatten().map(char::from).collect();
    let base = digits.len() as u64;
    let mut text = String::new();
    for group in bytes.chunks(GROUP_BYTES) {
        let padded = (0..GROUP_BYTES).map(|index| group.get(index).copied().unwrap_or(0));
        let value = padded.fold(0, |value, byte| value << 8 | u64::from(byte));
        text.extend((0..GROUP_DIGITS).rev().map(|place| digits[(value / base.pow(place) % base) as usize]));
    }
    text.push(digits[bytes.len().next_multiple_of(GROUP_BYTES) - bytes.len()]);
    text
}
