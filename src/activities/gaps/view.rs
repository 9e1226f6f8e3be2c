//! The screen of a completing activity: the text on a sheet that scrolls, and under it what fills its gaps.

use std::ops::Range;

use egui::{Align, Rect, ScrollArea, TextFormat, Ui, vec2};

use super::marking::{Marking, WordMark};
use super::rules::{Exercise, GapsGame};
use crate::activities::Game;
use crate::base::t;
use crate::formula::{self, Density};
use crate::media::SoundEffect;
use crate::model::Face;
use crate::rules::blanks::Blank;
use crate::ui::dialogs::picture_viewer;
use crate::ui::game::blanks::{BlankLook, BlanksView};
use crate::ui::game::check_bar::CheckBar;
use crate::ui::interaction::{describe, keys};
use crate::ui::paint::flow::{Flow, FlowLayout, FlowOptions};
use crate::ui::paint::{glyph, text};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, GameStatus, Stage, Tile, layout};

/// The text takes the largest of these at which it needs no scrolling.
const TEXT_SIZES: [f32; 4] = [34.0, 28.0, 24.0, 20.0];
const ROW_HEIGHT_PER_SIZE: f32 = 2.0;
/// A gap whose answers are no longer than this is for letters, and is no wider than they need.
const MAX_LETTERS_IN_SHORT_GAP: usize = 2;
/// Other gaps are as wide as the widest, up to this many times the text's size, so that none tells its answer.
const MAX_SHARED_WIDTH: f32 = 7.0;
const WORD_PADDING: f32 = 6.0;

/// A completing activity in play.
pub struct GapsView {
    game: GapsGame,
    blanks: BlanksView,
    has_announced: bool,
    /// The room that the text last had, and the size that was found for it there.
    fitted: Option<(egui::Vec2, f32)>,
}

impl GapsView {
    pub fn new(language: &str, game: GapsGame) -> Self {
        Self { blanks: BlanksView::new(&game.exercise.board, language), game, has_announced: false, fitted: None }
    }

    /// Shows the sheet, which is no taller than its text needs.
    fn show_text(&mut self, ui: &mut Ui, area: Rect, stage: &Stage<'_>) {
        let exercise = &self.game.exercise;
        let is_narrow = layout::is_narrow(area);
        let margin = if is_narrow { 10.0 } else { GAP + SMALL_GAP };
        let has_voice = exercise.text.sound.is_some() || stage.speaker.may_have_voice();
        let side_size = match (&exercise.text.picture, is_narrow) {
            (Some(_), true) => vec2(0.0, (area.height() * 0.3).min(130.0)),
            (Some(_), false) => vec2(area.width() * 0.22, 0.0),
            (None, true) if has_voice => vec2(0.0, TOUCH_TARGET),
            (None, false) if has_voice => vec2(TOUCH_TARGET + SMALL_GAP, 0.0),
            (None, _) => vec2(0.0, 0.0),
        };
        let room = (area.shrink(margin).size() - side_size).max(vec2(60.0, 30.0));
        let sizes = if is_narrow { &TEXT_SIZES[2..] } else { &TEXT_SIZES[..] };
        let size =
            self.fitted.filter(|(fitted_room, _)| *fitted_room == room).map(|(_, size)| size).unwrap_or_else(|| {
                sizes
                    .iter()
                    .copied()
                    .find(|size| lay_out(ui, exercise, *size, room.x).size.y <= room.y)
                    .unwrap_or(sizes[sizes.len() - 1])
            });
        self.fitted = Some((room, size));
        let flow = lay_out(ui, exercise, size, room.x);
        let least_height = if exercise.text.picture.is_some() && !is_narrow { 220.0 } else { TOUCH_TARGET };
        let sheet = area.at_most(f32::MAX, (flow.size.y + side_size.y).max(least_height) + 2.0 * margin + 2.0);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let mut inner = sheet.shrink(margin);
        let side = if is_narrow { inner.cut_top(side_size.y, 0.0) } else { inner.cut_right(side_size.x, 0.0) };
        show_picture_and_voice(ui, side, exercise, stage);

        let mut text_ui =
            layout::column(ui, "text", inner.at_most(f32::MAX, flow.size.y + 2.0).expand2(vec2(6.0, 0.0)));
        let scroll_area =
            ScrollArea::vertical().id_salt(&exercise.text.id).min_scrolled_height(theme::MIN_SCROLL_HEIGHT);
        scroll_area.show(&mut text_ui, |ui| {
            keys::scroll(ui);
            let (_, rect) = ui.allocate_space(vec2(inner.width() + 12.0, flow.size.y));
            let corner = rect.min + vec2(6.0 + (room.x - flow.size.x).max(0.0) / 2.0, 0.0);
            flow.paint(ui, corner);
            describe::text(ui, rect, "text", &spoken_text(&self.game.exercise));
            // Stretches of text and of room take turns, starting with text.
            let room_at = |index: usize| {
                flow.rect_of_stretch(2 * index + 1).translate(corner.to_vec2()).at_most(f32::MAX, size * 1.7)
            };
            self.show_rooms(ui, &room_at, size, stage);
        });
    }

