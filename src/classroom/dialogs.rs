//! Shows whichever of the class view's dialogs is open.

use std::collections::BTreeSet;
use std::thread;
use std::time::Duration;

use egui::{Context, Id, ScrollArea, Ui, vec2};

use super::actions::{ClassAction, Dialog, StudentAction, UndeliveredCount};
use super::view::ClassView;
use super::{marks, menus};
use crate::base::{Job, t, text};
use crate::desktop::file_picker::{FilePicker, PickerMode};
use crate::media::PackFiles;
use crate::model::Picture;
use crate::model::Profile;
use crate::player::{Services, visible_packs};
use crate::report::class::Student;
use crate::report::results::EXTENSIONS;
use crate::report::roster::{self, MAX_NAMES, Roster};
use crate::store::class::DeletedStudentFile;
use crate::store::results_sync;
use crate::store::school::MAX_GROUP_NAME_CHARS;
use crate::ui::dialogs::dialog::{self, DialogOutcome, DialogState};
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, waker};

/// Undelivered results are counted after this long, by when a folder that can be reached has been written.
const DELIVERY_GRACE: Duration = Duration::from_secs(1);
const MAX_PICTURES: usize = 10;
const MAX_MERGE_CANDIDATES: usize = 40;
const MAX_ROSTER_CHARS: usize = 100_000;
const MAX_ROSTER_PREVIEW_CHARS: usize = 110;

/// Shows the dialog for one frame. The caller closes it on any outcome but `Waiting`.
pub fn show(ctx: &Context, open: &mut Dialog, view: &ClassView, services: &mut Services) -> DialogOutcome<ClassAction> {
    let student_name = view.student().map_or("", |student| &student.label);
    match open {
        Dialog::ImportMenu => menus::show_import(ctx, services),
        Dialog::SetupMenu => menus::show_setup(ctx),
        Dialog::ExportMenu => menus::show_export(ctx, services.store.settings().paper),
        Dialog::MarksExportMenu => menus::show_marks_export(ctx, services.store.settings().paper),
        Dialog::Marking { marking, typed_scale } => marks::show_dialog(ctx, marking, typed_scale),
        Dialog::Groups(groups) => match groups.show(ctx, &view.whole.class, &mut services.store) {
            DialogState::Open => DialogOutcome::Waiting,
            DialogState::Closed => DialogOutcome::Chose(ClassAction::RefreshGroups),
        },
        Dialog::VisiblePacks => match visible_packs::show(ctx, services) {
            DialogState::Open => DialogOutcome::Waiting,
            DialogState::Closed => DialogOutcome::Cancelled,
        },
        Dialog::StudentMenu => menus::show_student(ctx, view, student_name),
        Dialog::ConfirmDeleteStudent => {
            let title = t!("delete-student-title", name = student_name);
            confirm_deletion(ctx, &title, &t!("student-forget-detail"), ClassAction::OnStudent(StudentAction::Delete))
        }
        Dialog::ConfirmDeleteImported => {
            confirm_deletion(ctx, &t!("class-forget"), &t!("class-forget-detail"), ClassAction::DeleteImportedResults)
        }
        Dialog::ConfirmBringBack(files) => confirm_bringing_back(ctx, files),
        Dialog::Details { title, lines, pictures, media } => show_details(ctx, title, lines, pictures, media),
        Dialog::Roster { pasted, group } => show_roster(ctx, pasted, group, services.store.profiles()),
        Dialog::ResultsFolder(undelivered) => show_results_folder(ctx, undelivered, services),
        Dialog::Merge { search } => show_merge(ctx, search, view),
        Dialog::PickingResults(picker) => picker.show(ctx).map(ClassAction::Import),
        Dialog::PickingResultsFolder(picker) => {
            picker.show(ctx).map(|mut paths| ClassAction::SetResultsFolder(paths.pop()))
        }
    }
}

