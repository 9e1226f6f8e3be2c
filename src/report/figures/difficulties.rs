//! Who needs help, and with what.

use super::{AnswerCount, Figures};

/// A result under this percentage is a weak one.
pub const WEAK_RESULT_PERCENT: u32 = 60;
/// Fewer answers than this say too little about a category.
const MIN_ANSWERS_IN_CATEGORY: usize = 3;

/// A student with weak results.
#[derive(Clone, Debug, PartialEq)]
pub struct Difficulties {
    pub student: usize,
    /// The name of each weak category, and then of each activity whose best round was weak, with its percentage.
    pub topics: Vec<(String, u32)>,
}

impl Difficulties {
    /// The students with most weak topics come first.
    pub(super) fn all_in(figures: &Figures) -> Vec<Self> {
        let mut all: Vec<_> = (0..figures.cells.len()).map(|student| Self::of(student, figures)).collect();
        all.retain(|difficulties| !difficulties.topics.is_empty());
        all.sort_by_key(|difficulties| (std::cmp::Reverse(difficulties.topics.len()), difficulties.lowest_percent()));
        all
    }

    fn of(student: usize, figures: &Figures) -> Self {
        let mut topics = Vec::new();
        for category in &figures.categories {
            let count = category.of_students.get(&student).filter(|count| count.is_weak());
            topics.extend(count.map(|count| (category.name.clone(), count.percent())));
        }
        for (column, cell) in &figures.cells[student] {
            if let Some([_, best]) = cell.first_and_best
                && best < WEAK_RESULT_PERCENT
            {
                topics.push((figures.columns[*column].title.clone(), best));
            }
        }
        Self { student, topics }
    }

    pub fn lowest_percent(&self) -> u32 {
        self.topics.iter().map(|(_, percent)| *percent).min().unwrap_or(0)
    }

    /// "Ríos (33%), Mapa (50%)".
    pub fn listed(&self) -> String {
        self.topics.iter().map(|(name, percent)| format!("{name} ({percent}%)")).collect::<Vec<_>>().join(", ")
    }
}

impl AnswerCount {
    pub fn is_weak(self) -> bool {
        self.asked >= MIN_ANSWERS_IN_CATEGORY && self.percent() < WEAK_RESULT_PERCENT
    }
}
