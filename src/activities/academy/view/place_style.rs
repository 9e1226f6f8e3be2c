//! How a place of the adventure is named and drawn.

use super::guardian::Guardian;
use crate::activities::academy::content::{Academy, REALM_PRESETS, Realm, RealmPreset, Scenery};
use crate::activities::academy::rules::Place;
use crate::base::t;
use crate::model::check::parse_color;
use crate::ui::{Scene, Tone};

/// The words, colours and background of a realm or of the tower.
#[derive(Clone)]
pub struct PlaceStyle {
    pub name: String,
    pub subject: String,
    pub icon: String,
    /// The colour of its disc on the map.
    pub tone: Tone,
    /// The colour that its name and its questions are written on.
    pub paper: Tone,
    pub scene: Scene,
    pub is_tower: bool,
    pub guardian: Guardian,
}

impl PlaceStyle {
    pub fn of(academy: &Academy, place: &Place) -> Self {
        let Place::Realm(id) = place else { return Self::of_tower(academy) };
        match academy.playable_realms().zip(REALM_PRESETS).find(|(realm, _)| realm.id == *id) {
            Some((realm, preset)) => Self::of_realm(realm, preset),
            None => Self::of_tower(academy),
        }
    }

    /// `preset` supplies whatever the author has left unset.
    fn of_realm(realm: &Realm, preset: RealmPreset) -> Self {
        let color = parse_color(&realm.color).or(parse_color(preset.color)).unwrap_or_default();
        let tone = Tone::from_fill(color);
        let icon = if realm.icon.trim().is_empty() { preset.icon } else { &realm.icon };
        let scenery = if realm.scenery == Scenery::Automatic { preset.scenery } else { realm.scenery };
        Self {
            name: realm.name.trim().to_owned(),
            subject: realm.subject.trim().to_owned(),
            icon: icon.to_owned(),
            tone,
            paper: Tone { edge: tone.fill, ..Tone::PARCHMENT },
            scene: scene_of(scenery),
            is_tower: false,
            guardian: Guardian::new(Some(scenery), &realm.guardian),
        }
    }

    fn of_tower(academy: &Academy) -> Self {
        Self {
            name: t!("tower"),
            subject: t!("tower-subject"),
            icon: "👑".into(),
            tone: Tone::TOWER,
            paper: Tone::NIGHT,
            scene: Scene::Tower,
            is_tower: true,
            guardian: Guardian::new(None, &academy.settings.tower_guardian),
        }
    }
}

fn scene_of(scenery: Scenery) -> Scene {
    match scenery {
        Scenery::Volcano => Scene::Volcano,
        Scenery::Fortress => Scene::Fortress,
        Scenery::Forest => Scene::Forest,
        Scenery::Sky => Scene::Sky,
        Scenery::Desert => Scene::Desert,
        Scenery::Snow => Scene::Snow,
        Scenery::Seaside => Scene::Seaside,
        Scenery::Meadow | Scenery::Automatic => Scene::Meadow,
    }
}
