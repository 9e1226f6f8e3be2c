//! The class view: what the class has learned, and what to teach again.

mod actions;
mod dialogs;
mod finding_list;
mod findings;
mod follow_up;
mod groups;
mod heat_map;
mod marks;
mod menus;
mod screen;
mod student_progress;
mod view;

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui};

use crate::base::{Id, Job, Message, Progress, files, msg, t, text};
use crate::desktop::file_saver::{FileSaver, FileToSave};
use crate::model::Profile;
use crate::pack::Bundle;
use crate::player::Services;
use crate::print::PaperSize;
use crate::report::export::{self, ReportContent, ReportRequest, ReportTables};
use crate::report::outline::PackOutline;
use crate::report::results::EXTENSIONS;
use crate::report::review::{self, Review};
use crate::report::roster::{self, Roster};
use crate::store::DatabaseHandle;
use crate::store::class::{self, DeletedStudents, ImportReport};
use crate::store::class_packs;
use crate::store::library::Library;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::waker;
use actions::{ClassAction, Dialog, StudentAction};
use screen::ChosenTabs;
use view::{ClassFilter, ClassView, WholeClass};

/// The most characters of a student's name or a pack's title that go into a review pack's title.
const MAX_REVIEW_SUBJECT_CHARS: usize = 60;

/// Where the teacher goes on leaving the class view.
pub enum ClassroomExit {
    ToPlayer,
    EditReviewPack(Box<Bundle>),
}

/// The teacher's view of the class's results.
#[derive(Default)]
pub struct Classroom {
    /// This is `None` until the class has first been read.
    view: Option<ClassView>,
    refreshing: Option<Job<Refresh>>,
    making_review: Option<Job<Review>>,
    /// Files that were dropped on the window, which are imported once no job is running.
    dropped_files: Vec<PathBuf>,
    tabs: ChosenTabs,
    dialog: Option<Dialog>,
    saver: FileSaver,
}

/// What a job that makes a new view gives back.
enum Refresh {
    /// The same class is seen through another filter.
    Filtered(ClassView),
    /// The class was read again after a change, which may have failed.
    Reloaded { view: ClassView, profiles: Vec<Profile>, change: Result<ImportReport, Message> },
}

impl Classroom {
    /// Starts importing `result_files`, which may be none, and reading the class.
    pub fn new(ctx: &Context, services: &Services, result_files: Vec<PathBuf>) -> Self {
        let mut classroom = Self::default();
        classroom.import(ctx, services, ClassFilter::default(), result_files, DeletedStudents::HoldBack);
        classroom
    }

