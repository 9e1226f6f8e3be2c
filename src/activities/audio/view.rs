//! The listening screen: the cover, the transcript, and the bar that plays the sound.

use std::time::Duration;

use egui::{Rect, Ui};

use super::content::Audio;
use crate::activities::Game;
use crate::base::t;
use crate::media::Blob;
use crate::model::{Attempt, Face};
use crate::ui::paint::face;
use crate::ui::playback::sound_bar::{self, SoundBar};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, GameEvent, GameStatus, Glyph, RoundStatus, Stage, layout};

/// The activity has no items, so its one attempt is stored under this id.
const ATTEMPT_ID: &str = "audio";

/// A listening activity in play.
pub struct AudioView {
    content: Audio,
    /// It is made in the first frame, which brings the pack's media.
    sound_bar: Option<SoundBar>,
    time_spent: Duration,
    is_finished: bool,
}

impl AudioView {
    pub fn new(content: &Audio) -> Self {
        Self { content: content.clone(), sound_bar: None, time_spent: Duration::ZERO, is_finished: false }
    }

    fn sound_file(&self, stage: &Stage<'_>) -> Option<Blob> {
        let sound = self.content.sound.as_ref()?;
        stage.media.get(&sound.0)
    }

    fn show_buttons(&mut self, ui: &mut Ui, mut row: Rect, stage: &mut Stage<'_>) {
        if Button::new(t!("finish")).glyph(Glyph::Check).primary().show_at_right(ui, &mut row).clicked() {
            self.is_finished = true;
            stage.report([Attempt::seen(ATTEMPT_ID.into(), Face::of_text(stage.title), self.time_spent)]);
        }
        if !self.content.settings.may_save {
            return;
        }
        let save = Button::new(t!("save-sound")).glyph(Glyph::Save).show_at_left(ui, &mut row);
        if save.clicked()
            && let Some(file) = self.sound_file(stage)
        {
            stage.events.push(GameEvent::SaveFile(stage.title.to_owned(), file));
        }
    }

    /// Cuts the sound bar from the bottom of `area` and, in the editor's preview, any warning about its length.
    fn show_sound_bar(&mut self, ui: &mut Ui, area: &mut Rect, stage: &Stage<'_>) {
        let Some(bar) = &mut self.sound_bar else { return };
        let bar_rect = area.cut_bottom(64.0, SMALL_GAP);
        bar.show(ui, bar_rect, stage);
        if !stage.is_live {
            sound_bar::warn_if_too_long(ui, area, bar.transport(), self.content.settings.max_seconds);
        }
    }

    fn show_cover(&self, ui: &mut Ui, rect: Rect, stage: &Stage<'_>) {
        ui.painter().rect_filled(rect, theme::RADIUS, Tone::PASTELS[2].fill);
        match &self.content.cover {
            Some(picture) => face::described_picture(ui, rect.shrink(SMALL_GAP), picture, stage.media),
            None => Art::Emoji("🎧").paint(ui, rect.at_most(280.0, 280.0)),
        }
    }
}

impl Game for AudioView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.time_spent += stage.elapsed;
        if self.sound_bar.is_none() {
            let autoplay = self.content.settings.autoplay && stage.is_live;
            self.sound_bar = Some(SoundBar::new(ui.ctx(), self.sound_file(stage), autoplay));
        }

        let is_narrow = layout::is_narrow(area);
        let has_transcript = self.content.has_transcript();
        let max_width = if has_transcript { 1040.0 } else { 620.0 };
        let sheet = area.at_most(max_width, 640.0);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let mut inner = sheet.shrink(if is_narrow { 10.0 } else { GAP });

        let button_row = inner.cut_bottom(TOUCH_TARGET, GAP);
        self.show_buttons(ui, button_row, stage);
        self.show_sound_bar(ui, &mut inner, stage);

        let cover_rect = if !has_transcript {
            inner
        } else if is_narrow {
            inner.cut_top(inner.height() * 0.36, SMALL_GAP)
        } else {
            inner.cut_left(inner.width() * 0.38, 2.0 * GAP)
        };
        self.show_cover(ui, cover_rect, stage);
        FittedText::new(&self.content.transcript, Font::Text, theme::HEADING)
            .min_size(18.0)
            .align_left()
            .label(ui, inner);
    }

    fn status(&self) -> GameStatus {
        GameStatus::hosted(RoundStatus { is_over: self.is_finished, ..RoundStatus::default() })
    }
}
