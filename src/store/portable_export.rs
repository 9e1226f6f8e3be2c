//! A folder that plays by itself: the program, and a data folder with some packs.

use std::fs;
use std::path::Path;

use super::{DataDir, PLAYER_ONLY, PORTABLE};
use crate::base::{Id, Message, Progress, files, msg, t};
use crate::pack::export::{ExportablePack, Layout};

/// Writing to the same folder again brings its program and packs up to date, and keeps its progress.
pub fn write(
    folder: &Path,
    program: &Path,
    packs: impl Iterator<Item = Result<ExportablePack, Message>>,
    progress: &Progress,
) -> Result<(), Message> {
    let data = DataDir(folder.join(PORTABLE));
    if data.database().exists() && !data.is_player_only() {
        return Err(msg!("stick-in-use"));
    }
    fs::create_dir_all(data.packs())?;
    files::write_bytes(&data.0.join(PLAYER_ONLY), (t!("stick-note") + "\r\n").as_bytes())?;
    for sealed in packs {
        let sealed = sealed?;
        let name = format!("{}.ludo", Id::derived_short(sealed.pack.id.as_str()));
        sealed.save(&data.packs().join(name), Layout::Ludo, progress)?;
    }
    let copy = folder.join(format!("ludoteca{}", std::env::consts::EXE_SUFFIX));
    files::write_atomic(&copy, |out| std::io::copy(&mut fs::File::open(program)?, out).map(drop))?;
    // A stick's file system may have no permissions to set.
    #[cfg(unix)]
    fs::set_permissions(&copy, std::os::unix::fs::PermissionsExt::from_mode(0o755)).ok();
    Ok(())
}
