//! The listening screen: cover, transcript, and the bar that plays.

use std::time::Duration;

use egui::{Rect, Ui};

use super::content::Audio;
use crate::activities::Game;
use crate::base::t;
use crate::model::{Attempt, Face};
use crate::ui::paint::face;
use crate::ui::playback::sound_bar::{self, SoundBar};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, GameEvent, Glyph, RoundStatus, Stage, Status, layout};

pub struct Play {
    content: Audio,
    bar: Option<SoundBar>,
    age: Duration,
    over: bool,
}

impl Play {
    pub fn new(content: &Audio) -> Self {
        Self { content: content.clone(), bar: None, age: Duration::ZERO, over: false }
    }
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.age += stage.elapsed;
        let (content, narrow) = (&self.content, layout::is_narrow(area));
        let blob = content.sound.as_ref().and_then(|sound| stage.media.get(&sound.0));
        let player = self
            .bar
            .get_or_insert_with(|| SoundBar::new(ui.ctx(), blob.clone(), content.settings.autoplay && stage.live));
        let has_text = !content.transcript.trim().is_empty();
        let sheet = area.at_most(if has_text { 1040.0 } else { 620.0 }, 640.0);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let mut inner = sheet.shrink(if narrow { 10.0 } else { GAP });
        let mut foot = inner.cut_bottom(TARGET, GAP);
        if Button::new(t!("finish")).glyph(Glyph::Check).primary().right_of(ui, &mut foot).clicked() {
            self.over = true;
            stage.report([Attempt::seen("audio".into(), Face::of_text(stage.title), self.age)]);
        }
        if content.settings.may_save
            && Button::new(t!("save-sound")).glyph(Glyph::Save).left_of(ui, &mut foot).clicked()
        {
            stage.events.extend(blob.clone().map(|blob| GameEvent::File(stage.title.to_owned(), blob)));
        }
        player.show(ui, inner.cut_bottom(64.0, SMALL_GAP), stage);
        sound_bar::warn_if_long(ui, &mut inner, player.transport().filter(|_| !stage.live), content.settings.longest);
        let cover = match (has_text, narrow) {
            (false, _) => inner,
            (true, true) => inner.cut_top(inner.height() * 0.36, SMALL_GAP),
            (true, false) => inner.cut_left(inner.width() * 0.38, 2.0 * GAP),
        };
        ui.painter().rect_filled(cover, theme::RADIUS, Tone::PASTELS[2].fill);
        match &content.cover {
            Some(picture) => face::described_picture(ui, cover.shrink(SMALL_GAP), picture, stage.media),
            None => Art::Emoji("🎧").paint(ui, cover.at_most(280.0, 280.0)),
        }
        FittedText::new(&content.transcript, Font::Text, theme::HEADING).at_least(18.0).left().label(ui, inner);
    }

    fn status(&self) -> Status {
        Status::hosted(RoundStatus { over: self.over, ..RoundStatus::default() })
    }
}
