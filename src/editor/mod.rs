//! What teachers see: a start screen, and the workbench where one pack is edited.

mod booth;
mod chooser;
mod command;
mod desk;
mod document;
mod export;
mod flow;
mod form;
mod gallery;
mod history;
mod import;
mod items;
mod page;
mod placement;
mod preview;
mod problems;
mod reorder;
mod selection;
mod sidebar;
mod start;
mod toolbar;
mod workbench;

use std::path::PathBuf;

use egui::{Context, Ui, ViewportCommand};

use crate::base::{Problem, t};
use crate::media::Job;
use crate::pack::open;
use crate::player::{Services, ToEdit};
use crate::store::draft::Opened;
use crate::ui::dialog::{self, Answer};
use crate::ui::{Tone, notices, waker};
use start::{Origin, Start};
use workbench::Workbench;

pub struct Editor {
    screen: Screen,
    opening: Option<Opening>,
    /// A way out that waits for an answer, because the draft is not on disk.
    risky_exit: Option<Exit>,
}

struct Opening {
    job: Job<Result<Opened, Problem>>,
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
            ToEdit::File(path) => editor.open(ctx, services, Origin::File(path)),
            ToEdit::Shelved(shelved) => editor.open(ctx, services, Origin::Shelved(shelved)),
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
            path.extension().is_some_and(|end| open::EXTENSIONS.iter().any(|e| end.eq_ignore_ascii_case(e)))
        };
        let mut exit = dropped.extract_if(.., is_pack).next().map(|path| Exit::Open(Origin::File(path)));
        match &mut self.screen {
            Screen::Start(start) => match start.show(ui, services) {
                Some(start::Choice::Leave) => return false,
                Some(start::Choice::Open(origin)) => exit = Some(Exit::Open(origin)),
                None if !dropped.is_empty() => notices::inform(ctx, t!("drop-needs-pack")),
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
                Answer::Waiting => self.risky_exit = Some(exit),
                Answer::Chose(()) => self.leave(ctx, services, exit),
                Answer::Cancelled => {}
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
        let origin = origin.resolve();
        let job = Job::spawn(&waker(ctx), move |progress| Ok(origin(&data, &wake, progress)));
        self.opening = Some(Opening { job, name, disposable });
    }

    fn finish_opening(&mut self, ctx: &Context) {
        let Some(Opening { job, name, disposable }) = &self.opening else { return };
        match job.poll().map(|outcome| outcome.unwrap_or_else(|cause| Err(cause.into()))) {
            None => return dialog::working(ctx, &t!("opening", name = name), job.progress()),
            Some(Ok(opened)) => self.screen = Screen::Editing(Box::new(Workbench::new(opened, *disposable))),
            Some(Err(problem)) if problem.message.key == crate::media::jobs::CANCELLED => {}
            Some(Err(problem)) => notices::alert(ctx, t!("open-failed", name = name), &[problem]),
        }
        self.opening = None;
        ctx.request_repaint();
    }
}
