//! What teachers see: a start screen, and the workbench where one pack is edited.

mod add_media;
mod command;
mod document;
mod exporting;
mod form;
mod importing;
mod new_activity;
mod start;
mod workbench;

use std::path::PathBuf;

use egui::{Context, Ui, ViewportCommand};

use crate::base::{ErrorKind, Job, Problem, files, t};
use crate::pack::open;
use crate::player::{Services, ToEdit};
use crate::store::draft::Opened;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::{Tone, waker};
use start::Start;
use start::draft_source::Origin;
use workbench::Workbench;

pub struct Editor {
    screen: Screen,
    opening: Option<Opening>,
    /// A way out that waits for an answer, because the draft is not on disk.
    risky_exit: Option<Exit>,
}

struct Opening {
    /// With the file to import into it, when what was opened is no pack.
    job: Job<Result<(Opened, Option<PathBuf>), Problem>>,
    asks_import: bool,
    name: String,
    /// Whether nobody would miss the draft if it is left untouched.
    disposable: bool,
}

enum Screen {
    Start(Start),
    Editing(Box<Workbench>),
}

enum Exit {
    Start,
    Open(Origin),
    Window,
}

impl Editor {
    pub fn new(ctx: &Context, services: &Services, what: ToEdit) -> Self {
        let mut editor = Self { screen: Screen::Start(Start::new(ctx, services)), opening: None, risky_exit: None };
        match what {
            ToEdit::Nothing => {}
            ToEdit::Made(bundle) => editor.open(ctx, services, Origin::Made(bundle)),
            ToEdit::File(path) => editor.open(ctx, services, Origin::File(path)),
            ToEdit::OpenedPack(shelved) => editor.open(ctx, services, Origin::OpenedPack(shelved)),
        }
        editor
    }

    /// The title of the pack being edited.
    pub fn title(&self) -> Option<String> {
        match &self.screen {
            Screen::Start(_) => None,
            Screen::Editing(bench) => Some(bench.document.pack().shown_title()),
        }
    }

    /// Returns `false` when the teacher goes back to the player.
    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, mut dropped: Vec<PathBuf>) -> bool {
        let ctx = &ui.ctx().clone();
        let is_pack = |path: &mut PathBuf| {
            let name = files::name_of(path).to_lowercase();
            open::EXTENSIONS.iter().any(|end| name.ends_with(&format!(".{end}"))) && !name.ends_with(".jclic.zip")
        };
        let mut exit = dropped.extract_if(.., is_pack).next().map(|path| Exit::Open(Origin::File(path)));
        match &mut self.screen {
            Screen::Start(start) => match start.show(ui, services) {
                Some(start::Choice::Leave) => return false,
                Some(start::Choice::Open(origin)) => exit = Some(Exit::Open(origin)),
                None if dropped.iter().any(|path| add_media::is_media(path)) => {
                    notices::inform(ctx, t!("drop-needs-pack"))
                }
                None if !dropped.is_empty() => exit = Some(Exit::Open(Origin::File(dropped.remove(0)))),
                None => {}
            },
            Screen::Editing(bench) => {
                if !bench.show(ui, services, dropped) {
                    exit = Some(Exit::Start);
                }
            }
        }
        let at_risk = matches!(&self.screen, Screen::Editing(bench) if bench.document.is_at_risk());
        if at_risk && ctx.input(|input| input.viewport().close_requested()) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            exit = Some(Exit::Window);
        }
        match exit {
            Some(exit) if at_risk => self.risky_exit = Some(exit),
            Some(exit) => self.leave(ctx, services, exit),
            None => {}
        }
        if let Some(exit) = self.risky_exit.take() {
            match dialog::ask(ctx, &t!("unsaved-title"), &t!("unsaved-detail"), &[((), t!("unsaved-leave"), Tone::RED)])
            {
                DialogOutcome::Waiting => self.risky_exit = Some(exit),
                DialogOutcome::Chose(()) => self.leave(ctx, services, exit),
                DialogOutcome::Cancelled => {}
            }
        }
        self.finish_opening(ctx);
        true
    }

    fn leave(&mut self, ctx: &Context, services: &Services, exit: Exit) {
        // The draft is closed first, so that the list shows it as it ended.
        self.screen = Screen::Start(Start::default());
        self.screen = Screen::Start(Start::new(ctx, services));
        services.speaker.hush();
        match exit {
            Exit::Start => {}
            Exit::Open(origin) => self.open(ctx, services, origin),
            Exit::Window => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn open(&mut self, ctx: &Context, services: &Services, origin: Origin) {
        let (data, wake, name, disposable) = (services.data.clone(), waker(ctx), origin.name(), origin.is_disposable());
        let asks_import = matches!(origin, Origin::Import);
        let open = move |progress: &_| {
            Ok(match origin {
                Origin::File(path) if crate::import::is_foreign(&path) => {
                    Origin::Blank.open(&data, &wake, progress).map(|opened| (opened, Some(path)))
                }
                origin => origin.open(&data, &wake, progress).map(|opened| (opened, None)),
            })
        };
        self.opening = Some(Opening { job: Job::spawn(&waker(ctx), open), asks_import, name, disposable });
    }

    fn finish_opening(&mut self, ctx: &Context) {
        let Some(Opening { job, asks_import, name, disposable }) = &self.opening else { return };
        match job.poll().map(|outcome| outcome.unwrap_or_else(|cause| Err(cause.into()))) {
            None => return dialog::working(ctx, &t!("opening", name = name), job.progress()),
            Some(Ok((opened, foreign))) => {
                let mut bench = Workbench::new(opened, *disposable || foreign.is_some());
                bench.importing.add(foreign.map(crate::import::ImportSource::File));
                asks_import.then(|| bench.importing.ask());
                self.screen = Screen::Editing(Box::new(bench));
            }
            Some(Err(problem)) if problem.message.is(ErrorKind::Cancelled) => {}
            Some(Err(problem)) => notices::alert(ctx, t!("open-failed", name = name), &[problem]),
        }
        self.opening = None;
        ctx.request_repaint();
    }
}
