//! What the desktop does with all that happens in a session.

use egui::Context;

use super::services::Services;
use crate::classwork::session::{ProgressEvent, Surroundings};
use crate::desktop::file_saver::FileSaver;
use crate::media::{Blob, Speaker};
use crate::store::writes::DatabaseWrite;

impl Surroundings for Services {
    fn speaker(&self) -> &Speaker {
        &self.speaker
    }

    fn next_seed(&mut self) -> u64 {
        self.rng.next_seed()
    }

    fn keep(&mut self, event: ProgressEvent<'_>) {
        match event {
            ProgressEvent::RoundStarted { round, student, pack, activity, is_practice } => {
                self.store.write(DatabaseWrite::start_round(round, student, pack, activity, is_practice));
            }
            ProgressEvent::Answered { round, attempt } => self.store.write(DatabaseWrite::answer(round, attempt)),
            ProgressEvent::RoundFinished { round, score, stars } => {
                self.store.write(DatabaseWrite::FinishRound { round, score, stars });
                self.store.sync_results();
            }
            ProgressEvent::GameSaved(save) => self.store.write(DatabaseWrite::SaveGame(save)),
            ProgressEvent::Left => self.store.sync_results(),
        }
    }

    fn save_media(&mut self, ctx: &Context, title: &str, file: Blob) {
        self.media_saver = FileSaver::save_media(ctx, title, file);
    }

    fn toggle_mute(&mut self, ctx: &Context) {
        self.change_settings(ctx, |settings| settings.muted = !settings.muted);
    }
}
