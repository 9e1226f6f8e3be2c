//! What an import found, and what the readers gather it with.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use super::table::Overview;
use crate::activities::{Activity, KindInfo, READING};
pub use crate::activities::{MATCHING, MEMORY, TRIVIA};
use crate::base::ErrorKind;
use crate::base::encoding::Encoding;
use crate::base::{Lang, Message, Progress, files, jobs, limits, msg, text};
use crate::desktop::media_import;
use crate::media::{Blob, PackFiles};
use crate::model::{Bank, BankItem, Losses, MediaKind, MediaRef, Page, Pair, Picture, Question, Sound};
use crate::pack::container::{self, Container};
use crate::pack::{self, Bundle, Pack};

/// The files that one reading can hold.
const ATTACHMENTS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteKind {
    /// It has no right answer, which the teacher can mark in the editor.
    Unmarked,
    LeftOut,
    /// It is kept without some part, or by a guess.
    Changed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub fate: NoteKind,
    /// `None` is the file as a whole.
    pub place: Option<Message>,
    pub message: Message,
}

/// What becomes one activity.
#[derive(Clone)]
pub struct ImportedActivity {
    pub kind: &'static KindInfo,
    pub bank: Bank,
}

#[derive(Default)]
pub struct Imported {
    /// The translation key of the format's name.
    pub format: &'static str,
    pub title: String,
    pub author: String,
    pub license: String,
    pub language: Option<String>,
    pub lots: Vec<ImportedActivity>,
    pub media: PackFiles,
    pub notes: Vec<Note>,
    /// How many of the file's own items are in, unmarked ones apart: its questions, cards or activities.
    pub kept: usize,
    /// A right answer that could be an option's position or its text, with nothing to settle it.
    pub doubt: Option<Note>,
    /// How a text was read, and each table.
    pub encoding: Option<Encoding>,
    pub separator: Option<String>,
    pub tables: Vec<Overview>,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.iter().try_for_each(|place| write!(f, "{place}: "))?;
        self.message.fmt(f)
    }
}

impl Imported {
    pub fn count(&self, fate: NoteKind) -> usize {
        self.notes.iter().filter(|note| note.fate == fate).count()
    }

    pub fn drop_unmarked(&mut self) {
        for lot in &mut self.lots {
            lot.bank.items.retain(|item| !is_unmarked(item));
        }
        self.lots.retain(|lot| !lot.bank.items.is_empty());
    }

    /// The same file always gives the same pack, ids included. With `kind`, all questions and pairs become that.
    pub fn bundle(&self, kind: Option<&KindInfo>, losses: &mut Losses) -> Bundle {
        let activity = |lot: &ImportedActivity| {
            let activity = Activity::of_bank(
                kind.filter(|kind| lot.bank.has_any(kind.accepts)).unwrap_or(lot.kind),
                &lot.bank,
                losses,
            )?;
            let title = if activity.title.is_empty() { text::excerpt(&self.title, 99) } else { activity.title };
            Some(Arc::new(Activity { title, ..activity }))
        };
        let mut pack = Pack {
            title: self.title.clone(),
            author: self.author.clone(),
            license: self.license.clone(),
            language: self.language.clone().unwrap_or_else(|| Lang::current().code().into()),
            activities: self.lots.iter().filter_map(activity).collect(),
            ..Pack::default()
        };
        pack.id = pack.derived_id();
        pack::assign_ids(&mut pack);
        Bundle { pack, media: self.media.clone() }
    }
}

/// Whether this is a question with no right answer.
pub fn is_unmarked(item: &BankItem) -> bool {
    matches!(item, BankItem::Question(question) if question.right_faces().is_empty())
}

pub struct ImportBuilder<'a> {
    pub harvest: &'a mut Imported,
    /// Where the files that the source names are.
    pub files: Option<Box<dyn Container>>,
    progress: &'a Progress,
    place: Option<Message>,
    /// The first lot that new items may still join.
    open: usize,
    heading: (String, String),
    items: usize,
    bytes: u64,
    taken: HashMap<(String, MediaKind), Result<MediaRef, Message>>,
}

