//! The file picker inside the app, for a system that has no dialog of its own.

use std::collections::BTreeSet;
use std::path::PathBuf;

use egui::{Context, Frame, Id, Response, ScrollArea, Ui, vec2};

use super::listing::{self, FolderEntry, FolderListing};
use super::{PickRequest, PickerMode};
use crate::base::{Job, Message, files, msg, t};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Tile, waker};

const DIALOG_WIDTH: f32 = 720.0;
/// The height of everything in the dialog but its list.
const HEIGHT_AROUND_LIST: f32 = 210.0;

pub(super) struct BuiltInPicker {
    /// `None` until the first folder has been read.
    listing: Option<FolderListing>,
    /// The disk is only read on another thread, since a drive may be slow to answer.
    lookup: Option<Job<PathLookup>>,
    /// Indices into the listing's entries.
    selected: BTreeSet<usize>,
    /// What is in the text box: a file name, or a whole path.
    typed_name: String,
    /// The file that the user is being asked whether to replace.
    file_to_replace: Option<PathBuf>,
    failure: Option<Message>,
    has_focused_name_box: bool,
}

/// What a path that the user gave turned out to be.
enum PathLookup {
    /// A folder to go into.
    Folder(FolderListing),
    /// What was asked for, which ends the dialog.
    Chosen(PathBuf),
    /// A file that saving would replace.
    ExistingFile(PathBuf),
}

struct EntryClick {
    index: usize,
    is_double: bool,
}

impl BuiltInPicker {
    pub fn open(ctx: &Context, request: &PickRequest, start_folder: Option<PathBuf>) -> Self {
        let extensions = request.extensions;
        let lookup =
            Job::spawn(&waker(ctx), move |_| read_or_go_home(start_folder, extensions).map(PathLookup::Folder));
        let typed_name = match &request.mode {
            PickerMode::Save(suggested_name) => suggested_name.clone(),
            PickerMode::File | PickerMode::Files | PickerMode::Folder => String::new(),
        };
        Self {
            listing: None,
            lookup: Some(lookup),
            selected: BTreeSet::new(),
            typed_name,
            file_to_replace: None,
            failure: None,
            has_focused_name_box: false,
        }
    }

    pub fn show(&mut self, ctx: &Context, request: &PickRequest) -> DialogOutcome<Vec<PathBuf>> {
        match Job::take_finished(&mut self.lookup) {
            Some(Ok(PathLookup::Chosen(path))) => return DialogOutcome::Chose(vec![path]),
            Some(Ok(PathLookup::ExistingFile(path))) => self.file_to_replace = Some(path),
            Some(Ok(PathLookup::Folder(listing))) => self.set_listing(listing, request),
            Some(Err(cause)) => self.failure = Some(cause),
            None => {}
        }
        if let Some(path) = self.file_to_replace.take() {
            return self.ask_to_replace(ctx, path);
        }
        let mut outcome = DialogOutcome::Waiting;
        let state = dialog::show(ctx, &request.title, DIALOG_WIDTH, |ui| outcome = self.show_contents(ui, request));
        if state.is_closed() { DialogOutcome::Cancelled } else { outcome }
    }

    fn set_listing(&mut self, listing: FolderListing, request: &PickRequest) {
        // A name to save under goes along to the next folder, but a path that led there has done its job.
        let is_saving = matches!(request.mode, PickerMode::Save(_));
        if !is_saving && self.listing.is_some() {
            self.typed_name.clear();
        }
        self.listing = Some(listing);
        self.failure = None;
        self.selected.clear();
    }

    /// Declining goes back to the picker, and does not cancel it.
    fn ask_to_replace(&mut self, ctx: &Context, path: PathBuf) -> DialogOutcome<Vec<PathBuf>> {
        let detail = t!("picker-replace-detail", name = files::name_of(&path));
        match dialog::ask(ctx, &t!("picker-replace"), &detail, &[((), t!("replace"), Tone::RED)]) {
            DialogOutcome::Chose(()) => return DialogOutcome::Chose(vec![path]),
            DialogOutcome::Waiting => self.file_to_replace = Some(path),
            DialogOutcome::Cancelled => {}
        }
        DialogOutcome::Waiting
    }

