//! The file picker inside the app.

use std::collections::BTreeSet;
use std::path::PathBuf;

use egui::{Context, Id, Ui, vec2};

use super::listing::{self, Listing};
use super::{Request, Want};
use crate::base::{Job, Message, files, msg, t};
use crate::ui::dialogs::dialog;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Tile, waker};

/// What a path that the user gave turned out to be.
enum Found {
    Folder(Listing),
    Chosen(PathBuf),
    /// A file that saving would replace.
    Taken(PathBuf),
}

pub struct Browser {
    listing: Option<Listing>,
    looking: Option<Job<Found>>,
    selected: BTreeSet<usize>,
    /// A file name, or a whole path.
    typed: String,
    replacing: Option<PathBuf>,
    failure: Option<Message>,
    focused: bool,
}

impl Browser {
    pub fn new(ctx: &Context, request: &Request, folder: Option<PathBuf>) -> Self {
        let extensions = request.extensions;
        let first = Job::spawn(&waker(ctx), move |_| {
            let remembered = folder.and_then(|folder| listing::read(folder, extensions).ok());
            remembered.map_or_else(|| listing::read(listing::home(), extensions), Ok).map(Found::Folder)
        });
        Self {
            listing: None,
            looking: Some(first),
            selected: BTreeSet::new(),
            typed: if let Want::Save(name) = &request.want { name.clone() } else { String::new() },
            replacing: None,
            failure: None,
            focused: false,
        }
    }

    pub fn show(&mut self, ctx: &Context, request: &Request) -> Option<Vec<PathBuf>> {
        match Job::finished(&mut self.looking) {
            Some(Ok(Found::Chosen(path))) => return Some(vec![path]),
            Some(Ok(Found::Taken(path))) => self.replacing = Some(path),
            Some(Ok(Found::Folder(listing))) => {
                if !matches!(request.want, Want::Save(_)) && self.listing.is_some() {
                    self.typed.clear();
                }
                (self.listing, self.failure) = (Some(listing), None);
                self.selected.clear();
            }
            Some(Err(cause)) => self.failure = Some(cause),
            None => {}
        }
        if let Some(path) = self.replacing.take() {
            let detail = t!("picker-replace-detail", name = files::name_of(&path));
            match dialog::ask(ctx, &t!("picker-replace"), &detail, &[((), t!("replace"), Tone::RED)]) {
                dialog::DialogOutcome::Chose(()) => return Some(vec![path]),
                dialog::DialogOutcome::Waiting => self.replacing = Some(path),
                dialog::DialogOutcome::Cancelled => {}
            }
            return None;
        }
        let mut done = None;
        let open = dialog::show(ctx, &request.title, 720.0, |ui| {
            self.places(ui, request);
            let mut accept = self.entries(ui, request);
            let name = t!("picker-name");
            let response = ui
                .add(input::line(&mut self.typed, Id::unique(("picker-name", &request.title)), &name))
                .accessible_name(name);
            accept |= input::entered(ui, &response);
            if !self.focused && !ui.is_sizing_pass() {
                input::focus_and_select(ui.ctx(), response.id, &self.typed);
                self.focused = true;
            }
            if let Some(cause) = &self.failure {
                ui.label(theme::note(cause.to_string()).color(theme::ERROR));
            }
            dialog::buttons(ui, |ui| {
                let label = if matches!(request.want, Want::Save(_)) { t!("save") } else { t!("choose") };
                accept |= Button::new(label).primary().clicked(ui);
                done = Button::new(t!("cancel")).clicked(ui).then(Vec::new);
            });
            if accept {
                done = self.accept(ctx, request);
            }
        })
        .is_open();
        if open { done } else { Some(Vec::new()) }
    }

    fn places(&mut self, ui: &mut Ui, request: &Request) {
        let Some(listing) = &self.listing else { return };
        let mut target = None;
        ui.horizontal_wrapped(|ui| {
            let parent = listing.folder.parent();
            if Button::icon(Glyph::Up, t!("picker-up")).small().enabled(parent.is_some()).clicked(ui) {
                target = parent.map(PathBuf::from);
            }
            for (name, path) in &listing.places {
                if Button::new(name.to_string()).small().selected(*path == listing.folder).clicked(ui) {
                    target = Some(path.clone());
                }
            }
            if listing.places.iter().all(|(_, path)| *path != listing.folder) {
                ui.label(Font::Bold.text(theme::BODY, format!("📂 {}", files::name_of(&listing.folder))));
            }
        });
        if let Some(folder) = target {
            self.enter(ui.ctx(), folder, request);
        }
    }

