//! The compressed WAVs of old Windows recorders, which rodio's reader of WAV needs help with.

/// The format chunk starts with a tag that names the codec.
const MP3_TAG: [u8; 2] = [0x55, 0x00];
const ADPCM_TAGS: [[u8; 2]; 2] = [[0x02, 0x00], [0x11, 0x00]];
/// "RIFF", the file's size and "WAVE".
const FILE_HEADER_BYTES: usize = 12;

/// The MP3 inside `file`, if that is a WAV that only wraps one.
pub fn wrapped_mp3(file: &[u8]) -> Option<&[u8]> {
    if chunk(file, b"fmt ")?.starts_with(&MP3_TAG) { chunk(file, b"data") } else { None }
}

/// Whether it is a WAV in which the reader seeks to the wrong place, without an error.
pub fn is_adpcm(file: &[u8]) -> bool {
    chunk(file, b"fmt ").is_some_and(|format| ADPCM_TAGS.iter().any(|tag| format.starts_with(tag)))
}

fn chunk<'a>(file: &'a [u8], wanted: &[u8; 4]) -> Option<&'a [u8]> {
    let mut chunks = file.get(FILE_HEADER_BYTES..).filter(|_| file.starts_with(b"RIFF"))?;
    loop {
        let (name, after_name) = chunks.split_first_chunk::<4>()?;
        let (size, content) = after_name.split_first_chunk::<4>()?;
        let size = u32::from_le_bytes(*size) as usize;
        if name == wanted {
            return Some(&content[..size.min(content.len())]);
        }
        // Chunks start at even offsets.
        chunks = content.get(size.checked_next_multiple_of(2)?..)?;
    }
}
