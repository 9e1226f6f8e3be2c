//! A board on the screen: picking a target and two tiles, guessing, and being told how it went.

use std::time::Duration;

use egui::{Rect, Ui};

use super::board_layout::{BoardLayout, show_buttons};
use super::equation_row::EquationRow;
use super::message_bar::{MessageBar, MoveFeedback};
use super::numpad::{Numpad, NumpadEvent};
use super::pieces::{BoardPieces, PartialGuess, PieceSelection};
use crate::activities::gamutonor::rules::board::{Judgement, NumberBoard};
use crate::activities::gamutonor::rules::hint::Hint;
use crate::activities::gamutonor::rules::session::{BoardSession, SessionEnd};
use crate::base::t;
use crate::media::SoundEffect;
use crate::model::Verdict;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::paint::confetti;
use crate::ui::theme::Tone;
use crate::ui::{Button, Stage};

/// A second click on the tile that ended a move, this soon, is a double click and is ignored.
const DOUBLE_CLICK: Duration = Duration::from_millis(300);

/// The state of the screen for one board. The lesson, a series and each mode all show their boards through it.
#[derive(Default)]
pub struct BoardView {
    pub picked: PieceSelection,
    /// The pieces that a hint or the lesson points at.
    pub highlighted: PieceSelection,
    /// It stays in the bar until the next pick.
    feedback: Option<MoveFeedback>,
    /// The equation of the last move, which also stays until the next pick.
    tried_equation: Option<EquationRow>,
    /// The tile whose click completed the last move.
    last_played_tile: Option<usize>,
    numpad: Numpad,
    time_since_move: Duration,
    /// How long the buttons that are under the board have been there.
    time_with_buttons: Duration,
}

/// What the screen around a board adds to it. `A` tells its buttons apart.
pub struct BoardControls<A> {
    /// Takes the place of the equation once the board has ended.
    pub headline: Option<String>,
    /// Takes the place of the usual instruction.
    pub message: Option<String>,
    /// The last one is also pressed by Enter, once the board has ended.
    pub buttons: Vec<(A, Button<'static>)>,
}

pub enum BoardEvent<A> {
    /// The student made a move or a guess, or the time ran out.
    Changed,
    Pressed(A),
}

/// What the student did in one frame.
struct BoardInput<A> {
    clicked_target: Option<usize>,
    clicked_tile: Option<usize>,
    guess: Option<TileGuess>,
    pressed: Option<A>,
}

#[derive(Clone, Copy)]
struct TileGuess {
    tile: usize,
    number: u32,
}

impl BoardView {
    /// Forgets what was picked and said. Call it after changing the board from outside.
    pub fn reset(&mut self) {
        *self = Self { time_with_buttons: self.time_with_buttons, ..Self::default() };
    }

    /// Keeps the second half of a double click from pressing buttons that have just taken the place of others.
    pub fn guard_buttons(&mut self) {
        self.time_with_buttons = Duration::ZERO;
    }

    pub fn give_hint(&mut self, board: &NumberBoard) {
        self.reset();
        if let Some(hint) = Hint::simplest(board) {
            self.highlighted = PieceSelection { target: Some(hint.target), tiles: hint.tiles.to_vec() };
            self.feedback = Some(MoveFeedback::neutral(hint.explanation(board).to_string()));
        }
    }

    /// Runs the session's clock, draws its board, and plays what the student does.
    pub fn show<A>(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        session: &mut BoardSession,
        controls: BoardControls<A>,
        stage: &mut Stage<'_>,
    ) -> Option<BoardEvent<A>> {
        let was_over = session.is_over();
        self.time_since_move += stage.elapsed;
        self.time_with_buttons += stage.elapsed;
        session.tick(stage.elapsed);
        self.update_selection(session);

        let input = self.draw(ui, area, session, controls, stage);
        let has_moved = self.apply_input(&input, session, stage);

        let has_just_ended = !was_over && session.is_over();
        if has_just_ended {
            self.time_since_move = Duration::ZERO;
            stage.speaker.play_effect(if session.board.is_solved() { SoundEffect::Win } else { SoundEffect::Lose });
        }
        if input.pressed.is_some() {
            stage.speaker.play_effect(SoundEffect::Tick);
        }
        let has_changed = has_moved || has_just_ended;
        let has_clicked = input.pressed.is_some() || input.clicked_target.is_some() || input.clicked_tile.is_some();
        if has_changed || has_clicked {
            ui.ctx().request_repaint();
        }
        if has_changed { Some(BoardEvent::Changed) } else { input.pressed.map(BoardEvent::Pressed) }
    }

