//! What a memory game holds.

use std::time::Duration;

use crate::base::{Id, msg};
use crate::model::{Checker, Face, Items, Medium, Pair, Picture, RecordHooks, Sound, choice, record, walk};

choice! {
    pub enum CardKind { Picture = "imagen", Text = "texto", Number = "numero", Mixed = "mix" }
}

choice! {
    pub enum Difficulty { Medium = "medio", Easy = "facil", Hard = "dificil" }
}

choice! {
    pub enum Turning { Flip = "flip", Fade = "fade", Instant = "ninguna" }
}

record! {
    pub struct Memory {
        settings: Settings => "configuracion".settings();
        pairs: Items<Cards> => "pares".required().at_least(4);
    }
}

record! {
    pub struct Settings {
        kind: CardKind => "tipoCarta".cosmetic();
        count: Option<i32> => "numeroPares".range(4, 16).hint("hint-all");
        difficulty: Difficulty => "dificultad";
        time_limit: i32 = 120 => "tiempoLimite".range(0, 300).step(15.0).hint("hint-no-limit");
        shows_clock: bool = true => "mostrarTimer";
        counts_moves: bool = true => "contadorIntentos";
        /// Seconds.
        visible: Option<f64> => "tiempoVisibleCarta".decimal_range(0.5, 5.0).step(0.25).hint("hint-automatic").rare();
        /// Columns by rows, as in "4x4".
        layout: String = "4x4".into() => "layout".label("field-grid").hint("hint-grid").rare().cosmetic();
        turning: Turning => "animacionVolteo".rare().cosmetic();
        points: i32 = 10 => "puntosAcierto".range(0, 100).step(5.0).rare();
        speed_bonus: bool = true => "bonusVelocidad".rare();
        flip_sound: bool = true => "sonidoVoltear".rare();
        right_sound: bool = true => "sonidoAcierto".label("field-sonidoExito").rare();
        wrong_sound: bool = true => "sonidoError".rare();
    }
}

record! {
    pub struct Cards {
        id: Id => "id".hidden();
        first: Face => "carta1".required();
        /// When blank, the first card is its own pair.
        second: Face => "carta2".hint("hint-same-card");
        sound: Option<Sound> => "audioAcierto";
    }
}

impl Settings {
    /// How long two cards that do not match stay face up.
    pub fn hold(&self) -> Duration {
        let by_difficulty = match self.difficulty {
            Difficulty::Easy => 2.25,
            Difficulty::Medium => 1.5,
            Difficulty::Hard => 0.9,
        };
        Duration::from_secs_f64(self.visible.filter(|seconds| *seconds > 0.0).unwrap_or(by_difficulty).min(60.0))
    }

    /// The columns that the layout asks for, if it is for this many cards.
    pub fn columns(&self, cards: usize) -> Option<usize> {
        let (columns, rows) = self.layout.split_once(['x', 'X', '×'])?;
        let columns: usize = columns.trim().parse().ok()?;
        (columns.checked_mul(rows.trim().parse().ok()?) == Some(cards) && cards > 0).then_some(columns)
    }
}

impl Cards {
    pub fn pair(&self) -> Pair {
        let second = if self.second.is_blank() { &self.first } else { &self.second };
        Pair { id: self.id.clone(), faces: [self.first.clone(), second.clone()], sounds: [self.sound.clone(), None] }
    }
}

pub fn blank() -> Cards {
    Cards { id: Id::short(), ..Cards::default() }
}

impl RecordHooks for Settings {}

impl RecordHooks for Cards {
    fn noun(&self) -> &'static str {
        "noun-pair"
    }
}

impl RecordHooks for Memory {
    fn append_pictures(&mut self, pictures: &[Picture]) {
        walk::append_over_blanks(
            &mut self.pairs,
            pictures.iter().map(|picture| Cards { first: Face::of_picture(picture), ..blank() }),
        );
    }

    fn inspect(&self, report: &mut Checker<'_>) {
        let twins = self.pairs.iter().filter(|pair| !pair.first.is_blank() && pair.second.is_blank()).count();
        let others = self.pairs.iter().filter(|pair| !pair.second.is_blank() && pair.second != pair.first).count();
        if twins > 0 && twins < others {
            report.warning("pares", msg!("problem-lone-cards", count = twins));
        }
    }

    fn medium(&self, key: &str) -> Medium {
        match (self.settings.kind, key) {
            (CardKind::Picture, _) | (CardKind::Mixed, "carta1") => Medium::Picture,
            _ => Medium::Text,
        }
    }
}
