//! Keeps fast typing and clicking in order on a slow computer.
//!
//! A key or a click that moves the focus gets a frame of its own. Letters after it in the same frame would land
//! in the old text box, and letters before it in both.

use std::collections::VecDeque;

use egui::{Event, Key};

/// A dialog takes one frame to appear, and another to take the focus.
const FRAMES_FOR_FOCUS_TO_MOVE: u8 = 2;

/// The keyboard's and the pointer's events that are held back for a later frame.
#[derive(Default)]
pub struct TypingQueue {
    waiting: VecDeque<Event>,
    /// How many frames must still pass before the next key is let through.
    frames_to_skip: u8,
}

impl TypingQueue {
    /// Leaves in `events` what this frame should see, and keeps the rest for later frames.
    pub fn pace(&mut self, events: &mut Vec<Event>) {
        events.retain(|event| !types_with_alt_gr(event));
        let ordered = events.extract_if(.., |event| is_typing(event) || is_pointing(event));
        self.waiting.extend(ordered);
        let mut may_type = self.frames_to_skip == 0;
        self.frames_to_skip = self.frames_to_skip.saturating_sub(1);

        let mut has_typed = false;
        while let Some(event) = self.waiting.front() {
            let needs_own_frame = moves_focus(event);
            if (is_typing(event) && !may_type) || (needs_own_frame && has_typed) {
                return;
            }
            has_typed |= is_typing(event);
            if needs_own_frame {
                may_type = false;
                self.frames_to_skip = FRAMES_FOR_FOCUS_TO_MOVE;
            }
            events.extend(self.waiting.pop_front());
        }
    }

    pub fn needs_another_frame(&self) -> bool {
        !self.waiting.is_empty() || self.frames_to_skip > 0
    }
}

fn is_typing(event: &Event) -> bool {
    matches!(event, Event::Key { .. } | Event::Text(_) | Event::Copy | Event::Cut | Event::Paste(_) | Event::Ime(_))
}

fn is_pointing(event: &Event) -> bool {
    matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. } | Event::PointerGone | Event::Touch { .. })
}

/// Any shortcut counts, because it may open a dialog or add an item.
fn moves_focus(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed: true, repeat: false, modifiers, .. } => {
            matches!(key, Key::Enter | Key::Tab | Key::Escape) || modifiers.command
        }
        Event::PointerButton { .. } => true,
        _ => false,
    }
}

/// Ctrl+Alt is AltGr, with which a Spanish keyboard types € and @. No shortcut has both, but egui would overlook the Alt.
fn types_with_alt_gr(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, modifiers, .. } if modifiers.ctrl && modifiers.alt)
}

#[cfg(test)]
mod tests {
    use egui::{Modifiers, PointerButton, Pos2};

    use super::*;

    fn press(key: Key, modifiers: Modifiers) -> Event {
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
    }

    fn text(text: &str) -> Event {
        Event::Text(text.into())
    }

    fn paced<const N: usize>(mut frames: [Vec<Event>; N]) -> [Vec<Event>; N] {
        let mut queue = TypingQueue::default();
        for events in &mut frames {
            queue.pace(events);
        }
        frames
    }

    #[test]
    fn enter_shares_no_frame_with_the_letters_around_it() {
        let enter = press(Key::Enter, Modifiers::NONE);
        let frames = paced([vec![text("a"), enter.clone(), text("b")], vec![text("c")], vec![], vec![], vec![]]);
        assert_eq!(frames, [vec![text("a")], vec![enter], vec![], vec![], vec![text("b"), text("c")]]);
    }

    #[test]
    fn a_click_waits_for_the_keys_before_it() {
        let tab = press(Key::Tab, Modifiers::NONE);
        let click = Event::PointerButton {
            pos: Pos2::ZERO,
            button: PointerButton::Primary,
            pressed: true,
            modifiers: Modifiers::NONE,
        };
        let frames = paced([vec![tab.clone(), text("a")], vec![click.clone()], vec![], vec![], vec![]]);
        assert_eq!(frames, [vec![tab], vec![], vec![], vec![text("a")], vec![click]]);
    }

    #[test]
    fn a_character_typed_with_alt_gr_is_no_shortcut() {
        let alt_gr = Modifiers { alt: true, ctrl: true, command: true, ..Modifiers::NONE };
        assert_eq!(paced([vec![press(Key::E, alt_gr), text("€")]]), [vec![text("€")]]);
    }
}
