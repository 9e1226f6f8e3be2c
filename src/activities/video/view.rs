//! The video player, with the description beside it or under it.

use std::time::Duration;

use egui::{Rect, Ui};

use super::content::VideoActivity;
use crate::activities::Game;
use crate::base::t;
use crate::model::{Attempt, Face};
use crate::ui::playback::sound_bar;
use crate::ui::playback::video_player::{VideoOptions, VideoPlayer};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, GameStatus, Glyph, RoundStatus, Stage, layout};

/// The activity has no items, so its one attempt is stored under this id.
const ATTEMPT_ID: &str = "video";

/// A video activity in play.
pub struct VideoView {
    content: VideoActivity,
    /// It is opened in the first frame, which brings the pack's media.
    player: Option<VideoPlayer>,
    time_spent: Duration,
    is_finished: bool,
    /// The part of the scene that was covered in the last frame, if the video was playing.
    hidden_by_video: Option<Rect>,
}

impl VideoView {
    pub fn new(content: &VideoActivity) -> Self {
        Self {
            content: content.clone(),
            player: None,
            time_spent: Duration::ZERO,
            is_finished: false,
            hidden_by_video: None,
        }
    }

    fn open_player(&self, ui: &Ui, stage: &Stage<'_>) -> Option<VideoPlayer> {
        let video = self.content.video.as_ref()?;
        let settings = &self.content.settings;
        let options = VideoOptions {
            autoplay: settings.autoplay && stage.is_live,
            controls: settings.controls,
            captions: settings.captions,
        };
        Some(VideoPlayer::new(ui.ctx(), stage.media, video, self.content.subtitles.as_ref(), options))
    }

    fn show_player(&mut self, ui: &mut Ui, mut rect: Rect, sheet: Rect, stage: &Stage<'_>) {
        let Some(player) = &mut self.player else { return };
        if !stage.is_live {
            sound_bar::warn_if_too_long(ui, &mut rect, player.transport(), self.content.settings.max_seconds);
        }
        player.show(ui, rect, stage);
        let is_playing = player.transport().is_some_and(|transport| transport.is_playing);
        // The scene still shows behind the sheet's rounded corners.
        self.hidden_by_video = if is_playing { Some(sheet.shrink(theme::RADIUS / 2.0)) } else { None };
    }

    /// Shows the button that finishes, with the description above it.
    fn show_side_panel(&mut self, ui: &mut Ui, mut rect: Rect, stage: &mut Stage<'_>) {
        let mut button_row = rect.cut_bottom(TOUCH_TARGET, SMALL_GAP);
        if Button::new(t!("finish")).glyph(Glyph::Check).primary().show_at_right(ui, &mut button_row).clicked() {
            self.is_finished = true;
            self.player = None;
            stage.report([Attempt::seen(ATTEMPT_ID.into(), Face::of_text(stage.title), self.time_spent)]);
        }
        let description = self.content.description.trim();
        FittedText::new(description, Font::Text, theme::LARGE).min_size(theme::BODY).align_left().label(ui, rect);
    }
}

impl Game for VideoView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.time_spent += stage.elapsed;
        if self.player.is_none() {
            self.player = self.open_player(ui, stage);
        }

        let is_narrow = layout::is_narrow(area);
        let sheet = area.at_most(area.height() * 1.6 + 260.0, f32::MAX);
        let mut inner = sheet.shrink(if is_narrow { SMALL_GAP } else { 12.0 });
        let side_panel = if self.content.description.trim().is_empty() {
            inner.cut_bottom(TOUCH_TARGET, SMALL_GAP)
        } else if is_narrow {
            inner.cut_bottom((inner.height() * 0.36).max(TOUCH_TARGET), SMALL_GAP)
        } else {
            inner.cut_right((inner.width() * 0.24).max(200.0), GAP)
        };

        let paint_sheet = |ui: &Ui| tile::sheet(ui, sheet, theme::PARCHMENT);
        if stage.is_live {
            // Painting under the video would cost it frames on a computer with no GPU.
            tile::paint_around_hole(ui, inner.shrink(theme::SMALL_RADIUS), paint_sheet);
        } else {
            paint_sheet(ui);
        }
        self.show_player(ui, inner, sheet, stage);
        self.show_side_panel(ui, side_panel, stage);
    }

    fn status(&self) -> GameStatus {
        let round =
            RoundStatus { is_over: self.is_finished, hidden_by_video: self.hidden_by_video, ..RoundStatus::default() };
        GameStatus::hosted(round)
    }

    fn back(&mut self) -> bool {
        self.player.as_mut().is_some_and(VideoPlayer::leave_full_screen)
    }
}
