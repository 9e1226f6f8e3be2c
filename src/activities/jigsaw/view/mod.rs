//! The screen of a jigsaw activity, which goes through its pictures one after another.

mod pieces;

use std::sync::Arc;

use egui::{Key, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::content::{Jigsaw, JigsawMode, JigsawPicture, JigsawSettings};
use super::rules::{Puzzle, PuzzleBoard};
use super::sliding::SlidingTiles;
use crate::activities::Game;
use crate::base::{SeededRng, t};
use crate::media::SoundEffect;
use crate::model::{Items, Picture, Verdict};
use crate::rules::placing::{Placing, PlacingEvent};
use crate::rules::round::DrawOptions;
use crate::rules::{Clock, Round, Score};
use crate::ui::dialogs::picture_viewer;
use crate::ui::game::ending::BoardEnding;
use crate::ui::game::placing::PlacingView;
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, GameStatus, Stage, Tile, Tone, layout, motion};
use pieces::{PiecePainter, PiecesBoard};

const MAX_PICTURES_PER_ROUND: usize = 50;
const BAR_HEIGHT: f32 = 64.0;
/// The tray holds as many pieces as can have this much room each.
const MIN_SLOT_SIDE: f32 = 84.0;
const GUIDE_OPACITY: f32 = 0.22;

/// A jigsaw activity in play.
pub struct JigsawView {
    settings: JigsawSettings,
    pictures: Items<JigsawPicture>,
    index: usize,
    /// It is cut once the picture has been decoded, and so its shape is known.
    table: Option<Table>,
    solved_count: usize,
    rng: SeededRng,
}

/// The puzzle that is on the screen.
struct Table {
    puzzle: Puzzle,
    triangles: Vec<Vec<u32>>,
    placing_view: Option<PlacingView>,
    /// The piece in each place of the tray. A piece keeps its place while others come and go.
    tray: Vec<Option<usize>>,
    is_reported: bool,
    /// Whether the button that gives up has been pressed once. It takes two presses, since it undoes much work.
    is_giving_up: bool,
    ending: BoardEnding,
}

impl JigsawView {
    pub fn new(jigsaw: &Jigsaw, mut round: Round<'_>) -> Self {
        let settings =
            JigsawSettings { time_limit: round.time_limit(jigsaw.settings.time_limit), ..jigsaw.settings.clone() };
        let options =
            DrawOptions { requested: None, max_items: MAX_PICTURES_PER_ROUND, min_practice_items: 1, shuffled: false };
        Self {
            pictures: round.draw(&jigsaw.pictures, options),
            settings,
            index: 0,
            table: None,
            solved_count: 0,
            rng: round.rng,
        }
    }

    /// Where the picture goes, and the tray if there is one.
    fn divide(&self, mut area: Rect, aspect: f32) -> (Rect, Rect) {
        let tray = match self.settings.mode {
            JigsawMode::Pieces if layout::is_narrow(area) => area.cut_bottom(
                (area.height() - area.width() / aspect - SMALL_GAP).min(area.height() * 0.55).max(area.height() * 0.3),
                SMALL_GAP,
            ),
            JigsawMode::Pieces => {
                area = area.at_most(area.height() * aspect + 560.0, f32::MAX);
                area.cut_right((area.width() - area.height() * aspect - GAP).max(area.width() * 0.3), GAP)
            }
            JigsawMode::Swap | JigsawMode::Slide => Rect::NOTHING,
        };
        let room = area.shrink(SMALL_GAP);
        (room.at_most(room.height() * aspect, room.width() / aspect), tray)
    }
}

