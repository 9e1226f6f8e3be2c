//! What a video activity holds.

use crate::base::msg;
use crate::model::{Checker, InputMethod, MediaKind, RecordHooks, Subtitles, Video, choice, record};

choice! {
    /// Which ways of adding the video the editor offers.
    pub enum VideoSource { Either = "upload_o_url", File = "upload", Address = "url" }
}

record! {
    /// The content of a video activity.
    pub struct VideoActivity {
        settings: VideoSettings => "configuracion".settings();
        video: Option<Video> => "videoUrl".alias(&["video", "videoFile"]).label("field-video").required();
        subtitles: Option<Subtitles> => "subtitulos" if |activity| !activity.is_on_the_web();
        description: String => "descripcion".paragraph();
    }
}

record! {
    pub struct VideoSettings {
        autoplay: bool => "autoPlay";
        controls: bool = true => "mostrarControles";
        /// Whether subtitles are on at the start. Without controls, nobody can change that.
        captions: bool => "subtitulos".label("field-captions");
        source: VideoSource => "fuente".cosmetic().rare();
        /// The editor's preview warns of a longer video, which still plays whole.
        max_seconds: i32 = 600 => "maxDuracion".range(1, 14_400).step(60.0).hint("hint-no-limit").rare();
    }
}

impl VideoActivity {
    /// Whether the video is a web address, which the pack's subtitles cannot be shown over.
    fn is_on_the_web(&self) -> bool {
        self.video.as_ref().is_some_and(|video| video.0.is_on_the_web())
    }
}

impl RecordHooks for VideoActivity {
    fn check(&self, checker: &mut Checker<'_>) {
        if self.subtitles.is_some() && !self.settings.captions && !self.settings.controls {
            checker.warning("subtitulos", msg!("problem-captions-unseen"));
        }
    }

    fn offers(&self, offer: InputMethod) -> bool {
        match self.settings.source {
            VideoSource::Either => true,
            VideoSource::File => offer != InputMethod::Address,
            VideoSource::Address => offer != InputMethod::File(MediaKind::Video),
        }
    }
}

impl RecordHooks for VideoSettings {}
