//! MP4 video with H.264 pictures and AAC sound, read from the pack as it plays.

pub mod boxes;
mod frame_queue;
mod frames;
mod movie;
mod soundtrack;
pub mod subtitles;

pub use frame_queue::FrameQueue;
pub use movie::Movie;
pub use soundtrack::Playhead;

use std::time::Duration;

use super::Blob;
use crate::base::Message;

/// How many places of a video are tried, and how many frames at the first and at each of the others.
const PLACES: u32 = 5;
const FRAMES: (usize, usize) = (12, 1);

/// Checks that the whole video is there, and that pieces from all along it decode.
pub fn probe(blob: &Blob) -> Result<(), Message> {
    let movie = Movie::open(blob.tape()?)?;
    soundtrack::probe(&movie)?;
    for place in 0..PLACES {
        let start = movie.pictures[movie.key_before(movie.length / PLACES * place)].time;
        let mut frames = frames::Frames::new(&movie, start);
        for _ in 0..if place == 0 { FRAMES.0 } else { FRAMES.1 } {
            frames.next(Duration::ZERO).transpose()?;
        }
    }
    Ok(())
}

#[cfg(test)]
pub mod tests;
