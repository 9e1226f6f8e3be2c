//! Keeps fast typing in order on a slow computer.
//!
//! A key that moves the focus gets a frame of its own. Letters after it in the same frame would land
//! in the old text box, and letters before it in both.

use std::collections::VecDeque;

use egui::{Event, Key};

/// A dialog takes one frame to appear, and another to take the focus.
const FRAMES_FOR_FOCUS_TO_MOVE: u8 = 2;

/// The keyboard's events that are held back for a later frame.
#[derive(Default)]
pub struct TypingQueue {
    waiting: VecDeque<Event>,
    /// How many frames must still pass before the next key is let through.
    frames_to_skip: u8,
}

impl TypingQueue {
    /// Leaves in `events` what this frame should see, and keeps the rest for later frames.
    pub fn pace(&mut self, events: &mut Vec<Event>) {
        let typed = events.extract_if(.., |event| is_typing(event));
        self.waiting.extend(typed);
        if self.frames_to_skip > 0 {
            self.frames_to_skip -= 1;
            return;
        }
        if let Some(key) = self.waiting.pop_front_if(|event| moves_focus(event)) {
            events.push(key);
            self.frames_to_skip = FRAMES_FOR_FOCUS_TO_MOVE;
            return;
        }
        while let Some(event) = self.waiting.pop_front_if(|event| !moves_focus(event)) {
            events.push(event);
        }
    }

    pub fn needs_another_frame(&self) -> bool {
        !self.waiting.is_empty() || self.frames_to_skip > 0
    }
}

fn is_typing(event: &Event) -> bool {
    matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::Ime(_))
}

/// Any shortcut counts, because it may open a dialog or add an item.
fn moves_focus(event: &Event) -> bool {
    let Event::Key { key, pressed: true, repeat: false, modifiers, .. } = event else { return false };
    matches!(key, Key::Enter | Key::Tab | Key::Escape) || modifiers.command
}

#[cfg(test)]
mod tests {
    use egui::Modifiers;

    use super::*;

    #[test]
    fn enter_shares_no_frame_with_the_letters_around_it() {
        let enter = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        let text = |text: &str| Event::Text(text.into());
        let mut frames = [vec![text("a"), enter.clone(), text("b")], vec![text("c")], vec![], vec![], vec![]];

        let mut queue = TypingQueue::default();
        for events in &mut frames {
            queue.pace(events);
        }
        assert_eq!(frames, [vec![text("a")], vec![enter], vec![], vec![], vec![text("b"), text("c")]]);
    }
}
