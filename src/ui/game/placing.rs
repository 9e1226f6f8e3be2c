//! Picking pieces up and putting them on targets, for every kind of activity that uses the placing rules.
//!
//! A piece is dragged with a pointer or a finger, or tapped and then its target is. Pieces and targets are buttons, so
//! the keyboard and a screen reader make the same two taps.

use std::time::Duration;

use egui::{Context, Rect, Response, Sense, Ui, Vec2, vec2};

use crate::base::t;
use crate::media::SoundEffect;
use crate::rules::placing::{Placing, PlacingAction, PlacingEvent};
use crate::rules::{Clock, Feedback, Score};
use crate::ui::theme::{SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, GameStatus, Stage, Tile, motion};

/// How long a piece that came back is marked as wrong.
const WRONG_MARK_TIME: Duration = Duration::from_millis(900);
/// How far outside a target a piece can be let go and still land on it.
const DROP_MARGIN: f32 = 4.0;
/// How much a piece grows on each side while it is dragged.
const DRAGGED_GROWTH: f32 = 4.0;
const BOUNCE_HEIGHT: f32 = 14.0;
const CHECK_BAR_HEIGHT: f32 = 64.0;
const CHECK_BUTTON_WIDTH: f32 = 320.0;

/// Where a kind of activity puts its pieces and targets in this frame, what it calls them, and how it paints them.
pub trait PlacingBoard {
    /// Where `piece` rests on that target or, without one, at its home.
    fn piece_rect(&self, piece: usize, target: Option<usize>) -> Rect;
    fn target_rect(&self, target: usize) -> Rect;

    /// What a screen reader calls the piece.
    fn piece_name(&self, piece: usize) -> String;
    /// What a screen reader calls the target.
    fn target_name(&self, target: usize) -> String;

    fn paint_piece(&self, ui: &mut Ui, piece: usize, look: PieceLook);
    fn paint_target(&self, ui: &mut Ui, target: usize, look: TargetLook);

    /// Whether a piece is on the screen, in a game with more than there is room for.
    fn is_piece_shown(&self, _piece: usize) -> bool {
        true
    }

    /// Whether a piece jumps when it settles.
    fn bounces(&self) -> bool {
        true
    }

    /// Whether every target always has a piece on it, which then stands in for the target's own button.
    fn are_targets_covered(&self) -> bool {
        false
    }
}

/// How a piece is to be painted in this frame.
#[derive(Clone, Copy, Debug)]
pub struct PieceLook {
    /// Where it is now, which is not its resting place while it moves.
    pub rect: Rect,
    /// Whether it has been tapped, and waits for a target to be.
    pub is_selected: bool,
    pub is_dragged: bool,
    /// Whether it has just been judged wrong.
    pub is_marked_wrong: bool,
}

/// How a target is to be painted in this frame.
#[derive(Clone, Copy, Debug)]
pub struct TargetLook {
    pub rect: Rect,
    /// Whether some piece is selected or dragged, so that the student is looking for a target.
    pub is_piece_in_hand: bool,
    /// Whether the pointer is over this target with that piece.
    pub is_aimed_at: bool,
}

/// What the student did in one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlacingInput {
    /// The move to pass on to the rules.
    pub action: Option<PlacingAction>,
    /// The piece that has just been selected or picked up, which the kind may read aloud.
    pub picked_piece: Option<usize>,
    /// The target that was pressed with no piece in hand, which the kind may read aloud.
    pub pressed_target: Option<usize>,
}

/// The widget's state between frames: the piece in hand, and how each piece is moving.
///
/// In each frame, call [`Self::advance`] and then [`Self::show`]. Give [`Self::animate`] every event of the rules.
pub struct PlacingView {
    motions: Vec<PieceMotion>,
    /// The piece that was tapped, and waits for a target.
    selected: Option<usize>,
    dragged: Option<DraggedPiece>,
}

#[derive(Clone, Copy)]
struct DraggedPiece {
    piece: usize,
    /// How far it has been carried from its resting place.
    offset: Vec2,
}

/// How one piece is gliding to its resting place.
#[derive(Clone, Copy, Default)]
struct PieceMotion {
    last_rect: Option<Rect>,
    /// The target that it rested on in the last frame.
    last_target: Option<usize>,
    glide_start: Option<Rect>,
    /// Time since the glide began.
    age: Duration,
    /// Whether the glide takes it home from a wrong target.
    is_rejected: bool,
}

impl PieceMotion {
    /// Starts a new glide from where the piece was last drawn.
    fn restart(&mut self) {
        self.glide_start = self.last_rect;
        self.age = Duration::ZERO;
        self.is_rejected = false;
    }

    /// Starts a glide if the rules have moved the piece since the last frame.
    fn follow(&mut self, target: Option<usize>) {
        // A rejected piece is on its way already, and restarting would take its mark away.
        if target != self.last_target && !self.is_marked_wrong() {
            self.restart();
        }
        self.last_target = target;
    }

