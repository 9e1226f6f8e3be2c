//! The screen of a sorting activity: the pieces above, and a box for each group below.

use egui::{Rect, Ui, vec2};

use super::content::Group;
use super::rules::SortingGame;
use crate::activities::Game;
use crate::base::t;
use crate::model::{Attempt, Verdict};
use crate::rules::Feedback;
use crate::rules::placing::PlacingOutcome;
use crate::ui::game::ending::BoardEnding;
use crate::ui::game::piece_tile::{self, PieceTiles};
use crate::ui::game::placing::{self, PieceLook, PlacingBoard, PlacingInput, PlacingView, TargetLook};
use crate::ui::paint::{face, text};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, GameStatus, Stage, layout};

/// The share of the board's height that the pieces start in.
const HOMES_SHARE: f32 = 0.42;
/// On a phone they need more, to stay large enough for a finger.
const NARROW_HOMES_SHARE: f32 = 0.5;
const MAX_HEADING_HEIGHT: f32 = 54.0;
const MAX_TEXT_SIZE: f32 = 24.0;
/// The same as the bar of a board's ending, so that nothing moves when that takes its place.
const CORRECTION_HEIGHT: f32 = 64.0;
const PICTURE_ASPECT: (f32, f32) = (0.9, 1.3);
const TEXT_ASPECT: (f32, f32) = (1.5, 4.0);

/// A sorting activity in play.
pub struct SortingView {
    game: SortingGame,
    placing_view: PlacingView,
    /// Why the latest move was wrong, if it was.
    correction: Option<String>,
    ending: BoardEnding,
}

impl SortingView {
    pub fn new(game: SortingGame) -> Self {
        let placing_view = PlacingView::new(game.placing());
        Self { game, placing_view, correction: None, ending: BoardEnding::default() }
    }

    /// Sounds, animates and reports what has just happened in the game.
    fn present(&mut self, outcome: PlacingOutcome, stage: &mut Stage<'_>) {
        placing::play_verdict_effect(&outcome.events, stage);
        for event in outcome.events {
            self.placing_view.animate(event);
        }
        if let Some(attempt) = outcome.attempts.last() {
            self.correction = correction_of(attempt);
        }
        stage.report(outcome.attempts);
    }

    fn narrate(&self, input: PlacingInput, stage: &Stage<'_>) {
        if let Some(group) = input.pressed_target.map(|group| &self.game.groups[group]) {
            stage.narrate(group.sound.as_ref(), &group.face());
        }
        if let Some(piece) = input.picked_piece.map(|piece| &self.game.pieces[piece]) {
            stage.narrate(piece.sound.as_ref(), &piece.face);
        }
    }

    fn show_correction(&self, ui: &mut Ui, area: &mut Rect) {
        let bar = area.cut_bottom(CORRECTION_HEIGHT, SMALL_GAP).at_most(900.0, CORRECTION_HEIGHT);
        if let Some(correction) = &self.correction {
            tile::framed(ui, bar, Tone::WRONG);
            FittedText::new(correction, Font::Bold, theme::LARGE).label(ui, bar.shrink2(vec2(GAP, 4.0)));
        }
    }
}

fn correction_of(attempt: &Attempt) -> Option<String> {
    let group = attempt.given.first().filter(|_| attempt.verdict == Verdict::Wrong)?;
    let sentence = t!("sorting-not-there", piece = attempt.prompt.words(), group = group.words());
    Some(format!("{sentence} {}", attempt.explanation).trim_end().to_owned())
}

impl Game for SortingView {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        self.placing_view.advance(stage.elapsed);
        let outcome = self.game.tick(stage.elapsed);
        self.present(outcome, stage);

        let mut check = None;
        let notice = placing::ending_notice(self.game.placing(), self.game.clock());
        if self.game.placing().is_finished() {
            if notice.is_none() {
                area.cut_bottom(CORRECTION_HEIGHT, SMALL_GAP);
            }
            self.ending.show(ui, &mut area, notice, stage);
        } else if self.game.placing().feedback() == Feedback::AtEnd {
            check = placing::check_bar(ui, &mut area, self.game.placing(), stage);
        } else {
            self.show_correction(ui, &mut area);
        }

        let board = SortingBoard::new(ui, &self.game, area, stage);
        let input = self.placing_view.show(ui, self.game.placing(), &board);
        self.narrate(input, stage);
        if let Some(action) = input.action.or(check) {
            let outcome = self.game.act(action);
            self.present(outcome, stage);
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> GameStatus {
        placing::status(self.game.placing(), self.game.clock(), self.game.score(), self.ending.is_over())
    }
}

/// A game as it is laid out in one frame.
struct SortingBoard<'a> {
    game: &'a SortingGame,
    homes: Vec<Rect>,
    home_text_size: f32,
    heading_size: f32,
    groups: Vec<GroupBox>,
    tiles: PieceTiles<'a>,
}