    fn show_rooms(&mut self, ui: &mut Ui, room_at: &dyn Fn(usize) -> Rect, text_size: f32, stage: &Stage<'_>) {
        let Exercise { cloze, board, marking, .. } = &mut self.game.exercise;
        let Some(marking) = marking else {
            if let Some(index) = self.blanks.blank_to_reveal() {
                ui.scroll_to_rect(room_at(index).expand(text_size), None);
            }
            for index in 0..board.blanks().len() {
                let name = t!("gap-name", number = index + 1);
                self.blanks.show_blank(
                    ui,
                    index,
                    BlankLook { rect: room_at(index), name: &name, text_size },
                    board,
                    stage,
                );
            }
            return;
        };
        // Words near the view are shown too, so that Tab can move on to them.
        let near_view = ui.clip_rect().expand(3.0 * text_size);
        for index in (0..marking.words.len()).filter(|index| near_view.intersects(room_at(*index))) {
            let word = &cloze.solved[marking.words[index].clone()];
            if show_word(ui, room_at(index), index, word, marking, text_size, !board.is_finished()) {
                stage.speaker.play_effect(SoundEffect::Flip);
                stage.narrate(None, &Face::of_text(word));
                marking.toggle(index, cloze, board);
                ui.ctx().request_repaint();
            }
        }
    }

    fn show_marking(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        let Exercise { board, marking: Some(marking), .. } = &mut self.game.exercise else { return };
        self.blanks.bar.report(marking.tick(stage.elapsed, board), stage);
        let bar = CheckBar::cut_room(&mut area, board);
        let counter = area.cut_bottom(34.0, SMALL_GAP).at_most(340.0, f32::MAX);
        if !board.is_finished() {
            tile::sheet(ui, counter, theme::PARCHMENT);
            FittedText::new(&t!("marking-left", count = marking.marks_left()), Font::Bold, 18.0)
                .label(ui, counter.shrink(3.0));
        }
        self.show_text(ui, area, stage);
        let Exercise { text, board, marking: Some(marking), .. } = &mut self.game.exercise else { return };
        if self.blanks.bar.show(ui, bar, board, &text.explanation, stage) {
            self.blanks.bar.report(marking.check(board), stage);
            ui.ctx().request_repaint();
        }
    }
}

/// Returns whether the word was pressed.
fn show_word(
    ui: &mut Ui,
    rect: Rect,
    index: usize,
    word: &str,
    marking: &Marking,
    text_size: f32,
    is_open: bool,
) -> bool {
    let mark = marking.mark_of(index);
    let name = t!("marking-word", word = word);
    let button =
        Tile::new(ui.make_persistent_id(("word", index)), &name, Tone::PAPER).selected(mark == WordMark::Marked);
    let response = button.active(is_open && mark != WordMark::Right).interact(ui, rect);
    let tone = match mark {
        WordMark::None => (is_open && response.hovered()).then_some(Tone::PAPER),
        WordMark::Marked => Some(Tone::AMBER),
        WordMark::Refused => Some(Tone::WRONG),
        WordMark::Right => Some(Tone::RIGHT),
        WordMark::Revealed => Some(Tone::ICE),
    };
    if let Some(tone) = tone {
        ui.painter().rect(rect.expand2(vec2(1.0, -2.0)), 7.0, tone.fill, (1.5, tone.edge), egui::StrokeKind::Inside);
    }
    if matches!(mark, WordMark::Right | WordMark::Refused) {
        glyph::verdict(ui.painter(), rect.right_top() + vec2(0.0, 3.0), 7.0, mark == WordMark::Right);
    }
    FittedText::new(word, Font::Text, text_size).max_rows(1).paint(ui, rect);
    tile::focus_ring(ui, &response, 7.0);
    response.clicked()
}

