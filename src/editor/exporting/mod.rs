//! Getting a pack out of the editor: to a file, or to this computer's library.

pub mod portable_export;
pub mod print_dialog;

use egui::Context;

use super::command::Command;
use super::document::Document;
use crate::base::{Job, Message, Problem, files, t};
use crate::desktop::file_picker::{FilePicker, Want};
use crate::desktop::file_saver::FileSaver;
use crate::model::check::Blanks;
use crate::model::{Bank, Losses};
use crate::pack::Bundle;
use crate::pack::export::{ExportablePack, Layout};
use crate::player::Services;
use crate::player::installer::{InstallSource, Installer};
use crate::store::draft_file::{self, Expect, Link, Target};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::{Button, Tone, waker};
use crate::{export, print};
use portable_export::PortableExport;

const MOST_ERRORS: usize = 30;

/// Every step is a dialog, so what is written is the pack that was checked.
#[derive(Default)]
pub enum Export {
    #[default]
    Idle,
    Checking(Job<Vec<Problem>>, Purpose),
    Errors(Vec<Problem>),
    Choosing,
    Picking(FilePicker, Layout),
    /// With no target, it is bound for the library.
    Writing(Job<(ExportablePack, String, Option<Link>)>, Option<Target>),
    Conflict(Target),
    TooLarge(Target, Message),
    /// For another program: what goes, and what does not.
    Leaving(Foreign, Vec<Bank>, Losses),
    Saving(FileSaver),
    Printing(print::Options),
    PortableExport(PortableExport),
}

/// What follows the check.
#[derive(Clone, Copy)]
pub enum Purpose {
    Choose,
    OwnFile,
    Print,
}

#[derive(Clone, Copy)]
pub enum Foreign {
    Xlsx,
    Gift,
}

#[derive(Clone)]
enum Way {
    Save(Target),
    SaveAs(Layout),
    Library,
    PortableExport,
    Foreign(Foreign),
    SetApart,
}

impl Export {
    pub fn begin(ctx: &Context, document: &Document, purpose: Purpose) -> Self {
        let bundle = document.bundle().clone();
        let errors = move |_: &_| Ok(bundle.check(Blanks::Ignore).into_iter().filter(Problem::is_error).collect());
        Self::Checking(Job::spawn(&waker(ctx), errors), purpose)
    }

