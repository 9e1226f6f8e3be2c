//! Decodes sounds as they play.

pub mod effects;
pub mod opus;
pub mod speaker;

use std::io::Cursor;
use std::time::Duration;

use rodio::{Decoder, Source};

use super::Format;
use crate::base::{Message, msg};
use opus::Opus;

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

/// The sound from `start` on.
pub fn open_at(bytes: Vec<u8>, mut start: Duration) -> Result<Stream, Message> {
    if start.is_zero() {
        return open(bytes);
    }
    let mut stream: Stream = if Format::sniff(&bytes) == Some(Format::OPUS) {
        let mut opus = Opus::new(bytes).ok_or_else(|| msg!("media-bad-sound"))?;
        start = start.saturating_sub(opus.skip_pages(start));
        Box::new(opus)
    } else {
        let mut stream = open(bytes)?;
        if stream.try_seek(start).is_ok() {
            return Ok(stream);
        }
        stream
    };
    let frames = (start.as_secs_f64() * f64::from(stream.sample_rate().get())) as usize;
    let samples = frames * usize::from(stream.channels().get());
    stream.by_ref().take(samples).for_each(drop);
    Ok(stream)
}

/// A file that does not state its length is decoded to find it.
pub fn length(bytes: Vec<u8>) -> Result<Duration, Message> {
    if Format::sniff(&bytes) == Some(Format::OPUS) {
        return Opus::new(bytes).map(Opus::length).ok_or_else(|| msg!("media-bad-sound"));
    }
    let stream = open(bytes)?;
    let each_second = f64::from(stream.sample_rate().get()) * f64::from(stream.channels().get());
    Ok(stream
        .total_duration()
        .filter(|length| !length.is_zero())
        .unwrap_or_else(|| Duration::from_secs_f64(stream.count() as f64 / each_second)))
}

/// A recording as the file that a pack stores.
pub fn compress(samples: &[i16]) -> Result<Vec<u8>, Message> {
    opus::encode(samples).ok_or_else(|| msg!("media-bad-sound"))
}

/// Checks that the start of the sound decodes.
pub fn probe(bytes: Vec<u8>) -> Result<(), Message> {
    open(bytes)?.next().map(drop).ok_or_else(|| msg!("media-bad-sound"))
}
