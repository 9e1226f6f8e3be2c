//! How a career's records are checked, read and kept in step while they are edited.

use std::sync::Arc;

use super::content::{Contest, Course, Event, Legend, MOST_CHOICES, Region, Role, Settings, Team, filled};
use crate::base::{Id, Severity, Step, msg, t, text};
use crate::model::{Change, Checker, Json, Picture, RecordHooks, walk};

const STAT_KEYS: [&str; 5] = ["mecanica", "vision", "farmeo", "sinergia", "marca"];

impl RecordHooks for Legend {
    fn inspect(&self, report: &mut Checker<'_>) {
        let mut peopled = Vec::new();
        for (index, team) in self.teams.iter().enumerate().filter(|(_, team)| !walk::is_blank(&***team)) {
            match self.region(&team.region) {
                Some(region) if !peopled.contains(&&region.id) => peopled.push(&region.id),
                Some(_) => {}
                None => {
                    let place =
                        [Step::Item { index, noun: team.noun() }, Step::Field { key: "region", label: "term-region" }];
                    report.add(
                        Severity::Error,
                        "equipos",
                        &place,
                        msg!("problem-unknown-region", name = text::excerpt(&team.region, 30)),
                    );
                }
            }
        }
        for (index, region) in self.regions.iter().enumerate().take(MOST_CHOICES as usize) {
            if !walk::is_blank(&**region) && !peopled.contains(&&region.id) {
                let place =
                    [Step::Item { index, noun: region.noun() }, Step::Field { key: "nombre", label: "field-nombre" }];
                report.add(Severity::Error, "regiones", &place, msg!("problem-no-teams"));
            }
        }
        for (index, contest) in
            self.contests.iter().enumerate().filter(|(_, contest)| contest.split > self.splits() as i32)
        {
            let place =
                [Step::Item { index, noun: contest.noun() }, Step::Field { key: "split", label: "field-split" }];
            report.add(Severity::Warning, "competiciones", &place, msg!("problem-late-contest", count = self.splits()));
        }
        let count = filled(&self.events).count();
        if (1..self.splits()).contains(&count) {
            report.warning("eventos", msg!("problem-few-events", count = count, splits = self.splits()));
        }
    }

    fn edited(&mut self, path: &[Step], change: &Change) {
        if let Some(index) = change.inserted(path, "eventos") {
            Arc::make_mut(&mut self.events[index]).options = vec![Arc::default(); 2];
        }
        if let Some(index) = change.inserted(path, "equipos").filter(|index| *index > 0) {
            let previous = Arc::clone(&self.teams[index - 1]);
            let team = Arc::make_mut(&mut self.teams[index]);
            (team.region, team.division) = (previous.region.clone(), previous.division);
        }
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        let team = |picture: &Picture| Team {
            id: Id::short(),
            name: picture.description.clone(),
            picture: Some(picture.clone()),
            ..Team::default()
        };
        walk::append_over_blanks(&mut self.teams, pictures.iter().map(team));
    }

    fn references(&self) -> Vec<(Id, String)> {
        filled(&self.regions)
            .take(MOST_CHOICES as usize)
            .map(|region| (region.id.clone(), region.name.clone()))
            .collect()
    }

    fn rename(&self, key: &str) -> Option<String> {
        let terms = &self.terms;
        let each_game = |count: String| t!("per-game", count = count, games = terms.games());
        match key {
            "kills" => Some(each_game(terms.kills())),
            "asistencias" => Some(each_game(terms.assists())),
            "muertes" => Some(each_game(terms.deaths())),
            _ => STAT_KEYS.into_iter().zip(terms.stats()).find(|(own, _)| *own == key).map(|(_, name)| name),
        }
    }
}

impl RecordHooks for Event {
    fn noun(&self) -> &'static str {
        "noun-event"
    }

    fn inspect(&self, report: &mut Checker<'_>) {
        let options: Vec<_> = filled(&self.options).take(4).collect();
        for beaten in options.iter().filter(|option| options.iter().any(|other| other.beats(option))) {
            report.warning("opciones", msg!("problem-beaten-option", text = text::excerpt(&beaten.text, 40)));
        }
    }
}

impl RecordHooks for Course {
    fn noun(&self) -> &'static str {
        "noun-option"
    }

    /// A risk may be given as a fraction of one.
    fn tidy(&self, json: &mut Json) {
        if let Some(risk) = json.get("riesgo").and_then(|risk| risk.as_f64()).filter(|risk| (0.0..1.0).contains(risk)) {
            json.insert("riesgo".into(), ((risk * 100.0).round() as i64).into());
        }
    }
}

impl RecordHooks for Team {
    fn noun(&self) -> &'static str {
        "noun-team"
    }

    fn tidy(&self, json: &mut Json) {
        if let Some(number @ (1 | 2)) = json.get("division").and_then(|division| division.as_u64()) {
            json.insert("division".into(), if number == 1 { "primera" } else { "segunda" }.into());
        }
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

impl RecordHooks for Contest {
    fn noun(&self) -> &'static str {
        "noun-contest"
    }
}
