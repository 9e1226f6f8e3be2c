//! MP4 video with H.264 pictures and AAC sound. The desktop decodes it as it plays, and a page has its browser do it.

#[cfg(not(web))]
pub mod boxes;
#[cfg(web)]
mod browser;
#[cfg(not(web))]
mod check;
#[cfg(not(web))]
mod edits;
#[cfg(not(web))]
mod error;
#[cfg(not(web))]
mod frame_decoder;
#[cfg(not(web))]
mod frame_queue;
#[cfg(not(web))]
mod movie;
#[cfg(not(web))]
mod soundtrack;
pub mod subtitles;
#[cfg(not(web))]
mod track;

#[cfg(web)]
pub use browser::{FrameQueue, Movie, Playhead, open};
#[cfg(not(web))]
pub use {
    check::{check_playable, open, probe},
    error::VideoError,
    frame_queue::FrameQueue,
    movie::Movie,
    soundtrack::Playhead,
};

#[cfg(test)]
pub mod tests;
