//! Pictures, sounds and videos: holding, decoding and playing them, off the UI thread.

pub mod files;
pub mod formula;
pub mod picture;
pub mod sound;
pub mod video;

pub use files::blob::Blob;
pub use files::format::Format;
pub use files::pack_files::PackFiles;
pub use files::seekable_reader::SeekableReader;
pub use sound::effects::SoundEffect;
pub use sound::speaker::Speaker;

#[cfg(test)]
pub mod tests;
