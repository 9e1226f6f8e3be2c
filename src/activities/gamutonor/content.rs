//! What a teacher sets of a Gamutonor.

use super::rules::board::{LARGEST, Operations, Spec};
use crate::base::{Message, msg, text};
use crate::model::{Checker, Control, RecordHooks, choice, record};
use crate::rules::Operation;

/// In the order of [`Operation::ALL`].
const OPERATIONS: &[(&str, &str)] = &[
    ("suma", "choice-suma"),
    ("resta", "choice-resta"),
    ("multiplicacion", "choice-multiplicacion"),
    ("division", "choice-division"),
];

choice! {
    pub enum Offer { Boards = "tableros", Everything = "completo" }
}

record! {
    pub struct Gamutonor {
        settings: Settings => "configuracion".settings();
    }
}

record! {
    pub struct Settings {
        offer: Offer => "modo".label("field-gamutonor-mode");
        size: i32 = 4 => "tamano".range(4, 16).step(2.0) if Settings::has_boards;
        operations: Vec<String> = vec!["suma".into(), "multiplicacion".into()]
            => "operaciones".control(Control::Tags(OPERATIONS)) if Settings::has_boards;
        lowest: i32 = 1 => "numeroMinimo".range(1, LARGEST as i32) if Settings::has_boards;
        highest: i32 = 9 => "numeroMaximo".range(1, LARGEST as i32) if Settings::has_boards;
        hidden: i32 => "incognitas".range(0, 16) if Settings::has_boards;
        time_limit: i32 => "tiempoLimite".label("field-seconds-per-board").range(0, 1800).step(30.0).hint("hint-no-limit")
            if Settings::has_boards;
        boards: i32 = 3 => "tableros".range(1, Settings::MOST_BOARDS) if Settings::has_boards;
    }
}

impl Settings {
    pub const MOST_BOARDS: i32 = 25;

    fn has_boards(&self) -> bool {
        self.offer == Offer::Boards
    }

    /// The kind of board asked for, or the setting that rules every board out, and why.
    pub fn spec(&self) -> Result<Spec, (&'static str, Message)> {
        let mut operations = Operations::default();
        for name in self.operations.iter().filter(|name| !name.trim().is_empty()) {
            let named =
                OPERATIONS.iter().position(|(key, _)| *key == text::fold(name)).map(|index| Operation::ALL[index]);
            let signed = || name.trim().parse().ok().and_then(Operation::of_sign);
            let unknown = || ("operaciones", msg!("problem-operation", value = text::excerpt(name, 20)));
            operations = operations.with(named.or_else(signed).ok_or_else(unknown)?);
        }
        let numbers = 1..=LARGEST as i32;
        let faults = [
            (self.size % 2 != 0 || !(4..=16).contains(&self.size), "tamano", msg!("problem-board-size")),
            (operations.each().count() < 2, "operaciones", msg!("problem-two-operations")),
            (!numbers.contains(&self.lowest), "numeroMinimo", msg!("problem-strip-number", max = LARGEST)),
            (!numbers.contains(&self.highest), "numeroMaximo", msg!("problem-strip-number", max = LARGEST)),
            (self.highest < self.lowest, "numeroMaximo", msg!("problem-strip-order")),
            (!(0..=self.size).contains(&self.hidden), "incognitas", msg!("problem-hidden-count", max = self.size)),
        ];
        if let Some((_, key, message)) = faults.into_iter().find(|(is_at_fault, ..)| *is_at_fault) {
            return Err((key, message));
        }
        let [size, lowest, highest, hidden] =
            [self.size, self.lowest, self.highest, self.hidden].map(i32::unsigned_abs);
        let spec = Spec { size, operations, lowest, highest, hidden };
        match (spec.is_possible(), Spec { hidden: 0, ..spec }) {
            (true, _) => Ok(spec),
            (false, open) if open.is_possible() => Err(("incognitas", msg!("problem-hidden-ambiguous"))),
            (false, _) => Err(("numeroMaximo", msg!("problem-no-pairs"))),
        }
    }
}

impl RecordHooks for Gamutonor {}

impl RecordHooks for Settings {
    fn inspect(&self, report: &mut Checker<'_>) {
        if let Some(Err((key, message))) = self.has_boards().then(|| self.spec()) {
            report.error(key, message);
        }
    }
}
