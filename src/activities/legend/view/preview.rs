//! Where the editor's preview starts, so that it shows what the teacher is editing.

use super::creation::CharacterForm;
use crate::activities::legend::content::Legend;
use crate::activities::legend::rules::CareerRules;
use crate::activities::legend::rules::career::{Career, CareerStep, Club};
use crate::rules::Round;

pub enum PreviewStart {
    Landing,
    Creation,
    /// A made-up career, at the step that shows the edited item.
    Career(Box<Career>),
}

/// Outside the editor nothing is being edited, and the game starts at its landing screen.
pub fn start_of(legend: &Legend, round: &mut Round<'_>) -> PreviewStart {
    let Some(edited_key) = round.previewed_path.first().and_then(|step| step.key()) else {
        return PreviewStart::Landing;
    };
    match edited_key {
        "configuracion" => PreviewStart::Landing,
        "regiones" | "roles" => PreviewStart::Creation,
        _ => PreviewStart::Career(Box::new(sample_career(legend, edited_key, round))),
    }
}

fn sample_career(legend: &Legend, edited_key: &str, round: &mut Round<'_>) -> Career {
    let edited_item = match round.previewed_path.get(1) {
        Some(step) => step.index(),
        None => round.previewed_item,
    };
    let index = edited_item.unwrap_or(0);

    let rules = CareerRules::new(legend);
    let character = CharacterForm::new(legend, "").character(legend);
    let mut career = rules.begin(character, 0);
    // Taking the first offer gives the career a team to show.
    rules.advance(&mut career, 0);

    match edited_key {
        "equipos" => career.step = CareerStep::AcademyOffers(offers_from_team(legend, index)),
        "eventos" => {
            if let Some(event) = legend.events.get(index) {
                career.step = CareerStep::Decision(event.id.clone());
            }
        }
        "competiciones" => {
            if let Some(competition) = legend.competitions.get(index) {
                career.step = CareerStep::Bracket(rules.draw_bracket(&career, competition, &mut round.rng));
            }
        }
        _ => {}
    }
    career
}

/// The one offer of the team at `index`, or none if that team has no region.
fn offers_from_team(legend: &Legend, index: usize) -> Vec<Club> {
    if let Some(team) = legend.teams.get(index)
        && let Some(region) = legend.find_region(&team.region)
    {
        return vec![Club::new(team, &region.id)];
    }
    Vec::new()
}
