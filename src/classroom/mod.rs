//! The class view: what the class has learned, and what to teach again.

mod dialogs;
mod findings;
mod heat_map;
mod progress;
mod screen;
mod view;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui};

use crate::base::{Id, Job, Message, Progress, files, msg, t, text};
use crate::desktop::file_saver::{FileSaver, Made};
use crate::pack::Bundle;
use crate::player::Services;
use crate::report::export::{self, Format};
use crate::report::results::ENDING;
use crate::report::review::{self, Review};
use crate::store::class::{self, Imported};
use crate::store::library::Library;
use crate::store::{Handle, Profile};
use crate::ui::dialogs::{dialog, notices};
use crate::ui::waker;
use dialogs::Dialog;
use screen::Tab;
use view::{Focus, View};

pub enum Exit {
    Player,
    Review(Box<Bundle>),
}

/// What a pane or a dialog asks for.
enum Action {
    Back,
    Focus(Focus),
    Open(Dialog),
    Import(Vec<PathBuf>),
    Review,
    Export(Format, crate::print::Paper),
    AddProfiles(Vec<String>),
    SetFolder(Option<PathBuf>),
    ForgetHanded,
    /// These act on the student whose page is open. A merge names the other one by their place.
    Merge(usize),
    Separate,
    Move,
    Forget,
}

/// A new view, with the profiles and the outcome of the change when the class was read again.
type Refreshed = (View, Option<(Vec<Profile>, Result<Imported, Message>)>);

#[derive(Default)]
pub struct Classroom {
    /// `None` until it is first read.
    view: Option<View>,
    refreshing: Option<Job<Refreshed>>,
    reviewing: Option<Job<Review>>,
    /// Files that came while something else was being done.
    waiting: Vec<PathBuf>,
    tab: Tab,
    dialog: Option<Dialog>,
    saver: FileSaver,
}

impl Classroom {
    pub fn new(ctx: &Context, services: &Services, files: Vec<PathBuf>) -> Self {
        let mut classroom = Self::default();
        classroom
            .reload(ctx, services, Focus::default(), move |handle, progress| class::import(handle, &files, progress));
        classroom
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, dropped: Vec<PathBuf>) -> Option<Exit> {
        let ctx = &ui.ctx().clone();
        self.waiting.extend(dropped);
        self.poll(ctx, services);
        // A screen reader can press what is behind a dialog.
        let is_free = self.dialog.is_none() && matches!(self.saver, FileSaver::Idle);
        let on_screen = screen::show(ui, self.view.as_ref(), &mut self.tab).filter(|_| is_free);
        self.saver.show(ctx);
        let in_dialog = self.view.as_ref().and_then(|view| dialogs::show(ctx, &mut self.dialog, view, services));
        match Job::finished(&mut self.reviewing) {
            Some(Ok(Review { bundle, rebuilt })) => {
                if rebuilt > 0 {
                    notices::alert(ctx, t!("review-rebuilt"), &[t!("review-rebuilt-detail", count = rebuilt)]);
                }
                return Some(Exit::Review(Box::new(bundle)));
            }
            Some(Err(cause)) => notices::failure(ctx, t!("review-make"), &cause),
            None => {}
        }
        if let Some(progress) =
            self.refreshing.as_ref().map(Job::progress).or(self.reviewing.as_ref().map(Job::progress))
        {
            dialog::working(ctx, &t!("class-reading"), progress);
            return None;
        }
        let action = on_screen
            .or(in_dialog)
            .or_else(|| (!self.waiting.is_empty()).then(|| Action::Import(std::mem::take(&mut self.waiting))))?;
        ctx.request_repaint();
        self.perform(ctx, action, services)
    }

    /// Makes a change to what is stored, and reads the class again.
    fn reload(
        &mut self,
        ctx: &Context,
        services: &Services,
        focus: Focus,
        change: impl FnOnce(&Handle, &Progress) -> Result<Imported, Message> + Send + 'static,
    ) {
        let handle = services.store.handle();
        self.dialog = None;
        self.refreshing = Some(Job::spawn(&waker(ctx), move |progress| {
            let outcome = change(&handle, progress);
            let (class, profiles) = class::load(&handle)?;
            Ok((View::new(Arc::new(class), focus), Some((profiles, outcome))))
        }));
    }

    fn change(
        &mut self,
        ctx: &Context,
        services: &Services,
        focus: Focus,
        change: impl FnOnce(&Handle) -> Result<(), Message> + Send + 'static,
    ) {
        self.reload(ctx, services, focus, |handle, _| change(handle).map(|()| Imported::default()));
    }

