//! Adds the activities that have more than a bank holds: gaps, sequences, labels, jigsaws, drills and videos.

use std::sync::Arc;

use super::builder::ImportBuilder;
use super::regions;
use super::rejection::{ItemOutcome, Rejection};
use crate::activities::drill::content::{Drill, DrillSettings, MAX_QUESTIONS, Topic};
use crate::activities::gaps::content::{GapSettings, Gaps, MAX_TEXTS_PER_ROUND};
use crate::activities::jigsaw::content::{Jigsaw, JigsawMode, JigsawPicture, JigsawSettings};
use crate::activities::labelling::content::{LabelMode, LabelSettings, Labelling};
use crate::activities::ordering::content::{MAX_PIECES, Ordering, Sequence};
use crate::activities::video::content::{VideoActivity, VideoSettings};
use crate::activities::{Activity, Content, TRIVIA};
use crate::base::msg;
use crate::model::check::{self, BlankItems};
use crate::model::{GapText, Picture, Piece, Question, TypedAnswerSettings, Video, Zone};
use crate::pack::{self, Pack};
use crate::rules::Operation;

/// A picture with named places.
pub struct LabelledPicture {
    pub picture: Picture,
    pub zones: Vec<Zone>,
    pub mode: LabelMode,
    pub distractors: Vec<String>,
    pub typed_answers: TypedAnswerSettings,
}

impl LabelledPicture {
    pub fn new(picture: Picture, mode: LabelMode, zones: Vec<Zone>) -> Self {
        Self { picture, zones, mode, distractors: Vec::new(), typed_answers: TypedAnswerSettings::default() }
    }
}

/// What another program's generator of sums was set to ask.
pub struct GeneratedSums {
    pub topic: Topic,
    /// Whether it adds, subtracts, multiplies and divides.
    pub has_operation: [bool; 4],
    pub largest_operand: f64,
    pub allows_carrying: bool,
    /// The multipliers, when they were few.
    pub tables: Vec<u32>,
    pub count: usize,
}