    /// Draws one frame. Returns where to go once the teacher leaves.
    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, dropped_files: Vec<PathBuf>) -> Option<ClassroomExit> {
        let ctx = &ui.ctx().clone();
        self.dropped_files.extend(dropped_files);
        self.poll_refresh(ctx, services);

        let from_screen = self.show_screen(ui, services);
        self.saver.show(ctx);
        let from_dialog = self.show_dialog(ctx, services);
        if let Some(bundle) = self.poll_review(ctx) {
            return Some(ClassroomExit::EditReviewPack(Box::new(bundle)));
        }
        if let Some(progress) = self.progress_of_running_job() {
            dialog::show_progress(ctx, &t!("class-reading"), progress);
            return None;
        }

        let action = from_screen.or(from_dialog).or_else(|| self.take_dropped_files())?;
        ctx.request_repaint();
        self.perform(ctx, action, services)
    }

    fn show_screen(&mut self, ui: &mut Ui, services: &Services) -> Option<ClassAction> {
        let action = screen::show(ui, self.view.as_ref(), &mut self.tabs, services.store.school());
        // A screen reader can press what is behind a dialog, and that must do nothing.
        let is_behind_dialog = self.dialog.is_some() || !matches!(self.saver, FileSaver::Idle);
        if is_behind_dialog { None } else { action }
    }

    fn show_dialog(&mut self, ctx: &Context, services: &mut Services) -> Option<ClassAction> {
        let view = self.view.as_ref()?;
        let action = match dialogs::show(ctx, self.dialog.as_mut()?, view, services) {
            DialogOutcome::Waiting => return None,
            DialogOutcome::Cancelled => None,
            DialogOutcome::Chose(action) => Some(action),
        };
        self.dialog = None;
        action
    }

    fn progress_of_running_job(&self) -> Option<&Progress> {
        let refreshing = self.refreshing.as_ref().map(Job::progress);
        let making_review = self.making_review.as_ref().map(Job::progress);
        refreshing.or(making_review)
    }

    fn take_dropped_files(&mut self) -> Option<ClassAction> {
        if self.dropped_files.is_empty() {
            return None;
        }
        Some(ClassAction::Import(mem::take(&mut self.dropped_files)))
    }

    fn poll_refresh(&mut self, ctx: &Context, services: &mut Services) {
        match Job::take_finished(&mut self.refreshing) {
            None => {}
            Some(Err(cause)) => notices::report_failure(ctx, t!("database-trouble"), &cause),
            Some(Ok(Refresh::Filtered(view))) => self.view = Some(view),
            Some(Ok(Refresh::Reloaded { view, profiles, change })) => {
                self.view = Some(view);
                services.store.refresh_profiles(profiles);
                match change {
                    Ok(report) => {
                        announce_import(ctx, &report);
                        if !report.of_deleted.is_empty() {
                            self.dialog = Some(Dialog::ConfirmBringBack(report.of_deleted));
                        }
                    }
                    Err(cause) => notices::report_failure(ctx, t!("database-trouble"), &cause),
                }
            }
        }
    }

    /// Returns the review pack once it has been made.
    fn poll_review(&mut self, ctx: &Context) -> Option<Bundle> {
        match Job::take_finished(&mut self.making_review)? {
            Ok(Review { bundle, rebuilt_count: rebuilt }) => {
                if rebuilt > 0 {
                    notices::alert(ctx, t!("review-rebuilt"), &[t!("review-rebuilt-detail", count = rebuilt)]);
                }
                Some(bundle)
            }
            Err(cause) => {
                notices::report_failure(ctx, t!("review-make"), &cause);
                None
            }
        }
    }

    fn perform(&mut self, ctx: &Context, action: ClassAction, services: &mut Services) -> Option<ClassroomExit> {
        let is_on_student_page = self.view.as_ref().and_then(ClassView::student).is_some();
        if matches!(action, ClassAction::Back) && !is_on_student_page {
            return Some(ClassroomExit::ToPlayer);
        }
        let view = self.view.as_ref()?;
        let filter = view.filter.clone();
        match action {
            ClassAction::Back => self.refreshing = Some(start_filtering(ctx, view, filter.with_whole_class())),
            ClassAction::Filter(new_filter) => self.refreshing = Some(start_filtering(ctx, view, new_filter)),
            ClassAction::OpenDialog(dialog) => self.dialog = Some(dialog),
            ClassAction::Import(paths) => self.import(ctx, services, filter, paths, DeletedStudents::HoldBack),
            ClassAction::BringBack(paths) => self.import(ctx, services, filter, paths, DeletedStudents::BringBack),
            ClassAction::MakeReviewPack => self.making_review = Some(start_review_pack(ctx, view)),
            ClassAction::ExportReport(content, paper) => self.saver = start_report(ctx, view, content, paper, services),
            ClassAction::CopyMarks => {
                let tables =
                    ReportTables { class: &view.class, figures: &view.figures, only_pack: filter.pack.as_ref() };
                ctx.copy_text(tables.marks_for_clipboard(services.store.school().marking));
                notices::toast(ctx, t!("marks-copied"));
            }
            ClassAction::SetMarking(marking) => services.store.change_school(|school| school.marking = marking),
            ClassAction::RefreshGroups => {
                self.refreshing = Some(start_filtering(ctx, view, with_stored_group(filter, services)))
            }
            ClassAction::AddRoster { pasted, group } => {
                add_roster(ctx, services, &pasted, &group);
                let filter = with_stored_group(filter, services);
                // The profiles are already queued to be written, so it only remains to read the class again.
                self.change_and_reload(ctx, services, filter, |_| Ok(()));
            }
            ClassAction::ShowResultsFolder => self.dialog = Some(dialogs::results_folder_dialog(ctx, services)),
            ClassAction::SetResultsFolder(folder) => {
                services.store.set_results_folder(folder);
                self.dialog = Some(dialogs::results_folder_dialog(ctx, services));
            }
            ClassAction::DeleteImportedResults => {
                self.change_and_reload(ctx, services, filter.with_whole_class(), class::delete_imported_results);
            }
            ClassAction::OnStudent(action) => self.perform_on_student(ctx, action, services),
        }
        None
    }

    fn perform_on_student(&mut self, ctx: &Context, action: StudentAction, services: &Services) {
        let Some(view) = &self.view else { return };
        let Some(student_index) = view.student_index else { return };
        let student = &view.class.students[student_index];
        let id = student.profile.id.clone();
        let filter = view.filter.clone();
        match action {
            StudentAction::Merge { other_index } => {
                let other_ids = view.class.students[other_index].ids();
                self.change_and_reload(ctx, services, filter, |database| {
                    class::merge_students(database, other_ids, id)
                });
            }
            StudentAction::Separate => {
                self.change_and_reload(ctx, services, filter, |database| class::separate_student(database, id));
            }
            StudentAction::Report => {
                let content = ReportContent::StudentPages(Some(student_index));
                self.saver = start_report(ctx, view, content, services.store.settings().paper, services);
            }
            StudentAction::Transfer => self.saver = start_transfer_file(ctx, view, student_index, services),
            StudentAction::Delete => {
                let ids = student.ids();
                let filter = filter.with_whole_class();
                self.change_and_reload(ctx, services, filter, |database| class::delete_students(database, ids));
            }
        }
    }

    fn import(
        &mut self,
        ctx: &Context,
        services: &Services,
        filter: ClassFilter,
        paths: Vec<PathBuf>,
        deleted: DeletedStudents,
    ) {
        self.reload_after(ctx, services, filter, move |database, progress| {
            class::import(database, &paths, deleted, progress)
        });
    }

    /// Like [`Self::reload_after`], for a change that imports nothing.
    fn change_and_reload(
        &mut self,
        ctx: &Context,
        services: &Services,
        filter: ClassFilter,
        change: impl FnOnce(&DatabaseHandle) -> Result<(), Message> + Send + 'static,
    ) {
        self.reload_after(ctx, services, filter, |database, _progress| {
            change(database)?;
            Ok(ImportReport::default())
        });
    }

    /// Starts a job that changes what is stored and then, even if that failed halfway, reads the class again.
    fn reload_after(
        &mut self,
        ctx: &Context,
        services: &Services,
        filter: ClassFilter,
        change: impl FnOnce(&DatabaseHandle, &Progress) -> Result<ImportReport, Message> + Send + 'static,
    ) {
        let database = services.store.handle();
        let data_dir = services.data_dir.clone();
        let job = Job::spawn(&waker(ctx), move |progress| {
            let change = change(&database, progress);
            let (mut class, profiles) = class::load(&database)?;
            // The window's own list of packs may not have what the editor has just added.
            let (library, _unreadable) = Library::scan(&data_dir);
            let bundles =
                class_packs::find(&data_dir, &library, &class.rounds().map(|round| round.pack.clone()).collect());
            class.outlines = bundles.values().map(|bundle| PackOutline::of(&bundle.pack)).collect();
            let view = ClassView::new(WholeClass { class: Arc::new(class), bundles: Arc::new(bundles) }, filter);
            Ok(Refresh::Reloaded { view, profiles, change })
        });
        self.refreshing = Some(job);
        self.dialog = None;
    }
}

