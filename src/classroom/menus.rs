//! The class view's dialogs that only offer a list of things to do.

use std::path::PathBuf;

use egui::Context;

use super::actions::{ClassAction, Dialog, StudentAction};
use super::view::ClassView;
use crate::base::t;
use crate::desktop::file_picker::{FilePicker, PickerMode};
use crate::player::Services;
use crate::print::PaperSize;
use crate::report::export::{ReportContent, ReportFormat};
use crate::report::results::EXTENSIONS;
use crate::ui::dialogs::dialog::{self, DialogOutcome};

/// Making a file picker opens it, so the import menu offers these and makes the action only once one is chosen.
enum ImportSource {
    ResultsFolder(PathBuf),
    Pick(PickerMode),
}

pub fn show_import(ctx: &Context, services: &Services) -> DialogOutcome<ClassAction> {
    let mut options = Vec::new();
    if let Some(folder) = services.store.results_folder() {
        options.push((t!("class-add-own"), t!("class-add-own-about"), ImportSource::ResultsFolder(folder.to_owned())));
    }
    options.push((t!("class-pick-files"), t!("class-pick-files-about"), ImportSource::Pick(PickerMode::Files)));
    options.push((t!("class-pick-folder"), t!("class-pick-folder-about"), ImportSource::Pick(PickerMode::Folder)));

    dialog::menu(ctx, &t!("class-add"), options).map(|source| match source {
        ImportSource::ResultsFolder(folder) => ClassAction::Import(vec![folder]),
        ImportSource::Pick(want) => {
            let picker = FilePicker::open(ctx, t!("class-add"), want, EXTENSIONS);
            ClassAction::OpenDialog(Dialog::PickingResults(picker))
        }
    })
}

pub fn show_setup(ctx: &Context) -> DialogOutcome<ClassAction> {
    let options = vec![
        (t!("roster"), t!("roster-about"), ClassAction::OpenDialog(Dialog::empty_roster())),
        (t!("groups"), t!("groups-about"), ClassAction::OpenDialog(Dialog::Groups(Default::default()))),
        (t!("visible-packs"), t!("visible-packs-about"), ClassAction::OpenDialog(Dialog::VisiblePacks)),
        (t!("results-folder"), t!("results-folder-about"), ClassAction::ShowResultsFolder),
        (t!("class-forget"), t!("class-forget-about"), ClassAction::OpenDialog(Dialog::ConfirmDeleteImported)),
    ];
    dialog::menu(ctx, &t!("class-setup"), options)
}

pub fn show_export(ctx: &Context, paper: PaperSize) -> DialogOutcome<ClassAction> {
    let whole = |format, paper| ClassAction::ExportReport(ReportContent::Everything(format), paper);
    let options = vec![
        (t!("export-xlsx"), t!("report-xlsx-about"), whole(ReportFormat::Xlsx, paper)),
        (
            t!("student-reports"),
            t!("student-reports-about"),
            ClassAction::ExportReport(ReportContent::StudentPages(None), paper),
        ),
        (t!("report-a4"), t!("report-pdf-about"), whole(ReportFormat::Pdf, PaperSize::A4)),
        (t!("report-letter"), t!("report-pdf-about"), whole(ReportFormat::Pdf, PaperSize::Letter)),
        (t!("report-csv"), t!("report-csv-about"), whole(ReportFormat::Csv, paper)),
    ];
    dialog::menu(ctx, &t!("class-report"), options)
}

pub fn show_marks_export(ctx: &Context, paper: PaperSize) -> DialogOutcome<ClassAction> {
    let marks = |format| ClassAction::ExportReport(ReportContent::Marks(format), paper);
    let options = vec![
        (t!("export-xlsx"), t!("marks-xlsx-about"), marks(ReportFormat::Xlsx)),
        (t!("report-csv"), t!("marks-csv-about"), marks(ReportFormat::Csv)),
        ("PDF".to_owned(), t!("marks-pdf-about"), marks(ReportFormat::Pdf)),
    ];
    dialog::menu(ctx, &t!("marks-save"), options)
}

pub fn show_student(ctx: &Context, view: &ClassView, student_name: &str) -> DialogOutcome<ClassAction> {
    let transfer = ClassAction::OnStudent(StudentAction::Transfer);
    let mut options = vec![(t!("student-move"), t!("student-move-about"), transfer)];

    let has_classmates = view.class.students.len() > 1;
    if has_classmates {
        let merge = ClassAction::OpenDialog(Dialog::Merge { search: String::new() });
        options.push((t!("student-merge"), t!("student-merge-about"), merge));
    }
    let is_merged = view.student().is_some_and(|student| !student.merged.is_empty());
    if is_merged {
        let separate = ClassAction::OnStudent(StudentAction::Separate);
        options.push((t!("student-separate"), t!("student-separate-about"), separate));
    }
    let delete = ClassAction::OpenDialog(Dialog::ConfirmDeleteStudent);
    options.push((t!("student-forget"), t!("student-forget-about"), delete));
    dialog::menu(ctx, student_name, options)
}
