//! The kinds of activity. Each is one folder here and one line in `kinds!`.

mod academy;
mod arcade;
mod audio;
mod coloring;
mod crossword;
mod drag;
pub mod drill;
mod gamutonor;
pub mod gaps;
mod guessing;
pub mod jigsaw;
pub mod labelling;
mod legend;
mod memory;
pub mod ordering;
mod reading;
mod rosco;
pub mod slider;
mod sorting;
mod trace;
mod trivia;
mod unknown;
pub mod video;
mod wheel;
mod word_list;
pub mod word_search;

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::base::{Id, Message, SeededRng, msg, t, text};
use crate::media::PackFiles;
use crate::model::{
    Bank, BankItem, Block, Checker, FieldValue, ItemType, Items, JsonObject, Losses, Nested, Record, RecordHooks,
    ValueRef, record,
};
use crate::rules::Round;
use crate::ui::{GameStatus, Scene, Stage};
use unknown::Unknown;
#[cfg(feature = "bench")]
pub use {coloring::bench_bucket, crossword::bench_crossword, gamutonor::bench_board, word_search::bench_word_search};

/// An activity's content: its settings and its items.
pub trait Kind: Record {
    /// Starts a round, unless the activity is of a kind that this version does not know.
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>>;

    /// Whether a game of this kind can go on from this saved state. A kind that saves none has nothing to lose.
    fn can_resume(&self, _saved_game: &str) -> bool {
        true
    }

    /// Its questions or pairs, for another kind or another program. Whatever else it has goes in `losses`.
    fn to_bank(&self, _losses: &mut Losses) -> Bank {
        Bank::default()
    }

    /// Whether `bank`, which has items that [`KindInfo::accepts`] lists, would make a game of this kind.
    fn suits(&self, _bank: &Bank) -> bool {
        true
    }

    /// Replaces its items with those of `bank`, which has some that [`KindInfo::accepts`] lists.
    fn replace_from(&mut self, _bank: &Bank, _losses: &mut Losses) {}

    /// The blocks that it is printed as. A kind that cannot be printed has none.
    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        Ok(Vec::new())
    }

    /// Makes an activity that goes over the `missed` items again, and says which of those ids it found.
    fn review_activity(&self, _missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        None
    }

    /// How many questions it has for teams to take turns at.
    fn team_question_count(&self) -> usize {
        0
    }

    /// Whether it makes up formulas as it is played, which its own texts would then not tell.
    fn generates_formulas(&self) -> bool {
        false
    }
}

/// One round in play: its rules together with its view.
pub trait Game {
    /// Plays one frame in `area`.
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>);

    /// How the game stands, which tells the host what to draw around it.
    fn status(&self) -> GameStatus;

    /// Is told, in each frame, that the board is hidden and the clock stopped, as in a pause.
    fn interrupt(&mut self) {}

    /// Goes back one of its own screens. Returns `false` when there is none, and the student is leaving.
    fn back(&mut self) -> bool {
        false
    }
}

/// What a teacher would want a kind for, by which the gallery groups them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Questions,
    Matching,
    Words,
    Pictures,
    Presenting,
    Games,
}

impl Purpose {
    pub const ALL: [Self; 6] =
        [Self::Questions, Self::Matching, Self::Words, Self::Pictures, Self::Presenting, Self::Games];

    /// The translation key of its heading.
    pub fn name_key(self) -> &'static str {
        match self {
            Self::Questions => "purpose-questions",
            Self::Matching => "purpose-matching",
            Self::Words => "purpose-words",
            Self::Pictures => "purpose-pictures",
            Self::Presenting => "purpose-presenting",
            Self::Games => "purpose-games",
        }
    }
}

/// What is known of a kind without having an activity of it.
pub struct KindInfo {
    /// The value of `tipo`.
    pub key: &'static str,
    /// The translation key of what it is called.
    pub name_key: &'static str,
    /// The translation key of what it is for, which a teacher reads when choosing a kind.
    pub description_key: &'static str,
    /// The translation key of what a student has to do, for an activity with no instructions of its own.
    pub instructions_key: &'static str,
    pub emoji: &'static str,
    /// The background that it is played on.
    pub scene: Scene,
    pub purpose: Purpose,
    /// Whether a folder of pictures is all that it needs.
    pub from_pictures: bool,
    /// The items of a [`Bank`] that it can be made from. Importing and "use as" offer it for these.
    pub accepts: &'static [ItemType],
    /// Whether a missed item makes sense as a plain question, rebuilt from the words in a result file.
    pub can_ask_in_words: bool,
    /// Makes content with the format's defaults, for an activity's JSON to be read into.
    pub empty: fn() -> Content,
    /// Makes what the editor starts from: no clock, no negative points, and an item to fill in.
    pub starter: fn() -> Content,
    /// Whether an object without `tipo` is an activity of this kind.
    pub recognizes: fn(&JsonObject) -> bool,
}