impl ImportBuilder<'_> {
    /// Adds an activity of this many items, unless the checker finds that it cannot be played.
    pub fn add_whole(&mut self, content: Content, item_count: usize) -> ItemOutcome {
        require_playable(&content)?;
        self.push_whole(content);
        self.count_items(item_count)
    }

    fn open_contents(&mut self) -> impl Iterator<Item = &mut Content> {
        self.open_activities().iter_mut().rev().filter_map(|activity| Some(&mut activity.whole.as_mut()?.content))
    }

    /// The texts join those of the section that are answered in the same way.
    pub fn add_gap_texts(&mut self, settings: GapSettings, texts: Vec<GapText>) -> ItemOutcome {
        let gaps = Gaps { settings, texts: texts.into_iter().map(Arc::new).collect(), ..Gaps::default() };
        let count = gaps.texts.len();
        require_playable(&Content::Gaps(gaps.clone()))?;
        let open = self.open_contents().find_map(|content| match content {
            Content::Gaps(open) if open.settings == gaps.settings => Some(open),
            _ => None,
        });
        match open.filter(|open| open.texts.len() < MAX_TEXTS_PER_ROUND) {
            Some(open) => open.texts.extend(gaps.texts),
            None => self.push_whole(Content::Gaps(gaps)),
        }
        self.count_items(count)
    }

    /// Adds `pieces`, which are in their right order, with the wording of `prompt`. Too many make several sequences.
    pub fn add_sequence(&mut self, prompt: &Question, mut pieces: Vec<Piece>) -> ItemOutcome {
        pieces.retain(|piece| !piece.face.is_blank());
        if pieces.len() < 2 {
            return Err(Rejection::LeftOut(msg!("left-nothing-to-order")));
        }
        let part_count = pieces.len().div_ceil(MAX_PIECES);
        if part_count > 1 {
            self.note_change(msg!("changed-long-sequence", count = part_count));
        }
        if !prompt.more_pictures.is_empty() {
            self.note_change(msg!("changed-more-media"));
        }
        let sequence_of = |part: &[Piece]| Sequence {
            prompt: prompt.text.clone(),
            picture: prompt.picture.clone(),
            sound: prompt.sound.clone(),
            explanation: prompt.explanation.clone(),
            pieces: part.iter().cloned().map(Arc::new).collect(),
            ..Sequence::default()
        };
        let sequences = pieces.chunks(pieces.len().div_ceil(part_count)).map(sequence_of).map(Arc::new).collect();
        let ordering = Ordering { sequences, ..Ordering::default() };
        require_playable(&Content::Ordering(ordering.clone()))?;
        let open = self.open_contents().find_map(|content| match content {
            Content::Ordering(open) => Some(open),
            _ => None,
        });
        match open {
            Some(open) => open.sequences.extend(ordering.sequences),
            None => self.push_whole(Content::Ordering(ordering)),
        }
        self.count_items(pieces.len())
    }

    pub fn add_labelled_picture(&mut self, labelled: LabelledPicture) -> ItemOutcome {
        let LabelledPicture { picture, zones, mode, distractors, typed_answers } = labelled;
        let mut distractors: Vec<_> = distractors.iter().map(|word| regions::label_on_one_line(word)).collect();
        distractors.retain(|word| !word.is_empty() && zones.iter().all(|zone| zone.label != *word));
        distractors.dedup();
        let settings = LabelSettings {
            mode,
            ignores_accents: typed_answers.ignores_accents,
            distinguishes_case: typed_answers.distinguishes_case,
            ..LabelSettings::default()
        };
        let count = zones.len();
        let zones = zones.into_iter().map(Arc::new).collect();
        let labelling = Labelling { settings, picture: Some(picture), zones, distractors, ..Labelling::default() };
        self.add_whole(Content::Labelling(labelling), count)
    }

    pub fn add_jigsaw(&mut self, picture: Picture, mode: JigsawMode, piece_count: usize) -> ItemOutcome {
        // The picture may be the surprise, so it is not shown under the pieces.
        let mut settings =
            JigsawSettings { mode, has_guide: false, piece_count: piece_count as i32, ..JigsawSettings::default() };
        settings.piece_count = settings.wanted_pieces() as i32;
        let pictures = vec![Arc::new(JigsawPicture { picture: Some(picture), ..JigsawPicture::default() })];
        self.add_whole(Content::Jigsaw(Jigsaw { settings, pictures, ..Jigsaw::default() }), 1)
    }

    /// Adds a drill at the fixed level whose numbers are most like those of `sums`.
    pub fn add_drill(&mut self, sums: &GeneratedSums) -> ItemOutcome {
        let level = match sums.largest_operand as u32 {
            0..=10 => 1,
            11..=100 if !sums.allows_carrying => 2,
            11..=100 => 3,
            101..=1000 => 4,
            _ => 5,
        };
        let chosen_tags = Operation::TAGS.iter().zip(sums.has_operation).filter(|(_, is_chosen)| *is_chosen);
        let settings = DrillSettings {
            topic: sums.topic,
            operation_keys: chosen_tags.map(|((tag, _), _)| (*tag).to_owned()).collect(),
            table_texts: sums.tables.iter().map(u32::to_string).collect(),
            questions_per_round: sums.count.clamp(5, MAX_QUESTIONS as usize) as i32,
            first_level: level,
            adapts_level: false,
            ..DrillSettings::default()
        };
        self.note_change(msg!("changed-generated", level = level));
        self.add_whole(Content::Drill(Drill { settings, ..Drill::default() }), 1)
    }

    /// Makes a video of the section's questions, each asked at its second. Without `video` they stay a quiz.
    pub fn wrap_questions_in_video(&mut self, video: Option<Video>) {
        self.video_second = None;
        let Some(video) = video else { return };
        if video.0.is_on_the_web() {
            self.note_change(msg!("changed-web-video"));
        }
        let mut content = VideoActivity { video: Some(video), ..VideoActivity::default() };
        let quiz = self.open_activities().iter_mut().find(|activity| activity.kind.key == TRIVIA.key);
        let Some(quiz) = quiz else { return self.push_whole(Content::VideoActivity(content)) };
        content.questions = quiz.bank.questions().cloned().collect();
        content.settings = VideoSettings {
            ignores_accents: quiz.bank.typed_answers.ignores_accents,
            distinguishes_case: quiz.bank.typed_answers.distinguishes_case,
            ..VideoSettings::default()
        };
        let content = Content::VideoActivity(content);
        quiz.kind = content.info();
        let (title, instructions) = (quiz.bank.title.clone(), quiz.bank.instructions.clone());
        quiz.whole = Some(Activity { title, instructions, ..Activity::of_content(content) });
    }
}

/// Fails with the first reason why an activity with this content could not be played fairly.
fn require_playable(content: &Content) -> ItemOutcome {
    let activity = Activity::of_content(content.clone());
    let mut pack = Pack { activities: vec![Arc::new(activity)], ..Pack::default() };
    pack::assign_ids(&mut pack);
    // Its files were checked as they were loaded.
    let problems = check::check(&pack, &|_, _| None, BlankItems::Report);

    match problems.into_iter().find(|problem| pack::activity_index_of(problem).is_some() && problem.spoils_play()) {
        Some(problem) => Err(Rejection::LeftOut(problem.message)),
        None => Ok(()),
    }
}
