//! What a jigsaw activity holds.

use crate::base::Id;
use crate::model::{Items, Picture, RecordHooks, Sound, choice, record, walk};

const MAX_PIECES: i32 = 120;
/// A larger sliding puzzle takes a child more than a lesson.
const MAX_SLIDING_PIECES: i32 = 25;

choice! {
    pub enum JigsawMode { Pieces = "piezas", Swap = "intercambio", Slide = "deslizar" }
}

record! {
    /// The content of a jigsaw activity.
    pub struct Jigsaw {
        settings: JigsawSettings => "configuracion".settings();
        pictures: Items<JigsawPicture> => "imagenes".required().bare_items("imagen");
    }
}

record! {
    pub struct JigsawSettings {
        mode: JigsawMode => "modo".label("field-jigsaw-mode");
        piece_count: i32 = 12 => "cantidadPiezas".alias(&["piezas"]).range(4, MAX_PIECES).step(4.0);
        /// Whether the picture shows faintly where the pieces go.
        has_guide: bool = true => "mostrarGuia".label("field-jigsaw-guide") if |settings| settings.mode == JigsawMode::Pieces;
        time_limit: i32 => "tiempoLimite".label("field-time-per-picture").range(0, 1800).step(30.0).hint("hint-no-limit");
        points: i32 = 10 => "puntosCorrecta".range(0, 100).step(5.0).rare();
    }
}

record! {
    pub struct JigsawPicture {
        id: Id => "id".hidden();
        picture: Option<Picture> => "imagen".required();
        /// It is shown, and the sound is played, once the picture is whole.
        explanation: String => "explicacion".max_chars(300).hint("hint-jigsaw-explanation");
        sound: Option<Sound> => "audio";
    }
}

impl JigsawSettings {
    pub fn wanted_pieces(&self) -> usize {
        let max = if self.mode == JigsawMode::Slide { MAX_SLIDING_PIECES } else { MAX_PIECES };
        self.piece_count.clamp(4, max) as usize
    }
}

impl RecordHooks for JigsawSettings {}

impl RecordHooks for JigsawPicture {
    fn noun(&self) -> &'static str {
        "field-imagen"
    }
}

impl RecordHooks for Jigsaw {
    fn append_pictures(&mut self, pictures: &[Picture]) {
        let item_of =
            |picture: &Picture| JigsawPicture { id: Id::short(), picture: Some(picture.clone()), ..Default::default() };
        walk::append_replacing_blanks(&mut self.pictures, pictures.iter().map(item_of));
    }
}
