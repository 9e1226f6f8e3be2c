//! Copies a teacher's pictures, sounds and videos into the draft's folder. This runs in a job.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::ColorImage;

use super::placement::{CopiedFile, CopiedMedia, CopiedPicture, CopiedSound};
use crate::base::{Message, Progress, files, jobs, limits, msg, text};
use crate::desktop::media_import::{self, PreparedMedia};
use crate::desktop::video_import;
use crate::editor::document::Document;
use crate::media::picture::crop::Crop;
use crate::media::picture::figure::Figure;
use crate::media::picture::openmoji;
use crate::media::{Format, PackFiles, sound};
use crate::model::{MediaKind, Picture, Sound};
use crate::store::draft;

/// Formats of phones and scanners that cannot be read. They count as media, so that the teacher is told so.
pub const UNSUPPORTED_PICTURE_EXTENSIONS: [&str; 5] = ["heic", "heif", "avif", "tif", "tiff"];

/// Where the media to copy comes from.
pub enum MediaSource {
    /// Files, and folders whose media is taken in the order of its names.
    Paths(Vec<PathBuf>),
    Pasted(Arc<ColorImage>),
    /// The samples of a recording.
    Recorded(Vec<i16>),
    BuiltIn(Vec<BuiltInPicture>),
    Figure(Figure),
    /// Pictures that the pack has already, and so need no copying.
    InPack(Vec<Picture>),
    /// A part of one of those. The original stays, for undo and for other items.
    Cropped(Picture, Crop),
}

/// One of the OpenMoji pictures, with its name in the teacher's language.
pub struct BuiltInPicture {
    emoji: String,
    name: String,
}

impl BuiltInPicture {
    pub fn of(entry: &openmoji::BuiltInPicture) -> Self {
        Self { emoji: entry.emoji.clone(), name: entry.name().to_owned() }
    }
}

/// What was copied, and why each of the other files was not.
pub struct CopyReport {
    pub media: CopiedMedia,
    pub failures: Vec<Message>,
}

/// Copies media into one draft, and keeps account of it.
pub struct MediaCopier {
    draft_folder: PathBuf,
    pack_files: PackFiles,
    copied: CopiedMedia,
    failures: Vec<Message>,
}

impl MediaCopier {
    pub fn for_document(document: &Document) -> Self {
        Self {
            draft_folder: document.draft().folder().to_owned(),
            pack_files: document.bundle().media.clone(),
            copied: CopiedMedia::default(),
            failures: Vec::new(),
        }
    }

    pub fn copy(mut self, source: MediaSource, progress: &Progress) -> Result<CopyReport, Message> {
        match source {
            MediaSource::Paths(paths) => self.copy_paths(paths, progress)?,
            MediaSource::Pasted(image) => self.store_unnamed(&encode_pasted(&image)?)?,
            MediaSource::Recorded(samples) => {
                let compressed = sound::encode_recording(&samples)?;
                self.store_unnamed(&media_import::prepare(compressed)?)?;
            }
            MediaSource::Figure(figure) => {
                let picture = media_import::prepare(figure.to_svg().into_bytes())?;
                self.store(&picture, String::new(), figure.description())?;
            }
            MediaSource::InPack(pictures) => {
                self.copied
                    .pictures
                    .extend(pictures.into_iter().map(|picture| CopiedPicture { stem: String::new(), picture }));
            }
            MediaSource::Cropped(picture, crop) => {
                let bytes = self.pack_files.get(&picture.file).ok_or_else(Message::media_missing)?.bytes()?;
                let is_photo = Format::sniff(&bytes) == Some(Format::JPEG);
                self.store(
                    &media_import::encode_picture(crop.apply(&bytes)?, is_photo)?,
                    String::new(),
                    picture.description,
                )?;
            }
            MediaSource::BuiltIn(pictures) => {
                for picture in pictures {
                    let svg = openmoji::svg(&picture.emoji).unwrap_or_default();
                    self.store(&media_import::prepare(svg)?, picture.emoji, picture.name)?;
                }
            }
        }
        Ok(CopyReport { media: self.copied, failures: self.failures })
    }