    /// Picks the last open target for the student, and drops every selection once the board has ended.
    fn update_selection(&mut self, session: &BoardSession) {
        if session.is_over() {
            self.picked = PieceSelection::default();
            self.highlighted = PieceSelection::default();
        } else if session.board.open_targets().count() == 1 {
            self.picked.target = session.board.open_targets().next();
        }
    }

    fn draw<A>(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        session: &BoardSession,
        controls: BoardControls<A>,
        stage: &Stage<'_>,
    ) -> BoardInput<A> {
        let board = &session.board;
        let layout = BoardLayout::new(area, board.tiles.len());
        let is_playable = !session.is_over();
        let tile_to_guess = if is_playable { self.tile_to_guess(board) } else { None };
        let partial_guess =
            tile_to_guess.zip(self.numpad.first_digit).map(|(tile, first_digit)| PartialGuess { tile, first_digit });
        let mut guessed_number = None;
        let may_continue = |digit| tile_to_guess.is_some_and(|tile| board.may_have_second_digit(tile, digit));
        if tile_to_guess.is_some() {
            guessed_number = self.numpad.read_keyboard(ui, &may_continue, stage);
        }

        let pieces =
            BoardPieces { board, picked: &self.picked, highlighted: &self.highlighted, is_playable, partial_guess };
        let clicked_target = pieces.show_targets(ui, layout.targets);
        let clicked_tile = pieces.show_strip(ui, layout.strip);
        self.show_message_bar(ui, layout.message_bar, session, &controls);

        let mut pressed = None;
        if self.has_picked_hidden_tile(board) {
            self.guard_buttons();
            match self.numpad.show(ui, layout.footer, &may_continue, stage) {
                Some(NumpadEvent::Entered(number)) => guessed_number = guessed_number.or(Some(number)),
                Some(NumpadEvent::Closed) => {
                    self.picked.tiles.clear();
                    self.numpad.first_digit = None;
                }
                None => {}
            }
        } else {
            let pressed_enter = !is_playable && stage.pressed_continue(ui);
            let button = show_buttons(ui, layout.footer, controls.buttons, pressed_enter);
            // A press that was meant for the last move must not dismiss the result.
            let is_result_seen = is_playable || self.time_since_move >= DOUBLE_CLICK_GUARD;
            if is_result_seen && self.time_with_buttons >= DOUBLE_CLICK_GUARD {
                pressed = button;
            }
        }
        if session.is_won() {
            confetti::paint(ui, ui.clip_rect(), self.time_since_move);
        }
        let guess = tile_to_guess.zip(guessed_number).map(|(tile, number)| TileGuess { tile, number });
        BoardInput { clicked_target, clicked_tile, guess, pressed }
    }

    /// The hidden tile that a typed number is a guess at: the one picked last, or the only one.
    fn tile_to_guess(&self, board: &NumberBoard) -> Option<usize> {
        if let Some(tile) = self.picked.tiles.iter().rfind(|tile| board.tiles[**tile].is_hidden()) {
            return Some(*tile);
        }
        if board.hidden_tiles().count() == 1 { board.hidden_tiles().next() } else { None }
    }

    fn has_picked_hidden_tile(&self, board: &NumberBoard) -> bool {
        self.picked.tiles.iter().any(|tile| board.tiles[*tile].is_hidden())
    }

    /// Returns whether the input made a guess or a move.
    fn apply_input<A>(&mut self, input: &BoardInput<A>, session: &mut BoardSession, stage: &mut Stage<'_>) -> bool {
        if let Some(guess) = input.guess
            && let Some(verdict) = session.guess(guess.tile, guess.number)
        {
            self.react_to_guess(guess.number, verdict, session, stage);
            return true;
        }
        let is_double_click = input.clicked_tile == self.last_played_tile && self.time_since_move < DOUBLE_CLICK;
        let clicked_tile = if is_double_click { None } else { input.clicked_tile };
        if input.clicked_target.is_none() && clicked_tile.is_none() {
            return false;
        }
        if let Some(target) = input.clicked_target {
            self.toggle_target(target);
        }
        if let Some(tile) = clicked_tile {
            self.toggle_tile(&session.board, tile);
        }
        self.forget_last_move();
        stage.speaker.play_effect(SoundEffect::Flip);
        self.play_picked(session, stage)
    }

    fn toggle_target(&mut self, target: usize) {
        self.picked.target = if self.picked.target == Some(target) { None } else { Some(target) };
    }

