//! How a place of the adventure is called and drawn.

use crate::activities::academy::content::{Academy, LOOKS, Scenery};
use crate::activities::academy::rules::Place;
use crate::base::t;
use crate::model::check::parse_color;
use crate::ui::{Scene, Tone};

#[derive(Clone)]
pub struct Look {
    pub name: String,
    pub subject: String,
    pub icon: String,
    pub tone: Tone,
    /// What questions are written on.
    pub paper: Tone,
    pub scene: Scene,
    pub is_tower: bool,
}

impl Look {
    pub fn of(academy: &Academy, place: &Place) -> Self {
        let found = academy.playable().enumerate().find(|(_, realm)| *place == Place::Realm(realm.id.clone()));
        let Some((index, realm)) = found else {
            let (name, subject, icon) = (t!("tower"), t!("tower-subject"), "👑".into());
            return Self {
                name,
                subject,
                icon,
                tone: Tone::TOWER,
                paper: Tone::NIGHT,
                scene: Scene::Tower,
                is_tower: true,
            };
        };
        let (icon, color, scenery) = LOOKS[index];
        let tone = Tone::around(parse_color(&realm.color).or(parse_color(color)).unwrap_or_default());
        Self {
            name: realm.name.trim().to_owned(),
            subject: realm.subject.trim().to_owned(),
            icon: if realm.icon.trim().is_empty() { icon.into() } else { realm.icon.clone() },
            paper: Tone { edge: tone.fill, ..Tone::PARCHMENT },
            scene: match if realm.scenery == Scenery::Automatic { scenery } else { realm.scenery } {
                Scenery::Volcano => Scene::Volcano,
                Scenery::Fortress => Scene::Fortress,
                Scenery::Forest => Scene::Forest,
                Scenery::Sky => Scene::Sky,
                Scenery::Desert => Scene::Desert,
                Scenery::Snow => Scene::Snow,
                Scenery::Seaside => Scene::Seaside,
                Scenery::Meadow | Scenery::Automatic => Scene::Meadow,
            },
            is_tower: false,
            tone,
        }
    }
}
