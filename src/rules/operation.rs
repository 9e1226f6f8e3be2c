//! The four operations of arithmetic.

use serde::{Deserialize, Serialize};

use crate::model::choice;

choice! {
    /// An operation of arithmetic. Saved games hold the names of these variants.
    #[derive(Serialize, Deserialize)]
    pub enum Operation { Add = "suma", Subtract = "resta", Multiply = "multiplicacion", Divide = "division" }
}

impl Operation {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The key and the label of each operation, for a field in which several are picked.
    pub const TAGS: &[(&str, &str)] = &[
        ("suma", "choice-suma"),
        ("resta", "choice-resta"),
        ("multiplicacion", "choice-multiplicacion"),
        ("division", "choice-division"),
    ];

    /// The sign that a student is shown.
    pub fn sign(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '−',
            Self::Multiply => '×',
            Self::Divide => '÷',
        }
    }

    /// The operation that `sign` stands for, in any of the ways that people type it.
    pub fn of_sign(sign: char) -> Option<Self> {
        match sign {
            '+' => Some(Self::Add),
            '-' | '−' | '–' => Some(Self::Subtract),
            '×' | 'x' | 'X' | '*' | '·' => Some(Self::Multiply),
            '÷' | '/' | ':' => Some(Self::Divide),
            _ => None,
        }
    }
}
