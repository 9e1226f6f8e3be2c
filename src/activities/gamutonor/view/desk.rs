//! A board on the screen: picking a target and two tiles, guessing, and being told how it went.

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use super::numpad::Numpad;
use super::pieces::{self, Marks, Pieces};
use crate::activities::gamutonor::rules::hint::Hint;
use crate::activities::gamutonor::rules::table::{Equation, Judgement, Table};
use crate::activities::gamutonor::rules::{Bout, ERROR_POINTS, ERROR_TIME, End};
use crate::base::t;
use crate::media::Effect;
use crate::rules::quiz::SETTLE;
use crate::ui::paint::confetti;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Stage, layout, motion};

/// A second press on the tile that ended a move, this soon, is a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Desk {
    pub picked: Marks,
    pub pointed: Marks,
    /// What stays under the equation until the next pick.
    said: Option<(String, Tone)>,
    /// The last equation tried.
    tried: Option<[Option<String>; 5]>,
    last_tile: Option<usize>,
    numpad: Numpad,
    /// Time since the last move.
    age: Duration,
}

/// What the mode around the board puts on it.
pub struct Trim<'a, T> {
    /// Takes the place of the equation once the board has ended.
    pub headline: Option<String>,
    /// Takes the place of the usual instruction.
    pub words: Option<String>,
    /// The last one is also pressed by Enter, once the board has ended.
    pub buttons: Vec<(T, Button<'a>)>,
}

pub enum Outcome<T> {
    Moved,
    Pressed(T),
}

impl Desk {
    /// Forgets what was picked and said, after the table has been changed from outside.
    pub fn clear(&mut self) {
        *self = Self { numpad: Numpad { tens: None, ..self.numpad }, ..Self::default() };
    }

    pub fn hint(&mut self, table: &Table) {
        self.clear();
        if let Some(hint) = Hint::of(table) {
            self.pointed = Marks { target: Some(hint.target), tiles: hint.tiles.to_vec() };
            self.said = Some((hint.words(table).to_string(), Tone::CHOSEN));
        }
    }

    pub fn show<T>(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        bout: &mut Bout,
        trim: Trim<'_, T>,
        stage: &mut Stage<'_>,
    ) -> Option<Outcome<T>> {
        let was_open = bout.end.is_none();
        self.age += stage.elapsed;
        bout.tick(stage.elapsed);
        let (narrow, active) = (layout::is_narrow(area), bout.end.is_none());
        if let [last] = bout.table.open_targets().collect::<Vec<_>>()[..] {
            self.picked.target = Some(last);
        }
        if !active {
            (self.picked, self.pointed) = Default::default();
        }
        let gap = if narrow || area.height() < 560.0 { SMALL_GAP } else { GAP };
        let foot = area.cut_bottom(if area.width() < 680.0 { 2.0 * TARGET + SMALL_GAP } else { TARGET }, gap + 6.0);
        let bar_height = if narrow { 84.0 } else { 76.0 };
        let rows = (bout.table.tiles.len() as f32 / ((area.width() - 4.0) / (TARGET + SMALL_GAP)).floor()).ceil();
        let strip = area
            .cut_bottom((rows * (TARGET + SMALL_GAP) - SMALL_GAP).max((area.height() - bar_height) * 0.28), gap + 6.0);
        let bar = area.cut_bottom(bar_height, gap);
        let aimed = self.aimed(&bout.table).filter(|_| active);
        let typing = aimed.zip(self.numpad.tens);
        let may_have_two =
            aimed.is_some_and(|tile| bout.table.strip()[tile..].iter().flatten().all(|after| *after > 9));
        let mut guess = aimed.and_then(|_| self.numpad.keyboard(ui, may_have_two, stage));
        let pieces = Pieces { table: &bout.table, picked: &self.picked, pointed: &self.pointed, active, typing };
        let (target, tile) = (pieces.targets(ui, area), pieces.strip(ui, strip.shrink2(vec2(6.0, 0.0))));
        self.bar(ui, bar, bout, &trim);
        let mut pressed = None;
        if aimed.is_some_and(|tile| self.picked.tiles.contains(&tile)) {
            match self.numpad.show(ui, foot, stage) {
                Some(None) => (self.picked.tiles, self.numpad.tens) = Default::default(),
                entered => guess = guess.or(entered.flatten()),
            }
        } else {
            pressed =
                buttons(ui, foot, trim.buttons, !active && stage.go_on(ui)).filter(|_| active || self.age >= SETTLE);
        }
        if matches!(bout.end, Some(End::Won(_))) {
            confetti::paint(ui, ui.clip_rect(), self.age);
        }
        let guessed = aimed.zip(guess).is_some_and(|(tile, number)| self.guess(bout, tile, number, stage));
        let moved = guessed || self.pick(&bout.table, target, tile, stage) && self.play(bout, stage);
        let ended = was_open && bout.end.is_some();
        if ended {
            self.age = Duration::ZERO;
            stage.speaker.effect(if bout.table.is_solved() { Effect::Win } else { Effect::Lose });
        }
        stage.effect(pressed.is_some(), Effect::Tick);
        if moved || ended || pressed.is_some() || target.or(tile).is_some() {
            ui.ctx().request_repaint();
        }
        (moved || ended).then_some(Outcome::Moved).or(pressed.map(Outcome::Pressed))
    }