fn announce_import(ctx: &Context, ImportReport { files_read, refused, .. }: &ImportReport) {
    if !refused.is_empty() {
        let lines: Vec<_> = refused.iter().map(|(path, cause)| format!("{}: {cause}", files::name_of(path))).collect();
        notices::alert(ctx, t!("class-read-some", read = *files_read, refused = refused.len()), &lines);
    } else if *files_read > 0 {
        notices::toast(ctx, t!("class-read", count = *files_read));
    }
}

fn add_roster(ctx: &Context, services: &mut Services, pasted: &str, group: &str) {
    let Roster { new_names, known: mut members } = roster::read(pasted, services.store.profiles());
    notices::toast(ctx, t!("roster-added", count = new_names.len()));
    for name in new_names {
        let profile = Profile::with_least_used_avatar(services.store.profiles(), name);
        members.push(profile.id.clone());
        services.store.save_profile(profile);
    }
    if !group.trim().is_empty() {
        services.store.change_school(|school| school.group_mut(group).members.extend(members));
    }
}

/// `filter` with its group as that is now, or without it if it is gone.
fn with_stored_group(filter: ClassFilter, services: &Services) -> ClassFilter {
    let groups = &services.store.school().groups;
    let group = filter.group.and_then(|chosen| groups.iter().find(|group| group.name == chosen.name).cloned());
    ClassFilter { group, ..filter }
}

