//! What a labelling activity holds.

use std::sync::Arc;

use kurbo::Affine;

use crate::base::{ErrorKind, Id, PathStep, msg, text};
use crate::model::zone::{MAX_ZONES, WHOLE_PICTURE};
use crate::model::{
    Change, Checker, Control, Items, Picture, RecordHooks, TypedAnswerSettings, Zone, ZoneShape, choice, record,
};

choice! {
    pub enum LabelMode { Drag = "arrastrar", Point = "senalar", Type = "escribir", Explore = "explorar" }
}

record! {
    /// The content of an activity in which the parts of a picture are named.
    pub struct Labelling {
        settings: LabelSettings => "configuracion".settings();
        picture: Option<Picture> => "imagen".required();
        zones: Items<Zone> => "zonas".control(Control::Zones).count(0, MAX_ZONES as i32).always();
        /// Labels that are offered and belong nowhere.
        distractors: Vec<String> => "distractores".rare().hint("hint-distractor")
            if |labelling| labelling.settings.mode == LabelMode::Drag;
    }
}

record! {
    pub struct LabelSettings {
        mode: LabelMode => "modo".label("field-how-answered");
        ignores_accents: bool => "ignorarAcentos" if |settings| settings.mode == LabelMode::Type;
        distinguishes_case: bool => "distinguirMayusculas" if |settings| settings.mode == LabelMode::Type;
        accepts_equivalents: bool => "aceptarEquivalentes" if |settings| settings.mode == LabelMode::Type;
        /// The checks of the picture or, when pointing, the wrong presses for each name.
        tries: i32 = 2 => "intentosPermitidos".range(1, 5) if |settings| settings.mode != LabelMode::Explore;
        time_limit: i32 => "tiempoLimite".range(0, 1800).step(30.0).hint("hint-no-limit")
            if |settings| settings.mode != LabelMode::Explore;
        points: i32 = 10 => "puntosCorrecta".range(0, 100).step(5.0).rare();
    }
}

/// A zone that has both a label and a place.
#[derive(Clone)]
pub struct PlacedZone {
    pub zone: Arc<Zone>,
    pub shape: ZoneShape,
}

impl LabelSettings {
    pub fn typed_answers(&self) -> TypedAnswerSettings {
        TypedAnswerSettings {
            distinguishes_case: self.distinguishes_case,
            ignores_accents: self.ignores_accents,
            accepts_equivalents: self.accepts_equivalents,
        }
    }
}

impl Labelling {
    pub fn placed_zones(&self) -> Vec<PlacedZone> {
        let labelled = self.zones.iter().take(MAX_ZONES).filter(|zone| !zone.label.trim().is_empty());
        labelled.filter_map(|zone| Some(PlacedZone { shape: zone.shape()?, zone: Arc::clone(zone) })).collect()
    }
}

impl RecordHooks for LabelSettings {}

impl RecordHooks for Labelling {
    fn check(&self, checker: &mut Checker<'_>) {
        let Some(first) = self.zones.first() else {
            if self.picture.is_some() {
                checker.error("zonas", msg!("problem-no-zones"));
            }
            return;
        };
        let has_one_label = self.zones.iter().all(|zone| zone.label.trim() == first.label.trim());
        let has_nothing_to_choose = match self.settings.mode {
            LabelMode::Drag => has_one_label && self.distractors.iter().all(|word| word.trim().is_empty()),
            LabelMode::Point => has_one_label,
            LabelMode::Type | LabelMode::Explore => false,
        };
        if has_nothing_to_choose {
            checker.warning("zonas", msg!("problem-one-label").with_kind(ErrorKind::Unplayable));
        }
    }

    /// Each line that was pasted into a label becomes a zone, which waits to be given its place.
    fn after_edit(&mut self, path: &[PathStep], _change: &Change) {
        let Some(index) = path.get(1).and_then(|step| step.index()).filter(|_| path[0].key() == Some("zonas")) else {
            return;
        };
        let Some(pasted) = self.zones.get(index).map(|zone| zone.label.clone()).filter(|label| label.contains('\n'))
        else {
            return;
        };
        let mut labels = text::filled_lines(&pasted).map(str::to_owned);
        Arc::make_mut(&mut self.zones[index]).label = labels.next().unwrap_or_default();
        self.zones.extend(labels.map(|label| Arc::new(Zone { id: Id::short(), label, ..Zone::default() })));
    }

    fn requests(&self, key: &str) -> bool {
        key == "respuestas" && self.settings.mode == LabelMode::Type
    }

    fn zones(&self) -> Option<(&Picture, &Items<Zone>)> {
        Some((self.picture.as_ref()?, &self.zones))
    }

    /// A zone that is cut off keeps its words, and waits for a new place.
    fn after_picture_crop(&mut self, transform: Affine) {
        for zone in &mut self.zones {
            let Some(shape) = zone.shape().map(|shape| shape.transformed(transform)) else { continue };
            let kept = WHOLE_PICTURE.contains(shape.anchor()).then(|| shape.clipped());
            Arc::make_mut(zone).set_shape(kept.as_ref());
        }
    }
}
