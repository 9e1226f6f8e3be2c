//! How large an input may be. `docs/format.md` states the same figures.

pub const MIB: u64 = 1 << 20;

/// The size of a pack's JSON, of a result file, or of a text file inside a zip.
pub const JSON_BYTES: u64 = 64 * MIB;
/// How deeply lists and objects may nest.
pub const JSON_DEPTH: usize = 64;
/// Bounds the memory of a parsed file; a pack with every allowed item stays well below it.
pub const JSON_VALUES: usize = 5_000_000;
/// How many files and folders a zip may hold.
pub const ZIP_ENTRIES: usize = 20_000;
/// The total size of everything in a zip, once unpacked.
pub const UNPACKED_BYTES: u64 = 4096 * MIB;
/// A picture or a sound is decoded from memory, so each has a bound of its own.
pub const MEDIA_BYTES: u64 = 256 * MIB;
/// Frames and packets of sound in one video, whose index is in memory while it plays: about seven hours.
pub const VIDEO_SAMPLES: u64 = 2_000_000;
/// A picture's width times its height.
pub const IMAGE_PIXELS: u64 = 120_000_000;
/// What a foreign file may unpack into memory: its pictures and sounds, or a workbook's XML.
pub const IMPORTED_BYTES: u64 = 256 * MIB;
/// The files of a backup, and their size in all.
pub const BACKUP_FILES: usize = 500_000;
pub const BACKUP_BYTES: u64 = 64 * 1024 * MIB;
/// The columns of an imported table.
pub const TABLE_COLUMNS: usize = 256;
/// The activities of one pack.
pub const ACTIVITIES: usize = 2_000;
/// The questions, pairs, slides and other items of one pack, in all its activities.
pub const ITEMS: usize = 100_000;
/// The LaTeX of one formula.
pub const FORMULA_BYTES: usize = 2_000;
/// The characters of one text, which are about forty pages. Drawing a text takes hundreds of bytes for each.
pub const TEXT_CHARS: usize = 100_000;

/// Whether `text` has more than [`TEXT_CHARS`]. It has no more characters than bytes, so most texts need no counting.
pub fn is_text_too_long(text: &str) -> bool {
    text.len() > TEXT_CHARS && text.chars().count() > TEXT_CHARS
}

/// As much of the start of `text` as the limit allows.
pub fn text_within_limit(text: &str) -> &str {
    if text.len() <= TEXT_CHARS {
        return text;
    }
    text.char_indices().nth(TEXT_CHARS).map_or(text, |(end, _)| &text[..end])
}