impl Table {
    fn new(puzzle: Puzzle) -> Self {
        Self {
            triangles: puzzle.cut.triangles(),
            placing_view: puzzle.placing().map(PlacingView::new),
            puzzle,
            tray: Vec::new(),
            is_reported: false,
            is_giving_up: false,
            ending: BoardEnding::default(),
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, bar: Rect, picture: &Picture) {
        let model = Button::new(t!("jigsaw-model")).emoji("🖼️");
        let give_up = if self.is_giving_up {
            Button::new(t!("jigsaw-give-up-sure")).tone(Tone::WRONG)
        } else {
            Button::new(t!("jigsaw-give-up"))
        };
        let mut row = bar.at_most(model.size(ui).x + SMALL_GAP + 150.0, TOUCH_TARGET);
        if model.show_at_left(ui, &mut row).clicked() {
            picture_viewer::open(ui.ctx(), vec![picture.clone()], 0);
        }
        if give_up.id_salt("give up").show_at(ui, row).clicked() && std::mem::replace(&mut self.is_giving_up, true) {
            self.puzzle.give_up();
        }
    }

    fn show_pieces(&mut self, ui: &mut Ui, board: Rect, tray_rect: Rect, texture: egui::TextureId, stage: &Stage<'_>) {
        let painter = PiecePainter { cut: &self.puzzle.cut, triangles: &self.triangles, texture, board };
        let (placing, tray) = match &mut self.puzzle.board {
            PuzzleBoard::Pieces { placing, deal } => {
                tile::sheet(ui, tray_rect, theme::SAND);
                (&*placing, Some(fill_tray(&mut self.tray, tray_rect.shrink(4.0), placing, deal)))
            }
            PuzzleBoard::Swap(placing) => (&*placing, None),
            PuzzleBoard::Slide(tiles) => {
                self.is_giving_up &= !show_sliding_tiles(ui, painter, tiles, stage);
                return;
            }
        };
        let Some(placing_view) = &mut self.placing_view else { return };
        placing_view.advance(stage.elapsed);
        let Some(action) = placing_view.show(ui, placing, &PiecesBoard { painter, placing, tray }).action else {
            return;
        };
        let events = self.puzzle.act(action);
        let has_fitted = events.iter().any(|event| matches!(event, PlacingEvent::Right { .. }));
        stage.speaker.play_effect(if has_fitted { SoundEffect::Snap } else { SoundEffect::Flip });
        for event in events {
            placing_view.animate(event);
        }
        self.is_giving_up = false;
        ui.ctx().request_repaint();
    }
}

/// Gives each free place of the tray the next piece of the deal, and returns where the pieces in it are.
fn fill_tray(tray: &mut Vec<Option<usize>>, rect: Rect, placing: &Placing, deal: &[usize]) -> Vec<(usize, Rect)> {
    let fitting = (rect.size() / MIN_SLOT_SIDE).floor().max(Vec2::splat(1.0));
    tray.resize(deal.len().min((fitting.x * fitting.y) as usize), None);
    for slot in 0..tray.len() {
        if tray[slot].is_none_or(|piece| placing.is_settled(piece)) {
            tray[slot] =
                deal.iter().copied().find(|piece| !placing.is_settled(*piece) && !tray.contains(&Some(*piece)));
        }
    }
    let slots = layout::grid(rect, tray.len(), (0.7, 1.5), f32::MAX);
    tray.iter().zip(slots).filter_map(|(piece, slot)| Some(((*piece)?, slot.expand(SMALL_GAP / 2.0)))).collect()
}

/// Returns whether a tile was slid. The tiles have numbers, since a piece of plain sky could be any.
fn show_sliding_tiles(ui: &mut Ui, painter: PiecePainter<'_>, tiles: &mut SlidingTiles, stage: &Stage<'_>) -> bool {
    let mut pressed = None;
    for (position, &piece) in tiles.order().iter().enumerate().filter(|(position, _)| *position != tiles.hole()) {
        let cell = painter.cell(position);
        let id = ui.make_persistent_id(("tile", piece));
        let name = t!("jigsaw-piece-at", number = piece + 1, place = painter.place_name(position));
        let response = Tile::new(id, &name, Tone::PAPER).sense(Sense::click_and_drag()).interact(ui, cell);
        let [x, y] = painter.cut.outlines[position][0];
        let gliding =
            pos2(motion::animate_to(ui.ctx(), id.with("x"), x), motion::animate_to(ui.ctx(), id.with("y"), y));
        let rect = Rect::from_min_size(painter.board.lerp_inside(gliding.to_vec2()), cell.size());
        painter.paint(ui, piece, rect, (3.0, theme::WHITE));
        let badge = Rect::from_min_size(rect.min + vec2(5.0, 5.0), vec2(24.0, 22.0));
        ui.painter().rect_filled(badge, 7.0, theme::WHITE);
        FittedText::new(&(piece + 1).to_string(), Font::Numbers, theme::SMALL).max_rows(1).paint(ui, badge);
        tile::focus_ring(ui, &response, 2.0);
        if response.clicked() || response.drag_started() {
            pressed = Some(position);
        }
    }
    // An arrow moves the tile that can go that way.
    let arrows = [(Key::ArrowLeft, 0, 1), (Key::ArrowRight, 0, -1), (Key::ArrowUp, 1, 0), (Key::ArrowDown, -1, 0)];
    for (key, rows, columns) in arrows {
        if stage.pressed_key(ui, key) {
            pressed = tiles.beside_hole(rows, columns);
        }
    }
    let has_slid = pressed.is_some_and(|position| tiles.slide(position));
    if has_slid {
        stage.speaker.play_effect(SoundEffect::Flip);
        ui.ctx().request_repaint();
    }
    has_slid
}

impl Game for JigsawView {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        let Some(item) = self.pictures.get(self.index).map(Arc::clone) else { return };
        let Some((picture, blob)) =
            item.picture.as_ref().and_then(|picture| Some((picture, stage.media.get(&picture.file)?)))
        else {
            return;
        };
        let mut bar = area.cut_bottom(BAR_HEIGHT, 4.0);
        let texture = Art::Blob(&blob).texture(ui.ctx(), area.size().min_elem() * 1.4);
        let (Some(texture), Some(aspect)) = (texture, Art::Blob(&blob).aspect(ui.ctx())) else { return };
        let (board, tray) = self.divide(area, aspect);
        let table = self.table.get_or_insert_with(|| Table::new(Puzzle::new(&self.settings, aspect, &mut self.rng)));
        table.puzzle.tick(stage.elapsed);

