//! A folder that plays by itself: the program, and a data folder with some packs.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::data_dir::DataDir;
use crate::base::{Id, Message, Progress, files, msg, t};
use crate::pack::export::{ExportablePack, PackLayout};

/// Fills `folder`. Writing to the same one again brings its program and packs up to date, and keeps its progress.
pub fn write(
    folder: &Path,
    program: &Path,
    packs: impl Iterator<Item = Result<ExportablePack, Message>>,
    progress: &Progress,
) -> Result<(), Message> {
    let data_dir = DataDir::portable_in(folder);
    // Marking a teacher's own portable folder as player-only would hide their editor and their class.
    let is_teachers_folder = data_dir.database().exists() && !data_dir.is_player_only();
    if is_teachers_folder {
        return Err(msg!("stick-in-use"));
    }
    fs::create_dir_all(data_dir.packs())?;
    let note = t!("stick-note") + "\r\n";
    files::write_bytes(&data_dir.player_only_marker(), note.as_bytes())?;
    for exportable in packs {
        let exportable = exportable?;
        // The name comes from the pack's id, so that a later export replaces this file.
        let file_name = format!("{}.ludo", Id::derived_short(exportable.pack.id.as_str()));
        exportable.save(&data_dir.packs().join(file_name), PackLayout::Ludo, progress)?;
    }
    copy_program(program, folder)?;
    Ok(())
}

fn copy_program(program: &Path, folder: &Path) -> io::Result<()> {
    let copy = folder.join(format!("ludoteca{EXE_SUFFIX}"));
    files::write_atomic(&copy, |output| {
        let mut original = File::open(program)?;
        io::copy(&mut original, output)?;
        Ok(())
    })?;
    // The file system of a USB drive may have no permissions to set.
    #[cfg(unix)]
    fs::set_permissions(&copy, fs::Permissions::from_mode(0o755)).ok();
    Ok(())
}
