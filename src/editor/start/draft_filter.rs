//! Narrows the teacher's packs down by their words, their subject and their course, and puts them in order.

use std::collections::HashMap;
use std::path::PathBuf;

use egui::{Ui, vec2};

use crate::base::{FieldPath, Job, t, text};
use crate::editor::find::matching::visit_words;
use crate::pack::{Pack, open};
use crate::store::draft::DraftSummary;
use crate::ui::theme::{CONTROL_HEIGHT, SMALL_GAP};
use crate::ui::widgets::input;
use crate::ui::{Cut, layout, waker};

const DROP_DOWN_WIDTH: f32 = 190.0;

/// An order other than the usual one, in which the last pack to be changed comes first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    OldestFirst,
    ByTitle,
}

#[derive(Default)]
pub struct DraftFilter {
    query: String,
    subject: Option<String>,
    course: Option<String>,
    order: Option<Order>,
    /// All the words of each draft, without case or accents, by its folder. They are read at the first search.
    words: Option<HashMap<PathBuf, String>>,
    reading_job: Option<Job<HashMap<PathBuf, String>>>,
}

impl DraftFilter {
    pub fn show(&mut self, ui: &mut Ui, drafts: &[DraftSummary]) {
        if let Some(Ok(words)) = Job::take_finished(&mut self.reading_job) {
            self.words = Some(words);
        }
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        let mut width = DROP_DOWN_WIDTH;
        let mut search_rect = row;
        if layout::is_narrow(row.shrink2(vec2(DROP_DOWN_WIDTH / 2.0, 0.0))) {
            row = ui.allocate_space(row.size()).1;
            width = (row.width() - 2.0 * SMALL_GAP) / 3.0;
        } else {
            search_rect = row.cut_left(row.width() - 3.0 * (width + SMALL_GAP), SMALL_GAP);
        }
        input::search(ui, search_rect, &mut self.query, &t!("search-my-packs"));

        let subjects = distinct(drafts.iter().map(|draft| &draft.state.subject));
        input::drop_down(
            ui,
            row.cut_left(width, SMALL_GAP),
            &t!("field-materia"),
            &mut self.subject,
            &t!("any-subject"),
            subjects,
        );
        let courses = distinct(drafts.iter().map(|draft| &draft.state.course));
        input::drop_down(
            ui,
            row.cut_left(width, SMALL_GAP),
            &t!("field-curso"),
            &mut self.course,
            &t!("any-course"),
            courses,
        );
        let orders = [(Order::OldestFirst, t!("order-oldest")), (Order::ByTitle, t!("order-title"))];
        input::drop_down(ui, row, &t!("order-packs"), &mut self.order, &t!("order-newest"), orders);

        if !self.query.is_empty() && self.words.is_none() && self.reading_job.is_none() {
            let folders: Vec<_> = drafts.iter().map(|draft| draft.folder.clone()).collect();
            self.reading_job = Some(Job::spawn(&waker(ui.ctx()), move |_| Ok(read_words(folders))));
        }
    }

    pub fn is_searching(&self) -> bool {
        self.reading_job.is_some()
    }

    /// `drafts` come with the last to be changed first.
    pub fn apply<'a>(&self, drafts: &'a [DraftSummary]) -> Vec<&'a DraftSummary> {
        let mut shown: Vec<_> = drafts.iter().filter(|draft| self.admits(draft)).collect();
        match self.order {
            None => {}
            Some(Order::OldestFirst) => shown.reverse(),
            Some(Order::ByTitle) => shown.sort_by_cached_key(|draft| text::natural_sort_key(&draft.state.title)),
        }
        shown
    }

    fn admits(&self, draft: &DraftSummary) -> bool {
        let is_chosen =
            |chosen: &Option<String>, value| chosen.as_ref().is_none_or(|chosen| *chosen == text::fold(value));
        let has_query = match self.words.as_ref().and_then(|words| words.get(&draft.folder)) {
            Some(words) => text::fold(&self.query).split_whitespace().all(|word| words.contains(word)),
            None => text::matches_query(&draft.state.title, &self.query),
        };
        has_query && is_chosen(&self.subject, &draft.state.subject) && is_chosen(&self.course, &draft.state.course)
    }
}

/// Each name once, however it is capitalised or accented, with the folded form that stands for it.
fn distinct<'a>(names: impl Iterator<Item = &'a String>) -> Vec<(String, String)> {
    let mut options: Vec<_> =
        names.filter(|name| !name.is_empty()).map(|name| (text::fold(name), name.clone())).collect();
    options.sort_by_cached_key(|(folded, _)| text::natural_sort_key(folded));
    options.dedup_by(|later, earlier| later.0 == earlier.0);
    options
}

/// A draft that cannot be read is still found by its title.
fn read_words(folders: Vec<PathBuf>) -> HashMap<PathBuf, String> {
    let readable = folders.into_iter().filter_map(|folder| Some((open::open(&folder).ok()?, folder)));
    readable.map(|(bundle, folder)| (folder, words_of(&bundle.pack))).collect()
}

fn words_of(pack: &Pack) -> String {
    let mut words = String::new();
    visit_words(pack, &mut FieldPath::new(), &mut |_, value| {
        for text in value.texts() {
            words += &text::fold(text);
            words.push('\n');
        }
    });
    words
}