    /// The hidden tile that a guess is for: the one picked last, or the only one.
    fn aimed(&self, table: &Table) -> Option<usize> {
        let hidden: Vec<_> = (0..table.tiles.len()).filter(|tile| table.tiles[*tile].shown().is_none()).collect();
        self.picked
            .tiles
            .iter()
            .rfind(|tile| hidden.contains(tile))
            .or(hidden.first().filter(|_| hidden.len() == 1))
            .copied()
    }

    /// Returns whether anything was picked.
    fn pick(&mut self, table: &Table, target: Option<usize>, tile: Option<usize>, stage: &Stage<'_>) -> bool {
        let tile = tile.filter(|_| tile != self.last_tile || self.age >= DOUBLE_CLICK);
        if target.or(tile).is_none() {
            return false;
        }
        if target.is_some() {
            self.picked.target = target.filter(|_| self.picked.target != target);
        }
        if let Some(tile) = tile.filter(|tile| self.picked.tiles.extract_if(.., |picked| picked == tile).count() == 0) {
            // Without a target, a hidden tile is picked to be guessed, and a third tile starts over.
            if self.picked.tiles.len() == 2 || self.picked.target.is_none() && table.tiles[tile].shown().is_none() {
                self.picked.tiles.clear();
            }
            self.picked.tiles.push(tile);
            self.numpad.two_digits = table.strip()[..tile].iter().flatten().any(|before| *before > 9);
        }
        (self.tried, self.numpad.tens, self.last_tile) = (None, None, None);
        self.said.take_if(|_| self.pointed == Marks::default());
        stage.speaker.effect(Effect::Flip);
        true
    }

    fn play(&mut self, bout: &mut Bout, stage: &mut Stage<'_>) -> bool {
        let (Some(target), &[first, second]) = (self.picked.target, &self.picked.tiles[..]) else { return false };
        let mut terms = self.terms(&bout.table);
        let Some((judgement, attempt)) = bout.play(target, [first, second]) else { return false };
        stage.report(attempt);
        let mut write = |Equation { numbers, operation }| {
            terms[..3].clone_from_slice(
                &[numbers[0].to_string(), operation.sign().to_string(), numbers[1].to_string()].map(Some),
            );
        };
        let (said, effect) = match judgement {
            Judgement::Solved(equation) => {
                write(equation);
                let is_half = !bout.table.has_left(first) && !bout.table.has_left(second);
                ((t!(if is_half { "said-half" } else { "said-pair" }), Tone::RIGHT), Effect::Right)
            }
            Judgement::DeadEnd(equation) => {
                write(equation);
                ((t!("said-dead-end"), Tone::CHOSEN), Effect::Tick)
            }
            Judgement::False => {
                terms[3] = Some("≠".into());
                ((format!("{} {}", t!("said-false"), penalty(bout)), Tone::WRONG), Effect::Wrong)
            }
        };
        self.clear();
        (self.said, self.tried, self.last_tile) = (Some(said), Some(terms), Some(second));
        stage.effect(bout.end.is_none(), effect);
        true
    }

