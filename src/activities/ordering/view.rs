//! The screen of an ordering activity: the prompt, and under it the pieces in a row or in a column.

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use super::content::Material;
use super::rules::{OrderingGame, Puzzle};
use crate::activities::Game;
use crate::base::t;
use crate::formula;
use crate::rules::placing::PlacingOutcome;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::game::clue;
use crate::ui::game::ending::BoardEnding;
use crate::ui::game::piece_tile::{self, PieceTiles};
use crate::ui::game::placing::{self, PieceLook, PlacingBoard, PlacingView, TargetLook};
use crate::ui::game::status::Chrome;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, GameStatus, Stage, layout};

const MAX_WIDTH: f32 = 1180.0;
const PROMPT_WIDTH: f32 = 900.0;
const TEXT_PROMPT_HEIGHT: f32 = 72.0;
/// The share of the height that a prompt with a picture takes.
const PICTURE_PROMPT_SHARE: f32 = 0.4;
/// Texts longer than this are listed one under another.
const MAX_CHARS_IN_ROW: usize = 14;
const MIN_LINE_HEIGHT: f32 = 40.0;
const NUMBER_RADIUS: f32 = 13.0;
/// The room that a finished puzzle leaves where the button that checks it was.
const CHECK_BAR_HEIGHT: f32 = 64.0;

/// An ordering activity in play.
pub struct OrderingView {
    game: OrderingGame,
    placing_view: PlacingView,
    ending: BoardEnding,
    has_announced: bool,
    /// How long a check is still ignored, so that a double click or a held key does not use up the tries.
    check_delay: Duration,
}

impl OrderingView {
    pub fn new(game: OrderingGame) -> Self {
        let placing_view = PlacingView::new(&game.puzzle().placing);
        Self { game, placing_view, ending: BoardEnding::default(), has_announced: false, check_delay: Duration::ZERO }
    }

    /// Sounds, animates and reports what has just happened in the game.
    fn present(&mut self, outcome: PlacingOutcome, stage: &mut Stage<'_>) {
        placing::play_verdict_effect(&outcome.events, stage);
        for event in outcome.events {
            self.placing_view.animate(event);
        }
        stage.report(outcome.attempts);
    }

    /// Keeps the finished puzzle in view, with its explanation, and then deals the next one.
    fn show_ending(&mut self, ui: &mut Ui, area: &mut Rect, stage: &Stage<'_>) {
        let puzzle = self.game.puzzle();
        let explanation = puzzle.sequence.explanation.trim();
        let verdict = if puzzle.placing.has_revealed_any() {
            Some(if puzzle.clock.is_out() { t!("ordering-time-is-up") } else { t!("ordering-shown") })
        } else {
            (!explanation.is_empty()).then(|| t!("feedback-right"))
        };
        let notice = verdict.map(|verdict| format!("{verdict} {explanation}").trim_end().to_owned());
        if notice.is_none() {
            area.cut_bottom(CHECK_BAR_HEIGHT, SMALL_GAP);
        }
        self.ending.show(ui, area, notice, stage);

        if self.ending.is_over() && self.game.advance() {
            self.placing_view = PlacingView::new(&self.game.puzzle().placing);
            self.ending = BoardEnding::default();
            self.has_announced = false;
            self.check_delay = DOUBLE_CLICK_GUARD;
            ui.ctx().request_repaint();
        }
    }
}

impl Game for OrderingView {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        if !std::mem::replace(&mut self.has_announced, true) {
            stage.announce(self.game.puzzle().sequence.sound.as_ref());
        }
        self.placing_view.advance(stage.elapsed);
        self.check_delay = self.check_delay.saturating_sub(stage.elapsed);
        let outcome = self.game.tick(stage.elapsed);
        self.present(outcome, stage);

        area = area.at_most(MAX_WIDTH, 760.0);
        let mut check = None;
        if self.game.puzzle().placing.is_finished() {
            self.show_ending(ui, &mut area, stage);
        } else {
            check = placing::check_bar(ui, &mut area, &self.game.puzzle().placing, stage)
                .filter(|_| self.check_delay.is_zero());
        }
        if check.is_some() {
            self.check_delay = DOUBLE_CLICK_GUARD;
        }

        let puzzle = self.game.puzzle();
        show_prompt(ui, &mut area, puzzle, stage);
        let board = OrderingBoard::new(ui, puzzle, area, stage);
        let input = self.placing_view.show(ui, &puzzle.placing, &board);
        if let Some(piece) = input.picked_piece.map(|piece| &puzzle.pieces[piece]) {
            stage.narrate(piece.sound.as_ref(), &piece.face);
        }
        if let Some(action) = input.action.or(check) {
            let outcome = self.game.act(action);
            self.present(outcome, stage);
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> GameStatus {
        let puzzle = self.game.puzzle();
        let mut status = placing::status(&puzzle.placing, &puzzle.clock, self.game.score(), self.ending.is_over());
        if let Chrome::Hosted(round) = &mut status.chrome {
            round.progress = Some(self.game.progress());
        }
        status
    }
}

/// Cuts the prompt from the top of `area`, if the sequence has one.
fn show_prompt(ui: &mut Ui, area: &mut Rect, puzzle: &Puzzle, stage: &Stage<'_>) {
    let sequence = &puzzle.sequence;
    let text = sequence.prompt.trim();
    if sequence.prompt_face().is_blank() && sequence.sound.is_none() {
        return;
    }
    let height = if sequence.picture.is_some() { area.height() * PICTURE_PROMPT_SHARE } else { TEXT_PROMPT_HEIGHT };
    let width = if text.is_empty() { height * 1.7 } else { PROMPT_WIDTH };
    let rect = area.cut_top(height, SMALL_GAP).at_most(width, height);
    tile::sheet(ui, rect, theme::PARCHMENT);
    clue::show(
        ui,
        rect.shrink2(vec2(GAP, SMALL_GAP)),
        &sequence.prompt_face(),
        sequence.sound.as_ref(),
        theme::HEADING,
        stage,
    );
}

/// A puzzle as it is laid out in one frame.
struct OrderingBoard<'a> {
    puzzle: &'a Puzzle,
    positions: Vec<Rect>,
    text_size: f32,
    tiles: PieceTiles<'a>,
}

