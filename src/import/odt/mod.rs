//! OpenDocument texts, as LibreOffice Writer saves them.

mod reader;
mod styles;

pub use reader::read;
