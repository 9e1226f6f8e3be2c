//! A pack, and the two kinds of file that carry it. `docs/format.md` is the contract.

pub mod archive;
pub mod bundled;
pub mod container;
pub mod export;
pub mod json;
pub mod open;
mod read;
pub mod schema;
mod tidy;
pub mod write;

use std::collections::BTreeMap;

use crate::activities::Activity;
use crate::base::{Id, Problem, Severity, jobs, t};
use crate::media::video::{self, subtitles};
use crate::media::{Blob, PackFiles, picture, sound};
use crate::model::check::{self, Blanks};
use crate::model::{Control, Items, MediaKind, MediaRef, Picture, RecordHooks, record, walk};

pub use read::assign_ids;

/// The format version that this build writes, and the highest that it reads.
pub const FORMAT: i32 = 1;

/// School levels, youngest first, with their labels.
pub const LEVELS: &[(&str, &str)] = &[
    ("maternal", "level-maternal"),
    ("preescolar", "level-preescolar"),
    ("primaria", "level-primaria"),
    ("secundaria", "level-secundaria"),
];

record! {
    pub struct Pack {
        format: i32 = FORMAT => "formato".hidden().always();
        id: Id => "id".hidden();
        revision: i32 = 1 => "revision".hidden().always().cosmetic();
        title: String => "titulo".required().hint("hint-pack-title");
        author: String => "autor".always();
        cover: Option<Picture> => "portada";
        levels: Vec<String> => "niveles".always().control(Control::Tags(LEVELS));
        description: String => "descripcion".always().paragraph();
        license: String => "licencia".always().rare().hint("hint-license");
        language: String = "es".into() => "idioma".always().rare();
        activities: Items<Activity> => "actividades".required().hidden();
    }
}

impl RecordHooks for Pack {}

impl Pack {
    pub fn shown_title(&self) -> String {
        title_or_placeholder(&self.title)
    }

    /// The id of a pack that comes without one, which a corrected file gives again.
    pub fn derived_id(&self) -> Id {
        Id::derived(&format!("{}\n{}", self.title, self.author))
    }

    /// The same content as a pack of its own, which replaces no other in a library.
    pub fn into_copy(self) -> Self {
        Self { id: Id::random(), revision: 1, ..self }
    }
}

pub fn title_or_placeholder(title: &str) -> String {
    if title.trim().is_empty() { t!("pack-untitled") } else { title.to_owned() }
}

/// A pack with the files that it uses.
#[derive(Clone, Default)]
pub struct Bundle {
    pub pack: Pack,
    pub media: PackFiles,
}

impl Bundle {
    pub fn check(&self, blanks: Blanks) -> Vec<Problem> {
        let mut problems = check::check(&self.pack, &|file, kind| self.media.problem(file, kind), blanks);
        for problem in &mut problems {
            if let Some(index) = activity_of(problem) {
                problem.place.activity = crate::base::text::excerpt(&self.pack.activities[index].title, 40);
            }
        }
        problems
    }

    pub fn cover(&self) -> Option<Blob> {
        self.media.get(&self.pack.cover.as_ref()?.file)
    }

    /// Each file that the pack uses and has, with the ways in which it is used.
    pub fn files(&self) -> BTreeMap<MediaRef, (Blob, Vec<MediaKind>)> {
        let mut files = BTreeMap::new();
        walk::rename_media(&mut self.pack.clone(), &mut |name, kind| {
            let blob = self.media.get(name)?;
            let (_, kinds): &mut (_, Vec<_>) = files.entry(name.clone()).or_insert((blob, Vec::new()));
            kinds.extend(kind.filter(|kind| !kinds.contains(kind)));
            None
        });
        files
    }

    /// Reads every file, so that [`Self::check`] reports the damaged ones.
    pub fn probe(&self, progress: &jobs::Progress) -> std::io::Result<()> {
        let files = self.files();
        for (index, (name, (blob, kinds))) in files.iter().enumerate() {
            progress.report(index, files.len())?;
            for kind in kinds {
                // A game can go on without a sound or subtitles, but not without its pictures.
                let mut severity = Severity::Error;
                let outcome = jobs::contain(|| match kind {
                    MediaKind::Picture => picture::probe(&blob.bytes()?),
                    MediaKind::Video => video::probe(blob),
                    MediaKind::Sound | MediaKind::Subtitles => {
                        let bytes = blob.bytes()?;
                        severity = Severity::Warning;
                        if *kind == MediaKind::Sound { sound::probe(bytes) } else { subtitles::parse(&bytes).map(drop) }
                    }
                });
                if let Err(cause) = outcome {
                    self.media.flag(name.clone(), *kind, severity, cause);
                }
            }
        }
        Ok(())
    }
}

/// The index of the activity that a problem is in.
pub fn activity_of(problem: &Problem) -> Option<usize> {
    problem.place.path.get(1)?.index()
}

#[cfg(test)]
mod tests;