    /// One bad file does not stop the others: its cause goes in the report.
    fn copy_paths(&mut self, paths: Vec<PathBuf>, progress: &Progress) -> Result<(), Message> {
        let paths = expand_folders(paths);
        if paths.is_empty() {
            return Err(msg!("folder-has-no-media"));
        }
        for (index, path) in paths.iter().enumerate() {
            progress.report(index, paths.len())?;
            let result = jobs::catch_panic(|| self.copy_file(path, progress));
            // Reporting fails once the job is cancelled, so a cancelled copy is not listed as a bad file.
            progress.report(index + 1, paths.len())?;
            if let Err(cause) = result {
                self.failures.push(msg!("file-problem", name = files::name_of(path), cause = cause));
            }
        }
        Ok(())
    }

    fn copy_file(&mut self, path: &Path, progress: &Progress) -> Result<(), Message> {
        let caption = media_import::caption_from_file_name(path);
        if video_import::is_video(path)? {
            let file = draft::add_video(&self.draft_folder, &self.pack_files, path, progress)?;
            self.copied.files.push(CopiedFile { title: caption, file, kind: MediaKind::Video });
            return Ok(());
        }
        let bytes = files::read_file(path, limits::MEDIA_BYTES)?;
        let stem = text::fold(&path.file_stem().unwrap_or_default().to_string_lossy());
        self.store(&media_import::prepare(bytes)?, stem, caption)
    }

    fn store_unnamed(&mut self, prepared: &PreparedMedia) -> Result<(), Message> {
        self.store(prepared, String::new(), String::new())
    }

    /// Writes a file into the draft. `caption` becomes a picture's description, or another file's title.
    fn store(&mut self, prepared: &PreparedMedia, stem: String, caption: String) -> Result<(), Message> {
        let file = draft::add_media(&self.draft_folder, &self.pack_files, prepared)?;
        match prepared.format.kind {
            MediaKind::Picture => {
                let picture = Picture { file, description: caption };
                self.copied.pictures.push(CopiedPicture { stem, picture });
            }
            MediaKind::Sound => self.copied.sounds.push(CopiedSound { stem, sound: Sound(file) }),
            kind => self.copied.files.push(CopiedFile { title: caption, file, kind }),
        }
        Ok(())
    }
}

fn encode_pasted(pasted: &ColorImage) -> Result<PreparedMedia, Message> {
    let pixels = pasted.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    let image = image::RgbaImage::from_raw(pasted.width() as u32, pasted.height() as u32, pixels);
    let image = image.ok_or(msg!("media-bad-picture"))?;
    media_import::encode_picture(image.into(), false)
}

/// Replaces each folder with the media in it.
fn expand_folders(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut expanded = Vec::new();
    for path in paths {
        if path.is_dir() {
            expanded.extend(media_in_folder(&path));
        } else {
            expanded.push(path);
        }
    }
    expanded
}

/// The pictures and sounds directly in `folder`, sorted so that "2" comes before "10".
fn media_in_folder(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| {
        let is_hidden = files::name_of(path).starts_with('.');
        has_picture_or_sound_extension(path) && !is_hidden && path.is_file()
    });
    paths.sort_by_cached_key(|path| text::natural_sort_key(&files::name_of(path)));
    paths
}

fn has_picture_or_sound_extension(path: &Path) -> bool {
    let Some(extension) = path.extension() else { return false };
    let known =
        [Format::extensions(MediaKind::Picture), Format::extensions(MediaKind::Sound), &UNSUPPORTED_PICTURE_EXTENSIONS];
    known.into_iter().flatten().any(|known| extension.eq_ignore_ascii_case(known))
}
