//! Why a video cannot be played.

use std::io;

use crate::base::{Message, msg};

#[derive(Debug)]
pub enum VideoError {
    /// The end of the file is missing, as after an interrupted copy.
    Truncated,
    Damaged,
    /// It is not an MP4 with H.264 pictures and AAC sound, or it uses a feature that the decoders lack.
    Unsupported,
    TooManyFrames,
    /// The file could not be read.
    Io(io::Error),
}

impl From<io::Error> for VideoError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<VideoError> for Message {
    fn from(error: VideoError) -> Self {
        match error {
            VideoError::Truncated => msg!("video-cut"),
            VideoError::Damaged => msg!("video-damaged"),
            VideoError::Unsupported => msg!("video-unsupported"),
            VideoError::TooManyFrames => msg!("video-too-many-frames"),
            VideoError::Io(error) => error.into(),
        }
    }
}