fn show_picture_and_voice(ui: &mut Ui, mut rect: Rect, exercise: &Exercise, stage: &Stage<'_>) {
    // These have ids of their own, since the bar has a button with the same name as the voice's.
    let ui = &mut layout::column(ui, "side", rect);
    let mut voice_room = rect.with_max_y(rect.top() + TOUCH_TARGET);
    stage.voice_button(ui, &mut voice_room, exercise.text.sound.as_ref(), &spoken_text(exercise));
    if let Some(picture) = &exercise.text.picture {
        if voice_room.right() < rect.right() {
            rect.cut_right(TOUCH_TARGET, 0.0);
        }
        picture_viewer::show_enlargeable(ui, rect.shrink(4.0), std::slice::from_ref(picture), 0, stage.media);
    }
}

/// The text as it stands, with the name of each gap that is still empty.
fn spoken_text(exercise: &Exercise) -> String {
    if exercise.marking.is_some() {
        return exercise.cloze.solved.clone();
    }
    let mut spoken = String::new();
    for (index, blank) in exercise.board.blanks().iter().enumerate() {
        spoken += exercise.cloze.words_before(index);
        spoken += &if blank.entry.is_empty() {
            format!("({})", t!("gap-name", number = index + 1))
        } else {
            blank.entry.clone()
        };
    }
    spoken + exercise.cloze.words_before(exercise.board.blanks().len())
}

/// Lays the text out with room for each gap or, when words are marked, for each word.
fn lay_out(ui: &Ui, exercise: &Exercise, size: f32, width: f32) -> FlowLayout {
    let solved = &exercise.cloze.solved;
    let rooms: Vec<(&Range<usize>, f32)> = match &exercise.marking {
        Some(marking) => marking
            .words
            .iter()
            .map(|word| (word, text::width(ui, &solved[word.clone()], Font::Text, size) + WORD_PADDING))
            .collect(),
        None => exercise
            .cloze
            .gaps
            .iter()
            .map(|gap| &gap.range)
            .zip(gap_widths(ui, exercise.board.blanks(), size))
            .collect(),
    };
    let options = FlowOptions {
        max_size: vec2(width, f32::MAX),
        align: Align::Min,
        density: Density::Full,
        max_rows: usize::MAX,
    };
    let mut flow = Flow::new(ui, options).with_min_row_height(size * ROW_HEIGHT_PER_SIZE);
    let format = TextFormat::simple(Font::Text.sized(size), theme::INK);
    let mut start = 0;
    for (range, room_width) in rooms {
        flow.add_text(&solved[start..range.start], format.clone());
        flow.add_room(room_width);
        start = range.end;
    }
    flow.add_text(&solved[start..], format);
    flow.lay_out()
}

fn gap_widths(ui: &Ui, blanks: &[Blank], size: f32) -> Vec<f32> {
    let width_of = |word: &String| text::width(ui, word, Font::Bold, size) + size * 0.7;
    let own_width = |blank: &Blank| blank.answers.iter().chain(&blank.wrong_options).map(width_of).fold(0.0, f32::max);
    let is_short =
        |blank: &Blank| blank.answers.iter().all(|answer| formula::shown_length(answer) <= MAX_LETTERS_IN_SHORT_GAP);
    let shared = blanks.iter().map(own_width).fold(0.0, f32::max).min(size * MAX_SHARED_WIDTH);
    let least_width = |blank: &Blank| {
        if is_short(blank) && !blank.wrong_options.is_empty() { size * 1.4 } else { shared.max(size * 1.8) }
    };
    blanks.iter().map(|blank| own_width(blank).max(least_width(blank))).collect()
}

impl Game for GapsView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        if !std::mem::replace(&mut self.has_announced, true) {
            stage.announce(self.game.exercise.text.sound.as_ref());
        }
        let mut area = area.at_most(1100.0, 760.0);
        if self.game.exercise.marking.is_some() {
            self.show_marking(ui, area, stage);
        } else {
            let controls = self.blanks.begin(ui, &mut area, &mut self.game.exercise.board, stage);
            self.show_text(ui, area, stage);
            let Exercise { text, board, .. } = &mut self.game.exercise;
            self.blanks.end(ui, controls, board, &text.explanation, &|_| None, stage);
        }
        if self.blanks.bar.is_over() && self.game.advance() {
            self.blanks = BlanksView::new(&self.game.exercise.board, stage.language);
            self.has_announced = false;
            self.fitted = None;
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> GameStatus {
        let board = &self.game.exercise.board;
        GameStatus::of_board(
            self.game.progress(),
            self.game.score(),
            board.clock(),
            board.is_finished(),
            self.blanks.bar.is_over(),
        )
        .narrated()
    }
}
