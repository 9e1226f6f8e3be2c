//! Puts the hardest questions and the typical mistakes into words.

use egui::{Rect, Ui};

use super::actions::{ClassAction, Dialog};
use super::finding_list::{self, Finding, FindingBadge};
use super::view::ClassView;
use crate::base::{t, text};
use crate::formula;
use crate::report::figures::{CommonMistake, MissedItem};
use crate::report::results::percent;

const MAX_LINE_CHARS: usize = 160;
const MAX_DIALOG_TITLE_CHARS: usize = 60;
const MAX_WRONG_ANSWERS_IN_DETAILS: usize = 12;
const MAX_NAMES_IN_ROW: usize = 12;
/// These badges have no percentage of their own, so they take the colour of a fixed one.
const STUDENT_MISS_HEAT_PERCENT: u32 = 45;
const MISTAKE_HEAT_PERCENT: u32 = 55;

/// Lists the questions that were missed most. Pressing one opens its details.
pub fn show_hardest_questions(ui: &mut Ui, rect: Rect, view: &ClassView) -> Option<ClassAction> {
    let questions = &view.figures.missed_items;
    let pressed = finding_list::show(ui, rect, "class-no-hardest", questions, |item| question_finding(view, item))?;
    Some(ClassAction::OpenDialog(question_details(view, pressed)))
}

/// Lists the typical mistakes. Pressing one opens its details.
pub fn show_mistakes(ui: &mut Ui, rect: Rect, view: &ClassView) -> Option<ClassAction> {
    let mistakes = &view.figures.mistakes;
    let pressed =
        finding_list::show(ui, rect, "class-no-mistakes", mistakes, |mistake| mistake_finding(view, mistake))?;
    let lines = vec![mistake_example(pressed), view.names_of(&pressed.students)];
    Some(ClassAction::OpenDialog(Dialog::details(mistake_title(view, pressed), lines)))
}

fn question_finding(view: &ClassView, question: &MissedItem) -> Finding {
    let activity_title = &view.figures.columns[question.column].title;
    let footnote = if question.is_outdated {
        format!("{activity_title} · {}", t!("class-outdated"))
    } else {
        activity_title.clone()
    };
    Finding {
        badge: question_badge(view, question),
        title: one_short_line(&question.wording.prompt),
        wrong: commonest_wrong_answer(view, question),
        right: Some(formula::excerpt(&right_answers(question), MAX_LINE_CHARS)),
        footnote,
        pictures: question.pictures.clone(),
        media: view.media_of(question.column),
    }
}

fn question_badge(view: &ClassView, question: &MissedItem) -> FindingBadge {
    if view.student().is_some() {
        return FindingBadge { figure: "✗".into(), unit: String::new(), heat_percent: STUDENT_MISS_HEAT_PERCENT };
    }
    let missed = question.missed_by.len();
    let percent_right = percent(question.students_asked - missed, question.students_asked);
    FindingBadge {
        figure: format!("{missed}/{}", question.students_asked),
        unit: t!("class-missed"),
        heat_percent: percent_right.unwrap_or(STUDENT_MISS_HEAT_PERCENT),
    }
}

fn commonest_wrong_answer(view: &ClassView, question: &MissedItem) -> String {
    match question.wrong_answers.first() {
        None => format!("✗ {}", t!("class-no-answer")),
        Some((answer, _)) if view.student().is_some() => format!("✗ {}", one_short_line(answer)),
        Some((answer, count)) => wrong_answer_with_count(answer, *count),
    }
}

fn right_answers(question: &MissedItem) -> String {
    let answers: Vec<_> = question.wording.expected.lines().map(formula::typeset_if_number).collect();
    format!("✓ {}", answers.join(" / "))
}

fn wrong_answer_with_count(answer: &str, count: usize) -> String {
    t!("class-wrong", answer = one_short_line(answer), count = count)
}

fn question_details(view: &ClassView, question: &MissedItem) -> Dialog {
    let mut lines = vec![question.wording.prompt.clone(), right_answers(question)];
    for (answer, count) in question.wrong_answers.iter().take(MAX_WRONG_ANSWERS_IN_DETAILS) {
        lines.push(wrong_answer_with_count(answer, *count));
    }
    lines.push(t!("class-missed-by", names = view.names_of(&question.missed_by)));
    let title = text::excerpt(&view.figures.columns[question.column].title, MAX_DIALOG_TITLE_CHARS);
    Dialog::Details { title, lines, pictures: question.pictures.clone(), media: view.media_of(question.column) }
}

fn mistake_finding(view: &ClassView, mistake: &CommonMistake) -> Finding {
    let named_students = &mistake.students[..mistake.students.len().min(MAX_NAMES_IN_ROW)];
    Finding {
        badge: FindingBadge {
            figure: mistake.times.to_string(),
            unit: t!("class-times", count = mistake.times),
            heat_percent: MISTAKE_HEAT_PERCENT,
        },
        title: mistake_title(view, mistake),
        wrong: mistake_example(mistake),
        footnote: one_short_line(&view.names_of(named_students)),
        ..Finding::default()
    }
}

fn mistake_title(view: &ClassView, mistake: &CommonMistake) -> String {
    if view.student().is_some() {
        return text::capitalize(&mistake.description());
    }
    format!("{} {}", t!("class-students", count = mistake.students.len()), mistake.description())
}

fn mistake_example(mistake: &CommonMistake) -> String {
    let prompt = one_short_line(&mistake.example.wording.prompt);
    let given = one_short_line(&mistake.example.given);
    if given.is_empty() {
        t!("class-example-alone", prompt = prompt)
    } else {
        t!("class-example", prompt = prompt, given = given)
    }
}

fn one_line(words: &str) -> String {
    words.replace('\n', " / ")
}

fn one_short_line(words: &str) -> String {
    formula::excerpt(&one_line(words), MAX_LINE_CHARS)
}
