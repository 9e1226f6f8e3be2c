//! The four operations of arithmetic.

use serde::{Deserialize, Serialize};

use crate::model::choice;

choice! {
    #[derive(Serialize, Deserialize)]
    pub enum Operation { Add = "suma", Subtract = "resta", Multiply = "multiplicacion", Divide = "division" }
}

impl Operation {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn sign(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '−',
            Self::Multiply => '×',
            Self::Divide => '÷',
        }
    }

    pub fn of_sign(sign: char) -> Option<Self> {
        Some(match sign {
            '+' => Self::Add,
            '-' | '−' | '–' => Self::Subtract,
            '×' | 'x' | 'X' | '*' | '·' => Self::Multiply,
            '÷' | '/' | ':' => Self::Divide,
            _ => return None,
        })
    }
}