/// Declares [`Content`] and [`KINDS`] from one list of `module::ContentType`, so that the two always agree.
macro_rules! kinds {
    ($($module:ident::$kind:ident),* $(,)?) => {
        /// The content of an activity of any kind.
        #[derive(Clone, Debug, PartialEq)]
        #[expect(clippy::large_enum_variant, reason = "an activity is always behind an `Arc`")]
        pub enum Content {
            $($kind($module::$kind),)*
            Unknown(Unknown),
        }

        /// Every kind that this version can play.
        pub const KINDS: &[KindInfo] = &[$($module::INFO),*];

        impl Content {
            pub fn kind(&self) -> &dyn Kind {
                match self {
                    $(Self::$kind(content) => content,)*
                    Self::Unknown(content) => content,
                }
            }

            pub fn kind_mut(&mut self) -> &mut dyn Kind {
                match self {
                    $(Self::$kind(content) => content,)*
                    Self::Unknown(content) => content,
                }
            }

            /// The name of the folder that has its code.
            pub fn module_name(&self) -> &'static str {
                match self {
                    $(Self::$kind(_) => stringify!($module),)*
                    Self::Unknown(_) => "unknown",
                }
            }

            pub fn info(&self) -> &'static KindInfo {
                match self {
                    $(Self::$kind(_) => &$module::INFO,)*
                    Self::Unknown(_) => &unknown::INFO,
                }
            }
        }
    };
}

// The gallery's digit keys pick the first nine, so new kinds go at the end.
kinds![
    trivia::Trivia,
    wheel::Wheel,
    memory::Memory,
    drag::Drag,
    slider::Slider,
    trace::Trace,
    coloring::Coloring,
    reading::Reading,
    video::VideoActivity,
    audio::Audio,
    academy::Academy,
    gamutonor::Gamutonor,
    legend::Legend,
    drill::Drill,
    sorting::Sorting,
    ordering::Ordering,
    gaps::Gaps,
    labelling::Labelling,
    jigsaw::Jigsaw,
    word_search::WordSearch,
    crossword::Crossword,
    rosco::Rosco,
    guessing::Guessing,
    arcade::Arcade
];

// Imported items become activities of these kinds, unless a teacher chooses another.
pub const TRIVIA: &KindInfo = &trivia::INFO;
pub const MATCHING: &KindInfo = &drag::INFO;
pub const MEMORY: &KindInfo = &memory::INFO;
pub const READING: &KindInfo = &reading::INFO;
pub const SORTING: &KindInfo = &sorting::INFO;
pub const SLIDES: &KindInfo = &slider::INFO;
pub const CROSSWORD: &KindInfo = &crossword::INFO;
pub const WORD_SEARCH: &KindInfo = &word_search::INFO;
pub const ROSCO: &KindInfo = &rosco::INFO;
pub const GUESSING: &KindInfo = &guessing::INFO;

impl KindInfo {
    /// Whether it is made of questions or pairs, and so can become any other kind that is.
    pub fn takes_questions_or_pairs(&self) -> bool {
        self.accepts.contains(&ItemType::Question) || self.accepts.contains(&ItemType::Pair)
    }

    /// Whether an activity of this kind can be made from `bank`.
    pub fn can_be_made_from(&self, bank: &Bank) -> bool {
        self.has_material_in(bank) && (self.empty)().kind().suits(bank)
    }

    /// Whether `bank` has items that this kind can use, even if they are too few for a whole activity.
    pub fn has_material_in(&self, bank: &Bank) -> bool {
        let is_accepted_as_plain =
            |item: &BankItem| item.plain_type().is_some_and(|plain| self.accepts.contains(&plain));
        bank.has_any(self.accepts) || bank.items.iter().any(is_accepted_as_plain)
    }

    /// The kind that `key` names, however it is capitalised or spaced.
    pub fn find(key: &str) -> Option<&'static Self> {
        let key = text::fold(key).replace([' ', '-'], "_");
        KINDS.iter().find(|kind| kind.key == key)
    }
}

