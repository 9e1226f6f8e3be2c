//! A video that stops to ask questions.

use super::exercises;
use super::game_data::{self, InteractiveVideo, Scalar, VideoSlide};
use super::project::{ChoiceOption, Exercise};
use crate::base::{msg, text};
use crate::import::builder::ImportBuilder;
use crate::import::html;
use crate::import::rejection::{ItemOutcome, Rejection};

pub fn read(html: &str, builder: &mut ImportBuilder<'_>) -> Vec<ItemOutcome> {
    let data = html.find("{\"slides\"").and_then(|start| game_data::parse_start::<InteractiveVideo>(&html[start..]));
    let slides = data.unwrap_or_default().slides;
    let links = html::links(game_data::inside(html, "exe-interactive-video-file", "</p>").unwrap_or_default());
    let video = links.first().and_then(|link| builder.load_video(&link.address));
    let mut outcomes = Vec::from_iter(video.as_ref().map(|_| Ok(())));
    for slide in slides {
        builder.video_second = Some(slide.start_time.number().max(0.0)).filter(|_| video.is_some());
        outcomes.push(exercise_of(slide).and_then(|exercise| exercises::add(&exercise, builder)));
    }
    builder.wrap_questions_in_video(video);
    outcomes
}

fn exercise_of(slide: VideoSlide) -> Result<Exercise, Rejection> {
    Ok(match slide.variant.0.as_str() {
        "singleChoice" | "multipleChoice" => {
            let option_of = |(html, is_right): (Scalar, Scalar)| ChoiceOption {
                html: html.0,
                is_right: is_right.is_true(),
                feedback: String::new(),
            };
            let options = slide.answers.into_iter().map(option_of).collect();
            Exercise::Choice { wording: slide.question.0, options, explanation: String::new(), has_hint: false }
        }
        "cloze" => Exercise::TypedGaps { text: slide.text.0, distinguishes_case: false },
        "dropdown" => Exercise::PickedGaps {
            text: slide.text.0,
            wrong_words: slide.additional_words.into_iter().map(|word| word.0).collect(),
        },
        other => return Err(Rejection::LeftOut(msg!("left-kind", kind = text::excerpt(other, 40)))),
    })
}
