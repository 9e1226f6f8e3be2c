//! The real player inside the editor: beside the form, or as a trial over the whole window.

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::base::{Id, t};
use crate::editor::document::Document;
use crate::editor::document::selection::{ItemList, Selection};
use crate::host::{Host, Mode};
use crate::model::{Record, walk};
use crate::player::Services;
use crate::rules::Round;
use crate::ui::paint::cover;
use crate::ui::theme::{self, Font, GAP};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, GameEvent, Scene};

#[derive(Default)]
pub struct Preview {
    /// With the selection that it shows.
    host: Option<(Host, Selection)>,
}

pub struct Trial(Host);

fn start(document: &Document, mode: Mode, seed: u64, practice: &[Id], lead: Option<usize>) -> Option<Host> {
    let activity = &document.pack().activities[document.selection.activity?];
    let within = if mode == Mode::Preview { &document.selection.page.steps()[..] } else { &[] };
    let round = Round { practice, lead, within, untimed: mode == Mode::Preview, unlocked: true, ..Round::seeded(seed) };
    Some(Host::new(activity, document.bundle(), round, mode))
}

/// Whether the picture or the sound that an activity is made of is still to be chosen.
fn lacks_required(content: &dyn Record) -> bool {
    content.values().any(|(field, value)| field.required && value.is_missing_file())
}

/// Whether a list has nothing in it, and is not one that an activity can do without.
fn is_empty(items: &ItemList<'_>) -> bool {
    let is_optional = items.field.strict && items.field.range.is_some_and(|(least, _)| least == 0.0);
    !is_optional && items.list.items().all(walk::is_blank)
}

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, document: &Document, services: &mut Services) {
        let selection = document.selection;
        let Some(activity) = selection.activity.map(|index| &document.pack().activities[index]) else {
            return pack_card(ui, rect, document);
        };
        let lead = selection.item.filter(|_| selection.form(document.pack()).is_none());
        let is_blank = selection.items(document.pack()).is_some_and(|items| match lead {
            Some(lead) => walk::is_blank(items.list.item(lead)),
            None => walk::is_blank(activity.content.record()) || is_empty(&items),
        }) || lacks_required(activity.content.record());
        if is_blank {
            activity.content.info().scene.paint(ui, rect, theme::RADIUS);
            let sheet = rect.shrink(GAP).at_most(300.0, 120.0);
            tile::sheet(ui, sheet, theme::PARCHMENT);
            return FittedText::new(&t!("preview-empty"), Font::Bold, 18.0).label(ui, sheet.shrink(GAP));
        }
        if !self
            .host
            .as_ref()
            .is_some_and(|(host, began)| Arc::ptr_eq(host.activity(), activity) && *began == selection)
        {
            services.speaker.hush();
            // The same seed each time, so that nothing jumps about while the teacher types.
            self.host =
                start(document, Mode::Preview, lead.unwrap_or(0) as u64, &[], lead).map(|host| (host, selection));
        }
        let events = self.host.as_mut().map(|(host, _)| host.show(ui, rect, &services.speaker)).unwrap_or_default();
        for event in events {
            match event {
                GameEvent::Again(_) => {
                    self.host = None;
                    ui.ctx().request_repaint();
                }
                GameEvent::File(title, blob) => services.save_media(ui.ctx(), &title, blob),
                _ => {}
            }
        }
    }
}

/// The pack as the library will show it.
fn pack_card(ui: &mut Ui, rect: Rect, document: &Document) {
    Scene::Classroom.paint(ui, rect, theme::RADIUS);
    let mut inner = tile::paint(ui, rect.shrink(GAP).at_most(260.0, 280.0), crate::ui::Tone::PAPER, false).shrink(10.0);
    FittedText::new(&document.pack().shown_title(), Font::Bold, theme::LARGE)
        .rows(2)
        .paint(ui, inner.cut_bottom(60.0, 4.0));
    cover::paint(
        ui,
        inner,
        document.bundle().cover().as_ref(),
        if document.pack().cover.is_some() { &document.pack().title } else { "" },
    );
}

impl Trial {
    /// `None` when there is nothing to play yet.
    pub fn start(document: &Document, services: &mut Services, practice: &[Id]) -> Option<Self> {
        let items = ItemList::of(document.pack(), document.selection.activity?);
        let content = document.pack().activities[document.selection.activity?].content.record();
        let has_items =
            items.is_none_or(|items| !walk::is_blank(content) && !is_empty(&items)) && !lacks_required(content);
        start(document, Mode::Trial, services.rng.next_seed(), practice, None).filter(|_| has_items).map(Self)
    }

    /// Gives itself back until the teacher leaves. Attempts go nowhere.
    pub fn show(mut self, ui: &mut Ui, document: &Document, services: &mut Services) -> Option<Self> {
        for event in self.0.show(ui, ui.max_rect(), &services.speaker) {
            ui.ctx().request_repaint();
            match event {
                GameEvent::Again(items) => return Self::start(document, services, &items),
                GameEvent::ToggleMute => services.toggle_mute(ui.ctx()),
                GameEvent::Leave => {
                    services.speaker.hush();
                    return None;
                }
                GameEvent::File(title, blob) => services.save_media(ui.ctx(), &title, blob),
                GameEvent::Attempted(_) | GameEvent::Finished { .. } | GameEvent::Saved(_) | GameEvent::Renamed(_) => {}
            }
        }
        Some(self)
    }
}
