//! The class view's dialogs.

use egui::{Context, Id, ScrollArea};

use super::Action;
use super::view::View;
use crate::base::{Job, t, text};
use crate::desktop::file_picker::{FilePicker, Want};
use crate::player::Services;
use crate::print::Paper;
use crate::report::export::Format;
use crate::report::results::ENDING;
use crate::report::roster::{self, MOST_NAMES};
use crate::store::results_sync;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, waker};

pub enum Dialog {
    Add,
    Export,
    Setup,
    Student,
    /// A title and its lines.
    Detail(String, Vec<String>),
    /// With what has been pasted.
    Roster(String),
    /// How many files wait for the results folder, and the job that keeps counting them.
    Folder(usize, Option<Job<usize>>),
    /// With the search.
    Merge(String),
    Forget,
    ForgetHanded,
    PickingResults(FilePicker),
    PickingFolder(FilePicker),
}

impl Dialog {
    pub fn folder(ctx: &Context, services: &Services) -> Self {
        let handle = services.store.handle();
        let count = move |_: &_| {
            // Time for a folder that is there to be written.
            std::thread::sleep(std::time::Duration::from_secs(1));
            Ok(results_sync::waiting(&handle)?.len())
        };
        Self::Folder(0, services.store.results_folder().map(|_| Job::spawn(&waker(ctx), count)))
    }
}

/// What a menu offers, when making it opens a picker or starts a job.
#[derive(Clone, Copy)]
enum Way {
    Files,
    Folder,
    ResultsFolder,
    Roster,
    SetFolder,
    ForgetHanded,
}

fn way<T>(title: &'static str, about: &'static str, way: T) -> (String, String, T) {
    (t!(title), t!(about), way)
}

/// Shows the dialog in `slot`, and empties the slot when it closes.
pub fn show(ctx: &Context, slot: &mut Option<Dialog>, view: &View, services: &Services) -> Option<Action> {
    let name = view.student().map(|student| student.label.as_str()).unwrap_or_default();
    let folder = services.store.results_folder();
    let confirm = |title: String, detail, action| {
        dialog::ask(ctx, &title, &t!(detail), &[((), t!("delete"), Tone::RED)]).map(|()| action)
    };
    let take = |way| match way {
        Way::Files => Action::Open(Dialog::PickingResults(FilePicker::open(ctx, t!("class-add"), Want::Files, ENDING))),
        Way::Folder => {
            Action::Open(Dialog::PickingResults(FilePicker::open(ctx, t!("class-add"), Want::Folder, ENDING)))
        }
        Way::ResultsFolder => Action::Import(folder.map(ToOwned::to_owned).into_iter().collect()),
        Way::Roster => Action::Open(Dialog::Roster(String::new())),
        Way::SetFolder => Action::Open(Dialog::folder(ctx, services)),
        Way::ForgetHanded => Action::Open(Dialog::ForgetHanded),
    };
    let answer = match slot.as_mut()? {
        Dialog::Add => {
            let own = folder.map(|_| way("class-add-own", "class-add-own-about", Way::ResultsFolder));
            let others = [
                way("class-pick-files", "class-pick-files-about", Way::Files),
                way("class-pick-folder", "class-pick-folder-about", Way::Folder),
            ];
            dialog::menu(ctx, &t!("class-add"), own.into_iter().chain(others).collect()).map(take)
        }
        Dialog::Setup => {
            let ways = vec![
                way("roster", "roster-about", Way::Roster),
                way("results-folder", "results-folder-about", Way::SetFolder),
                way("class-forget", "class-forget-about", Way::ForgetHanded),
            ];
            dialog::menu(ctx, &t!("class-setup"), ways).map(take)
        }
        Dialog::Export => {
            let ways = vec![
                way("export-xlsx", "report-xlsx-about", Action::Export(Format::Xlsx, Paper::A4)),
                way("report-a4", "report-pdf-about", Action::Export(Format::Pdf, Paper::A4)),
                way("report-letter", "report-pdf-about", Action::Export(Format::Pdf, Paper::Letter)),
                way("report-csv", "report-csv-about", Action::Export(Format::Csv, Paper::A4)),
            ];
            dialog::menu(ctx, &t!("class-report"), ways)
        }
        Dialog::Student => {
            let mut ways = vec![way("student-move", "student-move-about", Action::Move)];
            ways.extend(
                (view.class.students.len() > 1)
                    .then(|| way("student-merge", "student-merge-about", Action::Open(Dialog::Merge(String::new())))),
            );
            let is_merged = view.student().is_some_and(|student| !student.merged.is_empty());
            ways.extend(is_merged.then(|| way("student-separate", "student-separate-about", Action::Separate)));
            ways.push(way("student-forget", "student-forget-about", Action::Open(Dialog::Forget)));
            dialog::menu(ctx, name, ways)
        }
        Dialog::Forget => confirm(t!("delete-student-title", name = name), "student-forget-detail", Action::Forget),
        Dialog::ForgetHanded => confirm(t!("class-forget"), "class-forget-detail", Action::ForgetHanded),
        Dialog::Detail(title, lines) => closable(ctx, title, |ui| {
            lines.iter().for_each(|line| drop(ui.label(line)));
            None
        }),
        Dialog::Roster(pasted) => class_list(ctx, pasted, services),
        Dialog::Folder(waiting, counting) => {
            *waiting = Job::finished(counting).and_then(Result::ok).unwrap_or(*waiting);
            results_folder(ctx, folder, *waiting)
        }
        Dialog::Merge(query) => merge(ctx, query, view),
        Dialog::PickingResults(picker) => picked(picker.show(ctx)).map(Action::Import),
        Dialog::PickingFolder(picker) => picked(picker.show(ctx)).map(|mut paths| Action::SetFolder(paths.pop())),
    };
    match answer {
        DialogOutcome::Waiting => None,
        DialogOutcome::Cancelled => slot.take().and(None),
        DialogOutcome::Chose(action) => slot.take().and(Some(action)),
    }
}