    fn gliding_rect(&self, ctx: &Context, resting_rect: Rect) -> Rect {
        match self.glide_start {
            Some(start) => start.lerp_towards(&resting_rect, motion::ease_out(ctx, self.age)),
            None => resting_rect,
        }
    }

    fn is_marked_wrong(&self) -> bool {
        self.is_rejected && self.age < WRONG_MARK_TIME
    }
}

impl PlacingView {
    pub fn new(placing: &Placing) -> Self {
        Self { motions: vec![PieceMotion::default(); placing.piece_count()], selected: None, dragged: None }
    }

    /// Lets the animations run for `time`.
    pub fn advance(&mut self, time: Duration) {
        for motion in &mut self.motions {
            motion.age += time;
        }
    }

    /// Starts the animation for something that the rules have decided.
    pub fn animate(&mut self, event: PlacingEvent) {
        match event {
            PlacingEvent::Right { piece, .. } => self.motions[piece].restart(),
            PlacingEvent::Wrong { piece, .. } => {
                self.motions[piece].restart();
                self.motions[piece].is_rejected = true;
            }
            // A revealed piece glides to its target like any other that has moved.
            PlacingEvent::Revealed { .. } => {}
        }
    }

    /// Shows the targets and then the pieces, which is also their Tab order.
    pub fn show(&mut self, ui: &mut Ui, placing: &Placing, board: &impl PlacingBoard) -> PlacingInput {
        let drop_target = if self.dragged.is_some() { target_under_pointer(ui, placing, board) } else { None };
        let mut frame = PlacingFrame { placing, board, drop_target, input: PlacingInput::default() };
        for target in 0..placing.target_count() {
            self.show_target(ui, target, &mut frame);
        }
        // The dragged piece is drawn last, over the others.
        let dragged_piece = self.dragged.map(|dragged| dragged.piece);
        let mut pieces: Vec<usize> = (0..placing.piece_count()).filter(|piece| board.is_piece_shown(*piece)).collect();
        if board.are_targets_covered() {
            // Tab and a screen reader must meet them as they lie, since their own order may be the solution.
            pieces.sort_by_key(|piece| placing.target_of(*piece));
        }
        for piece in pieces {
            if Some(piece) != dragged_piece {
                self.show_piece(ui, piece, &mut frame);
            }
        }
        if let Some(piece) = dragged_piece {
            self.show_piece(ui, piece, &mut frame);
        }
        frame.input
    }

    fn show_target(&mut self, ui: &mut Ui, target: usize, frame: &mut PlacingFrame<'_>) {
        let rect = frame.board.target_rect(target);
        if frame.board.are_targets_covered() {
            let is_aimed_at = frame.drop_target == Some(target);
            frame.board.paint_target(
                ui,
                target,
                TargetLook { rect, is_piece_in_hand: self.dragged.is_some(), is_aimed_at },
            );
            return;
        }
        let name = frame.board.target_name(target);
        let button = Tile::new(ui.make_persistent_id(("target", target)), &name, Tone::PAPER);
        let response = button.active(frame.placing.can_receive(target)).interact(ui, rect);

        let look = TargetLook {
            rect,
            is_piece_in_hand: self.selected.is_some() || self.dragged.is_some(),
            is_aimed_at: frame.drop_target == Some(target) || (self.selected.is_some() && response.hovered()),
        };
        frame.board.paint_target(ui, target, look);
        tile::focus_ring(ui, &response, tile::radius(rect));

        if response.clicked() {
            match self.selected.take() {
                Some(piece) => frame.input.action = Some(PlacingAction::Place { piece, target }),
                None => frame.input.pressed_target = Some(target),
            }
        }
    }

    fn show_piece(&mut self, ui: &mut Ui, piece: usize, frame: &mut PlacingFrame<'_>) {
        let target = frame.placing.target_of(piece);
        let resting_rect = frame.board.piece_rect(piece, target);
        self.motions[piece].follow(target);

        let name = frame.board.piece_name(piece);
        let response = Tile::new(ui.make_persistent_id(("piece", piece)), &name, Tone::PAPER)
            .sense(Sense::click_and_drag())
            .active(frame.placing.can_move(piece))
            .selected(self.selected == Some(piece))
            .interact(ui, resting_rect);
        self.handle_piece_input(ui, piece, &response, frame);

        let mut look = self.move_piece(ui.ctx(), piece, resting_rect);
        let age = self.motions[piece].age;
        if look.is_marked_wrong {
            ui.ctx().request_repaint_after(WRONG_MARK_TIME - age);
            look.rect = look.rect.translate(vec2(motion::shake(ui.ctx(), age), 0.0));
        } else if frame.placing.is_settled(piece) && frame.board.bounces() {
            look.rect = look.rect.translate(vec2(0.0, -BOUNCE_HEIGHT * motion::pulse(ui.ctx(), age)));
        }
        frame.board.paint_piece(ui, piece, look);
        tile::focus_ring(ui, &response, tile::radius(resting_rect));
    }