        let Some(attempt) = table.puzzle.verdict().and_then(|_| table.puzzle.attempt(&item)) else {
            tile::sheet(ui, board.expand(SMALL_GAP), if tray.is_positive() { theme::WHITE } else { theme::SOFT_INK });
            if self.settings.has_guide && tray.is_positive() {
                ui.painter().image(
                    texture,
                    board,
                    Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                    theme::WHITE.gamma_multiply(GUIDE_OPACITY),
                );
            }
            table.show_buttons(ui, bar, picture);
            return table.show_pieces(ui, board, tray, texture, stage);
        };
        let whole = Rect::from_center_size(area.center(), board.size());
        tile::sheet(ui, whole.expand(SMALL_GAP), theme::WHITE);
        face::described_picture(ui, whole, picture, stage.media);
        let verdict = if attempt.verdict == Verdict::Right { t!("jigsaw-done") } else { t!("jigsaw-shown") };
        if !std::mem::replace(&mut table.is_reported, true) {
            self.solved_count += usize::from(attempt.verdict == Verdict::Right);
            stage.play_verdict(attempt.verdict);
            stage.play_sound(item.sound.as_ref());
            stage.report([attempt]);
        }
        table.ending.show(ui, &mut bar, Some(format!("{verdict} {}", item.explanation).trim_end().to_owned()), stage);
        if table.ending.is_over() && self.index + 1 < self.pictures.len() {
            self.index += 1;
            self.table = None;
            stage.announce(None);
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> GameStatus {
        let score = Score::of(self.solved_count, self.settings.points);
        let Some(Table { puzzle, ending, .. }) = &self.table else {
            return GameStatus::of_board((0, 0), score, &Clock::default(), true, false);
        };
        GameStatus::of_board(puzzle.progress(), score, &puzzle.clock, puzzle.verdict().is_some(), ending.is_over())
    }
}
