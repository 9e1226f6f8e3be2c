//! What every screen must do for fingers, keyboards and screen readers.

use egui::{Key, Rect, Shape};
use egui_kittest::kittest::NodeT;

use super::{Driver, LAPTOP, NETBOOK, PHONE, is_button, name_of};
use crate::ui::theme;

/// More presses of Tab than any screen has controls.
const MOST_TABS: usize = 150;

/// A slide's dots are a shortcut for the pointer. Its two large buttons and the arrow keys do the same.
fn is_slide_dot(name: &str) -> bool {
    name.starts_with("Diapositiva ")
}

/// What is sized by its place in a text, a picture or a keyboard, and may be scrolled or zoomed out of view.
fn is_part_of_a_board(name: &str) -> bool {
    ["Hueco ", "Marcar: ", "Zona ", "Fila ", "Pieza número ", "Pista ", "Por buscar: "]
        .iter()
        .any(|start| name.starts_with(start))
        || is_letter_key(name)
}

/// Whoever has a Tab key types letters rather than going to them.
fn is_letter_key(name: &str) -> bool {
    name.strip_prefix("Tecla ").is_some_and(|key| key.parse::<u8>().is_err())
}

impl Driver {
    /// Every button is inside the window, large enough for a finger, and clear of the others.
    pub fn assert_fits(&self) {
        let mut buttons = self.buttons();
        buttons.retain(|(name, _)| !is_slide_dot(name) && !is_part_of_a_board(name));
        let window = self.harness.ctx.content_rect();
        for (index, (name, rect)) in buttons.iter().enumerate() {
            assert!(window.contains_rect(*rect), "{name} at {rect} is outside {window}");
            assert!(rect.size().min_elem() >= theme::TOUCH_TARGET - 0.1, "{name} at {rect} is too small");
            let overlapped = buttons[..index].iter().find(|(_, other)| other.intersects(*rect));
            assert_eq!(overlapped, None, "{name} at {rect} in {window}");
        }
    }

    /// Buttons of one size share their sizes of type. Only a long text may shrink alone, below the size of body text.
    pub fn assert_siblings_look_alike(&self) {
        let buttons = self.buttons();
        let type_sizes: Vec<Vec<f32>> = buttons.iter().map(|(_, rect)| self.type_sizes_in(*rect)).collect();
        for (index, (name, rect)) in buttons.iter().enumerate() {
            for ((other_name, other_rect), other_sizes) in buttons[..index].iter().zip(&type_sizes) {
                let is_as_large = (rect.size() - other_rect.size()).length() < 1.0;
                if is_as_large && other_sizes.len() == type_sizes[index].len() {
                    assert_eq!(&type_sizes[index], other_sizes, "{name} and {other_name}");
                }
            }
        }
    }

    /// The size of each text that is painted in `rect`, where any below that of body text counts as it.
    fn type_sizes_in(&self, rect: Rect) -> Vec<f32> {
        let mut sizes = Vec::new();
        for clipped in &self.harness.output().shapes {
            if let Shape::Text(text) = &clipped.shape
                && rect.contains(text.visual_bounding_rect().center())
            {
                sizes.push(text.galley.job.sections[0].format.font_id.size.max(theme::BODY));
            }
        }
        sizes
    }

    /// Widgets with one id take each other's presses. egui paints a warning over them in a debug build.
    pub fn assert_no_id_is_shared(&self) {
        for clipped in &self.harness.output().shapes {
            if let Shape::Text(text) = &clipped.shape {
                let is_warning = text.galley.text().contains(" use of widget ID ");
                assert!(!is_warning, "an id is shared at {} among {:?}", text.pos, self.buttons());
            }
        }
    }

    /// The same as [`Self::assert_fits`] at each size of window, ending with the usual one.
    pub fn assert_fits_small_windows(&mut self) {
        for size in [PHONE, NETBOOK, LAPTOP] {
            self.harness.set_size(size);
            self.pass(0.2);
            self.assert_fits();
        }
    }

    /// Tab comes to every button that can be pressed, among those added after the one named `after`.
    pub fn assert_tab_reaches_all(&mut self, after: Option<&str>) {
        let nodes = self.nodes("*");
        let start = nodes.iter().rposition(|node| name_of(node).as_deref() == after).unwrap_or(0);
        let enabled = nodes[start..].iter().filter(|node| is_button(node) && !node.accesskit_node().is_disabled());
        let mut unreached: Vec<_> = enabled
            .filter_map(name_of)
            .filter(|name| !is_slide_dot(name) && !is_letter_key(name) && !is_later_activity_row(name))
            .collect();
        assert!(!unreached.is_empty());
        for _ in 0..MOST_TABS {
            self.harness.key_press(Key::Tab);
            self.harness.run_steps(2);
            let focused = self.focused();
            unreached.retain(|name| Some(name) != focused.as_ref());
            if unreached.is_empty() {
                return;
            }
        }
        panic!("Tab never reaches {unreached:?}");
    }

    /// The buttons at the top of the window come from left to right, which is the order of Tab and of a screen reader.
    pub fn assert_top_bar_is_in_order(&self) {
        let mut bar = self.buttons();
        bar.retain(|(_, rect)| (0.0..30.0).contains(&rect.top()) && rect.bottom() < 90.0);
        assert!(bar.len() > 1, "{bar:?}");
        assert!(bar.is_sorted_by_key(|(_, rect)| rect.left()), "{bar:?}");
    }
}

/// The editor's list of activities is one stop of Tab, and the arrows move along it.
fn is_later_activity_row(name: &str) -> bool {
    name.split_once(". ").is_some_and(|(number, _)| number.parse().is_ok_and(|number: u32| number > 1))
}
