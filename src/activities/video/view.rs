//! The screen, with the description beside it or under it.

use std::time::Duration;

use egui::{Rect, Ui};

use super::content::Viewing;
use crate::activities::Game;
use crate::base::t;
use crate::model::{Attempt, Face};
use crate::ui::playback::sound_bar;
use crate::ui::playback::video_player::{Options, VideoPlayer};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph, RoundStatus, Stage, Status, layout};

pub struct Play {
    content: Viewing,
    screen: Option<VideoPlayer>,
    age: Duration,
    over: bool,
    hides: Option<Rect>,
}

impl Play {
    pub fn new(content: &Viewing) -> Self {
        Self { content: content.clone(), screen: None, age: Duration::ZERO, over: false, hides: None }
    }
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.age += stage.elapsed;
        let (content, settings) = (&self.content, &self.content.settings);
        let options = Options {
            autoplay: settings.autoplay && stage.live,
            controls: settings.controls,
            captions: settings.captions,
        };
        let open = |video| VideoPlayer::new(ui.ctx(), stage.media, video, content.subtitles.as_ref(), options);
        self.screen = self.screen.take().or_else(|| content.video.as_ref().map(open));
        let (words, narrow) = (content.description.trim(), layout::is_narrow(area));
        let sheet = area.at_most(area.height() * 1.6 + 260.0, f32::MAX);

        let mut inner = sheet.shrink(if narrow { SMALL_GAP } else { 12.0 });
        let mut side = match (narrow, words.is_empty()) {
            (_, true) => inner.cut_bottom(TARGET, SMALL_GAP),
            (true, false) => inner.cut_bottom((inner.height() * 0.36).max(TARGET), SMALL_GAP),
            (false, false) => inner.cut_right((inner.width() * 0.24).max(200.0), GAP),
        };
        let paper = |ui: &Ui| tile::sheet(ui, sheet, theme::PARCHMENT);
        if stage.live {
            tile::around(ui, inner.shrink(theme::SMALL_RADIUS), paper)
        } else {
            paper(ui)
        }
        if let Some(screen) = &mut self.screen {
            sound_bar::warn_if_long(ui, &mut inner, screen.transport().filter(|_| !stage.live), settings.longest);
            screen.show(ui, inner, stage);
            self.hides =
                screen.transport().filter(|transport| transport.playing).map(|_| sheet.shrink(theme::RADIUS / 2.0));
        }
        let mut foot = side.cut_bottom(TARGET, SMALL_GAP);
        if Button::new(t!("finish")).glyph(Glyph::Check).primary().right_of(ui, &mut foot).clicked() {
            self.over = true;
            self.screen = None;
            stage.report([Attempt::seen("video".into(), Face::of_text(stage.title), self.age)]);
        }
        FittedText::new(words, Font::Text, theme::LARGE).at_least(theme::BODY).left().label(ui, side);
    }

    fn status(&self) -> Status {
        Status::hosted(RoundStatus { over: self.over, hidden_by_video: self.hides, ..RoundStatus::default() })
    }

    fn back(&mut self) -> bool {
        self.screen.as_mut().is_some_and(VideoPlayer::leave_full_screen)
    }
}
