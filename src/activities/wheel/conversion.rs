//! Turning a wheel into a bank of questions and back. Its sections stand for the bank's categories.

use std::mem;
use std::sync::Arc;

use super::content::{MAX_SECTIONS, SECTION_COLORS, Wheel, WheelSection};
use crate::base::{t, text};
use crate::model::{Bank, Items, Losses, Question, bank};

const SECTION_ICONS: [&str; MAX_SECTIONS] = ["⭐", "🎈", "🍀", "🚀", "🎵", "💎"];
/// How many sections are made for questions that have no categories to go by.
const NUMBERED_SECTIONS: usize = 3;
/// A label holds 30 characters, and one that is cut short needs the last for its ellipsis.
const MAX_LABEL_CHARS: usize = 29;

/// The wheel's questions. One with no category gets its section's name as that.
pub fn to_bank(wheel: &Wheel) -> Bank {
    let settings = &wheel.settings;
    let mut questions: Items<Question> = Bank::of_questions(&wheel.questions).questions().cloned().collect();
    for question in &mut questions {
        if question.section.is_empty() {
            continue;
        }
        let question = Arc::make_mut(question);
        let section_name = mem::take(&mut question.section);
        if question.category.is_empty()
            && let Some(section) = settings.find_section(&section_name)
        {
            question.category = settings.sections[section].name().to_owned();
        }
    }
    let time_limit = if settings.time_limit > 0 { Some(settings.time_limit) } else { None };
    Bank { time_limit, typed_answers: settings.typed_answers(), ..Bank::from_iter(questions) }
}

/// Replaces the wheel's questions with the bank's, and its sections with their categories.
///
/// With fewer than two categories the sections are only numbered, and the questions fall to them in turn.
pub fn replace_from_bank(wheel: &mut Wheel, bank: &Bank, losses: &mut Losses) {
    wheel.settings.time_limit = bank.time_limit.unwrap_or(0);
    wheel.settings.set_typed_answers(bank.typed_answers);
    wheel.settings.sections.clear();
    wheel.questions.clear();

    let categories = bank::group_by_category(bank.as_questions(losses), MAX_SECTIONS, losses);
    if categories.len() < 2 {
        for index in 0..NUMBERED_SECTIONS {
            wheel.settings.sections.push(new_section(index, (index + 1).to_string()));
        }
        for (_, questions) in &categories {
            append_questions(wheel, questions, "");
        }
        return;
    }
    for (index, (name, questions)) in categories.iter().enumerate() {
        let label = if name.is_empty() { t!("other-categories") } else { text::excerpt(name, MAX_LABEL_CHARS) };
        let section = new_section(index, label);
        append_questions(wheel, questions, section.id.as_str());
        wheel.settings.sections.push(section);
    }
}

fn new_section(index: usize, label: String) -> Arc<WheelSection> {
    Arc::new(WheelSection {
        id: format!("s{}", index + 1).as_str().into(),
        label,
        icon: SECTION_ICONS[index].into(),
        color: SECTION_COLORS[index].into(),
        ..WheelSection::default()
    })
}

fn append_questions(wheel: &mut Wheel, questions: &[Arc<Question>], section_id: &str) {
    for question in questions {
        let question = Question { section: section_id.to_owned(), ..Question::clone(question) };
        wheel.questions.push(Arc::new(question));
    }
}
