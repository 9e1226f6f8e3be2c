//! What a memory game holds.

use std::time::Duration;

use crate::base::{Id, msg};
use crate::model::{Checker, Face, Items, Medium, Pair, Picture, RecordHooks, Sound, choice, record, walk};

const MAX_MISMATCH_SECONDS: f64 = 60.0;

choice! {
    /// What the cards show. It guides the editor, and never rejects content.
    pub enum CardKind { Picture = "imagen", Text = "texto", Number = "numero", Mixed = "mix" }
}

choice! {
    /// How briefly two cards that do not match are shown.
    pub enum Difficulty { Medium = "medio", Easy = "facil", Hard = "dificil" }
}

choice! {
    pub enum TurnAnimation { Flip = "flip", Fade = "fade", Instant = "ninguna" }
}

record! {
    /// The content of a memory activity.
    pub struct Memory {
        settings: MemorySettings => "configuracion".settings();
        pairs: Items<CardPair> => "pares".required().at_least(4);
    }
}

record! {
    pub struct MemorySettings {
        card_kind: CardKind => "tipoCarta".cosmetic();
        pairs_per_round: Option<i32> => "numeroPares".range(4, 16).hint("hint-all");
        difficulty: Difficulty => "dificultad";
        time_limit: i32 = 120 => "tiempoLimite".range(0, 300).step(15.0).hint("hint-no-limit");
        shows_clock: bool = true => "mostrarTimer";
        shows_moves: bool = true => "contadorIntentos";
        /// How long two cards that do not match stay face up. Without it, the difficulty decides.
        mismatch_seconds: Option<f64> => "tiempoVisibleCarta".decimal_range(0.5, 5.0).step(0.25)
            .hint("hint-automatic").rare();
        /// The columns and the rows of cards, as in "4x4".
        grid: String = "4x4".into() => "layout".label("field-grid").hint("hint-grid").rare().cosmetic();
        turn_animation: TurnAnimation => "animacionVolteo".rare().cosmetic();
        points: i32 = 10 => "puntosAcierto".range(0, 100).step(5.0).rare();
        speed_bonus: bool = true => "bonusVelocidad".rare();
        flip_sound: bool = true => "sonidoVoltear".rare();
        right_sound: bool = true => "sonidoAcierto".label("field-sonidoExito").rare();
        wrong_sound: bool = true => "sonidoError".rare();
    }
}

record! {
    /// Two cards that go together.
    pub struct CardPair {
        id: Id => "id".hidden();
        first: Face => "carta1".required();
        /// When it is blank, the pair is two copies of the first card.
        second: Face => "carta2".hint("hint-same-card");
        /// It is played when the pair is found.
        sound: Option<Sound> => "audioAcierto";
    }
}

impl MemorySettings {
    /// How long two cards that do not match stay face up.
    pub fn mismatch_time(&self) -> Duration {
        let seconds = match (self.mismatch_seconds, self.difficulty) {
            (Some(seconds), _) if seconds > 0.0 => seconds.min(MAX_MISMATCH_SECONDS),
            (_, Difficulty::Easy) => 2.25,
            (_, Difficulty::Medium) => 1.5,
            (_, Difficulty::Hard) => 0.9,
        };
        Duration::from_secs_f64(seconds)
    }

    /// The columns of the author's grid, if it has exactly `card_count` cells.
    pub fn columns(&self, card_count: usize) -> Option<usize> {
        let (columns, rows) = self.grid.split_once(['x', 'X', '×'])?;
        let columns: usize = columns.trim().parse().ok()?;
        let rows: usize = rows.trim().parse().ok()?;
        let cell_count = columns.checked_mul(rows)?;
        if cell_count == card_count && card_count > 0 { Some(columns) } else { None }
    }
}

impl CardPair {
    /// An empty pair with a new id, for the editor.
    pub fn blank() -> Self {
        Self { id: Id::short(), ..Self::default() }
    }

    /// Cards have one sound between them, so a second one is dropped.
    pub fn from_pair(pair: Pair) -> Self {
        let [first, second] = pair.faces;
        let [first_sound, second_sound] = pair.sounds;
        Self { id: pair.id, first, second, sound: first_sound.or(second_sound), ..Self::default() }
    }

    pub fn to_pair(&self) -> Pair {
        let second = if self.second.is_blank() { &self.first } else { &self.second };
        Pair { id: self.id.clone(), faces: [self.first.clone(), second.clone()], sounds: [self.sound.clone(), None] }
    }

    fn has_only_first_card(&self) -> bool {
        !self.first.is_blank() && self.second.is_blank()
    }

    fn has_different_cards(&self) -> bool {
        !self.second.is_blank() && self.second != self.first
    }
}

impl RecordHooks for MemorySettings {}

impl RecordHooks for CardPair {
    fn noun(&self) -> &'static str {
        "noun-pair"
    }
}

impl RecordHooks for Memory {
    fn append_pictures(&mut self, pictures: &[Picture]) {
        let pairs = pictures.iter().map(|picture| CardPair { first: Face::of_picture(picture), ..CardPair::blank() });
        walk::append_replacing_blanks(&mut self.pairs, pairs);
    }

    /// Where most pairs have two different cards, a pair with only one was probably left unfinished.
    fn check(&self, checker: &mut Checker<'_>) {
        let lone_count = self.pairs.iter().filter(|pair| pair.has_only_first_card()).count();
        let different_count = self.pairs.iter().filter(|pair| pair.has_different_cards()).count();
        if lone_count > 0 && lone_count < different_count {
            checker.warning("pares", msg!("problem-lone-cards", count = lone_count));
        }
    }

    fn preferred_medium(&self, key: &str) -> Medium {
        match self.settings.card_kind {
            CardKind::Picture => Medium::Picture,
            CardKind::Mixed if key == "carta1" => Medium::Picture,
            CardKind::Mixed | CardKind::Text | CardKind::Number => Medium::Text,
        }
    }
}
