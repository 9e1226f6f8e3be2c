//! What the window is started with.

use std::path::PathBuf;

use crate::base::Lang;
use crate::store::DataDir;

/// The program's name, in the window's title and in the system's dialogs.
pub const APP_NAME: &str = "Ludoteca";

/// What the command line asked for.
pub struct LaunchOptions {
    pub data_dir: DataDir,
    /// A language for this run only, in place of the one in the settings.
    pub lang: Option<Lang>,
    pub seed: u64,
    /// Whether to go straight to the editor, with the first of `files` if there is one.
    pub opens_editor: bool,
    pub files: Vec<PathBuf>,
}
