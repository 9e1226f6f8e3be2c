//! Opens a video, and checks that it can be played.

use std::time::Duration;

use super::frame_decoder::FrameDecoder;
use super::{Movie, VideoError, soundtrack};
use crate::base::{Job, Message, Waker};
use crate::media::Blob;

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

pub fn open(waker: &Waker, file: Blob) -> Job<Movie> {
    Job::spawn(waker, move |_| Ok(Movie::open(file.seekable_reader()?)?))
}
