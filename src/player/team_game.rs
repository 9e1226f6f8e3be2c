//! A game that teams play at one screen. Nothing of it is recorded.

use std::sync::Arc;

use egui::Ui;

use super::actions::PackActivity;
use super::services::Services;
use super::team_setup::TeamSetup;
use crate::classwork::session::Surroundings;
use crate::host::teams::Teams;
use crate::host::{Host, HostMode};
use crate::rules::Round;
use crate::store::library::OpenedPack;
use crate::ui::GameEvent;
use crate::ui::dialogs::dialog::DialogState;

pub struct TeamGame {
    /// This is kept so that the same teams can play again.
    setup: TeamSetup,
    host: Host,
}

impl TeamGame {
    pub fn start(setup: TeamSetup, services: &mut Services) -> Self {
        let PackActivity { opened, index } = &setup.activity;
        let seed = services.rng.next_seed();
        let round = Round { team_count: setup.lineup.count, ..Round::seeded(seed) };
        let mut host = Host::new(&opened.pack().activities[*index], &opened.bundle, round, HostMode::Play);
        host.teams = Some(Teams::new(setup.lineup.names()));
        Self { setup, host }
    }

    pub fn opened_pack(&self) -> &Arc<OpenedPack> {
        &self.setup.activity.opened
    }

    /// Draws one frame, and returns `Closed` once the teams have left.
    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) -> DialogState {
        let events = self.host.show(ui, ui.max_rect(), &services.speaker);
        if !events.is_empty() {
            // The scoreboard was drawn before these happened.
            ui.ctx().request_repaint();
        }
        for event in events {
            match event {
                GameEvent::PlayAgain(_) => *self = Self::start(self.setup.clone(), services),
                GameEvent::ToggleMute => services.toggle_mute(ui.ctx()),
                GameEvent::Leave => {
                    services.speaker.stop();
                    return DialogState::Closed;
                }
                _ => {}
            }
        }
        DialogState::Open
    }
}
