//! Items that belong to no activity yet. Each kind of activity takes from them what it can use.

mod categories;
mod convert;
mod losses;
mod words;

use std::sync::Arc;

use super::{Face, GapText, Pair, Picture, Question, Sound, Word, walk};

pub use categories::group_by_category;
pub use losses::Losses;

/// Items on their way between kinds of activity, or between a pack and another program's file.
///
/// Importers and activities produce banks; exporters and activities consume them. So no format knows any kind of
/// activity, and no kind knows another. A consumer asks for all the items as the one type that it can use, and what
/// does not survive the conversion is added to a [`Losses`]. Turning a memory game into a trivia comes down to this:
///
/// ```text
/// let mut losses = Losses::default();
/// let bank = Bank::of_pairs(pairs_of_the_memory_game);
/// trivia.questions = bank.as_questions(&mut losses);
/// for message in losses.messages() {
///     // Tell the teacher, for instance, that the sounds of the second faces are left out.
/// }
/// ```
///
/// [`Bank::as_questions`] and [`Bank::as_pairs`] convert. [`Bank::questions`], [`Bank::pairs`] and [`Bank::pages`] give
/// only the items that already have that type.
#[derive(Clone, Debug, Default)]
pub struct Bank {
    pub title: String,
    pub instructions: String,
    /// How many seconds are allowed for each question.
    pub time_limit: Option<i32>,
    pub typed_answers: TypedAnswerSettings,
    pub items: Vec<BankItem>,
}

/// How strictly an activity compares a typed answer with its key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TypedAnswerSettings {
    /// Whether `CO` differs from `Co`.
    pub distinguishes_case: bool,
    /// Whether `rio` passes for `río`.
    pub ignores_accents: bool,
    /// Whether `6/8` and `0,75` pass for `3/4`.
    pub accepts_equivalents: bool,
}

/// One item of a [`Bank`].
#[derive(Clone, Debug)]
pub enum BankItem {
    Question(Arc<Question>),
    Pair(Box<Pair>),
    Word(Arc<Word>),
    GapText(Arc<GapText>),
    Page(BankPage),
}

/// Which variant a [`BankItem`] is. A kind of activity lists those that it can be made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemType {
    Question,
    Pair,
    Word,
    GapText,
    Page,
}

impl BankItem {
    pub fn item_type(&self) -> ItemType {
        match self {
            Self::Question(_) => ItemType::Question,
            Self::Pair(_) => ItemType::Pair,
            Self::Word(_) => ItemType::Word,
            Self::GapText(_) => ItemType::GapText,
            Self::Page(_) => ItemType::Page,
        }
    }

    /// What it becomes in [`Bank::with_plain_items`], if anything.
    pub fn plain_type(&self) -> Option<ItemType> {
        match self {
            Self::Word(word) => (!word.clue_face().is_blank()).then_some(ItemType::Pair),
            Self::GapText(_) => Some(ItemType::Question),
            _ => Some(self.item_type()),
        }
    }
}

impl From<Arc<Question>> for BankItem {
    fn from(question: Arc<Question>) -> Self {
        Self::Question(question)
    }
}

impl From<Pair> for BankItem {
    fn from(pair: Pair) -> Self {
        Self::Pair(Box::new(pair))
    }
}

impl From<Arc<Word>> for BankItem {
    fn from(word: Arc<Word>) -> Self {
        Self::Word(word)
    }
}

impl From<Arc<GapText>> for BankItem {
    fn from(text: Arc<GapText>) -> Self {
        Self::GapText(text)
    }
}

impl From<BankPage> for BankItem {
    fn from(page: BankPage) -> Self {
        Self::Page(page)
    }
}

impl<T: Into<BankItem>> FromIterator<T> for Bank {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { items: items.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}

/// Something to read, look at or hear.
#[derive(Clone, Debug, Default)]
pub struct BankPage {
    pub text: String,
    pub picture: Option<Picture>,
    pub sound: Option<Sound>,
}

impl Bank {
    /// A bank of the questions that are not blank.
    pub fn of_questions<'a>(questions: impl IntoIterator<Item = &'a Arc<Question>>) -> Self {
        let is_filled_in = |question: &Question| !walk::is_blank(question);
        questions.into_iter().filter(|question| is_filled_in(question)).cloned().collect()
    }

    /// A bank of the pairs that have both faces.
    pub fn of_pairs(pairs: impl Iterator<Item = Pair>) -> Self {
        pairs.filter(|pair| !pair.faces.iter().any(Face::is_blank)).collect()
    }

    pub fn push(&mut self, item: impl Into<BankItem>) {
        self.items.push(item.into());
    }

    /// Whether it has an item of one of these types.
    pub fn has_any(&self, types: &[ItemType]) -> bool {
        self.items.iter().any(|item| types.contains(&item.item_type()))
    }

    /// The bank's first items, from which whether it suits a kind is judged as quickly for a huge one as for a small one.
    pub fn sample(&self) -> Self {
        const SAMPLE_SIZE: usize = 40;
        self.items.iter().take(SAMPLE_SIZE).cloned().collect()
    }

    pub fn questions(&self) -> impl Iterator<Item = &Arc<Question>> {
        self.items.iter().filter_map(|item| match item {
            BankItem::Question(question) => Some(question),
            _ => None,
        })
    }

    pub fn pairs(&self) -> impl Iterator<Item = &Pair> {
        self.items.iter().filter_map(|item| match item {
            BankItem::Pair(pair) => Some(pair.as_ref()),
            _ => None,
        })
    }

    pub fn pages(&self) -> impl Iterator<Item = &BankPage> {
        self.items.iter().filter_map(|item| match item {
            BankItem::Page(page) => Some(page),
            _ => None,
        })
    }
}