    fn poll(&mut self, ctx: &Context, services: &mut Services) {
        let outcome = match Job::finished(&mut self.refreshing) {
            None => return,
            Some(Err(cause)) => Err(cause),
            Some(Ok((view, reloaded))) => {
                self.view = Some(view);
                let Some((profiles, outcome)) = reloaded else { return };
                services.store.refresh_profiles(profiles);
                outcome
            }
        };
        match outcome {
            Err(cause) => notices::failure(ctx, t!("database-trouble"), &cause),
            Ok(Imported { read: 0, refused }) if refused.is_empty() => {}
            Ok(Imported { read, refused }) if refused.is_empty() => {
                notices::inform(ctx, t!("class-read", count = read))
            }
            Ok(Imported { read, refused }) => {
                let lines: Vec<_> =
                    refused.iter().map(|(path, cause)| format!("{}: {cause}", files::name_of(path))).collect();
                notices::alert(ctx, t!("class-read-some", read = read, refused = refused.len()), &lines);
            }
        }
    }

    fn perform(&mut self, ctx: &Context, action: Action, services: &mut Services) -> Option<Exit> {
        let Some(view) = &self.view else { return matches!(action, Action::Back).then_some(Exit::Player) };
        let (class, focus, place) = (Arc::clone(&view.class), view.focus.clone(), view.student);
        let ids = view.student().map(|student| student.ids()).unwrap_or_default();
        let whole_class = Focus { student: None, ..focus.clone() };
        match action {
            Action::Back if place.is_none() => return Some(Exit::Player),
            Action::Back => return self.perform(ctx, Action::Focus(whole_class), services),
            Action::Focus(focus) => {
                self.refreshing = Some(Job::spawn(&waker(ctx), |_| Ok((View::new(class, focus), None))))
            }
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::Import(paths) => {
                self.reload(ctx, services, focus, move |handle, progress| class::import(handle, &paths, progress))
            }
            Action::Review => self.reviewing = Some(review(ctx, view, services)),
            Action::Export(format, paper) => {
                let title = format!("{} {}", t!("class-report"), view.pack_title().unwrap_or_default());
                self.saver = FileSaver::making(ctx, move |progress| {
                    let (bytes, notes) = export::write(&class, focus.pack.as_ref(), format, paper, progress)?;
                    Ok(Made { title, ending: format.ending(), bytes, notes })
                });
            }
            Action::AddProfiles(names) => {
                notices::inform(ctx, t!("roster-added", count = names.len()));
                for name in names {
                    services.store.save_profile(Profile::among(services.store.profiles(), name));
                }
                self.change(ctx, services, focus, |_| Ok(()));
            }
            Action::SetFolder(folder) => {
                services.store.set_results_folder(folder);
                self.dialog = Some(Dialog::folder(ctx, services));
            }
            Action::ForgetHanded => self.change(ctx, services, whole_class, class::forget_handed),
            Action::Merge(other) => {
                let (others, into) = (class.students[other].ids(), ids.first()?.clone());
                self.change(ctx, services, focus, |handle| class::merge(handle, others, into));
            }
            Action::Separate => {
                let id = ids.first()?.clone();
                self.change(ctx, services, focus, |handle| class::separate(handle, id));
            }
            Action::Move => {
                let (handle, place) = (services.store.handle(), place?);
                self.saver = FileSaver::making(ctx, move |_| {
                    let results = class::whole(&handle, &class.students[place])?;
                    Ok(Made { title: results.stem(), ending: ENDING, bytes: results.to_bytes()?, notes: Vec::new() })
                });
            }
            Action::Forget => self.change(ctx, services, whole_class, |handle| class::forget(handle, ids)),
        }
        None
    }
}

fn review(ctx: &Context, view: &View, services: &Services) -> Job<Review> {
    let subject = view.student().map(|student| student.profile.name.as_str()).or(view.pack_title());
    let title =
        subject.map_or_else(|| t!("review-of-class"), |subject| t!("review-of", name = text::excerpt(subject, 60)));
    let (figures, data) = (Arc::clone(&view.figures), services.data.clone());
    let library = services.library_is_ready().then(|| services.library.clone());
    Job::spawn(&waker(ctx), move |_| {
        let library = library.unwrap_or_else(|| Library::scan(&data).0);
        let find = |id: &Id| Some(library.find(id)?.open().ok()?.bundle.clone());
        review::make(&figures, title, find).ok_or(msg!("review-nothing"))
    })
}