fn start_filtering(ctx: &Context, view: &ClassView, filter: ClassFilter) -> Job<Refresh> {
    let whole = view.whole.clone();
    Job::spawn(&waker(ctx), |_| Ok(Refresh::Filtered(ClassView::new(whole, filter))))
}

fn start_report(
    ctx: &Context,
    view: &ClassView,
    content: ReportContent,
    paper: PaperSize,
    services: &Services,
) -> FileSaver {
    let name = match content {
        ReportContent::Everything(_) => t!("class-report"),
        ReportContent::Marks(_) => t!("class-marks"),
        ReportContent::StudentPages(None) => t!("student-reports"),
        ReportContent::StudentPages(Some(student)) => view.class.students[student].label.clone(),
    };
    let group = view.filter.group.as_ref().map(|group| group.name.as_str());
    let title = [Some(name.as_str()), group, view.pack_title()].into_iter().flatten().collect::<Vec<_>>().join(" ");
    let school = services.store.school();
    let request = ReportRequest {
        content,
        only_pack: view.filter.pack.clone(),
        marking: school.marking,
        paper,
        heading: school.heading.clone(),
    };
    let class = Arc::clone(&view.class);
    FileSaver::save_file(ctx, move |progress| {
        let (bytes, notes) = export::write(&class, &request, progress)?;
        Ok(FileToSave { title, extension: content.format().extensions(), bytes, notes })
    })
}

fn start_transfer_file(ctx: &Context, view: &ClassView, student_index: usize, services: &Services) -> FileSaver {
    let database = services.store.handle();
    let class = Arc::clone(&view.class);
    FileSaver::save_file(ctx, move |_| {
        let results = class::results_for_transfer(&database, &class.students[student_index])?;
        Ok(FileToSave {
            title: results.file_stem(),
            extension: EXTENSIONS,
            bytes: results.to_bytes()?,
            notes: Vec::new(),
        })
    })
}

fn start_review_pack(ctx: &Context, view: &ClassView) -> Job<Review> {
    let title = review_title(view);
    let figures = Arc::clone(&view.figures);
    let bundles = Arc::clone(&view.whole.bundles);
    Job::spawn(&waker(ctx), move |_| {
        review::make(&figures, title, |id: &Id| bundles.get(id).cloned()).ok_or(msg!("review-nothing"))
    })
}

fn review_title(view: &ClassView) -> String {
    let student_name = view.student().map(|student| student.profile.name.as_str());
    match student_name.or(view.pack_title()) {
        Some(subject) => t!("review-of", name = text::excerpt(subject, MAX_REVIEW_SUBJECT_CHARS)),
        None => t!("review-of-class"),
    }
}