/// Makes the dialog about the results folder, and starts counting the files that the folder lacks.
pub fn results_folder_dialog(ctx: &Context, services: &Services) -> Dialog {
    let mut undelivered = UndeliveredCount { count: 0, counting: None };
    if services.store.results_folder().is_some() {
        let database = services.store.handle();
        let job = Job::spawn(&waker(ctx), move |_| {
            thread::sleep(DELIVERY_GRACE);
            Ok(results_sync::undelivered(&database)?.len())
        });
        undelivered.counting = Some(job);
    }
    Dialog::ResultsFolder(undelivered)
}

fn confirm_deletion(ctx: &Context, title: &str, detail: &str, action: ClassAction) -> DialogOutcome<ClassAction> {
    dialog::ask(ctx, title, detail, &[((), t!("delete"), Tone::RED)]).map(|()| action)
}

fn confirm_bringing_back(ctx: &Context, files: &[DeletedStudentFile]) -> DialogOutcome<ClassAction> {
    let names: BTreeSet<_> = files.iter().map(|file| file.student_name.as_str()).collect();
    let detail = t!("bring-back-detail", names = text::excerpt(&Vec::from_iter(names).join(", "), 200));
    let outcome = dialog::ask(ctx, &t!("bring-back-title"), &detail, &[((), t!("bring-back"), Tone::AMBER)]);
    outcome.map(|()| ClassAction::BringBack(files.iter().map(|file| file.path.clone()).collect()))
}

/// Shows content that scrolls and may ask for an action, above a Close button.
fn show_closable(
    ctx: &Context,
    title: &str,
    content: impl FnOnce(&mut Ui) -> Option<ClassAction>,
) -> DialogOutcome<ClassAction> {
    let mut action = None;
    let mut pressed_close = false;
    let state = dialog::show(ctx, title, 560.0, |ui| {
        dialog::scrolling(ui, |ui| action = content(ui));
        dialog::buttons(ui, |ui| pressed_close = Button::new(t!("close")).clicked(ui));
    });
    match action {
        Some(action) => DialogOutcome::Chose(action),
        None if state.or_closed_if(pressed_close).is_closed() => DialogOutcome::Cancelled,
        None => DialogOutcome::Waiting,
    }
}

fn show_details(
    ctx: &Context,
    title: &str,
    lines: &[String],
    pictures: &[Picture],
    media: &PackFiles,
) -> DialogOutcome<ClassAction> {
    show_closable(ctx, title, |ui| {
        ui.horizontal_wrapped(|ui| {
            for picture in pictures.iter().take(MAX_PICTURES) {
                let (_, rect) = ui.allocate_space(egui::Vec2::splat(if pictures.len() == 1 { 200.0 } else { 120.0 }));
                face::picture(ui, rect, picture, media);
            }
        });
        for line in lines {
            ui.label(line);
        }
        None
    })
}

fn show_results_folder(
    ctx: &Context,
    undelivered: &mut UndeliveredCount,
    services: &Services,
) -> DialogOutcome<ClassAction> {
    if let Some(Ok(count)) = Job::take_finished(&mut undelivered.counting) {
        undelivered.count = count;
    }
    let folder = services.store.results_folder();
    let folder_text = match folder {
        Some(folder) => format!("📁 {}", folder.display()),
        None => t!("results-folder-none"),
    };
    show_closable(ctx, &t!("results-folder"), |ui| {
        ui.label(t!("results-folder-detail"));
        ui.label(Font::Bold.text(theme::BODY, folder_text));
        if undelivered.count > 0 {
            ui.label(theme::note(t!("results-folder-waiting", count = undelivered.count)).color(theme::WARNING));
        }
        if Button::new(t!("results-folder-choose")).primary().show_wide(ui).clicked() {
            let picker = FilePicker::open(ctx, t!("results-folder"), PickerMode::Folder, EXTENSIONS);
            return Some(ClassAction::OpenDialog(Dialog::PickingResultsFolder(picker)));
        }
        if folder.is_some() && Button::new(t!("results-folder-stop")).show_wide(ui).clicked() {
            return Some(ClassAction::SetResultsFolder(None));
        }
        None
    })
}

