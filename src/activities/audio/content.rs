//! What a listening activity holds.

use crate::model::{Picture, RecordHooks, Sound, record};

record! {
    pub struct Audio {
        settings: Settings => "configuracion".settings();
        sound: Option<Sound> => "audioFile".alias(&["audio"]).label("field-audio").required();
        cover: Option<Picture> => "imagenPortada".alias(&["imagen"]);
        transcript: String => "transcripcion".paragraph().hint("hint-transcript");
    }
}

record! {
    pub struct Settings {
        autoplay: bool => "autoPlay";
        may_save: bool => "permitirDescarga";
        /// Seconds. The editor's preview warns of a longer sound, which still plays whole.
        longest: i32 = 1800 => "maxDuracion".range(1, 14_400).step(60.0).hint("hint-no-limit").rare();
    }
}

impl RecordHooks for Audio {}

impl RecordHooks for Settings {}
