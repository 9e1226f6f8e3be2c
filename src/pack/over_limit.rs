//! The errors for a pack that is past one of the [`limits`]. Reading and writing give the same ones.

use crate::base::{ErrorKind, Message, limits, msg};

const GIB: u64 = 1024 * limits::MIB;

pub fn activities() -> Message {
    msg!("limit-activities", limit = limits::ACTIVITIES).with_kind(ErrorKind::OverLimit)
}

pub fn items() -> Message {
    msg!("limit-items", limit = limits::ITEMS).with_kind(ErrorKind::OverLimit)
}

pub fn json_depth() -> Message {
    msg!("limit-depth", limit = limits::JSON_DEPTH).with_kind(ErrorKind::OverLimit)
}

pub fn json_values() -> Message {
    msg!("limit-values", limit = limits::JSON_VALUES).with_kind(ErrorKind::OverLimit)
}

pub fn zip_entries() -> Message {
    msg!("limit-entries", limit = limits::ZIP_ENTRIES).with_kind(ErrorKind::OverLimit)
}

pub fn unpacked_size() -> Message {
    msg!("limit-unpacked", limit = limits::UNPACKED_BYTES / GIB).with_kind(ErrorKind::OverLimit)
}