fn show_merge(ctx: &Context, search: &mut String, view: &ClassView) -> DialogOutcome<ClassAction> {
    show_closable(ctx, &t!("student-merge"), |ui| {
        let student = view.student()?;
        ui.label(t!("student-merge-detail", name = &student.label));
        let (_, search_rect) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL_HEIGHT));
        input::search(ui, search_rect, search, &t!("search-item"));

        let mut action = None;
        for other_index in merge_candidates(view, student, search) {
            let other = &view.class.students[other_index];
            let label = format!("{} · {}", other.label, t!("student-rounds", count = other.rounds.len()));
            if Button::new(label).emoji(&other.profile.avatar).small().show_wide(ui).clicked() {
                action = Some(ClassAction::OnStudent(StudentAction::Merge { other_index }));
            }
        }
        action
    })
}

/// The indices of the other students that match the search. Those with the student's own name come first.
fn merge_candidates(view: &ClassView, student: &Student, search: &str) -> Vec<usize> {
    let students = &view.class.students;
    let mut candidates = Vec::new();
    for (index, other) in students.iter().enumerate() {
        if Some(index) != view.student_index && text::matches_query(&other.label, search) {
            candidates.push(index);
        }
    }
    let name = text::fold(&student.profile.name);
    candidates.sort_by_cached_key(|index| text::fold(&students[*index].profile.name) != name);
    candidates.truncate(MAX_MERGE_CANDIDATES);
    candidates
}

/// The dialog where a list of names is pasted, to make a profile for each.
fn show_roster(
    ctx: &Context,
    pasted: &mut String,
    group: &mut String,
    profiles: &[Profile],
) -> DialogOutcome<ClassAction> {
    let mut outcome = DialogOutcome::Waiting;
    let state = dialog::show(ctx, &t!("roster"), 520.0, |ui| {
        ui.label(t!("roster-detail"));
        let field_height = dialog::list_height(ctx, 290.0).min(240.0);
        ScrollArea::vertical().max_height(field_height).show(ui, |ui| show_roster_field(ui, pasted));

        let group_field = input::single_line(group, Id::unique("roster group"), &t!("roster-group"));
        ui.add(group_field.char_limit(MAX_GROUP_NAME_CHARS)).accessible_name(t!("group-name"));
        let roster = roster::read(pasted, profiles);
        let is_within_limit = roster.new_names.len() + roster.known.len() <= MAX_NAMES;
        if is_within_limit {
            ui.label(theme::note(roster_summary(&roster)));
        } else {
            ui.label(theme::note(t!("roster-too-many", limit = MAX_NAMES)).color(theme::ERROR));
        }

        let can_add =
            is_within_limit && (!roster.new_names.is_empty() || (!roster.known.is_empty() && !group.trim().is_empty()));
        dialog::buttons(ui, |ui| {
            if Button::new(t!("roster-make")).primary().enabled(can_add).clicked(ui) {
                outcome = DialogOutcome::Chose(ClassAction::AddRoster { pasted: pasted.clone(), group: group.clone() });
            } else if Button::new(t!("cancel")).clicked(ui) {
                outcome = DialogOutcome::Cancelled;
            }
        });
    });
    if state.is_closed() { DialogOutcome::Cancelled } else { outcome }
}

fn show_roster_field(ui: &mut Ui, pasted: &mut String) {
    let field = input::multiline(pasted, Id::unique("roster"), &t!("roster-hint"));
    let response = ui.add(field.desired_rows(8).char_limit(MAX_ROSTER_CHARS)).accessible_name(t!("roster-names"));
    input::focus_by_default(ui, &response);
}

fn roster_summary(roster: &Roster) -> String {
    let names = text::excerpt(&roster.new_names.join(" · "), MAX_ROSTER_PREVIEW_CHARS);
    t!("roster-summary", new = roster.new_names.len(), known = roster.known.len(), names = names)
}
