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
mod opened;
mod over_limit;
#[cfg(not(web))]
mod probe;
mod read;
pub mod schema;
pub mod write;

use chrono::NaiveDate;

use crate::activities::Activity;
use crate::base::{Id, calendar, msg, t, text};
use crate::model::{Checker, Control, Items, Picture, RecordHooks, choice, record};

pub use bundle::{Bundle, activity_index_of};
pub use ids::assign_ids;
pub use opened::OpenedPack;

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

choice! {
    /// Whether a student picks any activity, or does them one after another.
    pub enum Route { Free = "libre", InOrder = "en_orden" }
}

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
        subject: String => "materia".max_chars(60).hint("hint-subject");
        course: String => "curso".max_chars(60).hint("hint-course");
        description: String => "descripcion".always().paragraph();
        route: Route => "recorrido".cosmetic();
        /// With 0, finishing an activity is enough to open the next.
        stars_to_advance: i32 => "estrellasParaAvanzar".range(0, 3).hint("hint-just-finish").cosmetic()
            if |pack| pack.route == Route::InOrder;
        due: String => "fechaEntrega".control(Control::Date).cosmetic();
        license: String => "licencia".always().rare().hint("hint-license");
        language: String = "es".into() => "idioma".always().rare();
        activities: Items<Activity> => "actividades".required().hidden();
    }
}

impl RecordHooks for Pack {
    fn check(&self, checker: &mut Checker<'_>) {
        if !self.due.trim().is_empty() && self.due_day().is_none() {
            checker.warning("fechaEntrega", msg!("problem-date", value = text::excerpt(&self.due, 30)));
        }
    }
}

impl Pack {
    /// The title, or a placeholder while it has none.
    pub fn shown_title(&self) -> String {
        title_or_placeholder(&self.title)
    }

    pub fn due_day(&self) -> Option<NaiveDate> {
        calendar::parse_day(&self.due)
    }

    /// Whether it is work that has been set, rather than something to play at will.
    pub fn is_assignment(&self) -> bool {
        self.route == Route::InOrder || self.due_day().is_some()
    }

    /// The stars with which an activity counts as done.
    pub fn stars_needed(&self) -> u8 {
        match self.route {
            Route::Free => 0,
            Route::InOrder => self.stars_to_advance.clamp(0, 3) as u8,
        }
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
