//! What a video activity holds.

use std::sync::Arc;
use std::time::Duration;

use crate::base::{PathStep, Severity, msg};
use crate::model::{
    Change, Checker, InputMethod, Items, MediaKind, Picture, Question, RecordHooks, Subtitles, TypedAnswerSettings,
    Video, choice, record, walk,
};
use crate::rules::typed;

const MAX_QUESTIONS: i32 = 200;
const OPTIONS_PER_QUESTION: usize = 4;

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
        questions: Items<Question> => "preguntas".count(0, MAX_QUESTIONS);
    }
}

record! {
    pub struct VideoSettings {
        autoplay: bool => "autoPlay";
        controls: bool = true => "mostrarControles";
        /// Whether subtitles are on at the start. Without controls, nobody can change that.
        captions: bool => "subtitulos".label("field-captions");
        ignores_accents: bool => "ignorarAcentos".rare();
        distinguishes_case: bool => "distinguirMayusculas".rare();
        accepts_equivalents: bool => "aceptarEquivalentes".rare();
        source: VideoSource => "fuente".cosmetic().rare();
        /// The editor's preview warns of a longer video, which still plays whole.
        max_seconds: i32 = 600 => "maxDuracion".range(1, 14_400).step(60.0).hint("hint-no-limit").rare();
    }
}

/// When a question is asked. One without a time waits for the end.
pub fn time_of(question: &Question) -> Duration {
    question.second.and_then(|second| Duration::try_from_secs_f64(second.max(0.0)).ok()).unwrap_or(Duration::MAX)
}

impl VideoSettings {
    pub fn typed_answers(&self) -> TypedAnswerSettings {
        TypedAnswerSettings {
            distinguishes_case: self.distinguishes_case,
            ignores_accents: self.ignores_accents,
            accepts_equivalents: self.accepts_equivalents,
        }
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
        typed::warn_of_ambiguous_numbers(&self.questions, checker);
        if self.is_on_the_web() && self.questions.iter().any(|question| question.second.is_some()) {
            checker.warning("preguntas", msg!("problem-questions-after-web-video"));
        }
        for (index, question) in
            self.questions.iter().enumerate().filter(|(_, question)| question.second.is_some_and(|second| second < 0.0))
        {
            checker.add(
                Severity::Error,
                "preguntas",
                &question.path_to_field(index, "segundo"),
                msg!("problem-negative-time"),
            );
        }
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        if let Some(index) = change.inserted_index(path, "preguntas") {
            self.questions[index] = Arc::new(Question::blank(OPTIONS_PER_QUESTION));
        }
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        walk::append_replacing_blanks(
            &mut self.questions,
            pictures.iter().map(|picture| Question::about_picture(picture, OPTIONS_PER_QUESTION)),
        );
    }

    fn requests(&self, key: &str) -> bool {
        key == "segundo"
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
