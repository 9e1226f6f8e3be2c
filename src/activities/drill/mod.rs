//! Maths practice whose exercises are generated from its settings, at a level that follows the student.

pub mod content;
mod rules;
mod view;
mod worksheet;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, trivia};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::question::AnswerStyle;
use crate::model::{Bank, Block, Losses, Question};
use crate::rules::{Round, round};
use crate::ui::Scene;
pub use content::Drill;
use rules::exercise::Exercise;
use rules::level::SavedLevel;
use rules::{DrillRound, questions};
use view::DrillView;

pub const INFO: KindInfo = KindInfo {
    key: "calculo",
    name_key: "kind-drill",
    description_key: "kind-drill-about",
    instructions_key: "kind-drill-how",
    emoji: "🔢",
    scene: Scene::Classroom,
    purpose: Purpose::Questions,
    from_pictures: false,
    accepts: &[],
    can_ask_in_words: true,
    empty: || Content::Drill(Drill::default()),
    starter: || Content::Drill(Drill::default()),
    recognizes: |_| false,
};

impl Kind for Drill {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(DrillView::new(DrillRound::new(&self.settings, round))))
    }

    fn generates_formulas(&self) -> bool {
        true
    }

    fn can_resume(&self, saved_game: &str) -> bool {
        round::is_readable::<SavedLevel>(saved_game)
    }

    fn print_blocks(&self, rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        Ok(vec![worksheet::block(&self.settings, rng)])
    }

    /// The very exercises that were missed are asked again in a quiz, whose wrong options explain their mistakes.
    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let mut rng = SeededRng::new(0);
        let mut review = Vec::new();
        let mut found_ids = Vec::new();
        for id in missed {
            let Some(exercise) = Exercise::from_id(id) else { continue };
            let generated = questions::generate(exercise, AnswerStyle::Options, self.settings.decimal_mark(), &mut rng);
            review.push(Arc::new(Question { id: Id::default(), ..generated.question }));
            found_ids.push(id.clone());
        }
        let mut quiz = (trivia::INFO.starter)();
        quiz.kind_mut().replace_from(&Bank::from_iter(review), &mut Losses::default());
        Some((quiz, found_ids))
    }

    fn team_question_count(&self) -> usize {
        self.settings.question_count()
    }
}