    fn show_contents(&mut self, ui: &mut Ui, request: &PickRequest) -> DialogOutcome<Vec<PathBuf>> {
        if let Some(listing) = &self.listing
            && let Some(folder) = show_shortcuts(ui, listing)
        {
            self.enter_folder(ui.ctx(), folder, request);
        }

        let mut is_accepted = false;
        if let Some(click) = self.show_entries(ui) {
            is_accepted = self.accepts_selection(&click, request);
            self.apply_click(ui, &click, request);
        }

        let name_box = self.show_name_box(ui, request);
        is_accepted |= input::submitted(ui, &name_box);
        if !self.has_focused_name_box && !ui.is_sizing_pass() {
            input::focus_and_select(ui.ctx(), name_box.id, &self.typed_name);
            self.has_focused_name_box = true;
        }
        if let Some(cause) = &self.failure {
            ui.label(theme::note(cause.to_string()).color(theme::ERROR));
        }

        let mut is_cancelled = false;
        dialog::buttons(ui, |ui| {
            let label = if matches!(request.mode, PickerMode::Save(_)) { t!("save") } else { t!("choose") };
            is_accepted |= Button::new(label).primary().clicked(ui);
            is_cancelled = Button::new(t!("cancel")).clicked(ui);
        });
        if is_accepted {
            self.accept(ui.ctx(), request)
        } else if is_cancelled {
            DialogOutcome::Cancelled
        } else {
            DialogOutcome::Waiting
        }
    }

    fn show_name_box(&mut self, ui: &mut Ui, request: &PickRequest) -> Response {
        let label = t!("picker-name");
        let id = Id::unique(("picker-name", &request.title));
        ui.add(input::single_line(&mut self.typed_name, id, &label)).accessible_name(label)
    }

    fn show_entries(&self, ui: &mut Ui) -> Option<EntryClick> {
        let height = dialog::list_height(ui.ctx(), HEIGHT_AROUND_LIST);
        let entries = self.listing.as_ref().map_or(&[][..], |listing| &listing.entries);
        // Each folder keeps its own scroll position.
        let folder = self.listing.as_ref().map(|listing| &listing.folder);
        let list = ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
        let frame = Frame::new().fill(theme::WHITE).corner_radius(theme::SMALL_RADIUS).inner_margin(4);

        let mut click = None;
        frame.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            list.id_salt(folder).show_rows(ui, theme::CONTROL_HEIGHT, entries.len(), |ui, visible_rows| {
                for index in visible_rows {
                    let response = show_entry(ui, &entries[index], self.selected.contains(&index));
                    if response.clicked() {
                        click = Some(EntryClick { index, is_double: response.double_clicked() });
                    }
                }
            });
        });
        click
    }

    /// Whether the click is the second on a file that the first one selected, which is as good as pressing Choose.
    fn accepts_selection(&self, click: &EntryClick, request: &PickRequest) -> bool {
        let Some(listing) = &self.listing else { return false };
        let is_file = !listing.entries[click.index].is_folder;
        let is_saving = matches!(request.mode, PickerMode::Save(_));
        click.is_double && is_file && !is_saving && self.selected.contains(&click.index)
    }

    fn apply_click(&mut self, ui: &Ui, click: &EntryClick, request: &PickRequest) {
        let Some(listing) = &self.listing else { return };
        let index = click.index;
        let entry = &listing.entries[index];
        if entry.is_folder {
            // The second click of a double click falls on whatever the new folder has there.
            if !click.is_double {
                self.enter_folder(ui.ctx(), listing.path_of(index), request);
            }
            return;
        }
        match &request.mode {
            PickerMode::Save(_) => self.typed_name = entry.name.clone(),
            _ if click.is_double => {}
            PickerMode::Files if ui.input(|input| input.modifiers.shift) => self.extend_selection_to(index),
            PickerMode::Files => self.toggle_selection(index),
            PickerMode::File => self.selected = BTreeSet::from([index]),
            PickerMode::Folder => {}
        }
    }

    fn extend_selection_to(&mut self, index: usize) {
        let anchor = self.selected.first().copied().unwrap_or(index);
        self.selected.extend(anchor.min(index)..=anchor.max(index));
    }

    fn toggle_selection(&mut self, index: usize) {
        if self.selected.contains(&index) {
            self.selected.remove(&index);
        } else {
            self.selected.insert(index);
        }
    }

    fn enter_folder(&mut self, ctx: &Context, folder: PathBuf, request: &PickRequest) {
        let extensions = request.extensions;
        let job = Job::spawn(&waker(ctx), move |_| FolderListing::read(folder, extensions).map(PathLookup::Folder));
        self.lookup = Some(job);
    }

    /// Chooses the selected files. Without any, it starts looking up what was typed, or chooses the folder on show.
    fn accept(&mut self, ctx: &Context, request: &PickRequest) -> DialogOutcome<Vec<PathBuf>> {
        if let Some(listing) = &self.listing
            && !self.selected.is_empty()
        {
            let paths = self.selected.iter().map(|index| listing.path_of(*index)).collect();
            return DialogOutcome::Chose(paths);
        }
        let folder = match &self.listing {
            Some(listing) => listing.folder.clone(),
            None => listing::home_folder(),
        };
        let typed_name = self.typed_name.trim();
        if !typed_name.is_empty() {
            let path = folder.join(typed_name);
            let request = request.clone();
            self.lookup = Some(Job::spawn(&waker(ctx), move |_| look_up(path, &request)));
            return DialogOutcome::Waiting;
        }
        if request.mode == PickerMode::Folder { DialogOutcome::Chose(vec![folder]) } else { DialogOutcome::Waiting }
    }
}

