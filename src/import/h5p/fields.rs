//! Reads the fields that many types of H5P content have: texts, pictures, sounds and hints.

use super::params::MediaFile;
use crate::base::msg;
use crate::base::text;
use crate::import::answers::AnswerSet;
use crate::import::builder::ImportBuilder;
pub use crate::import::html::plain_text;
use crate::import::html::{self, HtmlDialect};
use crate::model::Video;
use crate::model::{Face, Picture, Sound, TypedAnswerSettings};

/// H5P's editor leaves this after the paths of files that were uploaded since the last save.
const UPLOAD_SUFFIX: &str = "#tmp";

pub fn load_face(html: &str, builder: &mut ImportBuilder<'_>) -> Face {
    builder.load_face(&html::parse(html, HtmlDialect::Full))
}

/// Like [`load_face`], for the wording or an option of a question.
pub fn load_question_face(html: &str, builder: &mut ImportBuilder<'_>) -> Face {
    builder.load_question_face(&html::parse(html, HtmlDialect::Full), &|_| None)
}

pub fn load_picture(file: &MediaFile, description: &str, builder: &mut ImportBuilder<'_>) -> Option<Picture> {
    builder.load_picture(file.path.trim_end_matches(UPLOAD_SUFFIX), &plain_text(description))
}

/// Loads the first format of a video that is inside the package, an MP4 for choice, or else takes its address.
pub fn load_video(formats: &[MediaFile], builder: &mut ImportBuilder<'_>) -> Option<Video> {
    let paths = formats.iter().map(|file| file.path.trim_end_matches(UPLOAD_SUFFIX));
    let path = paths.min_by_key(|path| (text::is_web_address(path), !path.ends_with(".mp4")))?;
    builder.load_video(path)
}

/// Loads the first of the formats that a sound comes in.
pub fn load_sound(formats: &[MediaFile], builder: &mut ImportBuilder<'_>) -> Option<Sound> {
    let file = formats.first()?;
    builder.load_sound(file.path.trim_end_matches(UPLOAD_SUFFIX))
}

/// Notes that the item loses its hints, if any of them says something.
pub fn note_lost_hints<'a>(hints: impl IntoIterator<Item = &'a str>, builder: &mut ImportBuilder<'_>) {
    if hints.into_iter().any(|hint| !plain_text(hint).is_empty()) {
        builder.note_change(msg!("changed-hint"));
    }
}

/// Reads the right answers in `one/another`. A slash after a backslash is part of an answer.
pub fn typed_answers(list: &str, distinguishes_case: bool) -> AnswerSet {
    // A NUL stands for those slashes while the list is split.
    let guarded = list.replace("\\/", "\0");
    let answers: Vec<_> = guarded.split('/').map(|answer| answer.replace('\0', "/")).collect();
    let settings = TypedAnswerSettings { distinguishes_case, ..TypedAnswerSettings::default() };
    AnswerSet::typed_with(answers.iter().map(String::as_str), settings)
}
