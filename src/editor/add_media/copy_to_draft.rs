//! Copies a teacher's pictures, sounds and videos into the draft. This runs off the UI thread.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::ColorImage;

use super::placement::CopiedMedia;
use crate::base::{Message, Progress, files, jobs, limits, msg, text};
use crate::desktop::media_import::{self, Prepared};
use crate::desktop::video_import;
use crate::media::picture::openmoji;
use crate::media::{Format, PackFiles, sound};
use crate::model::{MediaKind, Picture, Sound};
use crate::store::draft;

pub const UNREADABLE: [&str; 5] = ["heic", "heif", "avif", "tif", "tiff"];

pub enum Source {
    /// Files, and folders whose media is taken in the order of its names.
    Paths(Vec<PathBuf>),
    Pasted(Arc<ColorImage>),
    Recorded(Vec<i16>),
    /// Emoji with their names.
    Library(Vec<(String, String)>),
}

pub struct Copier {
    pub folder: PathBuf,
    pub media: PackFiles,
}

impl Copier {
    /// One bad file does not stop the others: its cause comes back beside them.
    pub fn run(&self, source: Source, progress: &Progress) -> Result<(CopiedMedia, Vec<Message>), Message> {
        let (mut haul, mut failures) = (CopiedMedia::default(), Vec::new());
        match source {
            Source::Library(entries) => {
                for (emoji, name) in entries {
                    self.keep(
                        &mut haul,
                        &media_import::prepare(openmoji::svg(&emoji).unwrap_or_default())?,
                        emoji,
                        name,
                    )?;
                }
            }
            Source::Recorded(samples) => {
                self.keep(&mut haul, &media_import::prepare(sound::compress(&samples)?)?, String::new(), String::new())?
            }
            Source::Pasted(image) => {
                let pixels = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
                let image = image::RgbaImage::from_raw(image.width() as u32, image.height() as u32, pixels);
                let prepared = media_import::encode(image.ok_or(msg!("media-bad-picture"))?.into(), false)?;
                self.keep(&mut haul, &prepared, String::new(), String::new())?;
            }
            Source::Paths(paths) => {
                let paths: Vec<_> = paths
                    .into_iter()
                    .flat_map(|path| if path.is_dir() { media_in(&path) } else { vec![path] })
                    .collect();
                if paths.is_empty() {
                    return Err(msg!("folder-has-no-media"));
                }
                for (index, path) in paths.iter().enumerate() {
                    progress.report(index, paths.len())?;
                    let stem = text::fold(&path.file_stem().unwrap_or_default().to_string_lossy());
                    let kept = jobs::contain(|| {
                        if !video_import::is_video(path)? {
                            let prepared = media_import::prepare(files::read_file(path, limits::MEDIA_BYTES)?)?;
                            return self.keep(&mut haul, &prepared, stem, media_import::caption(path));
                        }
                        let file = draft::add_video(&self.folder, &self.media, path, progress)?;
                        haul.files.push((media_import::caption(path), file, MediaKind::Video));
                        Ok(())
                    });
                    progress.report(index + 1, paths.len())?;
                    failures.extend(
                        kept.err().map(|cause| msg!("file-problem", name = files::name_of(path), cause = cause)),
                    );
                }
            }
        }
        Ok((haul, failures))
    }

    fn keep(
        &self,
        haul: &mut CopiedMedia,
        prepared: &Prepared,
        name: String,
        description: String,
    ) -> Result<(), Message> {
        let file = draft::add_media(&self.folder, &self.media, prepared)?;
        match prepared.format.kind {
            MediaKind::Picture => haul.pictures.push((name, Picture { file, description })),
            MediaKind::Sound => haul.sounds.push((name, Sound(file))),
            kind => haul.files.push((description, file, kind)),
        }
        Ok(())
    }
}

/// Phone formats that cannot be read are listed too, so that the teacher is told.
fn media_in(folder: &Path) -> Vec<PathBuf> {
    let known = [Format::extensions(MediaKind::Picture), Format::extensions(MediaKind::Sound), &UNREADABLE].concat();
    let is_media = |path: &PathBuf| {
        let has_ending = path.extension().is_some_and(|end| known.iter().any(|known| end.eq_ignore_ascii_case(known)));
        has_ending && !files::name_of(path).starts_with('.') && path.is_file()
    };
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).filter(is_media).collect();
    paths.sort_by_cached_key(|path| text::natural_key(&files::name_of(path)));
    paths
}