    fn toggle_tile(&mut self, board: &NumberBoard, tile: usize) {
        if self.picked.tiles.contains(&tile) {
            self.picked.tiles.retain(|picked| *picked != tile);
            return;
        }
        let is_third_tile = self.picked.tiles.len() == 2;
        let is_picked_to_guess = self.picked.target.is_none() && board.tiles[tile].is_hidden();
        if is_third_tile || is_picked_to_guess {
            self.picked.tiles.clear();
        }
        self.picked.tiles.push(tile);
    }

    fn forget_last_move(&mut self) {
        self.tried_equation = None;
        self.last_played_tile = None;
        self.numpad.first_digit = None;
        // A hint's words stay for as long as its pieces are highlighted.
        if self.highlighted.is_empty() {
            self.feedback = None;
        }
    }

    /// Plays the picked pieces, if they are a whole move. Returns whether they were.
    fn play_picked(&mut self, session: &mut BoardSession, stage: &mut Stage<'_>) -> bool {
        let Some(target) = self.picked.target else { return false };
        let [first, second] = self.picked.tiles[..] else { return false };
        let equation = EquationRow::of_picked(&session.board, &self.picked);
        let Some(judged) = session.play(target, [first, second]) else { return false };
        stage.report(judged.attempt);

        let is_pair_used_up = session.board.is_used_up(first) || session.board.is_used_up(second);
        let (feedback, effect) = match judged.judgement {
            Judgement::Solved(_) if is_pair_used_up => (MoveFeedback::right(t!("said-pair")), SoundEffect::Right),
            Judgement::Solved(_) => (MoveFeedback::right(t!("said-half")), SoundEffect::Right),
            Judgement::DeadEnd(_) => (MoveFeedback::neutral(t!("said-dead-end")), SoundEffect::Tick),
            Judgement::False => (MoveFeedback::wrong(&t!("said-false"), session), SoundEffect::Wrong),
        };
        self.reset();
        self.feedback = Some(feedback);
        self.tried_equation = Some(equation.judged(judged.judgement));
        self.last_played_tile = Some(second);
        // The end of the board has a sound of its own.
        if !session.is_over() {
            stage.speaker.play_effect(effect);
        }
        true
    }

    fn react_to_guess(&mut self, number: u32, verdict: Verdict, session: &BoardSession, stage: &Stage<'_>) {
        let is_right = verdict == Verdict::Right;
        if is_right {
            self.feedback = Some(MoveFeedback::right(t!("said-guessed", number = number)));
            self.picked.tiles.clear();
        } else {
            self.feedback = Some(MoveFeedback::wrong(&t!("said-not-guessed", number = number), session));
        }
        self.tried_equation = None;
        self.time_since_move = Duration::ZERO;
        if !session.is_over() {
            stage.speaker.play_effect(if is_right { SoundEffect::Right } else { SoundEffect::Wrong });
        }
    }

    fn show_message_bar<A>(&self, ui: &mut Ui, rect: Rect, session: &BoardSession, controls: &BoardControls<A>) {
        let feedback = match &self.feedback {
            _ if session.is_over() => None,
            // After a right move, the lesson's next instruction matters more than praise.
            Some(feedback) if feedback.tone == Tone::RIGHT && controls.message.is_some() => None,
            feedback => feedback.as_ref(),
        };
        let tone = match session.end {
            Some(SessionEnd::Won(_)) => Tone::RIGHT,
            Some(SessionEnd::OutOfTime) => Tone::WRONG,
            _ => feedback.map_or(Tone::PARCHMENT, |feedback| feedback.tone),
        };
        let message = match (self.numpad.first_digit, feedback) {
            (Some(digit), _) if !session.is_over() => t!("ask-second-digit", digit = digit),
            (_, Some(feedback)) => feedback.text.clone(),
            (_, None) => controls.message.clone().unwrap_or_else(|| self.instruction(&session.board)),
        };
        let picked_equation = EquationRow::of_picked(&session.board, &self.picked);
        let bar = MessageBar {
            headline: controls.headline.as_deref(),
            equation: self.tried_equation.as_ref().unwrap_or(&picked_equation),
            message: &message,
            tone,
            time_since_move: self.time_since_move,
        };
        bar.show(ui, rect);
    }

    fn instruction(&self, board: &NumberBoard) -> String {
        if self.has_picked_hidden_tile(board) {
            return t!("ask-guess");
        }
        let Some(target) = self.picked.target else { return t!("ask-target") };
        t!("ask-tiles", number = board.targets[target].number, signs = board.code.spec.operations.signs())
    }
}