    pub fn show(
        &mut self,
        ctx: &Context,
        document: &mut Document,
        services: &mut Services,
        intake: &mut Installer,
        commands: &mut Vec<Command>,
    ) {
        let before = std::mem::discriminant(self);
        let own_file = document.state().link.as_ref().and_then(Link::target);
        *self = match std::mem::take(self) {
            Self::Idle => Self::Idle,
            Self::Checking(job, purpose) => match job.poll() {
                None => {
                    dialog::working(ctx, &t!("export"), job.progress());
                    Self::Checking(job, purpose)
                }
                Some(Err(cause)) => Self::Errors(vec![cause.into()]),
                Some(Ok(errors)) if !errors.is_empty() => Self::Errors(errors),
                Some(Ok(_)) => match purpose {
                    Purpose::OwnFile if own_file.is_some() => Self::write(ctx, document, own_file),
                    Purpose::Print => Self::Printing(print_dialog::defaults(services)),
                    _ => Self::Choosing,
                },
            },
            Self::Errors(errors) if list_errors(ctx, &errors, commands) => Self::Errors(errors),
            Self::Errors(_) => Self::Idle,
            Self::Choosing => match choose(ctx, own_file, document.state().shared.is_some()) {
                DialogOutcome::Waiting => Self::Choosing,
                DialogOutcome::Cancelled => Self::Idle,
                DialogOutcome::Chose(way) => Self::take(ctx, document, way),
            },
            Self::Picking(mut picker, layout) => match picker.show(ctx).map(|paths| paths.into_iter().next()) {
                None => Self::Picking(picker, layout),
                Some(None) => Self::Choosing,
                Some(Some(picked)) => {
                    // The picker asked about the name it was given, not about one with an ending added.
                    let path = files::with_extension(picked.clone(), &[layout.extension(), "ludo", "json"]);
                    let expect = if path == picked { Expect::Anything } else { Expect::Nothing };
                    Self::write(
                        ctx,
                        document,
                        Some(Target { layout: Layout::of_path(&path).unwrap_or(layout), path, expect }),
                    )
                }
            },
            Self::Writing(job, target) => match job.poll() {
                None => {
                    dialog::working(ctx, &t!("exporting"), job.progress());
                    Self::Writing(job, target)
                }
                Some(Ok((sealed, fingerprint, link))) => {
                    document.shared(&sealed, fingerprint, link);
                    match target {
                        Some(target) => notices::inform(ctx, t!("exported", name = files::name_of(&target.path))),
                        None => intake.add([InstallSource::Bundle(Box::new(Bundle {
                            pack: sealed.pack,
                            ..document.bundle().clone()
                        }))]),
                    }
                    Self::Idle
                }
                Some(Err(cause)) => match target {
                    Some(target) if cause.key == draft_file::CONFLICT => Self::Conflict(target),
                    Some(target) if cause.key == ExportablePack::TOO_LARGE_FOR_JSON => Self::TooLarge(target, cause),
                    _ => {
                        notices::failure(ctx, t!("export-failed"), &cause);
                        Self::Idle
                    }
                },
            },
            Self::Leaving(foreign, banks, losses) => Self::leave(ctx, document, foreign, banks, losses),

            Self::Printing(mut options) => match print_dialog::show(ctx, &mut options, document, services) {
                DialogOutcome::Waiting => Self::Printing(options),
                DialogOutcome::Cancelled => Self::Idle,
                DialogOutcome::Chose(saver) => Self::Saving(saver),
            },
            Self::PortableExport(stick) => {
                stick.show(ctx, document, &services.library).map_or(Self::Idle, Self::PortableExport)
            }
            Self::Saving(mut saver) => {
                saver.show(ctx);
                if matches!(saver, FileSaver::Idle) { Self::Idle } else { Self::Saving(saver) }
            }
            Self::Conflict(target) => {
                let name = files::name_of(&target.path);
                let detail = t!(
                    if target.expect == Expect::Nothing { "picker-replace-detail" } else { "conflict-detail" },
                    name = name
                );
                let choices = [(false, t!("save-elsewhere"), Tone::AMBER), (true, t!("replace"), Tone::PAPER)];
                match dialog::ask(ctx, &t!(draft_file::CONFLICT), &detail, &choices) {
                    DialogOutcome::Waiting => Self::Conflict(target),
                    DialogOutcome::Cancelled => Self::Idle,
                    DialogOutcome::Chose(true) => {
                        Self::write(ctx, document, Some(Target { expect: Expect::Anything, ..target }))
                    }
                    DialogOutcome::Chose(false) => Self::take(ctx, document, Way::SaveAs(target.layout)),
                }
            }
            Self::TooLarge(target, cause) => {
                let choices = [
                    (Layout::Ludo, t!("export-ludo"), Tone::AMBER),
                    (Layout::JsonAndFolder, t!("export-folder"), Tone::PAPER),
                ];
                match dialog::ask(ctx, &t!("export"), &cause.to_string(), &choices) {
                    DialogOutcome::Waiting => Self::TooLarge(target, cause),
                    DialogOutcome::Cancelled => Self::Idle,
                    DialogOutcome::Chose(Layout::Ludo) => Self::take(ctx, document, Way::SaveAs(Layout::Ludo)),
                    DialogOutcome::Chose(layout) => Self::write(ctx, document, Some(Target { layout, ..target })),
                }
            }
        };
        if before != std::mem::discriminant(self) {
            ctx.request_repaint();
        }
    }

    fn take(ctx: &Context, document: &mut Document, way: Way) -> Self {
        match way {
            Way::PortableExport => Self::PortableExport(PortableExport::Choosing(Default::default())),
            Way::Foreign(foreign) => {
                let mut losses = Losses::default();
                let banks = export::banks(document.pack(), &mut losses);
                losses.note(
                    "loss-time",
                    usize::from(matches!(foreign, Foreign::Gift) && banks.iter().any(|bank| bank.time_limit.is_some())),
                );
                Self::Leaving(foreign, banks, losses)
            }
            Way::Save(target) => Self::write(ctx, document, Some(target)),
            Way::Library => Self::write(ctx, document, None),
            Way::SetApart => {
                document.set_apart();
                notices::inform(ctx, t!("set-apart-done"));
                Self::Choosing
            }
            Way::SaveAs(layout) => {
                let name = format!("{}.{}", files::safe_name(&document.pack().shown_title()), layout.extension());
                let extensions: &[&str] = if layout == Layout::Ludo { &["ludo"] } else { &["json"] };
                Self::Picking(FilePicker::open(ctx, t!("export-where"), Want::Save(name), extensions), layout)
            }
        }
    }

