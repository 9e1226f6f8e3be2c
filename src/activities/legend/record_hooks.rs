//! How a career's records are checked, read and kept in step while they are edited.

use std::sync::Arc;

use super::content::{
    CareerEvent, Competition, EventOption, Legend, MAX_CHOICES, Region, Role, Settings, Team, named_items,
};
use crate::base::{Id, PathStep, Severity, msg, t, text};
use crate::model::{Change, Checker, JsonObject, Picture, RecordHooks, walk};

impl Legend {
    fn check_teams_have_regions(&self, checker: &mut Checker<'_>) {
        for (index, team) in self.teams.iter().enumerate() {
            if !walk::is_blank(team.as_ref()) && self.find_region(&team.region).is_none() {
                let path = [
                    PathStep::Item { index, noun: team.noun() },
                    PathStep::Field { key: "region", label: "term-region" },
                ];
                let message = msg!("problem-unknown-region", name = text::excerpt(&team.region, 30));
                checker.add(Severity::Error, "equipos", &path, message);
            }
        }
    }

    fn check_regions_have_teams(&self, checker: &mut Checker<'_>) {
        let teams = self.teams.iter().filter(|team| !walk::is_blank(team.as_ref()));
        let home_regions = teams.filter_map(|team| self.find_region(&team.region));
        let regions_with_teams: Vec<&Id> = home_regions.map(|region| &region.id).collect();
        for (index, region) in self.regions.iter().enumerate().take(MAX_CHOICES) {
            if !walk::is_blank(region.as_ref()) && !regions_with_teams.contains(&&region.id) {
                let path = [
                    PathStep::Item { index, noun: region.noun() },
                    PathStep::Field { key: "nombre", label: "field-nombre" },
                ];
                checker.add(Severity::Error, "regiones", &path, msg!("problem-no-teams"));
            }
        }
    }

    fn check_competitions_are_reached(&self, checker: &mut Checker<'_>) {
        for (index, competition) in self.competitions.iter().enumerate() {
            if competition.split > self.split_count() as i32 {
                let path = [
                    PathStep::Item { index, noun: competition.noun() },
                    PathStep::Field { key: "split", label: "field-split" },
                ];
                let message = msg!("problem-late-contest", count = self.split_count());
                checker.add(Severity::Warning, "competiciones", &path, message);
            }
        }
    }

    /// A career never repeats an event, so it needs one for each split. Having none at all is already an error.
    fn check_events_are_enough(&self, checker: &mut Checker<'_>) {
        let count = named_items(&self.events).count();
        if count > 0 && count < self.split_count() {
            checker.warning("eventos", msg!("problem-few-events", count = count, splits = self.split_count()));
        }
    }
}

impl RecordHooks for Legend {
    fn check(&self, checker: &mut Checker<'_>) {
        self.check_teams_have_regions(checker);
        self.check_regions_have_teams(checker);
        self.check_competitions_are_reached(checker);
        self.check_events_are_enough(checker);
    }

    /// A new event starts with two empty options, and a new team in the region and division of the one before it.
    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        if let Some(index) = change.inserted_index(path, "eventos") {
            Arc::make_mut(&mut self.events[index]).options = vec![Arc::default(); 2];
        }
        if let Some(index) = change.inserted_index(path, "equipos")
            && index > 0
        {
            let previous = Arc::clone(&self.teams[index - 1]);
            let team = Arc::make_mut(&mut self.teams[index]);
            team.region = previous.region.clone();
            team.division = previous.division;
        }
    }

    /// Each picture becomes a team with that crest.
    fn append_pictures(&mut self, pictures: &[Picture]) {
        let teams = pictures.iter().map(|picture| Team {
            id: Id::short(),
            name: picture.description.clone(),
            picture: Some(picture.clone()),
            ..Team::default()
        });
        walk::append_replacing_blanks(&mut self.teams, teams);
    }

    fn references(&self) -> Vec<(Id, String)> {
        self.offered_regions().map(|region| (region.id.clone(), region.name.clone())).collect()
    }

    fn custom_label(&self, key: &str) -> Option<String> {
        let terms = &self.terms;
        let per_game = |counted: String| t!("per-game", count = counted, games = terms.games());
        match key {
            "mecanica" => Some(terms.mechanics()),
            "vision" => Some(terms.vision()),
            "farmeo" => Some(terms.farming()),
            "sinergia" => Some(terms.synergy()),
            "marca" => Some(terms.brand()),
            "kills" => Some(per_game(terms.kills())),
            "asistencias" => Some(per_game(terms.assists())),
            "muertes" => Some(per_game(terms.deaths())),
            _ => None,
        }
    }
}

impl RecordHooks for CareerEvent {
    fn noun(&self) -> &'static str {
        "noun-event"
    }

    fn check(&self, checker: &mut Checker<'_>) {
        for option in self.offered_options() {
            if self.offered_options().any(|other| other.beats(option)) {
                checker.warning("opciones", msg!("problem-beaten-option", text = text::excerpt(&option.text, 40)));
            }
        }
    }
}

impl RecordHooks for EventOption {
    fn noun(&self) -> &'static str {
        "noun-option"
    }

    /// A risk may be given as a fraction of one.
    fn normalize_json(&self, json: &mut JsonObject) {
        let Some(risk) = json.get("riesgo").and_then(|risk| risk.as_f64()) else { return };
        if (0.0..1.0).contains(&risk) {
            let percent = (risk * 100.0).round() as i64;
            json.insert("riesgo".into(), percent.into());
        }
    }
}

impl RecordHooks for Team {
    fn noun(&self) -> &'static str {
        "noun-team"
    }

    /// A division may be given by its number.
    fn normalize_json(&self, json: &mut JsonObject) {
        let name = match json.get("division").and_then(|division| division.as_u64()) {
            Some(1) => "primera",
            Some(2) => "segunda",
            _ => return,
        };
        json.insert("division".into(), name.into());
    }
}

impl RecordHooks for Settings {}

impl RecordHooks for Region {
    fn noun(&self) -> &'static str {
        "noun-region"
    }
}

impl RecordHooks for Role {
    fn noun(&self) -> &'static str {
        "noun-role"
    }
}

impl RecordHooks for Competition {
    fn noun(&self) -> &'static str {
        "noun-contest"
    }
}
