//! Exports the open pack, and others of the library, together with the program.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::Context;

use crate::base::{Id, Job, files, msg, t};
use crate::desktop::file_picker::{FilePicker, Want};
use crate::editor::document::Document;
use crate::pack::export::ExportablePack;
use crate::store::library::{Library, LibraryEntry};
use crate::store::{draft_file, portable_export};
use crate::ui::dialogs::{dialog, notices};
use crate::ui::widgets::input;
use crate::ui::{Button, theme, waker};

pub enum PortableExport {
    /// With the ids of the other packs that go.
    Choosing(BTreeSet<Id>),
    Picking(FilePicker, Vec<Arc<LibraryEntry>>),
    /// The job gives the open pack as it was written, its fingerprint, and the folder's name.
    Writing(Job<(ExportablePack, String, String)>),
}

impl PortableExport {
    /// Gives itself back until it is done.
    pub fn show(self, ctx: &Context, document: &mut Document, library: &Library) -> Option<Self> {
        match self {
            Self::Choosing(mut chosen) => {
                // The library may still be loading when this opens.
                let others: Vec<_> =
                    library.packs().iter().filter(|entry| entry.spine.id != document.pack().id).collect();
                let (mut goes_on, mut cancelled) = (false, false);
                let open = dialog::show(ctx, &t!("stick"), 560.0, |ui| {
                    ui.label(t!("stick-detail", title = document.pack().shown_title()));
                    egui::ScrollArea::vertical().max_height(dialog::room(ctx, 190.0)).show_rows(
                        ui,
                        theme::CONTROL,
                        others.len(),
                        |ui, rows| {
                            for entry in &others[rows] {
                                let id = &entry.spine.id;
                                if input::switch(ui, &mut chosen.contains(id), &entry.title()).changed()
                                    && !chosen.remove(id)
                                {
                                    chosen.insert(id.clone());
                                }
                            }
                        },
                    );
                    dialog::buttons(ui, |ui| {
                        goes_on = Button::new(t!("stick-where")).primary().clicked(ui);
                        cancelled = Button::new(t!("cancel")).clicked(ui);
                    });
                })
                .is_open();
                if goes_on {
                    let others = others.into_iter().filter(|entry| chosen.contains(&entry.spine.id)).cloned().collect();
                    return Some(Self::Picking(FilePicker::open(ctx, t!("stick-where"), Want::Folder, &[]), others));
                }
                (open && !cancelled).then_some(Self::Choosing(chosen))
            }
            Self::Picking(mut picker, others) => {
                let Some(mut paths) = picker.show(ctx) else { return Some(Self::Picking(picker, others)) };
                let name = files::safe_name(&format!("Ludoteca - {}", document.pack().shown_title()));
                let (folder, bundle, shared) =
                    (paths.pop()?.join(&name), document.bundle().clone(), document.state().shared.clone());
                Some(Self::Writing(Job::spawn(&waker(ctx), move |progress| {
                    let own = draft_file::release(&bundle, shared.as_deref(), progress)?;
                    let seal = |entry: &LibraryEntry| {
                        let unreadable = |problem: crate::base::Problem| {
                            msg!("file-problem", name = entry.title(), cause = problem.message)
                        };
                        ExportablePack::new(&entry.open().map_err(unreadable)?.bundle, progress)
                    };
                    let chosen = others.iter().map(|entry| seal(entry));
                    portable_export::write(
                        &folder,
                        &std::env::current_exe()?,
                        std::iter::once(Ok(own.clone())).chain(chosen),
                        progress,
                    )?;
                    let fingerprint = own.fingerprint();
                    Ok((own, fingerprint, name))
                })))
            }
            Self::Writing(job) => {
                match job.poll() {
                    None => {
                        dialog::working(ctx, &t!("exporting"), job.progress());
                        return Some(Self::Writing(job));
                    }
                    Some(Ok((sealed, fingerprint, name))) => {
                        document.shared(&sealed, fingerprint, None);
                        notices::inform(ctx, t!("exported", name = name));
                    }
                    Some(Err(cause)) => notices::failure(ctx, t!("export-failed"), &cause),
                }
                None
            }
        }
    }
}
