//! The settings that a teacher gives a Gamutonor activity.

use super::rules::spec::{BoardSpec, MAX_STRIP_NUMBER, OperationSet};
use crate::base::{Message, msg, text};
use crate::model::{Checker, Control, RecordHooks, choice, record};
use crate::rules::Operation;

const MAX_BOARDS: i32 = 25;

choice! {
    /// Whether students get a series of boards made to the teacher's settings, or the whole game with its menu.
    pub enum ActivityMode { Series = "tableros", FullGame = "completo" }
}

record! {
    /// A Gamutonor activity. It has no items, because its boards are generated.
    pub struct Gamutonor {
        settings: Settings => "configuracion".settings();
    }
}

record! {
    pub struct Settings {
        mode: ActivityMode => "modo".label("field-gamutonor-mode");
        size: i32 = 4 => "tamano".range(4, 16).step(2.0) if Settings::is_series;
        operations: Vec<String> = vec!["suma".into(), "multiplicacion".into()]
            => "operaciones".control(Control::Tags(Operation::TAGS)) if Settings::is_series;
        lowest: i32 = 1 => "numeroMinimo".range(1, MAX_STRIP_NUMBER as i32) if Settings::is_series;
        highest: i32 = 9 => "numeroMaximo".range(1, MAX_STRIP_NUMBER as i32) if Settings::is_series;
        /// How many tiles of the strip are hidden.
        hidden: i32 => "incognitas".range(0, 16) if Settings::is_series;
        /// The seconds allowed for each board, or 0 for no limit.
        time_limit: i32 => "tiempoLimite".label("field-seconds-per-board").range(0, 1800).step(30.0).hint("hint-no-limit")
            if Settings::is_series;
        boards: i32 = 3 => "tableros".range(1, MAX_BOARDS) if Settings::is_series;
    }
}

/// Why the settings allow no board.
#[derive(Debug, PartialEq)]
pub struct SettingsProblem {
    /// The JSON key of the setting to change.
    pub key: &'static str,
    pub message: Message,
}

impl SettingsProblem {
    fn at(key: &'static str, message: Message) -> Self {
        Self { key, message }
    }
}

impl Settings {
    fn is_series(&self) -> bool {
        self.mode == ActivityMode::Series
    }

    /// How many boards the series has, even if the setting is out of range.
    pub fn board_count(&self) -> usize {
        self.boards.clamp(1, MAX_BOARDS) as usize
    }

    /// The kind of board that the settings ask for.
    pub fn spec(&self) -> Result<BoardSpec, SettingsProblem> {
        let operations = self.operation_set()?;
        self.check_limits(operations)?;
        let spec = BoardSpec {
            size: self.size.unsigned_abs(),
            operations,
            lowest: self.lowest.unsigned_abs(),
            highest: self.highest.unsigned_abs(),
            hidden: self.hidden.unsigned_abs(),
        };
        if spec.is_possible() {
            return Ok(spec);
        }
        let with_nothing_hidden = BoardSpec { hidden: 0, ..spec };
        if with_nothing_hidden.is_possible() {
            Err(SettingsProblem::at("incognitas", msg!("problem-hidden-ambiguous")))
        } else {
            Err(SettingsProblem::at("numeroMaximo", msg!("problem-no-pairs")))
        }
    }

    fn operation_set(&self) -> Result<OperationSet, SettingsProblem> {
        let mut operations = OperationSet::default();
        for name in self.operations.iter().filter(|name| !name.trim().is_empty()) {
            let Some(operation) = parse_operation(name) else {
                let message = msg!("problem-operation", value = text::excerpt(name, 20));
                return Err(SettingsProblem::at("operaciones", message));
            };
            operations = operations.with(operation);
        }
        Ok(operations)
    }

    /// Finds the problems that show without trying to generate a board.
    fn check_limits(&self, operations: OperationSet) -> Result<(), SettingsProblem> {
        if self.size % 2 != 0 || !(4..=16).contains(&self.size) {
            return Err(SettingsProblem::at("tamano", msg!("problem-board-size")));
        }
        if operations.iter().count() < 2 {
            return Err(SettingsProblem::at("operaciones", msg!("problem-two-operations")));
        }
        for (key, number) in [("numeroMinimo", self.lowest), ("numeroMaximo", self.highest)] {
            if !(1..=MAX_STRIP_NUMBER as i32).contains(&number) {
                return Err(SettingsProblem::at(key, msg!("problem-strip-number", max = MAX_STRIP_NUMBER)));
            }
        }
        if self.highest < self.lowest {
            return Err(SettingsProblem::at("numeroMaximo", msg!("problem-strip-order")));
        }
        if !(0..=self.size).contains(&self.hidden) {
            return Err(SettingsProblem::at("incognitas", msg!("problem-hidden-count", max = self.size)));
        }
        Ok(())
    }
}

/// Reads an operation's name, however it is capitalised or accented, or its sign.
fn parse_operation(name: &str) -> Option<Operation> {
    let folded = text::fold(name);
    if let Some(index) = Operation::TAGS.iter().position(|(key, _)| *key == folded) {
        return Some(Operation::ALL[index]);
    }
    let sign = name.trim().parse().ok()?;
    Operation::of_sign(sign)
}

impl RecordHooks for Gamutonor {}

impl RecordHooks for Settings {
    fn check(&self, checker: &mut Checker<'_>) {
        if self.is_series()
            && let Err(problem) = self.spec()
        {
            checker.error(problem.key, problem.message);
        }
    }
}