impl<'a> ImportBuilder<'a> {
    pub fn new(harvest: &'a mut Imported, progress: &'a Progress) -> Self {
        let (heading, taken) = Default::default();
        Self { harvest, files: None, progress, place: None, open: 0, heading, items: 0, bytes: 0, taken }
    }

    /// Moves on to the item at `place`. Fails once the job is cancelled or a limit is passed.
    pub fn at(&mut self, place: Message, done: usize, total: usize) -> Result<(), Message> {
        self.place = Some(place);
        self.progress.report(done, total)?;
        self.within_limits()
    }

    pub fn finish(self) -> Result<(), Message> {
        self.within_limits()
    }

    fn within_limits(&self) -> Result<(), Message> {
        match () {
            () if self.items > limits::ITEMS || self.harvest.notes.len() > 4 * limits::ITEMS => {
                Err(msg!("limit-items", limit = limits::ITEMS).with_kind(ErrorKind::OverLimit))
            }
            () if self.harvest.lots.len() > limits::ACTIVITIES => {
                Err(msg!("limit-activities", limit = limits::ACTIVITIES).with_kind(ErrorKind::OverLimit))
            }
            () if self.bytes > limits::IMPORTED_BYTES => Err(files::too_large(limits::IMPORTED_BYTES)),
            () => Ok(()),
        }
    }

    pub fn note(&mut self, fate: NoteKind, message: Message) {
        let note = Note { fate, place: self.place.clone(), message };
        if fate != NoteKind::Changed || !self.harvest.notes.iter().rev().take(8).any(|other| *other == note) {
            self.harvest.notes.push(note);
        }
    }

    pub fn changed(&mut self, message: Message) {
        self.note(NoteKind::Changed, message);
    }

    pub fn doubt(&mut self, message: Message) {
        self.harvest.doubt.get_or_insert(Note { fate: NoteKind::Unmarked, place: self.place.clone(), message });
    }

    /// Says something of the whole file, once.
    pub fn remark(&mut self, message: Message) {
        let general = self.harvest.notes.iter().take_while(|note| note.place.is_none()).count();
        if !self.harvest.notes[..general].iter().any(|note| note.message == message) {
            self.harvest.notes.insert(general, Note { fate: NoteKind::Changed, place: None, message });
        }
    }

    /// Ends one of the file's own items: kept, or left out for this reason.
    pub fn settle(&mut self, outcome: Result<(), Message>) {
        match outcome {
            Ok(()) => self.harvest.kept += 1,
            Err(cause) => self
                .note(if cause.key.starts_with("unmarked-") { NoteKind::Unmarked } else { NoteKind::LeftOut }, cause),
        }
    }

    /// What comes next goes in new activities, with this title and these instructions.
    pub fn begin(&mut self, title: &str, instructions: &str) {
        (self.open, self.heading) = (self.harvest.lots.len(), (text::excerpt(title, 99), instructions.to_owned()));
    }

    fn lot(&self, kind: &'static KindInfo) -> ImportedActivity {
        let (title, instructions) = self.heading.clone();
        ImportedActivity { kind, bank: Bank { title, instructions, ..Bank::default() } }
    }

    pub fn has(&self, kind: &'static KindInfo) -> bool {
        self.harvest.lots[self.open..].iter().any(|lot| lot.kind.key == kind.key)
    }

    /// The open activity of this kind.
    pub fn bank(&mut self, kind: &'static KindInfo) -> &mut Bank {
        let found =
            self.harvest.lots[self.open..].iter().rposition(|lot| lot.kind.key == kind.key).map(|at| self.open + at);
        let index = found.unwrap_or(self.harvest.lots.len());
        let new = found.is_none().then(|| self.lot(kind));
        self.harvest.lots.extend(new);
        &mut self.harvest.lots[index].bank
    }

    pub fn add_question(&mut self, question: Question) {
        self.items += 1;
        self.bytes += (question.text.len() + question.explanation.len() + question.category.len()) as u64;
        self.bank(TRIVIA).push(Arc::new(question));
    }

