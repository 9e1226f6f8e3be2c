//! The control for the zones of a picture, which are marked on the picture itself.

use egui::{Id, Rect, Ui, Vec2, vec2};

use super::labels::icon_button_for;
use super::text_box::TextBox;
use super::zone_gesture::{self, ZoneGesture};
use super::{Form, FormField, problem_marks};
use crate::base::{FieldPath, t};
use crate::editor::command::Command;
use crate::editor::document::paths::join;
use crate::model::zone::MAX_ZONES;
use crate::model::{Change, Edit, Items, Picture, RecordList, Zone, ZoneShape, walk};
use crate::ui::interaction::pen::{self, PenEvent};
use crate::ui::paint::zones::PictureFrame;
use crate::ui::paint::{face, text};
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, SMALL_GAP, Tone};
use crate::ui::widgets::zoom::Zoom;
use crate::ui::{Button, ButtonRow, Cut, FittedText, Glyph, layout};

const MIN_CANVAS_HEIGHT: f32 = 240.0;
/// The height of what the workbench shows over and under the picture.
const HEIGHT_AROUND_CANVAS: f32 = 420.0;
const TAG_HEIGHT: f32 = 22.0;
const MAX_TAG_WIDTH: f32 = 160.0;

/// What the control remembers between frames.
#[derive(Clone, Default)]
struct ZoneEditor {
    selected: usize,
    zoom: Zoom,
    draws_outlines: bool,
    has_shown_picture: bool,
    gesture: Option<ZoneGesture>,
}

/// The list that is being edited.
struct ZoneList<'a> {
    zones: &'a Items<Zone>,
    path: &'a FieldPath,
}

impl ZoneList<'_> {
    fn zone_path(&self, index: usize) -> FieldPath {
        join(self.path, (self.zones as &dyn RecordList).step(index))
    }

    fn field_path(&self, index: usize, key: &str) -> FieldPath {
        [self.path.clone(), walk::steps_to_item_field(&Zone::default(), index, key)].concat()
    }

    fn name(&self, index: usize) -> String {
        format!("{} {}", t!("noun-zone"), index + 1)
    }
}

