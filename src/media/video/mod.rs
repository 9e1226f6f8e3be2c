//! MP4 video with H.264 pictures and AAC sound, read from the pack as it plays.

pub mod boxes;
mod edits;
mod error;
mod frame_decoder;
mod frame_queue;
mod movie;
mod soundtrack;
pub mod subtitles;
mod track;

use std::time::Duration;

pub use error::VideoError;
pub use frame_queue::FrameQueue;
pub use movie::Movie;
pub use soundtrack::Playhead;

use super::Blob;
use crate::base::Message;
use frame_decoder::FrameDecoder;

/// At how many evenly spaced moments a video is tried.
const MOMENTS_CHECKED: u32 = 5;
/// How many frames are decoded at the first moment. One is enough at each of the others.
const FRAMES_CHECKED_AT_START: usize = 12;

/// Checks that the whole video is there, and that pieces from all along it decode.
pub fn check_playable(blob: &Blob) -> Result<(), VideoError> {
    let movie = Movie::open(blob.seekable_reader()?)?;
    soundtrack::check_playable(&movie)?;
    for moment in 0..MOMENTS_CHECKED {
        let key_frame = movie.key_frame_before(movie.length / MOMENTS_CHECKED * moment);
        let mut decoder = FrameDecoder::new(&movie, movie.video_packets[key_frame].time);
        let frame_count = if moment == 0 { FRAMES_CHECKED_AT_START } else { 1 };
        for _ in 0..frame_count {
            if let Some(Err(error)) = decoder.next_frame(Duration::ZERO) {
                return Err(error);
            }
        }
    }
    Ok(())
}

/// [`check_playable`] for callers that only show the failure, as they do with the `probe` of pictures and sounds.
pub fn probe(blob: &Blob) -> Result<(), Message> {
    check_playable(blob).map_err(Message::from)
}

#[cfg(test)]
pub mod tests;