    pub fn add_pair(&mut self, kind: &'static KindInfo, pair: Pair) -> Result<(), Message> {
        if pair.faces.iter().any(|face| face.is_blank()) {
            return Err(msg!("left-half-pair"));
        }
        self.items += 1;
        self.bytes += (pair.faces[0].text.len() + pair.faces[1].text.len()) as u64;
        self.bank(kind).push(pair);
        self.within_limits()
    }

    /// Pairs that are an activity by themselves, among questions that are another.
    pub fn add_matching(&mut self, title: &str, instructions: &str, pairs: Vec<Pair>) -> Result<(), Message> {
        let (count, bank) = (pairs.len(), Bank::of_pairs(pairs.into_iter()));
        if bank.items.is_empty() {
            return Err(msg!("left-half-pair"));
        } else if bank.items.len() < count {
            self.changed(msg!("changed-spare-answers", count = count - bank.items.len()));
        }
        self.items += bank.items.len();
        let title = text::excerpt(if title.is_empty() { instructions } else { title }, 99);
        let lot = ImportedActivity {
            bank: Bank { title, instructions: instructions.to_owned(), ..bank },
            ..self.lot(MATCHING)
        };
        self.harvest.lots.push(lot);
        Ok(())
    }

    pub fn add_page(&mut self, page: Page) -> Result<(), Message> {
        let files = |page: &Page| usize::from(page.picture.is_some()) + usize::from(page.sound.is_some());
        if page.text.trim().is_empty() && files(&page) == 0 {
            return Err(msg!("left-empty"));
        }
        self.items += 1;
        let bank = self.bank(READING);
        if bank.pages().map(files).sum::<usize>() + files(&page) > ATTACHMENTS || bank.items.len() >= 100 {
            let lot = self.lot(READING);
            self.harvest.lots.push(lot);
        }
        self.bank(READING).push(page);
        Ok(())
    }

    /// The picture with this path, address or `data:` URI. One that cannot be had is noted.
    pub fn picture(&mut self, name: &str, description: &str) -> Option<Picture> {
        self.file(name, None, MediaKind::Picture)
            .map(|file| Picture { file, description: description.trim().to_owned() })
    }

    pub fn sound(&mut self, name: &str) -> Option<Sound> {
        self.file(name, None, MediaKind::Sound).map(Sound)
    }

    /// `inline` is its content as a `data:` URI, when the source carries it.
    pub fn file(&mut self, name: &str, inline: Option<&str>, kind: MediaKind) -> Option<MediaRef> {
        let name = Some(name.trim()).filter(|name| !name.is_empty())?;
        let key = (inline.unwrap_or(name).to_owned(), kind);
        let outcome = self.taken.get(&key).cloned().unwrap_or_else(|| self.take(inline.unwrap_or(name), kind));
        self.taken.insert(key, outcome.clone());
        let failed =
            |cause: Message| self.changed(msg!("changed-no-file", name = text::excerpt(name, 50), cause = cause));
        outcome.map_err(failed).ok()
    }

    fn take(&mut self, name: &str, kind: MediaKind) -> Result<MediaRef, Message> {
        self.within_limits()?;
        let (_, blob) = match &mut self.files {
            _ if name.starts_with("data:") => container::decode_inline(name)?,
            _ if text::is_web_address(&name.replace(' ', "%20")) => return Err(msg!("media-on-the-web")),
            Some(files) => container::locate(&name.into(), &mut **files)
                .map_err(|cause| if cause.is(ErrorKind::MediaMissing) { msg!("import-file-missing") } else { cause })?,
            None => return Err(msg!("import-file-missing")),
        };
        let prepared = jobs::contain(|| media_import::prepare(blob.bytes()?))?;
        if prepared.format.kind != kind {
            return Err(msg!(if kind == MediaKind::Sound { "media-bad-sound" } else { "media-bad-picture" }));
        }
        let file = prepared.name();
        self.bytes += prepared.bytes.len() as u64;
        self.harvest.media.insert(file.clone(), Blob::of_bytes(prepared.bytes));
        Ok(file)
    }
}