    fn guess(&mut self, bout: &mut Bout, tile: usize, number: u32, stage: &Stage<'_>) -> bool {
        let Some(right) = bout.guess(tile, number) else { return false };
        self.said = Some(match right {
            true => (t!("said-guessed", number = number), Tone::RIGHT),
            false => (format!("{} {}", t!("said-not-guessed", number = number), penalty(bout)), Tone::WRONG),
        });
        self.picked.tiles.retain(|_| !right);
        (self.tried, self.age) = (None, Duration::ZERO);
        stage.effect(bout.end.is_none(), if right { Effect::Right } else { Effect::Wrong });
        true
    }

    fn terms(&self, table: &Table) -> [Option<String>; 5] {
        let tile = |at: usize| {
            self.picked.tiles.get(at).map(|tile| table.tiles[*tile].shown().map_or("?".into(), |n| n.to_string()))
        };
        [
            tile(0),
            None,
            tile(1),
            Some("=".into()),
            self.picked.target.map(|target| table.targets[target].number.to_string()),
        ]
    }

    fn bar<T>(&self, ui: &mut Ui, mut rect: Rect, bout: &Bout, trim: &Trim<'_, T>) {
        let said =
            self.said.as_ref().filter(|(_, tone)| bout.end.is_none() && (trim.words.is_none() || *tone != Tone::RIGHT));
        let tone = match (bout.end, said) {
            (Some(End::Won(_)), _) => Tone::RIGHT,
            (Some(End::OutOfTime), _) => Tone::WRONG,
            (_, Some((_, tone))) => *tone,
            _ => Tone::PARCHMENT,
        };
        if tone == Tone::WRONG {
            rect = rect.translate(vec2(motion::shake(ui.ctx(), self.age), 0.0));
        }
        tile::framed(ui, rect, tone);
        let narrow = layout::is_narrow(rect);
        let mut inner = rect.shrink2(vec2(10.0, 5.0));
        let lead = if narrow { inner.cut_top(34.0, 1.0) } else { inner.cut_left(330.0, GAP).at_most(330.0, 52.0) };
        match &trim.headline {
            Some(headline) => FittedText::new(headline, Font::Numbers, 34.0).label(ui, lead),
            None => pieces::equation(ui, lead, self.tried.as_ref().unwrap_or(&self.terms(&bout.table))),
        }
        let words = said
            .map(|(words, _)| words.clone())
            .or(trim.words.clone())
            .unwrap_or_else(|| self.instruction(&bout.table));
        let text = FittedText::new(&words, Font::Bold, if narrow { theme::BODY } else { theme::LARGE });
        (if narrow { text } else { text.left() }).label(ui, inner);
    }

    fn instruction(&self, table: &Table) -> String {
        let signs: Vec<_> = table.code.spec.operations.each().map(|operation| operation.sign().to_string()).collect();
        match self.picked.target {
            _ if self.aimed(table).is_some_and(|tile| self.picked.tiles.contains(&tile)) => t!("ask-guess"),
            None => t!("ask-target"),
            Some(target) => t!("ask-tiles", number = table.targets[target].number, signs = signs.join(" ")),
        }
    }
}

fn penalty(bout: &Bout) -> String {
    match bout.time_left {
        _ if !bout.is_scored() => String::new(),
        Some(_) => format!("−{ERROR_POINTS}, −{} s", ERROR_TIME.as_secs()),
        None => format!("−{ERROR_POINTS}"),
    }
}

/// In one row or, when `rect` has room for it, in two.
fn buttons<T>(ui: &mut Ui, rect: Rect, buttons: Vec<(T, Button<'_>)>, entered: bool) -> Option<T> {
    let count = buttons.len();
    let columns = if rect.height() > 2.0 * TARGET && count > 2 { count.div_ceil(2) } else { count.max(1) };
    let mut pressed = None;
    for (index, ((value, button), cell)) in
        buttons.into_iter().zip(layout::grid_of(rect, count, columns, (1.0, 5.0), TARGET)).enumerate()
    {
        if button.fitted(ui, cell).at(ui, cell).clicked() || entered && index + 1 == count {
            pressed = Some(value);
        }
    }
    pressed
}
