//! Decodes sounds as they play.

use std::io::Cursor;

use rodio::{Decoder, Source};

use super::Format;
use super::opus::Opus;
use crate::base::{Message, msg};

pub type Stream = Box<dyn Source + Send>;

pub fn open(bytes: Vec<u8>) -> Result<Stream, Message> {
    let stream: Option<Stream> = if Format::sniff(&bytes) == Some(Format::OPUS) {
        Opus::new(bytes).map(|opus| Box::new(opus) as _)
    } else {
        // An M4A's index may come last, so the decoder must be able to seek.
        let builder = Decoder::builder().with_byte_len(bytes.len() as u64).with_seekable(true);
        builder.with_data(Cursor::new(bytes)).build().ok().map(|decoder| Box::new(decoder) as _)
    };
    stream.ok_or_else(|| msg!("media-bad-sound"))
}

/// Checks that the start of the sound decodes.
pub fn probe(bytes: Vec<u8>) -> Result<(), Message> {
    open(bytes)?.next().map(drop).ok_or_else(|| msg!("media-bad-sound"))
}
