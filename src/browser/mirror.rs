//! Mirrors what is on the canvas as elements of the page, for screen readers and for the phone's own text input.

use std::collections::{HashMap, HashSet};

use egui::accesskit::{Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use egui::{Context, Event, FullOutput, Key, Modifiers, Plugin, RawInput, ViewportCommand};
use serde::{Deserialize, Serialize};

use crate::base::page;

#[derive(Default)]
pub struct Mirror {
    last_nodes: Vec<MirrorNode>,
}

/// One thing on the screen, as `web/page/mirror.js` takes it.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct MirrorNode {
    /// It is text because JavaScript's numbers cannot hold all 64 bits.
    id: String,
    role: MirrorRole,
    name: String,
    value: String,
    /// Left, top, width and height, in CSS pixels.
    bounds: [i32; 4],
    is_disabled: bool,
    is_pressed: Option<bool>,
    has_focus: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum MirrorRole {
    Button,
    Img,
    Slider,
    Text,
    TextBox,
}

/// What the student did to an element of the mirror, or with the browser's back button.
#[derive(Deserialize)]
struct PageEvent {
    kind: PageEventKind,
    id: String,
    value: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum PageEventKind {
    Click,
    Focus,
    Type,
    Enter,
    Increment,
    Decrement,
    Back,
}

impl PageEvent {
    fn into_input(self) -> Vec<Event> {
        let request = |action, data| {
            let target_node = NodeId(self.id.parse().unwrap_or_default());
            Event::AccessKitActionRequest(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data })
        };
        let press = |key| {
            let event =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
            vec![event(true), event(false)]
        };
        match self.kind {
            PageEventKind::Click => vec![request(Action::Click, None)],
            PageEventKind::Focus => vec![request(Action::Focus, None)],
            PageEventKind::Type => vec![request(Action::SetValue, Some(ActionData::Value(self.value.as_str().into())))],
            PageEventKind::Increment => [vec![request(Action::Focus, None)], press(Key::ArrowRight)].concat(),
            PageEventKind::Decrement => [vec![request(Action::Focus, None)], press(Key::ArrowLeft)].concat(),
            PageEventKind::Enter => press(Key::Enter),
            PageEventKind::Back => press(Key::Escape),
        }
    }
}

impl Plugin for Mirror {
    fn debug_name(&self) -> &'static str {
        "Mirror"
    }

    fn input_hook(&mut self, _ctx: &Context, input: &mut RawInput) {
        // The browser's focus may be on an element of the mirror, which to the games is the same as on the canvas.
        input.focused = true;
        let Some(json) = page::take_events() else { return };
        let events: Vec<PageEvent> = serde_json::from_str(&json).unwrap_or_default();
        input.events.extend(events.into_iter().flat_map(PageEvent::into_input));
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        // eframe's hidden text box loses letters with Android's keyboards, so there the mirror's boxes take its place.
        if page::is_touch_device() {
            output.platform_output.ime = None;
        }
        for viewport in output.viewport_output.values_mut() {
            for command in viewport.commands.drain(..) {
                if let ViewportCommand::Fullscreen(is_full_screen) = command {
                    page::set_full_screen(is_full_screen);
                }
            }
        }
        let Some(update) = output.platform_output.accesskit_update.take() else { return };
        let mut nodes = in_reading_order(&update, ctx.zoom_factor());
        if let Some(in_dialog) = ids_in_top_dialog(ctx) {
            nodes.retain(|node| in_dialog.contains(&node.id));
        }
        if nodes != self.last_nodes {
            page::update_mirror(&serde_json::to_string(&nodes).expect("its keys are strings"));
            self.last_nodes = nodes;
        }
    }
}

/// What is under a dialog cannot be used, so a screen reader must not offer it.
fn ids_in_top_dialog(ctx: &Context) -> Option<HashSet<String>> {
    let layer = ctx.memory(|memory| memory.top_modal_layer())?;
    ctx.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.get_layer(layer);
        Some(widgets.map(|widget| widget.id.accesskit_id().0.to_string()).collect())
    })
}

/// The update lists its nodes in no order, so they are walked from the root.
fn in_reading_order(update: &TreeUpdate, zoom: f32) -> Vec<MirrorNode> {
    let by_id: HashMap<NodeId, &Node> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut pending: Vec<NodeId> = update.tree.iter().map(|tree| tree.root).collect();
    let mut mirrored = Vec::new();
    while let Some(id) = pending.pop() {
        let Some(node) = by_id.get(&id) else { continue };
        match mirror_node(id, node, update.focus, zoom) {
            Some(mirror) => mirrored.push(mirror),
            None => pending.extend(node.children().iter().rev()),
        }
    }
    mirrored
}

fn mirror_node(id: NodeId, node: &Node, focus: NodeId, zoom: f32) -> Option<MirrorNode> {
    let role = match node.role() {
        Role::Button | Role::CheckBox | Role::Switch | Role::RadioButton | Role::Link => MirrorRole::Button,
        Role::TextInput | Role::MultilineTextInput | Role::SearchInput => MirrorRole::TextBox,
        Role::Slider => MirrorRole::Slider,
        Role::Image => MirrorRole::Img,
        Role::Label | Role::Heading | Role::Paragraph => MirrorRole::Text,
        _ => return None,
    };
    let rect = node.bounds()?;
    let name = if role == MirrorRole::TextBox { node.label() } else { node.label().or(node.value()) };
    let value = node.numeric_value().map(|number| number.to_string());
    Some(MirrorNode {
        id: id.0.to_string(),
        role,
        name: name.unwrap_or_default().to_owned(),
        value: value.unwrap_or_else(|| node.value().unwrap_or_default().to_owned()),
        bounds: [rect.x0, rect.y0, rect.width(), rect.height()].map(|points| (points * f64::from(zoom)) as i32),
        is_disabled: node.is_disabled(),
        is_pressed: node.toggled().map(|toggled| toggled == Toggled::True),
        has_focus: id == focus,
    })
}