fn picked<T>(paths: Option<Vec<T>>) -> DialogOutcome<Vec<T>> {
    paths.map_or(DialogOutcome::Waiting, |paths| {
        if paths.is_empty() { DialogOutcome::Cancelled } else { DialogOutcome::Chose(paths) }
    })
}

fn closable(
    ctx: &Context,
    title: &str,
    content: impl FnOnce(&mut egui::Ui) -> Option<Action>,
) -> DialogOutcome<Action> {
    let (mut action, mut closed) = (None, false);
    let open = dialog::show(ctx, title, 560.0, |ui| {
        dialog::scrolling(ui, |ui| action = content(ui));
        dialog::buttons(ui, |ui| closed = Button::new(t!("close")).clicked(ui));
    })
    .is_open();
    action.map_or(if open && !closed { DialogOutcome::Waiting } else { DialogOutcome::Cancelled }, DialogOutcome::Chose)
}

fn results_folder(ctx: &Context, folder: Option<&std::path::Path>, waiting: usize) -> DialogOutcome<Action> {
    closable(ctx, &t!("results-folder"), |ui| {
        ui.label(t!("results-folder-detail"));
        ui.label(Font::Bold.text(
            theme::BODY,
            folder.map_or_else(|| t!("results-folder-none"), |folder| format!("📁 {}", folder.display())),
        ));
        if waiting > 0 {
            ui.label(theme::note(t!("results-folder-waiting", count = waiting)).color(theme::WARNING));
        }
        if Button::new(t!("results-folder-choose")).primary().wide(ui).clicked() {
            return Some(Action::Open(Dialog::PickingFolder(FilePicker::open(
                ctx,
                t!("results-folder"),
                Want::Folder,
                ENDING,
            ))));
        }
        (folder.is_some() && Button::new(t!("results-folder-stop")).wide(ui).clicked())
            .then_some(Action::SetFolder(None))
    })
}

fn merge(ctx: &Context, query: &mut String, view: &View) -> DialogOutcome<Action> {
    closable(ctx, &t!("student-merge"), |ui| {
        let student = view.student()?;
        ui.label(t!("student-merge-detail", name = &student.label));
        let (_, place) = ui.allocate_space(egui::vec2(ui.available_width(), theme::CONTROL));
        input::search(ui, place, query, &t!("search-item"));
        let others = view.class.students.iter().enumerate().filter(|(place, _)| Some(*place) != view.student);
        let mut others: Vec<_> = others.filter(|(_, other)| text::matches_query(&other.label, query)).collect();
        let name = text::fold(&student.profile.name);
        others.sort_by_cached_key(|(_, other)| text::fold(&other.profile.name) != name);
        let mut chosen = None;
        for (place, other) in others.into_iter().take(40) {
            let label = format!("{} · {}", other.label, t!("student-rounds", count = other.rounds.len()));
            chosen =
                chosen.or(Button::new(label).emoji(&other.profile.avatar).small().wide(ui).clicked().then_some(place));
        }
        chosen.map(Action::Merge)
    })
}

fn class_list(ctx: &Context, pasted: &mut String, services: &Services) -> DialogOutcome<Action> {
    let mut answer = DialogOutcome::Waiting;
    let open = dialog::show(ctx, &t!("roster"), 520.0, |ui| {
        ui.label(t!("roster-detail"));
        ScrollArea::vertical().max_height(dialog::room(ctx, 250.0).min(240.0)).show(ui, |ui| {
            let edit =
                input::paragraph(pasted, Id::unique("roster"), &t!("roster-hint")).desired_rows(8).char_limit(100_000);
            let response = ui.add(edit).accessible_name(t!("roster-names"));
            input::keep_focus(ui, &response);
        });
        let roster = roster::read(pasted, services.store.profiles());
        let fits = roster.new.len() + roster.known <= MOST_NAMES;
        let summary = t!(
            "roster-summary",
            new = roster.new.len(),
            known = roster.known,
            names = text::excerpt(&roster.new.join(" · "), 110)
        );
        ui.label(if fits {
            theme::note(summary)
        } else {
            theme::note(t!("roster-too-many", limit = MOST_NAMES)).color(theme::ERROR)
        });
        dialog::buttons(ui, |ui| {
            if Button::new(t!("roster-make")).primary().enabled(fits && !roster.new.is_empty()).clicked(ui) {
                answer = DialogOutcome::Chose(Action::AddProfiles(roster.new));
            } else if Button::new(t!("cancel")).clicked(ui) {
                answer = DialogOutcome::Cancelled;
            }
        });
    })
    .is_open();
    if open { answer } else { DialogOutcome::Cancelled }
}