/// Reads `folder` or, when there is none or it cannot be read, the user's home.
fn read_or_go_home(folder: Option<PathBuf>, extensions: &[&str]) -> Result<FolderListing, Message> {
    if let Some(folder) = folder
        && let Ok(listing) = FolderListing::read(folder, extensions)
    {
        return Ok(listing);
    }
    FolderListing::read(listing::home_folder(), extensions)
}

fn look_up(path: PathBuf, request: &PickRequest) -> Result<PathLookup, Message> {
    if path.is_dir() {
        if request.mode == PickerMode::Folder {
            return Ok(PathLookup::Chosen(path));
        }
        return FolderListing::read(path, request.extensions).map(PathLookup::Folder);
    }
    match request.mode {
        PickerMode::Save(_) => {
            let path = files::with_extension(path, request.extensions);
            if path.exists() { Ok(PathLookup::ExistingFile(path)) } else { Ok(PathLookup::Chosen(path)) }
        }
        PickerMode::File | PickerMode::Files if path.exists() => Ok(PathLookup::Chosen(path)),
        PickerMode::File | PickerMode::Files | PickerMode::Folder => Err(msg!("io-not-found")),
    }
}

/// Shows the buttons for the parent folder and for the shortcuts, and returns the folder of the one that is pressed.
fn show_shortcuts(ui: &mut Ui, listing: &FolderListing) -> Option<PathBuf> {
    let mut destination = None;
    ui.horizontal_wrapped(|ui| {
        let parent = listing.folder.parent();
        if Button::icon(Glyph::Up, t!("picker-up")).small().enabled(parent.is_some()).clicked(ui) {
            destination = parent.map(PathBuf::from);
        }
        for shortcut in &listing.shortcuts {
            let is_current = shortcut.path == listing.folder;
            if Button::new(shortcut.name.to_string()).small().selected(is_current).clicked(ui) {
                destination = Some(shortcut.path.clone());
            }
        }
        let is_at_shortcut = listing.shortcuts.iter().any(|shortcut| shortcut.path == listing.folder);
        if !is_at_shortcut {
            ui.label(Font::Bold.text(theme::BODY, format!("📂 {}", files::name_of(&listing.folder))));
        }
    });
    destination
}

fn show_entry(ui: &mut Ui, entry: &FolderEntry, is_selected: bool) -> Response {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL_HEIGHT));
    let id = ui.make_persistent_id(&entry.name);
    let response = Tile::new(id, &entry.name, Tone::PAPER).selected(is_selected).interact(ui, row);
    if is_selected || response.hovered() {
        let fill = if is_selected { Tone::pastel(0).fill } else { theme::PARCHMENT };
        ui.painter().rect_filled(row, theme::SMALL_RADIUS, fill);
    }
    tile::focus_ring(ui, &response, theme::SMALL_RADIUS);

    let icon = if entry.is_folder {
        "📁"
    } else if is_selected {
        "✅"
    } else {
        "📄"
    };
    let icon_rect = row.cut_left(theme::CONTROL_HEIGHT, 4.0);
    Art::Emoji(icon).paint(ui, icon_rect);
    FittedText::new(&entry.name, Font::Text, theme::BODY).align_left().max_rows(1).paint(ui, row);
    response
}
