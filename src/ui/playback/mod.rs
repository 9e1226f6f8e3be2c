//! The controls that play a sound or a video.

pub mod sound_bar;
pub mod transport;
mod video_playback;
pub mod video_player;
