//! What a video activity holds.

use crate::base::msg;
use crate::model::{Checker, MediaKind, Offer, RecordHooks, Subtitles, Video, choice, record};

choice! {
    pub enum Origin { Either = "upload_o_url", File = "upload", Address = "url" }
}

record! {
    pub struct Viewing {
        settings: Settings => "configuracion".settings();
        video: Option<Video> => "videoUrl".alias(&["video", "videoFile"]).label("field-video").required();
        subtitles: Option<Subtitles> => "subtitulos" if |own| own.video.as_ref().is_none_or(|video| !video.0.is_on_the_web());
        description: String => "descripcion".paragraph();
    }
}

record! {
    pub struct Settings {
        autoplay: bool => "autoPlay";
        controls: bool = true => "mostrarControles";
        /// Whether subtitles are on at the start. Without controls, nobody can change that.
        captions: bool => "subtitulos".label("field-captions");
        origin: Origin => "fuente".cosmetic().rare();
        /// Seconds. The editor's preview warns of a longer video, which still plays whole.
        longest: i32 = 600 => "maxDuracion".range(1, 14_400).step(60.0).hint("hint-no-limit").rare();
    }
}

impl RecordHooks for Viewing {
    fn inspect(&self, report: &mut Checker<'_>) {
        if self.subtitles.is_some() && !self.settings.captions && !self.settings.controls {
            report.warning("subtitulos", msg!("problem-captions-unseen"));
        }
    }

    fn offers(&self, offer: Offer) -> bool {
        !matches!(
            (self.settings.origin, offer),
            (Origin::File, Offer::Address) | (Origin::Address, Offer::File(MediaKind::Video))
        )
    }
}

impl RecordHooks for Settings {}
