//! Puts into words who has not handed in, who needs help, and how each category went.

use egui::{Rect, Ui};

use super::actions::{ClassAction, Dialog};
use super::finding_list::{self, Finding, FindingBadge};
use super::view::{ClassFilter, ClassView};
use crate::base::{calendar, t};
use crate::report::figures::{CategoryResult, Difficulties, WEAK_RESULT_PERCENT};

const MISSING_WORK_HEAT_PERCENT: u32 = 65;

/// One row of the list of whom to follow up.
pub enum FollowUp {
    /// The index of a pack, and those of the students who have not started it and who have not finished it.
    MissingWork {
        pack: usize,
        not_started: Vec<usize>,
        unfinished: Vec<usize>,
    },
    NeedsHelp(Difficulties),
}

impl FollowUp {
    /// With several packs in view, only those that were set can be missing.
    pub fn all_in(figures: &crate::report::Figures, only_student: Option<usize>) -> Vec<Self> {
        let mut rows = Vec::new();
        for (index, pack) in
            figures.packs.iter().enumerate().filter(|(_, pack)| pack.is_assignment || figures.packs.len() == 1)
        {
            let work_of = |student: &usize| pack.work_in(&figures.cells[*student]);
            let students = (0..figures.cells.len()).filter(|student| only_student.is_none_or(|only| only == *student));
            let behind = students.filter(|student| !work_of(student).is_complete());
            let (unfinished, not_started): (Vec<_>, Vec<_>) = behind.partition(|student| work_of(student).has_started);
            if !unfinished.is_empty() || !not_started.is_empty() {
                rows.push(Self::MissingWork { pack: index, not_started, unfinished });
            }
        }
        rows.extend(figures.difficulties.iter().cloned().map(Self::NeedsHelp));
        rows
    }
}

/// Pressing a student opens their page, and pressing a pack lists everyone who is behind in it.
pub fn show_follow_ups(ui: &mut Ui, rect: Rect, view: &ClassView) -> Option<ClassAction> {
    let pressed = finding_list::show(ui, rect, "class-no-help", &view.follow_ups, |row| follow_up_finding(view, row))?;
    match pressed {
        FollowUp::NeedsHelp(difficulties) if view.student().is_none() => {
            let student = Some(view.class.students[difficulties.student].profile.id.clone());
            Some(ClassAction::Filter(ClassFilter { student, ..view.filter.clone() }))
        }
        row => {
            let finding = follow_up_finding(view, row);
            Some(ClassAction::OpenDialog(Dialog::details(finding.title, vec![finding.wrong, finding.footnote])))
        }
    }
}

fn follow_up_finding(view: &ClassView, row: &FollowUp) -> Finding {
    match row {
        FollowUp::MissingWork { pack, not_started, unfinished } => {
            let pack = &view.figures.packs[*pack];
            let listed = |key, students: &[usize]| {
                if students.is_empty() { String::new() } else { t!(key, names = view.names_of(students)) }
            };
            let due = pack.due_day.map(|day| format!(" · {}", calendar::day_in_words(day))).unwrap_or_default();
            Finding {
                badge: FindingBadge {
                    figure: (not_started.len() + unfinished.len()).to_string(),
                    unit: t!("help-pending"),
                    heat_percent: MISSING_WORK_HEAT_PERCENT,
                },
                title: format!("{}{due}", pack.title),
                wrong: listed("help-not-handed-in", not_started),
                footnote: listed("help-unfinished", unfinished),
                ..Finding::default()
            }
        }
        FollowUp::NeedsHelp(difficulties) => {
            let percent = difficulties.lowest_percent();
            Finding {
                badge: FindingBadge { figure: format!("{percent}%"), unit: String::new(), heat_percent: percent },
                title: t!("help-needed", name = &view.class.students[difficulties.student].label),
                wrong: difficulties.listed(),
                footnote: t!("help-method", limit = WEAK_RESULT_PERCENT),
                ..Finding::default()
            }
        }
    }
}

/// Pressing a category lists each student's result in it.
pub fn show_categories(ui: &mut Ui, rect: Rect, view: &ClassView) -> Option<ClassAction> {
    let pressed = finding_list::show(ui, rect, "class-no-categories", &view.figures.categories, |category| {
        category_finding(view, category)
    })?;
    let mut counts: Vec<_> = pressed.of_students.iter().collect();
    counts.sort_by_key(|(_, count)| count.percent());
    let lines = counts.into_iter().map(|(student, count)| {
        format!("{}: {}", view.class.students[*student].label, t!("work-part", done = count.right, total = count.asked))
    });
    Some(ClassAction::OpenDialog(Dialog::details(pressed.name.clone(), lines.collect())))
}

fn category_finding(view: &ClassView, category: &CategoryResult) -> Finding {
    let percent = category.of_class.percent();
    let weak: Vec<_> =
        category.of_students.iter().filter(|(_, count)| count.is_weak()).map(|(student, _)| *student).collect();
    Finding {
        badge: FindingBadge { figure: format!("{percent}%"), unit: String::new(), heat_percent: percent },
        title: category.name.clone(),
        wrong: if weak.is_empty() { String::new() } else { t!("category-weak", names = view.names_of(&weak)) },
        footnote: t!("category-answers", right = category.of_class.right, asked = category.of_class.asked),
        ..Finding::default()
    }
}
