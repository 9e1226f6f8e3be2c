//! Choosing files: with the system's dialog or, where there is none, inside the app.

mod browser;
mod listing;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::{Context, Id};

use crate::base::{Job, t};
use crate::ui::dialogs::dialog;
use browser::Browser;

/// With no dialog to show, the system answers "cancelled" sooner than any person could.
const TOO_QUICK: Duration = Duration::from_millis(600);

#[derive(Clone, PartialEq, Eq)]
pub enum Want {
    File,
    Files,
    Folder,
    /// A place to save, with the name to suggest.
    Save(String),
}

#[derive(Clone)]
pub struct Request {
    pub title: String,
    pub want: Want,
    pub extensions: &'static [&'static str],
}

/// What the pickers of one window remember.
#[derive(Clone, Default)]
struct Habits {
    built_in: bool,
    folder: Option<PathBuf>,
}

enum State {
    /// The job gives `None` when the system has no dialog.
    System(Job<Option<Vec<PathBuf>>>),
    BuiltIn(Box<Browser>),
}

pub struct FilePicker {
    request: Request,
    state: State,
}

fn habits<T>(ctx: &Context, change: impl FnOnce(&mut Habits) -> T) -> T {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

/// From now on, this window does not try the system's dialog.
fn use_built_in(ctx: &Context) {
    habits(ctx, |habits| habits.built_in = true);
}

/// Only the built-in picker, starting in `folder`.
#[cfg(test)]
pub fn confine(ctx: &Context, folder: PathBuf) {
    habits(ctx, |habits| *habits = Habits { built_in: true, folder: Some(folder) });
}

impl FilePicker {
    pub fn open(ctx: &Context, title: String, want: Want, extensions: &'static [&'static str]) -> Self {
        let request = Request { title, want, extensions };
        let Habits { built_in, folder } = habits(ctx, |habits| habits.clone());
        let state = if built_in {
            State::BuiltIn(Box::new(Browser::new(ctx, &request, folder)))
        } else {
            let (request, filter) = (request.clone(), t!("picker-filter"));
            State::System(Job::spawn(&crate::ui::waker(ctx), move |_| Ok(ask_system(&request, &filter, folder))))
        };
        Self { request, state }
    }

    /// The chosen paths once the user is done. There are none after Cancel.
    pub fn show(&mut self, ctx: &Context) -> Option<Vec<PathBuf>> {
        let paths = match &mut self.state {
            State::BuiltIn(browser) => browser.show(ctx, &self.request)?,
            State::System(job) => {
                let waiting = dialog::show(ctx, &t!("picker-waiting"), 360.0, |_| {}).is_open();
                match job.poll() {
                    None if waiting => return None,
                    None => Vec::new(),
                    Some(Ok(Some(paths))) => paths,
                    Some(_) => {
                        use_built_in(ctx);
                        let Request { title, want, extensions } = self.request.clone();
                        *self = Self::open(ctx, title, want, extensions);
                        return None;
                    }
                }
            }
        };
        if let Some(folder) = paths.first().and_then(|path| path.parent()) {
            habits(ctx, |habits| habits.folder = Some(folder.to_owned()));
        }
        Some(paths)
    }

    /// Shows the picker in `slot`, and empties the slot when the user is done.
    pub fn finished(ctx: &Context, slot: &mut Option<Self>) -> Option<Vec<PathBuf>> {
        let paths = slot.as_mut()?.show(ctx)?;
        *slot = None;
        Some(paths)
    }
}

fn ask_system(request: &Request, filter: &str, folder: Option<PathBuf>) -> Option<Vec<PathBuf>> {
    let mut dialog = rfd::FileDialog::new().set_title(&request.title);
    // GTK applies a filter to folders too, and then none can be chosen.
    if !request.extensions.is_empty() && request.want != Want::Folder {
        // Linux dialogs match case, and cameras write ".JPG".
        let both_cases = request.extensions.iter().flat_map(|end| [end.to_string(), end.to_uppercase()]);
        dialog = dialog.add_filter(filter, &both_cases.collect::<Vec<_>>());
    }
    if let Some(folder) = folder {
        dialog = dialog.set_directory(folder);
    }
    let start = Instant::now();
    let chosen = match &request.want {
        Want::File => dialog.pick_file().map(|path| vec![path]),
        Want::Files => dialog.pick_files(),
        Want::Folder => dialog.pick_folder().map(|path| vec![path]),
        Want::Save(name) => dialog.set_file_name(name).save_file().map(|path| vec![path]),
    };
    chosen.or_else(|| (start.elapsed() > TOO_QUICK).then(Vec::new))
}