    fn leave(ctx: &Context, document: &Document, foreign: Foreign, banks: Vec<Bank>, losses: Losses) -> Self {
        let lines: Vec<_> = losses.messages().map(|loss| format!("• {loss}")).collect();
        let choices = if banks.is_empty() { Vec::new() } else { vec![((), t!("export"), Tone::AMBER)] };
        let answer = if lines.is_empty() {
            DialogOutcome::Chose(())
        } else {
            dialog::ask(ctx, &t!("export-losses"), &lines.join("\n"), &choices)
        };
        let title = document.pack().shown_title();
        match (answer, foreign) {
            (DialogOutcome::Waiting, _) => Self::Leaving(foreign, banks, losses),
            (DialogOutcome::Cancelled, _) => Self::Choosing,
            (DialogOutcome::Chose(()), Foreign::Xlsx) => {
                Self::Saving(FileSaver::begin(ctx, &title, &["xlsx"], move |_| export::xlsx(&banks)))
            }
            (DialogOutcome::Chose(()), Foreign::Gift) => {
                Self::Saving(FileSaver::begin(ctx, &title, &["gift"], move |_| Ok(export::gift(&banks))))
            }
        }
    }

    fn write(ctx: &Context, document: &Document, target: Option<Target>) -> Self {
        let (bundle, shared, place) = (document.bundle().clone(), document.state().shared.clone(), target.clone());
        let job = Job::spawn(&waker(ctx), move |progress| {
            let sealed = draft_file::release(&bundle, shared.as_deref(), progress)?;
            let link = place.map(|target| draft_file::save(&sealed, &target, progress)).transpose()?.flatten();
            let fingerprint = sealed.fingerprint();
            Ok((sealed, fingerprint, link))
        });
        Self::Writing(job, target)
    }
}

/// Returns whether the list stays open.
fn list_errors(ctx: &Context, errors: &[Problem], commands: &mut Vec<Command>) -> bool {
    let mut done = false;
    let open = dialog::show(ctx, &t!("export-has-errors"), 640.0, |ui| {
        ui.label(t!("export-has-errors-detail", count = errors.len()));
        egui::ScrollArea::vertical().max_height(dialog::room(ctx, 120.0)).show(ui, |ui| {
            for problem in errors.iter().take(MOST_ERRORS) {
                if dialog::option(ui, &problem.place.to_string(), &problem.message.to_string(), Tone::WRONG).clicked() {
                    commands.push(Command::Show(problem.place.path.clone()));
                    done = true;
                }
            }
        });
        dialog::buttons(ui, |ui| done |= Button::new(t!("close")).clicked(ui));
    })
    .is_open();
    open && !done
}

fn choose(ctx: &Context, own_file: Option<Target>, is_shared: bool) -> DialogOutcome<Way> {
    let mut ways = vec![
        (t!("export-ludo"), t!("export-ludo-about"), Way::SaveAs(Layout::Ludo)),
        (t!("export-json"), t!("export-json-about"), Way::SaveAs(Layout::Json)),
        (t!("export-library"), t!("export-library-about"), Way::Library),
        (t!("stick"), t!("stick-about"), Way::PortableExport),
        (t!("export-xlsx"), t!("export-xlsx-about"), Way::Foreign(Foreign::Xlsx)),
        (t!("export-gift"), t!("export-gift-about"), Way::Foreign(Foreign::Gift)),
    ];
    if let Some(target) = own_file {
        ways.insert(
            0,
            (t!("export-same", name = files::name_of(&target.path)), t!("export-same-about"), Way::Save(target)),
        );
    }
    ways.extend(is_shared.then(|| (t!("set-apart"), t!("set-apart-about"), Way::SetApart)));
    dialog::menu(ctx, &t!("export-title"), ways)
}
