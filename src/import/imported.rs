//! What an import found, whatever the format that it was read from.

use std::fmt;
use std::sync::Arc;

use super::column_role::ColumnRole;
use super::doubt::Doubt;
use crate::activities::{Activity, KindInfo};
use crate::base::encoding::Encoding;
use crate::base::{Lang, Message, text};
use crate::media::PackFiles;
use crate::model::{Bank, BankItem, Losses};
use crate::pack::{self, Bundle, Pack};
use std::collections::BTreeSet;

/// An activity's title may have 100 characters, which leaves one for the ellipsis of a title that is cut.
const TITLE_CHARS: usize = 99;

/// Everything that was read from a file, with notes on what did not carry over.
#[derive(Default)]
pub struct Imported {
    /// The translation key of the format's name.
    pub format_key: &'static str,
    pub title: String,
    pub author: String,
    pub license: String,
    pub language: Option<String>,
    pub activities: Vec<ImportedActivity>,
    pub media: PackFiles,
    /// The notes on the whole file come first.
    pub notes: Vec<ImportNote>,
    /// How many of the file's questions, cards or activities were kept. Unmarked questions do not count.
    pub kept_count: usize,
    /// The first answer key that could be an option's position or its text, with nothing to settle which.
    pub ambiguous_key: Option<ImportNote>,
    /// What else the file does not settle, once for each topic.
    pub doubts: Vec<Doubt>,
    /// The encoding that a text file was read with.
    pub encoding: Option<Encoding>,
    /// What divided the cells, when a text was read as a table.
    pub separator: Option<String>,
    pub sheets: Vec<SheetOverview>,
}

/// The items that become one activity.
#[derive(Clone)]
pub struct ImportedActivity {
    /// What they become unless the teacher chooses another kind.
    pub kind: &'static KindInfo,
    pub bank: Bank,
    /// The activity itself, when it has what no bank holds, such as zones or a way of answering.
    /// `bank` is then only what another kind can take from it.
    pub whole: Option<Activity>,
}

impl ImportedActivity {
    pub fn of_whole(activity: Activity) -> Self {
        Self { kind: activity.content.info(), bank: Bank::default(), whole: Some(activity) }
    }

    /// With `chosen_kind`, it is one of that kind if its items can be.
    pub fn to_activity(&self, chosen_kind: Option<&KindInfo>, losses: &mut Losses) -> Option<Activity> {
        let other_kind = chosen_kind.filter(|kind| kind.key != self.kind.key && kind.can_be_made_from(&self.bank));
        match (other_kind, &self.whole) {
            (Some(kind), Some(whole)) => Activity::from_bank(kind, &whole.to_bank(losses), losses),
            (None, Some(whole)) => Some(whole.clone()),
            (_, None) => Activity::from_bank(other_kind.unwrap_or(self.kind), &self.bank, losses),
        }
    }
}

/// Tells the teacher about something that was left out, changed or guessed.
#[derive(Clone, Debug, PartialEq)]
pub struct ImportNote {
    pub kind: NoteKind,
    /// The line, row or name of the item. `None` is the file as a whole.
    pub place: Option<Message>,
    pub message: Message,
}

/// What happened to the item that a [`ImportNote`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteKind {
    /// It has no right answer, which the teacher can mark in the editor.
    Unmarked,
    LeftOut,
    /// It is kept without some part, or by a guess.
    Changed,
}

/// How a sheet was read, for the teacher to correct.
pub struct SheetOverview {
    pub name: String,
    /// Whether it was imported.
    pub is_wanted: bool,
    pub has_header: bool,
    pub roles: Vec<ColumnRole>,
    /// Its first rows, from the header on.
    pub rows: Vec<Vec<String>>,
}

impl fmt::Display for ImportNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        self.message.fmt(f)
    }
}

impl Imported {
    /// How many notes are of this kind.
    pub fn count_notes(&self, kind: NoteKind) -> usize {
        self.notes.iter().filter(|note| note.kind == kind).count()
    }

    /// The doubts that the teacher has yet to settle.
    pub fn open_doubts(&self) -> impl Iterator<Item = &Doubt> {
        self.doubts.iter().filter(|doubt| doubt.chosen.is_none())
    }

    /// Removes the questions with no right answer, and the activities that this leaves empty.
    pub fn drop_unmarked(&mut self) {
        for activity in &mut self.activities {
            activity.bank.items.retain(|item| !is_unmarked(item));
        }
        self.activities.retain(|activity| activity.whole.is_some() || !activity.bank.items.is_empty());
    }

    /// Makes the pack. The same file always gives the same one, ids included.
    ///
    /// With `chosen_kind`, each activity whose items that kind accepts becomes one of that kind.
    pub fn to_bundle(&self, chosen_kind: Option<&KindInfo>, losses: &mut Losses) -> Bundle {
        self.bundle_without(&BTreeSet::new(), chosen_kind, losses)
    }

    /// Like [`Self::to_bundle`], without the activities at the `skipped` indices.
    pub fn bundle_without(
        &self,
        skipped: &BTreeSet<usize>,
        chosen_kind: Option<&KindInfo>,
        losses: &mut Losses,
    ) -> Bundle {
        let mut activities = Vec::new();
        for (_, imported) in self.activities.iter().enumerate().filter(|(index, _)| !skipped.contains(index)) {
            let Some(mut activity) = imported.to_activity(chosen_kind, losses) else { continue };
            if activity.title.is_empty() {
                activity.title = activity_title(&self.title);
            }
            activities.push(Arc::new(activity));
        }
        let mut pack = Pack {
            title: self.title.clone(),
            author: self.author.clone(),
            license: self.license.clone(),
            language: self.language.clone().unwrap_or_else(|| Lang::current().code().into()),
            activities,
            ..Pack::default()
        };
        pack.id = pack.derived_id();
        pack::assign_ids(&mut pack);
        Bundle { pack, media: self.media.clone() }
    }
}

/// `title`, cut to what an activity's title may hold.
pub fn activity_title(title: &str) -> String {
    text::excerpt(title, TITLE_CHARS)
}

/// Whether this is a question with no right answer.
pub fn is_unmarked(item: &BankItem) -> bool {
    matches!(item, BankItem::Question(question) if question.right_faces().is_empty())
}