impl<'a> OrderingBoard<'a> {
    fn new(ui: &Ui, puzzle: &'a Puzzle, area: Rect, stage: &Stage<'a>) -> Self {
        let count = puzzle.pieces.len();
        let longest = puzzle.pieces.iter().map(|piece| formula::shown_length(&piece.face.text)).max().unwrap_or(0);
        let has_pictures = puzzle.pieces.iter().any(|piece| piece.face.picture.is_some());
        let area = area.shrink(6.0);
        let (positions, max_text_size) = if has_pictures {
            (layout::grid(area, count, (0.8, 1.2), 230.0), theme::HEADING)
        } else if puzzle.sequence.material == Material::Word {
            let aspect = (0.55 + 0.3 * longest as f32).max(0.85);
            (in_fewest_rows(area, count, 44.0 * aspect / 0.85, (aspect * 0.8, aspect), 130.0), 60.0)
        } else if longest <= MAX_CHARS_IN_ROW || puzzle.sequence.material == Material::Sentence {
            let least_width = 36.0 + 9.0 * longest.min(30) as f32;
            (in_fewest_rows(area, count, least_width, (0.7, least_width / 42.0), 96.0), 32.0)
        } else if area.height() / count as f32 >= MIN_LINE_HEIGHT {
            let column = area.at_most(PROMPT_WIDTH, f32::MAX);
            (layout::grid_with_columns(column, count, 1, (1.0, 40.0), 76.0), 24.0)
        } else {
            (layout::grid(area, count, (2.0, 14.0), 76.0), theme::LARGE)
        };
        let text_size = piece_tile::shared_text_size(ui, &puzzle.pieces, &positions, max_text_size);
        Self { puzzle, positions, text_size, tiles: PieceTiles { tone: Tone::pastel(0), media: stage.media } }
    }
}

/// Cells that are read like a line of text, in as few and as even rows as leave each `least_width` wide.
fn in_fewest_rows(area: Rect, count: usize, least_width: f32, aspect: (f32, f32), max_height: f32) -> Vec<Rect> {
    let most_columns = (((area.width() + SMALL_GAP) / (least_width + SMALL_GAP)) as usize).max(1);
    let rows = count.div_ceil(most_columns).max(1);
    layout::grid_with_columns(area, count, count.div_ceil(rows).max(1), aspect, max_height)
}

impl PlacingBoard for OrderingBoard<'_> {
    fn piece_rect(&self, piece: usize, target: Option<usize>) -> Rect {
        self.positions[target.unwrap_or(piece)]
    }

    fn target_rect(&self, target: usize) -> Rect {
        self.positions[target]
    }

    fn piece_name(&self, piece: usize) -> String {
        let position = self.puzzle.placing.target_of(piece).unwrap_or(piece);
        t!("ordering-piece", face = self.puzzle.pieces[piece].face.words(), position = position + 1)
    }

    fn target_name(&self, target: usize) -> String {
        (target + 1).to_string()
    }

    fn paint_piece(&self, ui: &mut Ui, piece: usize, look: PieceLook) {
        self.tiles.paint(ui, &self.puzzle.pieces[piece], self.puzzle.placing.status(piece), look, self.text_size);
        // Words and letters are read in the usual way, whereas a grid of steps needs its order shown.
        if self.puzzle.sequence.material == Material::Pieces
            && !look.is_dragged
            && let Some(position) = self.puzzle.placing.target_of(piece)
        {
            let center = look.rect.left_top() + vec2(6.0, 6.0);
            ui.painter().circle_filled(center, NUMBER_RADIUS, theme::INK);
            let number_rect = Rect::from_center_size(center, vec2(22.0, 22.0));
            let number = self.target_name(position);
            FittedText::new(&number, Font::Numbers, theme::BODY).color(theme::WHITE).max_rows(1).paint(ui, number_rect);
        }
    }

    fn paint_target(&self, ui: &mut Ui, _target: usize, look: TargetLook) {
        let (fill, margin) = if look.is_aimed_at { (theme::AMBER, 7.0) } else { (theme::PARCHMENT, 2.0) };
        ui.painter().rect_filled(look.rect.expand(margin), tile::radius(look.rect) + margin, fill);
    }

    fn are_targets_covered(&self) -> bool {
        true
    }
}
