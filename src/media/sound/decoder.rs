//! Decodes sounds as they play.

use std::io::Cursor;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rodio::{Decoder, Source};

use super::opus::{self, OpusStream};
use super::wav;
use crate::base::{Job, Message, Waker, msg};
use crate::media::{Blob, Format};

/// Samples that are decoded as they are asked for, with the channels interleaved.
pub type SoundStream = Box<dyn Source + Send>;

pub fn open(bytes: Vec<u8>) -> Result<SoundStream, Message> {
    if is_opus(&bytes) {
        return Ok(Box::new(open_opus(bytes)?));
    }
    let bytes = wav::wrapped_mp3(&bytes).map(<[u8]>::to_vec).unwrap_or(bytes);
    // An M4A's index may come last, so the decoder must be able to seek.
    let builder = Decoder::builder().with_byte_len(bytes.len() as u64).with_seekable(true);
    let decoder = builder.with_data(Cursor::new(bytes)).build().map_err(|_| bad_sound())?;
    Ok(Box::new(decoder))
}

/// The sound from `start` on.
pub fn open_at(bytes: Vec<u8>, start: Duration) -> Result<SoundStream, Message> {
    if start.is_zero() {
        return open(bytes);
    }
    if is_opus(&bytes) {
        let mut stream = open_opus(bytes)?;
        let skipped = stream.skip_pages(start);
        decode_and_discard(&mut stream, start.saturating_sub(skipped));
        return Ok(Box::new(stream));
    }
    let can_seek = !wav::is_adpcm(&bytes);
    let mut stream = open(bytes)?;
    if !can_seek || stream.try_seek(start).is_err() {
        decode_and_discard(&mut stream, start);
    }
    Ok(stream)
}

/// How long a sound lasts. A file that does not state its length is decoded to find it.
pub fn length(bytes: Vec<u8>) -> Result<Duration, Message> {
    if is_opus(&bytes) {
        return Ok(open_opus(bytes)?.length());
    }
    let stream = open(bytes)?;
    if let Some(stated) = stream.total_duration()
        && !stated.is_zero()
    {
        return Ok(stated);
    }
    let samples_per_second = f64::from(stream.sample_rate().get()) * f64::from(stream.channels().get());
    Ok(Duration::from_secs_f64(stream.count() as f64 / samples_per_second))
}

/// Where several askers share the length of one sound, so that it is read only once.
pub type KnownLength = Arc<Mutex<Option<Duration>>>;

pub fn measure(waker: &Waker, file: Blob, known: KnownLength) -> Job<Duration> {
    Job::spawn(waker, move |_| {
        let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
        match *known {
            Some(length) => Ok(length),
            None => Ok(*known.insert(length(file.bytes()?)?)),
        }
    })
}

/// Encodes a recording as the file that a pack stores.
pub fn encode_recording(samples: &[i16]) -> Result<Vec<u8>, Message> {
    opus::encode(samples).ok_or_else(bad_sound)
}

/// Checks that the start of the sound decodes.
pub fn probe(bytes: Vec<u8>) -> Result<(), Message> {
    match open(bytes)?.next() {
        Some(_) => Ok(()),
        None => Err(bad_sound()),
    }
}

fn is_opus(bytes: &[u8]) -> bool {
    Format::sniff(bytes) == Some(Format::OPUS)
}

fn open_opus(bytes: Vec<u8>) -> Result<OpusStream, Message> {
    OpusStream::new(bytes).ok_or_else(bad_sound)
}

/// Moves forward in a stream that cannot seek.
fn decode_and_discard(stream: &mut impl Source, duration: Duration) {
    let samples_per_channel = (duration.as_secs_f64() * f64::from(stream.sample_rate().get())) as usize;
    let samples = samples_per_channel * usize::from(stream.channels().get());
    for _ in 0..samples {
        if stream.next().is_none() {
            return;
        }
    }
}

fn bad_sound() -> Message {
    msg!("media-bad-sound")
}
