//! The bytes of media files, wherever they lie, and telling their formats apart.

pub mod blob;
pub mod format;
pub mod pack_files;
pub mod seekable_reader;
