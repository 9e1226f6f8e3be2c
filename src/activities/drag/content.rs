//! What a drag and drop holds.

use std::sync::Arc;

use crate::base::{Id, Step};
use crate::model::{Change, Face, Items, Medium, Pair, Picture, RecordHooks, Sound, choice, record, walk};
use crate::rules::Feedback;

choice! {
    pub enum Pairing {
        Pictures = "imagen-imagen",
        PictureText = "imagen-texto",
        TextPicture = "texto-imagen",
        Texts = "texto-texto",
        NumberQuantity = "numero-cantidad",
    }
}

choice! {
    pub enum Arrangement { Columns = "columnas", Mixed = "mezclado" }
}

choice! {
    pub enum Celebration { Bounce = "bounce", Still = "ninguna" }
}

record! {
    pub struct Drag {
        settings: Settings => "configuracion".settings();
        pairs: Items<Link> => "pares".required().at_least(4);
    }
}

record! {
    pub struct Settings {
        pairing: Pairing => "tipoPareja".cosmetic();
        count: Option<i32> => "cantidadPares".label("field-numeroPares").range(4, 12).hint("hint-all");
        arrangement: Arrangement => "layout".cosmetic();
        feedback: Feedback => "retroalimentacion";
        /// Wrong drops for each piece or, with feedback at the end, checks of the board.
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
    pub struct Link {
        id: Id => "id".hidden();
        left: Face => "izquierda".alias(&["elementoIzquierda"]).required();
        right: Face => "derecha".alias(&["elementoDerecha"]).required();
        left_sound: Option<Sound> => "audioIzquierda";
        right_sound: Option<Sound> => "audioDerecha";
    }
}

impl Link {
    pub fn pair(&self) -> Pair {
        let sounds = [self.left_sound.clone(), self.right_sound.clone()];
        Pair { id: self.id.clone(), faces: [self.left.clone(), self.right.clone()], sounds }
    }

    fn number(&self) -> Option<u32> {
        self.left.text.trim().parse().ok()
    }
}

pub fn blank() -> Link {
    Link { id: Id::short(), ..Link::default() }
}

impl RecordHooks for Settings {}

impl RecordHooks for Link {
    fn noun(&self) -> &'static str {
        "noun-pair"
    }
}

impl RecordHooks for Drag {
    fn append_pictures(&mut self, pictures: &[Picture]) {
        let link = |picture: &Picture| Link {
            left: Face::of_picture(picture),
            right: Face::of_text(&picture.description),
            ..blank()
        };
        walk::append_over_blanks(&mut self.pairs, pictures.iter().map(link));
    }

    /// With numbers and quantities, the picture is drawn as many times as the number says, and a
    /// new pair counts on from the one before.
    fn edited(&mut self, path: &[Step], change: &Change) {
        if self.settings.pairing != Pairing::NumberQuantity {
            return;
        }
        if let Some(index) = change.inserted(path, "pares").filter(|index| *index > 0)
            && let previous = Arc::clone(&self.pairs[index - 1])
            && let Some(number) = previous.number().filter(|number| *number < Face::MAX_QUANTITY)
        {
            let link = Arc::make_mut(&mut self.pairs[index]);
            (link.left, link.right) = (Face::of_text(&(number + 1).to_string()), previous.right.clone());
        }
        let edited = path.get(1).and_then(|step| step.index()).filter(|_| *change != Change::Delete);
        if let Some(link) = edited.and_then(|index| self.pairs.get_mut(index))
            && link.right.picture.is_some()
            && link.number().is_some()
        {
            Arc::make_mut(link).right.quantity = link.number();
        }
    }

    fn medium(&self, key: &str) -> Medium {
        match (self.settings.pairing, key == "izquierda") {
            (Pairing::Pictures, _) | (Pairing::PictureText, true) => Medium::Picture,
            (Pairing::TextPicture | Pairing::NumberQuantity, false) => Medium::Picture,
            _ => Medium::Text,
        }
    }
}
