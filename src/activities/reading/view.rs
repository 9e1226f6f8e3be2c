//! The page: its text, and each attachment in its place.

use std::sync::Arc;
use std::time::Duration;

use egui::style::ScrollAnimation;
use egui::{Rect, ScrollArea, Ui, vec2};

use super::content::{Attachment, Reading};
use crate::activities::Game;
use crate::base::t;
use crate::model::markup::{LineKind, MarkupLine};
use crate::model::{Attempt, Face};
use crate::ui::interaction::keys;
use crate::ui::paint::{face, formatted_text};
use crate::ui::playback::sound_bar::SoundBar;
use crate::ui::playback::transport::Transport;
use crate::ui::playback::video_player::{VideoOptions, VideoPlayer};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, GameStatus, Glyph, RoundStatus, Stage, layout};

/// The activity has no items, so its one attempt is stored under this id.
const ATTEMPT_ID: &str = "lectura";
/// Lines much longer than this are tiring to read.
const MAX_PAGE_WIDTH: f32 = 860.0;
const CAPTION_HEIGHT: f32 = 44.0;
const SOUND_BAR_HEIGHT: f32 = 56.0;
const MIN_PICTURE_WIDTH: f32 = 150.0;
const MAX_PICTURES_PER_ROW: usize = 3;

/// A reading in play.
pub struct ReadingView {
    lines: Vec<MarkupLine>,
    /// They are sorted by the block that they follow.
    attachments: Vec<AttachmentView>,
    /// The index of the attachment that was last started.
    playing: Option<usize>,
    time_spent: Duration,
    is_finished: bool,
}

/// One attachment on the page. Its player, if it needs one, is made when it is first shown.
struct AttachmentView {
    attachment: Arc<Attachment>,
    /// The number of the block of text that it follows; 0 is before the text.
    after_block: usize,
    /// Whether the page has yet to scroll to it, because the author is editing it.
    needs_scrolling_to: bool,
    sound_bar: Option<SoundBar>,
    video_player: Option<VideoPlayer>,
}

impl ReadingView {
    /// The page starts at the `edited_attachment`, if there is one.
    pub fn new(reading: &Reading, edited_attachment: Option<usize>) -> Self {
        let lines = reading.lines();
        let mut attachments = Vec::new();
        for (index, attachment) in reading.shown_attachments() {
            attachments.push(AttachmentView {
                attachment: Arc::clone(attachment),
                after_block: attachment.preceding_block(&lines),
                needs_scrolling_to: edited_attachment == Some(index),
                sound_bar: None,
                video_player: None,
            });
        }
        attachments.sort_by_key(|view| view.after_block);
        Self { lines, attachments, playing: None, time_spent: Duration::ZERO, is_finished: false }
    }

    fn show_page(&mut self, ui: &mut Ui, font_size: f32, stage: &Stage<'_>) {
        // An attachment always fits on the screen whole.
        let max_height = ui.clip_rect().height() * 0.92;
        show_attachments(ui, following_block(&mut self.attachments, 0), max_height, stage);
        for block_lines in self.lines.chunk_by(|line, next| line.block == next.block) {
            let block = block_lines[0].block;
            let is_heading = matches!(block_lines[0].kind, LineKind::Title | LineKind::Subtitle);
            if is_heading && block > 1 {
                ui.add_space(SMALL_GAP);
            }
            for line in block_lines {
                formatted_text::show_line(ui, line, font_size);
            }
            ui.add_space(4.0);
            show_attachments(ui, following_block(&mut self.attachments, block), max_height, stage);
        }
    }

    /// When an attachment has just been started, pauses the one that was playing.
    fn keep_one_playing(&mut self) {
        for index in 0..self.attachments.len() {
            if self.playing != Some(index) && self.attachments[index].is_playing() {
                if let Some(previous) = self.playing {
                    self.attachments[previous].pause();
                }
                self.playing = Some(index);
                return;
            }
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, mut row: Rect, stage: &mut Stage<'_>) {
        if Button::new(t!("finish")).glyph(Glyph::Check).primary().show_at_right(ui, &mut row).clicked() {
            self.is_finished = true;
            stage.report([Attempt::seen(ATTEMPT_ID.into(), Face::of_text(stage.title), self.time_spent)]);
        }
        let spoken_text: String = self.lines.iter().map(|line| line.text() + "\n\n").collect();
        let turn_before = stage.speaker.playback_id();
        stage.voice_button(ui, &mut row, None, &spoken_text);
        let has_started_speaking = stage.speaker.playback_id() != turn_before;
        if has_started_speaking {
            for view in &mut self.attachments {
                view.pause();
            }
        }
    }
}

impl Game for ReadingView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.time_spent += stage.elapsed;
        let is_narrow = layout::is_narrow(area);
        let margin = if is_narrow { vec2(12.0, 10.0) } else { vec2(2.0 * GAP, GAP) };
        let font_size = if is_narrow { 18.0 } else { 22.0 };