    fn handle_piece_input(&mut self, ui: &Ui, piece: usize, response: &Response, frame: &mut PlacingFrame<'_>) {
        if response.dragged() {
            if self.dragged.is_none() {
                frame.input.picked_piece = Some(piece);
            }
            let offset = ui.input(|input| Some(input.pointer.latest_pos()? - input.pointer.press_origin()?));
            self.dragged = Some(DraggedPiece { piece, offset: offset.unwrap_or_default() });
            self.selected = None;
        } else if self.drag_offset(piece).is_some() {
            self.release(piece, frame);
        } else if response.clicked() {
            self.tap(piece, frame);
        }
    }

    fn release(&mut self, piece: usize, frame: &mut PlacingFrame<'_>) {
        self.dragged = None;
        self.motions[piece].restart();
        frame.input.action = Some(match frame.drop_target {
            Some(target) => PlacingAction::Place { piece, target },
            None => PlacingAction::SendHome { piece },
        });
    }

    fn tap(&mut self, tapped: usize, frame: &mut PlacingFrame<'_>) {
        if self.selected == Some(tapped) {
            self.selected = None;
        } else if let Some(piece) = self.selected
            && let Some(target) = frame.placing.target_of(tapped)
        {
            // A placed piece covers its target, so tapping it counts as tapping the target.
            self.selected = None;
            frame.input.action = Some(PlacingAction::Place { piece, target });
        } else {
            self.selected = Some(tapped);
            frame.input.picked_piece = Some(tapped);
        }
    }

    /// Takes a piece to where its glide or the pointer has it now, and returns how it looks there.
    fn move_piece(&mut self, ctx: &Context, piece: usize, resting_rect: Rect) -> PieceLook {
        let drag_offset = self.drag_offset(piece);
        let motion = &mut self.motions[piece];
        let rect = match drag_offset {
            Some(offset) => resting_rect.translate(offset).expand(DRAGGED_GROWTH),
            None => motion.gliding_rect(ctx, resting_rect),
        };
        motion.last_rect = Some(rect);
        PieceLook {
            rect,
            is_selected: self.selected == Some(piece),
            is_dragged: drag_offset.is_some(),
            is_marked_wrong: motion.is_marked_wrong(),
        }
    }

    /// How far `piece` has been carried, if it is the one being dragged.
    fn drag_offset(&self, piece: usize) -> Option<Vec2> {
        let dragged = self.dragged?;
        if dragged.piece == piece { Some(dragged.offset) } else { None }
    }
}

/// What all the pieces and targets share while one frame is shown.
struct PlacingFrame<'a> {
    placing: &'a Placing,
    board: &'a dyn PlacingBoard,
    /// The target that the dragged piece is over.
    drop_target: Option<usize>,
    input: PlacingInput,
}

/// The target that a piece would land on if it were let go now.
fn target_under_pointer(ui: &Ui, placing: &Placing, board: &impl PlacingBoard) -> Option<usize> {
    let pointer = ui.input(|input| input.pointer.latest_pos())?;
    let is_under_pointer = |target: usize| board.target_rect(target).expand(DROP_MARGIN).contains(pointer);
    (0..placing.target_count()).find(|target| is_under_pointer(*target) && placing.can_receive(*target))
}

/// Plays one effect however many pieces were judged, and the wrong one if any of them was wrong.
pub fn play_verdict_effect(events: &[PlacingEvent], stage: &Stage<'_>) {
    if events.iter().any(|event| matches!(event, PlacingEvent::Wrong { .. })) {
        stage.speaker.play_effect(SoundEffect::Wrong);
    } else if events.iter().any(|event| matches!(event, PlacingEvent::Right { .. })) {
        stage.speaker.play_effect(SoundEffect::Right);
    }
}

/// With feedback at the end, cuts a bar from the bottom of `area` for the button that checks the board.
pub fn check_bar(ui: &mut Ui, area: &mut Rect, placing: &Placing, stage: &Stage<'_>) -> Option<PlacingAction> {
    if placing.feedback() != Feedback::AtEnd {
        return None;
    }
    let rect = area.cut_bottom(CHECK_BAR_HEIGHT, SMALL_GAP).at_most(CHECK_BUTTON_WIDTH, TOUCH_TARGET);
    let label = match placing.checks_left() {
        Some(checks_left) => t!("check-left", count = checks_left),
        None => t!("check"),
    };
    let button = Button::new(label).accessible_name(t!("check")).primary().enabled(placing.can_check());
    if button.show_at(ui, rect).clicked() || stage.pressed_continue(ui) { Some(PlacingAction::Check) } else { None }
}

/// Why a finished board shows answers that the student did not give, if it does.
pub fn ending_notice(placing: &Placing, clock: &Clock) -> Option<String> {
    if !placing.has_revealed_any() {
        None
    } else if clock.is_out() {
        Some(t!("time-is-up"))
    } else {
        Some(t!("places-shown"))
    }
}

/// How a round that is one board stands.
pub fn status(placing: &Placing, clock: &Clock, score: Score, is_over: bool) -> GameStatus {
    GameStatus::of_board(placing.progress(), score, clock, placing.is_finished(), is_over).narrated()
}