    /// Returns whether a file was double-clicked.
    fn entries(&mut self, ui: &mut Ui, request: &Request) -> bool {
        let height = dialog::room(ui.ctx(), 210.0);
        let entries = self.listing.as_ref().map_or(&[][..], |listing| &listing.entries);
        let mut clicked = None;
        egui::Frame::new().fill(theme::WHITE).corner_radius(theme::SMALL_RADIUS).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let list = egui::ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
            let list = list.id_salt(self.listing.as_ref().map(|listing| &listing.folder));
            list.show_rows(ui, theme::CONTROL, entries.len(), |ui, rows| {
                for (index, entry) in rows.clone().zip(&entries[rows]) {
                    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL));
                    let selected = self.selected.contains(&index);
                    let body = Tile::new(ui.make_persistent_id(&entry.name), &entry.name, Tone::PAPER);
                    let response = body.selected(selected).interact(ui, row);
                    if selected || response.hovered() {
                        let fill = if selected { Tone::pastel(0).fill } else { theme::PARCHMENT };
                        ui.painter().rect_filled(row, theme::SMALL_RADIUS, fill);
                    }
                    tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
                    let icon = [(entry.is_folder, "📁"), (selected, "✅")].into_iter().find(|(applies, _)| *applies);
                    Art::Emoji(icon.map_or("📄", |(_, icon)| icon)).paint(ui, row.cut_left(theme::CONTROL, 4.0));
                    FittedText::new(&entry.name, Font::Text, theme::BODY).left().rows(1).paint(ui, row);
                    if response.clicked() {
                        clicked = Some((index, response.double_clicked()));
                    }
                }
            });
        });
        let (Some((index, twice)), Some(listing)) = (clicked, &self.listing) else { return false };
        let entry = &listing.entries[index];
        match &request.want {
            // The second click of a double click falls on whatever the new folder has there.
            _ if entry.is_folder && twice => {}
            _ if entry.is_folder => self.enter(ui.ctx(), listing.folder.join(&entry.name), request),
            Want::Save(_) => self.typed = entry.name.clone(),
            _ if twice => return self.selected.contains(&index),
            Want::Files if ui.input(|input| input.modifiers.shift) => {
                let anchor = self.selected.first().copied().unwrap_or(index);
                self.selected.extend(anchor.min(index)..=anchor.max(index));
            }
            Want::Files if self.selected.remove(&index) => {}
            Want::Files => drop(self.selected.insert(index)),
            Want::File => self.selected = [index].into(),
            Want::Folder => {}
        }
        false
    }

    fn enter(&mut self, ctx: &Context, folder: PathBuf, request: &Request) {
        let extensions = request.extensions;
        self.looking = Some(Job::spawn(&waker(ctx), move |_| listing::read(folder, extensions).map(Found::Folder)));
    }

    fn accept(&mut self, ctx: &Context, request: &Request) -> Option<Vec<PathBuf>> {
        let folder = self.listing.as_ref().map_or_else(listing::home, |listing| listing.folder.clone());
        if let Some(listing) = self.listing.as_ref().filter(|_| !self.selected.is_empty()) {
            return Some(self.selected.iter().map(|index| folder.join(&listing.entries[*index].name)).collect());
        }
        if self.typed.trim().is_empty() {
            return (request.want == Want::Folder).then(|| vec![folder]);
        }
        let (path, request) = (folder.join(self.typed.trim()), request.clone());
        self.looking = Some(Job::spawn(&waker(ctx), move |_| match &request.want {
            Want::Folder if path.is_dir() => Ok(Found::Chosen(path)),
            _ if path.is_dir() => listing::read(path, request.extensions).map(Found::Folder),
            Want::Save(_) => {
                let path = files::with_extension(path, request.extensions);
                Ok(if path.exists() { Found::Taken(path) } else { Found::Chosen(path) })
            }
            Want::File | Want::Files if path.exists() => Ok(Found::Chosen(path)),
            _ => Err(msg!("io-not-found")),
        }));
        None
    }
}