        let sheet = area.at_most(MAX_PAGE_WIDTH, f32::MAX);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let mut inner = sheet.shrink2(margin);
        let button_row = inner.cut_bottom(TOUCH_TARGET, SMALL_GAP);
        ScrollArea::vertical().auto_shrink(false).show(&mut layout::column(ui, "page", inner), |ui| {
            keys::scroll(ui);
            self.show_page(ui, font_size, stage);
        });
        self.keep_one_playing();
        self.show_buttons(ui, button_row, stage);
    }

    fn status(&self) -> GameStatus {
        GameStatus::hosted(RoundStatus { is_over: self.is_finished, ..RoundStatus::default() })
    }

    fn back(&mut self) -> bool {
        let mut players = self.attachments.iter_mut().filter_map(|view| view.video_player.as_mut());
        players.any(VideoPlayer::leave_full_screen)
    }
}

/// Those of the sorted `views` that come right after `block`.
fn following_block(views: &mut [AttachmentView], block: usize) -> &mut [AttachmentView] {
    let start = views.partition_point(|view| view.after_block < block);
    let end = views.partition_point(|view| view.after_block <= block);
    &mut views[start..end]
}

/// Pictures that come together share rows, and any other attachment has a row to itself.
fn show_attachments(ui: &mut Ui, views: &mut [AttachmentView], max_height: f32, stage: &Stage<'_>) {
    let page_width = ui.available_width();
    let max_columns = ((page_width / MIN_PICTURE_WIDTH) as usize).clamp(1, MAX_PICTURES_PER_ROW);
    for group in views.chunk_by_mut(|view, next| view.is_picture() && next.is_picture()) {
        let columns = max_columns.min(group.len());
        let cell_width = (page_width - GAP * (columns - 1) as f32) / columns as f32;
        for row in group.chunks_mut(columns) {
            let has_captions = row.iter().any(|view| !view.attachment.caption.trim().is_empty());
            let caption_height = if has_captions { CAPTION_HEIGHT } else { 0.0 };
            let row_height = max_height.min(row[0].height(cell_width) + caption_height);
            let (_, full_row) = ui.allocate_space(vec2(page_width, row_height));
            let mut centered_row = full_row.at_most((cell_width + GAP) * row.len() as f32 - GAP, f32::MAX);
            for view in row {
                let cell = centered_row.cut_left(cell_width, GAP);
                view.show(ui, cell, caption_height, stage);
            }
        }
    }
}

impl AttachmentView {
    fn is_picture(&self) -> bool {
        self.attachment.picture.is_some()
    }

    /// The height that it asks for at this width, without its caption.
    fn height(&self, width: f32) -> f32 {
        if self.is_picture() {
            return (width * 0.66).min(380.0);
        }
        match &self.video_player {
            Some(player) => player.height(width),
            None => SOUND_BAR_HEIGHT,
        }
    }

    fn transport(&mut self) -> Option<&mut Transport> {
        match &mut self.sound_bar {
            Some(bar) => bar.transport(),
            None => self.video_player.as_mut()?.transport(),
        }
    }

    fn is_playing(&mut self) -> bool {
        self.transport().is_some_and(|transport| transport.is_playing)
    }

    fn pause(&mut self) {
        if let Some(transport) = self.transport() {
            transport.is_playing = false;
        }
    }

    fn show(&mut self, ui: &mut Ui, mut cell: Rect, caption_height: f32, stage: &Stage<'_>) {
        let mut cell_ui = layout::column(ui, self.attachment.id.as_str(), cell);
        let caption_rect = cell.cut_bottom(caption_height, 0.0);
        let caption = FittedText::new(&self.attachment.caption, Font::Text, theme::BODY).color(theme::SOFT_INK);
        caption.label(&mut cell_ui, caption_rect);
        if self.needs_scrolling_to {
            self.needs_scrolling_to = false;
            cell_ui.scroll_to_rect_animation(cell.expand(CAPTION_HEIGHT), None, ScrollAnimation::none());
        }
        self.show_media(&mut cell_ui, cell, stage);
    }

    fn show_media(&mut self, ui: &mut Ui, rect: Rect, stage: &Stage<'_>) {
        if let Some(picture) = &self.attachment.picture {
            face::described_picture(ui, rect, picture, stage.media);
        } else if let Some(sound) = &self.attachment.sound {
            let bar = self.sound_bar.get_or_insert_with(|| SoundBar::new(ui.ctx(), stage.media.get(&sound.0), false));
            bar.show(ui, rect, stage);
        } else if let Some(video) = &self.attachment.video {
            let options = VideoOptions { autoplay: false, controls: true, captions: false };
            let open_player = || VideoPlayer::new(ui.ctx(), stage.media, video, None, options);
            let player = self.video_player.get_or_insert_with(open_player);
            player.show(ui, rect, stage);
        }
    }
}