struct GroupBox {
    rect: Rect,
    heading: Rect,
    /// Where its pieces lie, in the order of their arrival.
    cells: Vec<Rect>,
    text_size: f32,
}

impl<'a> SortingBoard<'a> {
    fn new(ui: &Ui, game: &'a SortingGame, area: Rect, stage: &Stage<'a>) -> Self {
        let mut area = area.at_most(1240.0, 720.0);
        let has_only_pictures = game.pieces.iter().all(|piece| piece.face.picture.is_some());
        let (aspect, max_height) = if has_only_pictures { (PICTURE_ASPECT, 130.0) } else { (TEXT_ASPECT, 72.0) };
        let (share, gap) = if layout::is_narrow(area) { (NARROW_HOMES_SHARE, SMALL_GAP) } else { (HOMES_SHARE, GAP) };
        let homes_area = area.cut_top(area.height() * share, gap);

        // A box starts with cells for its even share, so that its pieces seldom have to shrink.
        let even_share = game.pieces.len().div_ceil(game.groups.len().max(1));
        let box_at = |(group, rect): (usize, Rect)| {
            let mut inner = rect.shrink(6.0);
            let heading = inner.cut_top((inner.height() * 0.3).min(MAX_HEADING_HEIGHT), 4.0);
            let placed = game.placing().pieces_on(group);
            let cells = layout::grid(inner.shrink(2.0), placed.len().max(even_share), aspect, max_height * 0.8);
            let pieces = placed.iter().map(|piece| &game.pieces[*piece]);
            let text_size = piece_tile::shared_text_size(ui, pieces, &cells, MAX_TEXT_SIZE);
            GroupBox { rect, heading, cells, text_size }
        };
        let group_rects = layout::grid(area, game.groups.len(), (0.55, 2.6), f32::MAX);
        let groups: Vec<GroupBox> = group_rects.into_iter().enumerate().map(box_at).collect();
        let headings = game.groups.iter().zip(&groups).map(|(group, placed)| heading_text(group, placed.heading));
        let heading_size = text::shared_size(ui, theme::BODY, headings);
        let homes = layout::grid(homes_area, game.pieces.len(), aspect, max_height);
        Self {
            game,
            home_text_size: piece_tile::shared_text_size(ui, &game.pieces, &homes, MAX_TEXT_SIZE),
            homes,
            heading_size,
            groups,
            tiles: PieceTiles { tone: Tone::PAPER, media: stage.media },
        }
    }
}

impl PlacingBoard for SortingBoard<'_> {
    fn piece_rect(&self, piece: usize, target: Option<usize>) -> Rect {
        let Some(group) = target else { return self.homes[piece] };
        let arrival = self.game.placing().pieces_on(group).iter().position(|other| *other == piece);
        self.groups[group].cells[arrival.unwrap_or_default()]
    }

    fn target_rect(&self, target: usize) -> Rect {
        self.groups[target].rect
    }

    fn piece_name(&self, piece: usize) -> String {
        let face = self.game.pieces[piece].face.words();
        match self.game.placing().target_of(piece) {
            Some(group) => t!("sorting-piece-in", face = face, group = self.game.groups[group].face().words()),
            None => t!("piece", face = face),
        }
    }

    fn target_name(&self, target: usize) -> String {
        t!("sorting-group", name = self.game.groups[target].face().words())
    }

    fn paint_piece(&self, ui: &mut Ui, piece: usize, look: PieceLook) {
        let group = self.game.placing().target_of(piece);
        let text_size = group.map_or(self.home_text_size, |group| self.groups[group].text_size);
        self.tiles.paint(ui, &self.game.pieces[piece], self.game.placing().status(piece), look, text_size);
    }

    fn paint_target(&self, ui: &mut Ui, target: usize, look: TargetLook) {
        let pastel = Tone::pastel(target);
        let edge = if look.is_piece_in_hand { theme::AMBER } else { pastel.edge };
        tile::framed(ui, look.rect, if look.is_aimed_at { Tone::AMBER } else { Tone { edge, ..pastel } });

        let group = &self.game.groups[target];
        let mut heading = self.groups[target].heading;
        let (name, name_room) = heading_text(group, heading);
        let name = name.at_most(self.heading_size);
        if let Some(picture) = &group.picture {
            // The picture and the name are centred together.
            let side = heading.height();
            let name_width = name.size(ui, name_room).x;
            heading = heading.at_most(side + SMALL_GAP + name_width + 2.0, side);
            face::picture(ui, heading.cut_left(side, SMALL_GAP), picture, self.tiles.media);
        }
        name.paint(ui, heading);
    }
}

/// A group's name, and the room that its picture leaves for it in `heading`.
fn heading_text(group: &Group, heading: Rect) -> (FittedText<'_>, Rect) {
    let picture_width = if group.picture.is_some() { heading.height() + SMALL_GAP } else { 0.0 };
    (FittedText::new(&group.name, Font::Bold, theme::HEADING), heading.with_min_x(heading.left() + picture_width))
}
