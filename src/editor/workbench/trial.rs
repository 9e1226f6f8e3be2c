//! Trying an activity: the real game over the whole window, with nothing recorded.

use egui::Ui;

use crate::activities::Activity;
use crate::base::Id;
use crate::classwork::session::Surroundings;
use crate::editor::document::Document;
use crate::editor::document::pages::ItemList;
use crate::host::{Host, HostMode};
use crate::model::{Record, walk};
use crate::pack::Bundle;
use crate::player::Services;
use crate::rules::Round;
use crate::ui::GameEvent;
use std::sync::Arc;

/// A round of an activity that the teacher plays as a student would.
pub struct Trial {
    host: Host,
    activity: Arc<Activity>,
    bundle: Bundle,
}

impl Trial {
    /// Returns `None` when there is nothing to play yet. Unless `practice` is empty, the round has only those items.
    pub fn start(document: &Document, services: &mut Services, practice: &[Id]) -> Option<Self> {
        let index = document.selection.activity?;
        let activity = &document.pack().activities[index];

        let content = activity.content.record();
        let first_list = ItemList::first_of(document.pack(), index);
        if lacks_required_file(content) || first_list.is_some_and(|items| lacks_items(content, &items)) {
            return None;
        }
        Some(Self::of(Arc::clone(activity), document.bundle().clone(), services, practice))
    }

    /// Starts a round of an activity whose files are in `bundle`.
    pub fn of(activity: Arc<Activity>, bundle: Bundle, services: &mut Services, practice: &[Id]) -> Self {
        let seed = services.rng.next_seed();
        let round = Round {
            practice_items: practice,
            previewed_item: None,
            previewed_path: &[],
            untimed: false,
            unlocked: true,
            ..Round::seeded(seed)
        };
        Self { host: Host::new(&activity, &bundle, round, HostMode::Trial), activity, bundle }
    }

    /// Returns the trial to show in the next frame, or `None` when the teacher leaves.
    pub fn show(mut self, ui: &mut Ui, services: &mut Services) -> Option<Self> {
        for event in self.host.show(ui, ui.max_rect(), &services.speaker) {
            ui.ctx().request_repaint();
            match event {
                GameEvent::PlayAgain(practice) => {
                    return Some(Self::of(self.activity, self.bundle, services, &practice));
                }
                GameEvent::ToggleMute => services.toggle_mute(ui.ctx()),
                GameEvent::Leave => {
                    services.speaker.stop();
                    return None;
                }
                GameEvent::SaveFile(title, blob) => services.save_media(ui.ctx(), &title, blob),
                // No student is playing, so there is nothing to store.
                _ => {}
            }
        }
        Some(self)
    }
}

/// Whether the picture or the sound that an activity is made of is still to be chosen.
pub fn lacks_required_file(content: &dyn Record) -> bool {
    content.values().any(|(field, value)| field.required && value.is_missing_file())
}

/// Whether the content is blank, or `items` has nothing written in it and is not a list that can be done without.
pub fn lacks_items(content: &dyn Record, items: &ItemList<'_>) -> bool {
    if walk::is_blank(content) {
        return true;
    }
    let is_optional = items.field.is_range_strict && items.field.range.is_some_and(|(min, _)| min == 0.0);
    !is_optional && items.list.items().all(walk::is_blank)
}
