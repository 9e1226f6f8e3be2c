//! What only a desktop computer has: file dialogs, a microphone, other programs, and the files that a teacher brings.
//!
//! The games and their host stand below this module and never use it.

pub mod file_picker;
pub mod file_saver;
pub mod media_import;
pub mod programs;
pub mod recorder;
pub mod system_voice;
pub mod video_import;
pub mod web_browser;
