//! The controls that are a row of buttons to choose from: an enum's variants, tags, and references.

use egui::Ui;

use super::labels::label_beside;
use super::{Form, FormField};
use crate::base::{Id, t, text};
use crate::model::FieldInput;
use crate::model::field_value::ChoiceVariant;
use crate::ui::Button;

const MAX_REFERENCE_CHARS: usize = 24;

impl Form<'_> {
    pub(super) fn show_choice(
        &mut self,
        ui: &mut Ui,
        field: &FormField<'_>,
        chosen: usize,
        variants: &[ChoiceVariant],
    ) {
        for (index, variant) in variants.iter().enumerate() {
            if Button::new(t!(variant.label)).small().selected(index == chosen).clicked(ui) {
                self.set(field, FieldInput::Choice(index));
            }
        }
    }

    /// Shows a button that turns each of `tags` on or off. A tag is its stored value and its label's translation key.
    pub(super) fn show_tags(
        &mut self,
        ui: &mut Ui,
        field: &FormField<'_>,
        chosen: &[String],
        tags: &[(&str, &'static str)],
    ) {
        for &(tag, label_key) in tags {
            // A file may spell a tag with capitals or accents.
            let is_this_tag = |value: &String| text::fold(value) == tag;
            let is_on = chosen.iter().any(is_this_tag);
            let label = if label_key.is_empty() { tag.to_owned() } else { t!(label_key) };
            if !Button::new(label).small().selected(is_on).clicked(ui) {
                continue;
            }
            let mut new_tags = chosen.to_vec();
            if is_on {
                new_tags.retain(|value| !is_this_tag(value));
            } else {
                new_tags.push(tag.to_owned());
            }
            self.set(field, FieldInput::Texts(new_tags));
        }
    }

    /// Shows a button for each thing in the activity that the field may name, and one to leave the choice to the game.
    pub(super) fn show_reference(&mut self, ui: &mut Ui, field: &FormField<'_>, chosen: &str) {
        let Some(content) = self.activity_content else { return };
        let mut references = content.references();
        if references.is_empty() {
            return;
        }
        references.insert(0, (Id::default(), t!("hint-automatic")));

        let chosen = text::fold(chosen);
        label_beside(ui, field, |ui| {
            for (id, label) in references {
                // A file may name the thing by its id or by its label.
                let is_chosen = text::fold(id.as_str()) == chosen || text::fold(&label) == chosen;
                let button = Button::new(text::excerpt(&label, MAX_REFERENCE_CHARS)).small().selected(is_chosen);
                if button.clicked(ui) {
                    self.set(field, FieldInput::Text(id.to_string()));
                }
            }
        });
    }
}
