//! A pack, and the two kinds of file that carry it. `docs/format.md` is the contract.
//!
//! A pack is either a `.json` file, with its media inline or beside it, or a `.ludo` zip. [`open`] reads one into a
//! [`Bundle`]: [`json`] parses the text, `read` fills in the records, and [`container`] finds the media. [`export`]
//! goes the other way, with [`mod@write`] producing the JSON.

pub mod archive;
mod bare;
mod bundle;
pub mod bundled;
pub mod container;
mod convert;
pub mod export;
mod ids;
pub mod json;
mod keys;
pub mod open;
mod over_limit;
mod read;
pub mod schema;
pub mod write;

use crate::activities::Activity;
use crate::base::{Id, t};
use crate::model::{Control, Items, Picture, RecordHooks, record};

pub use bundle::{Bundle, activity_index_of};
pub use ids::assign_ids;

/// The format version that this build writes, and the highest that it reads.
pub const FORMAT: i32 = 1;

/// The JSON key of [`Pack::activities`].
const ACTIVITIES_KEY: &str = "actividades";

/// School levels, youngest first. Each is its JSON value and the translation key of its name.
pub const LEVELS: &[(&str, &str)] = &[
    ("maternal", "level-maternal"),
    ("preescolar", "level-preescolar"),
    ("primaria", "level-primaria"),
    ("secundaria", "level-secundaria"),
];

record! {
    /// A set of activities that is shared as one file. Its media is apart, in a [`Bundle`].
    pub struct Pack {
        format: i32 = FORMAT => "formato".hidden().always();
        /// A library holds one pack with each id, so a corrected pack replaces its earlier revision.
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
    /// The title, or a placeholder while it has none.
    pub fn shown_title(&self) -> String {
        title_or_placeholder(&self.title)
    }

    /// The id for a pack that comes without one. It depends only on the title and the author, so a corrected file
    /// gets the same id.
    pub fn derived_id(&self) -> Id {
        Id::derived(&format!("{}\n{}", self.title, self.author))
    }

    /// The same content as a pack of its own, which replaces no other in a library.
    pub fn into_copy(self) -> Self {
        Self { id: Id::random(), revision: 1, ..self }
    }
}

/// `title`, or a placeholder if it is blank.
pub fn title_or_placeholder(title: &str) -> String {
    if title.trim().is_empty() { t!("pack-untitled") } else { title.to_owned() }
}

#[cfg(test)]
mod tests;
