//! Pictures, sounds and videos: holding, decoding, importing and playing them, off the UI thread.

pub mod blob;
pub mod effects;
pub mod fonts;
pub mod format;
pub mod ingest;
pub mod jobs;
pub mod library;
mod opus;
pub mod picture;
pub mod poster;
pub mod program;
pub mod recorder;
pub mod sound;
pub mod speaker;
pub mod store;
pub mod subtitles;
pub mod svg;
mod tape;
pub mod video;
mod voice;

pub use blob::Blob;
pub use effects::Effect;
pub use format::Format;
pub use jobs::{Job, Progress, Waker};
pub use speaker::Speaker;
pub use store::MediaStore;
pub use tape::Tape;

#[cfg(test)]
pub mod tests;
