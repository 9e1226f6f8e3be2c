//! What a drag and drop holds.

use std::sync::Arc;

use crate::base::{ErrorKind, Id, PathStep, msg};
use crate::model::{Change, Checker, Face, Items, Medium, Pair, Picture, RecordHooks, Sound, choice, record, walk};
use crate::rules::Feedback;

choice! {
    /// What the two sides of a pair are. It guides the editor, and never rejects content.
    pub enum Pairing {
        Pictures = "imagen-imagen",
        PictureText = "imagen-texto",
        TextPicture = "texto-imagen",
        Texts = "texto-texto",
        NumberQuantity = "numero-cantidad",
    }
}

choice! {
    /// Whether pieces start apart from the targets, or scattered among them.
    pub enum Arrangement { Columns = "columnas", Mixed = "mezclado" }
}

choice! {
    /// What a piece does when it is right.
    pub enum Celebration { Bounce = "bounce", Still = "ninguna" }
}

record! {
    /// The content of a drag and drop activity.
    pub struct Drag {
        settings: DragSettings => "configuracion".settings();
        pairs: Items<DragPair> => "pares".required().at_least(4);
    }
}

record! {
    pub struct DragSettings {
        pairing: Pairing => "tipoPareja".cosmetic();
        pairs_per_round: Option<i32> => "cantidadPares".label("field-numeroPares").range(4, 12).hint("hint-all");
        arrangement: Arrangement => "layout".cosmetic();
        feedback: Feedback => "retroalimentacion";
        /// The wrong drops allowed for each piece or, with feedback at the end, the checks of the board.
        tries: i32 = 3 => "intentosPermitidos".range(1, 5).hint("hint-no-limit");
        time_limit: i32 = 120 => "tiempoLimite".range(0, 300).step(15.0).hint("hint-no-limit");
        points: i32 = 10 => "puntosCorrecta".range(0, 100).step(5.0).rare();
        penalty: i32 = 2 => "penalizacionError".range(0, 100).rare();
        celebration: Celebration => "animacionCorrecta".rare().cosmetic();
        right_sound: bool = true => "sonidoExito".rare();
        wrong_sound: bool = true => "sonidoError".rare();
    }
}

record! {
    /// A piece, on the left, and the target that it goes to, on the right.
    pub struct DragPair {
        id: Id => "id".hidden();
        left: Face => "izquierda".alias(&["elementoIzquierda"]).required();
        right: Face => "derecha".alias(&["elementoDerecha"]).required();
        left_sound: Option<Sound> => "audioIzquierda";
        right_sound: Option<Sound> => "audioDerecha";
    }
}

impl DragSettings {
    /// The number of tries, unless it is unlimited.
    pub fn try_limit(&self) -> Option<u32> {
        if self.tries > 0 { Some(self.tries.unsigned_abs()) } else { None }
    }
}

impl DragPair {
    /// An empty pair with a new id, for the editor.
    pub fn blank() -> Self {
        Self { id: Id::short(), ..Self::default() }
    }

    pub fn from_pair(pair: Pair) -> Self {
        let [left, right] = pair.faces;
        let [left_sound, right_sound] = pair.sounds;
        Self { id: pair.id, left, right, left_sound, right_sound, ..Self::default() }
    }

    pub fn to_pair(&self) -> Pair {
        Pair {
            id: self.id.clone(),
            faces: [self.left.clone(), self.right.clone()],
            sounds: [self.left_sound.clone(), self.right_sound.clone()],
        }
    }

    /// The number that the left side is, if it is one.
    fn number(&self) -> Option<u32> {
        self.left.text.trim().parse().ok()
    }
}

impl Drag {
    /// Fills in the new pair at `index` with the number after the previous pair's, and the same picture.
    fn continue_counting(&mut self, index: usize) {
        let Some(previous_index) = index.checked_sub(1) else { return };
        let previous = Arc::clone(&self.pairs[previous_index]);
        if let Some(number) = previous.number()
            && number < Face::MAX_QUANTITY
        {
            let pair = Arc::make_mut(&mut self.pairs[index]);
            pair.left = Face::of_text(&(number + 1).to_string());
            pair.right = previous.right.clone();
        }
    }

    /// Makes the pair at `index` draw its picture as many times as its number says.
    fn match_quantity_to_number(&mut self, index: usize) {
        if let Some(pair) = self.pairs.get_mut(index)
            && pair.right.picture.is_some()
            && let Some(number) = pair.number()
        {
            Arc::make_mut(pair).right.quantity = Some(number);
        }
    }
}

impl RecordHooks for DragSettings {}

impl RecordHooks for DragPair {
    fn noun(&self) -> &'static str {
        "noun-pair"
    }
}

impl RecordHooks for Drag {
    fn append_pictures(&mut self, pictures: &[Picture]) {
        let pairs = pictures.iter().map(|picture| DragPair {
            left: Face::of_picture(picture),
            right: Face::of_text(&picture.description),
            ..DragPair::blank()
        });
        walk::append_replacing_blanks(&mut self.pairs, pairs);
    }

    fn check(&self, checker: &mut Checker<'_>) {
        let pairs: Vec<_> = self.pairs.iter().filter(|pair| !pair.left.is_blank() && !pair.right.is_blank()).collect();
        let [first, others @ ..] = &pairs[..] else { return };
        let has_one_piece = others.iter().all(|pair| pair.left.looks_like(&first.left) && pair.left_sound.is_none());
        let has_one_target =
            others.iter().all(|pair| pair.right.looks_like(&first.right) && pair.right_sound.is_none());
        if !others.is_empty() && (has_one_piece || has_one_target) {
            checker.warning("pares", msg!("problem-one-side").with_kind(ErrorKind::Unplayable));
        }
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        if self.settings.pairing != Pairing::NumberQuantity {
            return;
        }
        if let Some(index) = change.inserted_index(path, "pares") {
            self.continue_counting(index);
        }
        if *change != Change::Delete
            && let Some(index) = path.get(1).and_then(|step| step.index())
        {
            self.match_quantity_to_number(index);
        }
    }

    fn preferred_medium(&self, key: &str) -> Medium {
        let is_left = key == "izquierda";
        let is_picture = match self.settings.pairing {
            Pairing::Pictures => true,
            Pairing::PictureText => is_left,
            Pairing::TextPicture | Pairing::NumberQuantity => !is_left,
            Pairing::Texts => false,
        };
        if is_picture { Medium::Picture } else { Medium::Text }
    }
}
