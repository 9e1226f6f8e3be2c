//! Written answers, in which something is typed for each cell of a panel.

use std::collections::HashMap;

use super::activity::{ActivityReader, PartOutcomes};
use super::cells::PanelCell;
use super::text_activity;
use crate::activities::labelling::content::LabelMode;
use crate::base::msg;
use crate::import::answers::AnswerSet;
use crate::import::blanks::Cloze;
use crate::import::regions;
use crate::import::rejection::Rejection;
use crate::import::whole_activities::LabelledPicture;
use crate::model::{Question, Zone};

impl ActivityReader<'_, '_, '_> {
    pub fn read_written_answers(&mut self) -> PartOutcomes {
        let panel = self.load_shown_panel("primary")?;
        let answer_cells = self.load_panel("answers")?.cells;
        let uses_ids = panel.cells.iter().any(|cell| cell.id.is_some());
        let answer_of = |(index, cell): (usize, &PanelCell)| {
            let answer_index = if uses_ids { cell.id? } else { index };
            Some(answer_cells.get(answer_index)?.card.face.text.as_str()).filter(|answer| !answer.is_empty())
        };
        let answers: Vec<_> = panel.cells.iter().enumerate().map(answer_of).collect();
        let typed_answers = text_activity::typed_settings(self.activity);
        let answer_set = |answer: &str| AnswerSet::typed_with(answer.split('|'), typed_answers);

        if let Some((picture, shapes)) = panel.picture.as_ref().filter(|_| self.stays_whole(&panel, "primary")) {
            let zone_of = |(shape, answer): (_, &Option<&str>)| {
                let mut accepted = answer.as_ref()?.split('|');
                let zone = regions::zone(accepted.next()?, shape);
                Some(Zone { other_answers: accepted.map(str::to_owned).collect(), ..zone })
            };
            let zones = shapes.iter().zip(&answers).filter_map(zone_of).collect();
            let labelled =
                LabelledPicture { typed_answers, ..LabelledPicture::new(picture.clone(), LabelMode::Type, zones) };
            return Ok(vec![self.builder.add_labelled_picture(labelled)]);
        }

        let cells = panel.into_cells(self.builder);
        let opening = self.load_opening_message().card.to_question("");
        if cells.len() > 1 && is_asked_by_place(&cells, &answers) {
            if cells.iter().any(|cell| cell.card.face.picture.is_some() || cell.card.sound.is_some()) {
                return Err(Rejection::LeftOut(msg!("left-by-place")));
            }
            let mut cloze = Cloze::default();
            for (cell, answer) in cells.iter().zip(answers) {
                if answer.is_none() || cell.card.face.text.contains(char::is_alphanumeric) {
                    cloze.push_text(&format!("{} ", cell.card.face.text.replace('\n', " ")));
                }
                if let Some(answer) = answer {
                    cloze.push_blank(answer_set(answer));
                    cloze.push_text(" ");
                }
            }
            return Ok(self.builder.add_blanks(&Question { text: String::new(), ..opening }, cloze));
        }

        let mut outcomes = Vec::new();
        for (cell, answer) in cells.iter().zip(answers) {
            let mut question = cell.card.to_question(&opening.text);
            question.picture = question.picture.or_else(|| opening.picture.clone());
            question.sound = question.sound.or_else(|| opening.sound.clone());
            match answer {
                Some(answer) => outcomes.push(self.builder.add_question(question, answer_set(answer))),
                None if cell.has_content() => outcomes.push(Err(Rejection::LeftOut(msg!("left-half-pair")))),
                None => {}
            }
        }
        Ok(outcomes)
    }
}

/// Whether only a cell's place tells what it asks: it is empty, or looks like one that has another answer.
fn is_asked_by_place(cells: &[PanelCell], answers: &[Option<&str>]) -> bool {
    let mut answer_by_look = HashMap::new();
    cells.iter().zip(answers).any(|(cell, answer)| {
        let Some(answer) = answer else { return false };
        let look = (
            &cell.card.face.text,
            cell.card.face.picture.as_ref().map(|picture| &picture.file),
            cell.card.sound.as_ref().map(|sound| &sound.0),
        );
        !cell.has_content() || answer_by_look.insert(look, answer).is_some_and(|earlier| earlier != answer)
    })
}
