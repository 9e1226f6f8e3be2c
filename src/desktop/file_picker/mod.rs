//! Choosing files: with the system's dialog or, where there is none, inside the app.

mod built_in;
mod listing;
mod system;

use std::path::PathBuf;

use egui::{Context, Id};

use crate::ui::dialogs::dialog::DialogOutcome;
use built_in::BuiltInPicker;
use system::{SystemOutcome, SystemPicker};

/// What the user is asked to choose.
#[derive(Clone, PartialEq, Eq)]
pub enum PickerMode {
    File,
    Files,
    Folder,
    /// A place to save, with the name to suggest.
    Save(String),
}

#[derive(Clone)]
struct PickRequest {
    title: String,
    mode: PickerMode,
    /// Only files with these extensions are listed.
    extensions: &'static [&'static str],
}

/// What the pickers of one window remember.
#[derive(Clone, Default)]
struct PickerMemory {
    /// Whether the system has turned out to have no dialog.
    uses_built_in: bool,
    /// The folder of the last choice, where the next picker starts.
    last_folder: Option<PathBuf>,
}

fn with_memory<T>(ctx: &Context, access: impl FnOnce(&mut PickerMemory) -> T) -> T {
    ctx.data_mut(|data| access(data.get_temp_mut_or_default(Id::NULL)))
}

/// Makes this window use only the built-in picker, starting in `folder`.
#[cfg(test)]
pub fn use_built_in_at(ctx: &Context, folder: PathBuf) {
    with_memory(ctx, |memory| *memory = PickerMemory { uses_built_in: true, last_folder: Some(folder) });
}

/// An open dialog for choosing files, a folder or a place to save.
pub struct FilePicker {
    request: PickRequest,
    backend: PickerBackend,
}

enum PickerBackend {
    System(SystemPicker),
    BuiltIn(Box<BuiltInPicker>),
}

impl PickerBackend {
    fn open(ctx: &Context, request: &PickRequest) -> Self {
        let memory = with_memory(ctx, |memory| memory.clone());
        if memory.uses_built_in {
            Self::BuiltIn(Box::new(BuiltInPicker::open(ctx, request, memory.last_folder)))
        } else {
            Self::System(SystemPicker::open(ctx, request.clone(), memory.last_folder))
        }
    }
}

impl FilePicker {
    pub fn open(ctx: &Context, title: String, mode: PickerMode, extensions: &'static [&'static str]) -> Self {
        let request = PickRequest { title, mode, extensions };
        Self { backend: PickerBackend::open(ctx, &request), request }
    }

    pub fn show(&mut self, ctx: &Context) -> DialogOutcome<Vec<PathBuf>> {
        let outcome = self.show_backend(ctx);
        let DialogOutcome::Chose(paths) = &outcome else { return outcome };
        let Some(first) = paths.first() else { return DialogOutcome::Cancelled };
        if let Some(folder) = first.parent() {
            with_memory(ctx, |memory| memory.last_folder = Some(folder.to_owned()));
        }
        outcome
    }

    /// The same as [`Self::show`], for a picker of one file or folder.
    pub fn show_for_one(&mut self, ctx: &Context) -> DialogOutcome<PathBuf> {
        self.show(ctx).map(|mut paths| paths.swap_remove(0))
    }

    fn show_backend(&mut self, ctx: &Context) -> DialogOutcome<Vec<PathBuf>> {
        let system_outcome = match &mut self.backend {
            PickerBackend::BuiltIn(picker) => return picker.show(ctx, &self.request),
            PickerBackend::System(picker) => picker.show(ctx),
        };
        match system_outcome {
            SystemOutcome::Waiting => DialogOutcome::Waiting,
            SystemOutcome::Cancelled => DialogOutcome::Cancelled,
            SystemOutcome::Chose(paths) => DialogOutcome::Chose(paths),
            SystemOutcome::NoDialog => {
                with_memory(ctx, |memory| memory.uses_built_in = true);
                self.backend = PickerBackend::open(ctx, &self.request);
                DialogOutcome::Waiting
            }
        }
    }
}
