//! The page: its text, and each attachment in its place.

use std::sync::Arc;
use std::time::Duration;

use egui::{Rect, Ui, vec2};

use super::content::{Attachment, Reading};
use crate::activities::Game;
use crate::base::t;
use crate::model::markup::{Line, Shape};
use crate::model::{Attempt, Face};
use crate::ui::interaction::keys;
use crate::ui::paint::{face, prose};
use crate::ui::playback::sound_bar::SoundBar;
use crate::ui::playback::transport::Transport;
use crate::ui::playback::video_player::{Options, VideoPlayer};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph, RoundStatus, Stage, Status, layout};

/// Lines much longer than this are tiring to read.
const WIDTH: f32 = 860.0;

struct Exhibit {
    attachment: Arc<Attachment>,
    /// The block that it follows.
    after: usize,
    /// Whether the page should scroll to it, because the author is editing it.
    sought: bool,
    bar: Option<SoundBar>,
    screen: Option<VideoPlayer>,
}

pub struct Play {
    lines: Vec<Line>,
    exhibits: Vec<Exhibit>,
    /// The exhibit that is sounding.
    playing: Option<usize>,
    age: Duration,
    over: bool,
}

impl Play {
    pub fn new(content: &Reading, lead: Option<usize>) -> Self {
        let lines = content.lines();
        let last = lines.last().map_or(0, |line| line.block);
        let exhibit = |(index, attachment): (usize, &Arc<Attachment>)| Exhibit {
            attachment: Arc::clone(attachment),
            after: attachment.follows(last),
            sought: lead == Some(index),
            bar: None,
            screen: None,
        };
        let mut exhibits: Vec<_> = content
            .attachments
            .iter()
            .enumerate()
            .take(20)
            .filter(|(index, _)| content.shows(*index))
            .map(exhibit)
            .collect();
        exhibits.sort_by_key(|exhibit| exhibit.after);
        Self { lines, exhibits, playing: None, age: Duration::ZERO, over: false }
    }

    fn page(&mut self, ui: &mut Ui, size: f32, stage: &Stage<'_>) {
        let tallest = ui.clip_rect().height() * 0.92;
        exhibits(ui, &mut self.exhibits, 0, tallest, stage);
        for block in self.lines.chunk_by(|a, b| a.block == b.block) {
            if matches!(block[0].shape, Shape::Title | Shape::Subtitle) && block[0].block > 1 {
                ui.add_space(SMALL_GAP);
            }
            block.iter().for_each(|line| prose::line(ui, line, size));
            ui.add_space(4.0);
            exhibits(ui, &mut self.exhibits, block[0].block, tallest, stage);
        }
    }

    /// What has just been started stops what was playing.
    fn take_turns(&mut self) {
        let (before, mut transports) = (self.playing, self.exhibits.iter_mut().map(Exhibit::transport).enumerate());
        let started = transports.find_map(|(index, own)| (Some(index) != before && own?.playing).then_some(index));
        if let Some(index) = started {
            before.and_then(|before| self.exhibits[before].transport()).into_iter().for_each(|own| own.playing = false);
            self.playing = Some(index);
        }
    }
}

/// Those that follow a block. Pictures share a row.
fn exhibits(ui: &mut Ui, all: &mut [Exhibit], after: usize, tallest: f32, stage: &Stage<'_>) {
    let own =
        all.partition_point(|exhibit| exhibit.after < after)..all.partition_point(|exhibit| exhibit.after <= after);
    let (width, is_picture) = (ui.available_width(), |exhibit: &Exhibit| exhibit.attachment.picture.is_some());
    for run in all[own].chunk_by_mut(|a, b| is_picture(a) && is_picture(b)) {
        let columns = ((width / 150.0) as usize).clamp(1, 3).min(run.len());
        let each = (width - GAP * (columns - 1) as f32) / columns as f32;
        for row in run.chunks_mut(columns) {
            let caption =
                if row.iter().any(|exhibit| !exhibit.attachment.caption.trim().is_empty()) { 44.0 } else { 0.0 };
            let height = match &row[0].screen {
                _ if is_picture(&row[0]) => (each * 0.66).min(380.0),
                Some(screen) => screen.height(each),
                None => 56.0,
            };
            let (_, all) = ui.allocate_space(vec2(width, tallest.min(height + caption)));
            let mut line = all.at_most((each + GAP) * row.len() as f32 - GAP, f32::MAX);
            for exhibit in row {
                let (mut cell, id) = (line.cut_left(each, GAP), exhibit.attachment.id.clone());
                let ui = &mut layout::column(ui, id.as_str(), cell);
                let words =
                    FittedText::new(&exhibit.attachment.caption, Font::Text, theme::BODY).color(theme::SOFT_INK);
                words.label(ui, cell.cut_bottom(caption, 0.0));
                exhibit.show(ui, cell, stage);
            }
        }
    }
}

impl Exhibit {
    fn transport(&mut self) -> Option<&mut Transport> {
        self.bar.as_mut().and_then(SoundBar::transport).or(self.screen.as_mut().and_then(VideoPlayer::transport))
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, stage: &Stage<'_>) {
        if std::mem::take(&mut self.sought) {
            ui.scroll_to_rect_animation(rect.expand(44.0), None, egui::style::ScrollAnimation::none());
        }
        if let Some(picture) = &self.attachment.picture {
            face::described_picture(ui, rect, picture, stage.media);
        } else if let Some(sound) = &self.attachment.sound {
            self.bar
                .get_or_insert_with(|| SoundBar::new(ui.ctx(), stage.media.get(&sound.0), false))
                .show(ui, rect, stage);
        } else if let Some(video) = &self.attachment.video {
            let options = Options { autoplay: false, controls: true, captions: false };
            self.screen
                .get_or_insert_with(|| VideoPlayer::new(ui.ctx(), stage.media, video, None, options))
                .show(ui, rect, stage);
        }
    }
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.age += stage.elapsed;
        let (sheet, narrow) = (area.at_most(WIDTH, f32::MAX), layout::is_narrow(area));
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let mut inner = sheet.shrink2(if narrow { vec2(12.0, 10.0) } else { vec2(2.0 * GAP, GAP) });
        let mut foot = inner.cut_bottom(TARGET, SMALL_GAP);
        egui::ScrollArea::vertical().auto_shrink(false).show(&mut layout::column(ui, "page", inner), |ui| {
            keys::scroll(ui);
            self.page(ui, if narrow { 18.0 } else { 22.0 }, stage);
        });
        self.take_turns();
        if Button::new(t!("finish")).glyph(Glyph::Check).primary().right_of(ui, &mut foot).clicked() {
            self.over = true;
            stage.report([Attempt::seen("lectura".into(), Face::of_text(stage.title), self.age)]);
        }
        let (turn, words) =
            (stage.speaker.turn(), self.lines.iter().map(|line| line.text() + "\n\n").collect::<String>());
        stage.voice_button(ui, &mut foot, None, &words);
        if turn != stage.speaker.turn() {
            self.exhibits.iter_mut().filter_map(Exhibit::transport).for_each(|transport| transport.playing = false);
        }
    }

    fn status(&self) -> Status {
        Status::hosted(RoundStatus { over: self.over, ..RoundStatus::default() })
    }

    fn back(&mut self) -> bool {
        self.exhibits.iter_mut().filter_map(|exhibit| exhibit.screen.as_mut()).any(VideoPlayer::leave_full_screen)
    }
}
