//! What a listening activity holds.

use crate::model::{Picture, RecordHooks, Sound, record};

record! {
    /// The content of a listening activity.
    pub struct Audio {
        settings: AudioSettings => "configuracion".settings();
        sound: Option<Sound> => "audioFile".alias(&["audio"]).label("field-audio").required();
        cover: Option<Picture> => "imagenPortada".alias(&["imagen"]);
        transcript: String => "transcripcion".paragraph().hint("hint-transcript");
    }
}

record! {
    pub struct AudioSettings {
        autoplay: bool => "autoPlay";
        may_save: bool => "permitirDescarga";
        /// The editor's preview warns of a longer sound, which still plays whole.
        max_seconds: i32 = 1800 => "maxDuracion".range(1, 14_400).step(60.0).hint("hint-no-limit").rare();
    }
}

impl Audio {
    pub fn has_transcript(&self) -> bool {
        !self.transcript.trim().is_empty()
    }
}

impl RecordHooks for Audio {}

impl RecordHooks for AudioSettings {}
