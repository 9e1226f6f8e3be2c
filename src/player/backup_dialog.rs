//! The dialogs that save a backup of everything, and that restore one.

use egui::Context;

use super::services::Services;
use crate::base::{Job, calendar, files, t};
use crate::desktop::file_picker::{FilePicker, PickerMode};
use crate::store::backup::{self, EXTENSIONS, Restored};
use crate::ui::dialogs::dialog::{self, DialogOutcome, DialogState};
use crate::ui::dialogs::notices;
use crate::ui::waker;

#[derive(Default)]
pub enum BackupDialog {
    #[default]
    Menu,
    PickingTarget(FilePicker),
    PickingBackup(FilePicker),
    /// The job gives the name of the file.
    Saving(Job<String>),
    Restoring(Job<Restored>),
}

impl BackupDialog {
    pub fn show(&mut self, ctx: &Context, services: &mut Services) -> DialogState {
        let data_dir = services.data_dir.clone();
        let database = services.store.handle();
        let next_step = match self {
            Self::Menu => show_menu(ctx),
            Self::PickingTarget(picker) => picker.show_for_one(ctx).map(|picked| {
                Self::Saving(Job::spawn(&waker(ctx), move |progress| {
                    let target = files::save_destination(&picked, EXTENSIONS);
                    backup::write(&data_dir, &database, &target, progress)?;
                    Ok(files::name_of(&target))
                }))
            }),
            Self::PickingBackup(picker) => picker.show_for_one(ctx).map(|path| {
                Self::Restoring(Job::spawn(&waker(ctx), move |progress| {
                    backup::restore(&data_dir, &database, &path, progress)
                }))
            }),
            Self::Saving(job) => {
                return dialog::follow_job(ctx, job, &t!("backup"), t!("save-failed"), |name| {
                    notices::toast(ctx, t!("exported", name = name))
                });
            }
            Self::Restoring(job) => {
                return dialog::follow_job(ctx, job, &t!("backup"), t!("restore-failed"), |restored| {
                    finish_restore(ctx, restored, services)
                });
            }
        };
        match next_step {
            DialogOutcome::Waiting => {}
            DialogOutcome::Cancelled => return DialogState::Closed,
            DialogOutcome::Chose(step) => {
                *self = step;
                ctx.request_repaint();
            }
        }
        DialogState::Open
    }
}

fn show_menu(ctx: &Context) -> DialogOutcome<BackupDialog> {
    let suggested_name = format!("Ludoteca {}.{}", calendar::today(), EXTENSIONS[0]);
    let options = vec![
        (t!("backup-save"), t!("backup-save-about"), PickerMode::Save(suggested_name)),
        (t!("backup-restore"), t!("backup-restore-about"), PickerMode::File),
    ];
    dialog::menu(ctx, &t!("backup"), options).map(|mode| match mode {
        PickerMode::File => BackupDialog::PickingBackup(FilePicker::open(ctx, t!("backup-restore"), mode, EXTENSIONS)),
        _ => BackupDialog::PickingTarget(FilePicker::open(ctx, t!("backup-save"), mode, EXTENSIONS)),
    })
}

fn finish_restore(ctx: &Context, restored: Restored, services: &mut Services) {
    let mut lines = vec![t!(
        "restored-detail",
        packs = restored.pack_count,
        drafts = restored.draft_count,
        students = restored.student_count
    )];
    lines.extend(restored.unreadable.iter().map(|name| t!("restored-unreadable", name = name)));
    notices::alert(ctx, t!("restored"), &lines);
    services.store.refresh_profiles(restored.profiles);
    services.store.change_school(|school| school.merge(restored.school));
    services.expect_new_packs();
}