impl Content {
    pub fn record(&self) -> &dyn Record {
        self.kind()
    }

    /// Whether this version knows the kind, and so can play and edit it.
    pub fn is_known(&self) -> bool {
        !matches!(self, Self::Unknown(_))
    }
}

impl Default for Content {
    fn default() -> Self {
        Self::Unknown(Unknown::default())
    }
}

impl FieldValue for Content {
    fn get(&self) -> ValueRef<'_> {
        ValueRef::Record(self.kind())
    }

    fn nested_mut(&mut self) -> Nested<'_> {
        Nested::Record(self.kind_mut())
    }
}

record! {
    /// One activity of a pack: what every kind has, and the content of its own kind.
    pub struct Activity {
        id: Id => "id".hidden();
        kind: String => "tipo".hidden().required();
        title: String => "titulo".max_chars(100).hint("hint-activity-title");
        instructions: String => "instrucciones".max_chars(200).hint("hint-instructions");
        content: Content => "".always();
    }
}

impl Activity {
    /// An activity with nothing but this content, still without an id.
    pub fn of_content(content: Content) -> Self {
        Self { kind: content.info().key.into(), content, ..Self::default() }
    }

    /// A new activity for the editor.
    pub fn starter(kind: &KindInfo) -> Self {
        Self { id: Id::short(), kind: kind.key.into(), content: (kind.starter)(), ..Self::default() }
    }

    /// An activity of this kind with what `bank` holds, still without an id. `None` if that cannot be one.
    pub fn from_bank(kind: &KindInfo, bank: &Bank, losses: &mut Losses) -> Option<Self> {
        if !kind.can_be_made_from(bank) {
            return None;
        }
        let mut activity = Self {
            id: Id::default(),
            title: bank.title.clone(),
            instructions: bank.instructions.clone(),
            ..Self::starter(kind)
        };
        activity.content.kind_mut().replace_from(bank, losses);
        Some(activity)
    }

    /// Its items with its title and instructions. Whatever a bank cannot hold is noted in `losses`.
    pub fn to_bank(&self, losses: &mut Losses) -> Bank {
        let items = self.content.kind().to_bank(losses);
        Bank { title: self.title.clone(), instructions: self.instructions.clone(), ..items }
    }

    /// Its title or, without one, the name of its kind.
    pub fn shown_title(&self) -> String {
        if self.title.trim().is_empty() { t!(self.content.info().name_key) } else { self.title.trim().to_owned() }
    }

    /// Its instructions or, without any, those of its kind.
    pub fn shown_instructions(&self) -> String {
        if self.instructions.trim().is_empty() {
            t!(self.content.info().instructions_key)
        } else {
            self.instructions.clone()
        }
    }
}

impl RecordHooks for Activity {
    fn noun(&self) -> &'static str {
        "noun-activity"
    }

    fn check(&self, checker: &mut Checker<'_>) {
        if !self.content.is_known() && !self.kind.trim().is_empty() {
            checker.warning("tipo", msg!("problem-unknown-kind", kind = text::excerpt(&self.kind, 40)));
        }
    }
}

/// Whether some object in the list `json[list_key]` has one of `keys`, in any letter case.
fn any_item_has_key(json: &JsonObject, list_key: &str, keys: &[&str]) -> bool {
    let Some(items) = json.get(list_key).and_then(|list| list.as_array()) else { return false };
    let mut item_keys = items.iter().filter_map(|item| item.as_object()).flat_map(|item| item.keys());
    item_keys.any(|item_key| keys.iter().any(|key| key.eq_ignore_ascii_case(item_key)))
}

/// The items of a review activity.
struct ReviewItems<T> {
    items: Items<T>,
    /// The ids of those that were missed. The rest only fill the activity up.
    missed_ids: Vec<Id>,
}

/// Picks the `missed` items, and then as many others as it takes to have `min_items`.
fn pick_missed<T: Record>(items: &Items<T>, missed: &[Id], min_items: usize) -> ReviewItems<T> {
    let mut review = ReviewItems { items: Vec::new(), missed_ids: Vec::new() };
    let mut others = Vec::new();
    for item in items {
        let record: &dyn Record = &**item;
        match record.id() {
            Some(id) if missed.contains(id) => {
                review.items.push(Arc::clone(item));
                review.missed_ids.push(id.clone());
            }
            _ => others.push(item),
        }
    }
    let shortfall = min_items.saturating_sub(review.items.len());
    review.items.extend(others.into_iter().take(shortfall).cloned());
    review
}