impl Form<'_> {
    pub(super) fn show_zones(&mut self, ui: &mut Ui, field: &FormField<'_>) {
        let Some((picture, zones)) = self.activity_content.and_then(|content| content.zones()) else { return };
        let list = ZoneList { zones, path: &field.path };
        let id = Id::unique(("zones", &field.path, &picture.file));
        let mut editor: ZoneEditor = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        if let Some(focus) = self.pending_focus.as_ref().and_then(|path| path.strip_prefix(&field.path[..])) {
            editor.selected = focus.first().and_then(|step| step.index()).unwrap_or(editor.selected);
        }
        editor.selected = editor.selected.min(zones.len().saturating_sub(1));

        self.show_zone_toolbar(ui, &list, &mut editor);
        let height = (ui.ctx().content_rect().height() - HEIGHT_AROUND_CANVAS).max(MIN_CANVAS_HEIGHT);
        let (_, viewport) = ui.allocate_space(vec2(ui.available_width(), height));
        self.show_zone_canvas(&mut layout::clipped(ui, "zones", viewport), id, picture, &list, &mut editor);
        let hint = match zones.iter().find(|zone| zone.shape().is_none()) {
            Some(unplaced) => t!("zones-place-next", label = unplaced.label.trim()),
            None if editor.draws_outlines => t!("zones-how-outline"),
            None => t!("zones-how"),
        };
        ui.label(theme::note(hint));
        if let Some(zone) = zones.get(editor.selected) {
            let mut fields = FormField::all_of(&**zone, &list.zone_path(editor.selected));
            for field in fields.iter_mut().filter(|field| field.spec.key == "etiqueta") {
                field.is_editable = false;
            }
            self.show_fields(ui, &**zone, &list.zone_path(editor.selected), fields);
        }
        ui.data_mut(|data| data.insert_temp(id, editor));
    }

    /// Shows the selected zone's label, and the tools.
    fn show_zone_toolbar(&mut self, ui: &mut Ui, list: &ZoneList<'_>, editor: &mut ZoneEditor) {
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        let outline = Button::new(t!("zones-outline")).glyph(Glyph::Pencil).compact(layout::is_narrow(row)).small();
        let mut tools = vec![(outline.selected(editor.draws_outlines), None)];
        tools.extend(editor.zoom.buttons().map(|(button, factor)| (button.small(), Some(factor))));
        let tools = ButtonRow::new(ui, &mut row, tools);
        if editor.selected < list.zones.len() {
            self.show_zone_label(ui, row, list, editor);
        }
        match tools.show(ui) {
            Some(Some(factor)) => editor.zoom.step(factor),
            Some(None) => editor.draws_outlines = !editor.draws_outlines,
            None => {}
        }
    }

    fn show_zone_label(&mut self, ui: &mut Ui, mut row: Rect, list: &ZoneList<'_>, editor: &ZoneEditor) {
        let index = editor.selected;
        let zone = &*list.zones[index];
        let name = list.name(index);
        let next = Button::new(format!("{}/{}", index + 1, list.zones.len())).accessible_name(t!("zones-next"));
        if next.small().show_at_left(ui, &mut row).on_hover_text(t!("zones-next")).clicked() {
            self.commands.push(Command::ShowField(list.field_path((index + 1) % list.zones.len(), "etiqueta")));
        }
        let delete_rect = row.cut_right(CONTROL_HEIGHT, 2.0);
        let fields = FormField::all_of(zone, &list.zone_path(index));
        if let Some(field) = fields.iter().find(|field| field.spec.key == "etiqueta") {
            self.edit_list_entry(ui, field, TextBox::line(&field.path, &name, &field.hint()).at(row), &zone.label);
        }
        if icon_button_for(Glyph::Trash, t!("delete"), &name).flat().show_at(ui, delete_rect).clicked() {
            self.commands.push(Command::Edit(Edit { path: list.zone_path(index), change: Change::Delete }));
        }
    }

    fn show_zone_canvas(
        &mut self,
        ui: &mut Ui,
        id: Id,
        picture: &Picture,
        list: &ZoneList<'_>,
        editor: &mut ZoneEditor,
    ) {
        let viewport = ui.max_rect();
        ui.painter().rect_filled(viewport, theme::SMALL_RADIUS, theme::SAND);
        let aspect = face::aspect(ui, picture, self.media);
        editor.zoom.fit(viewport.shrink(SMALL_GAP), aspect.unwrap_or(1.0));
        if let Some(aspect) = aspect
            && !std::mem::replace(&mut editor.has_shown_picture, true)
            && PictureFrame::is_page(aspect)
        {
            editor.zoom.open_page(viewport.width() - 2.0 * SMALL_GAP);
        }
        editor.zoom.follow_gestures(ui);
        let frame = PictureFrame(editor.zoom.content_rect());
        face::picture(ui, frame.0, picture, self.media);
        if aspect.is_none() {
            return;
        }
        let mut shapes: Vec<Option<ZoneShape>> = list.zones.iter().take(MAX_ZONES).map(|zone| zone.shape()).collect();
        for event in pen::drawing_surface(ui, viewport, id.with("canvas"), &t!("zones-canvas")) {
            match event {
                PenEvent::Down(pen) => {
                    editor.gesture =
                        ZoneGesture::begin(pen, frame, &shapes, Some(editor.selected), editor.draws_outlines);
                }
                PenEvent::Moved(pen) => {
                    if let Some(gesture) = &mut editor.gesture {
                        gesture.follow(pen, frame);
                    }
                }
                PenEvent::Up => {
                    if let Some(gesture) = editor.gesture.take() {
                        self.finish_zone_gesture(gesture, list);
                    }
                }
            }
        }
        if let Some(gesture) = &editor.gesture {
            match gesture.zone.and_then(|index| shapes.get_mut(index)) {
                Some(shape) => *shape = Some(gesture.shape.clone()),
                None => frame.paint_shape(ui.painter(), &gesture.shape, theme::AMBER),
            }
        }
        self.paint_zones(ui, frame, &shapes, list, editor.selected);
    }

    /// Stores what the stroke made, and gives the keyboard to that zone's label.
    fn finish_zone_gesture(&mut self, gesture: ZoneGesture, list: &ZoneList<'_>) {
        let unplaced = list.zones.iter().position(|zone| zone.shape().is_none());
        let index = gesture.zone.or(unplaced).unwrap_or(list.zones.len());
        if index >= MAX_ZONES {
            return;
        }
        let mut edits = Vec::new();
        if index == list.zones.len() {
            edits.push(Edit { path: list.zone_path(index), change: Change::Insert });
        }
        if gesture.zone.is_none() || gesture.is_drag {
            let inputs = ZoneShape::field_inputs(Some(&gesture.shape));
            edits.extend(inputs.map(|(key, input)| Edit::set(list.field_path(index, key), input)));
            self.commands.push(Command::Edits(edits));
        }
        self.commands.push(Command::ShowField(list.field_path(index, "etiqueta")));
    }

    fn paint_zones(
        &self,
        ui: &mut Ui,
        frame: PictureFrame,
        shapes: &[Option<ZoneShape>],
        list: &ZoneList<'_>,
        selected: usize,
    ) {
        let placed: Vec<(usize, &ZoneShape)> =
            shapes.iter().enumerate().filter_map(|(index, shape)| Some((index, shape.as_ref()?))).collect();
        let caption = |index: usize| match list.zones[index].label.trim() {
            "" => list.name(index),
            label => crate::formula::excerpt(label, 40),
        };
        let tag_size = |index| {
            vec2((text::width(ui, &caption(index), Font::Bold, theme::SMALL) + 14.0).min(MAX_TAG_WIDTH), TAG_HEIGHT)
        };
        let sized: Vec<_> = placed.iter().map(|(index, shape)| (*shape, tag_size(*index))).collect();
        let tags = frame.place_labels(&sized, frame.0.union(ui.max_rect().shrink(2.0)));
        for ((index, shape), tag) in placed.into_iter().zip(tags) {
            let tone = if index == selected { Tone::AMBER } else { Tone::BLUE };
            frame.paint_leader(ui.painter(), shape, tag, tone.edge);
            ui.painter().rect_filled(tag, 5.0, tone.fill);
            frame.paint_shape(ui.painter(), shape, tone.edge);
            FittedText::new(&caption(index), Font::Bold, theme::SMALL).color(tone.ink).max_rows(1).paint(ui, tag);
            if index == selected {
                for handle in zone_gesture::handles(shape) {
                    let rect = Rect::from_center_size(frame.position(handle), Vec2::splat(8.0));
                    ui.painter().rect(rect, 2.0, theme::WHITE, (1.5, tone.edge), egui::StrokeKind::Inside);
                }
            } else if let Some(severity) = self.problems.worst_under(&list.zone_path(index)) {
                problem_marks::paint_badge(ui, tag.right_top(), severity);
            }
        }
    }
}
