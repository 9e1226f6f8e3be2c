//! Keeps fast typing in order on a slow computer.
//!
//! A key that moves the focus takes effect in the next frame. Letters that arrive in the same frame
//! would land in the old text box, so they wait.

use std::collections::VecDeque;

use egui::{Event, Key};

#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Event>,
    /// Frames still to pass before the next key: a dialog takes one to appear and one to take the focus.
    pause: u8,
}

impl Queue {
    /// Leaves in `events` what this frame should see. Returns whether more is waiting.
    pub fn pace(&mut self, events: &mut Vec<Event>) -> bool {
        let is_typing =
            |event: &mut Event| matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::Ime(_));
        self.waiting.extend(events.extract_if(.., is_typing));
        let paused = self.pause > 0;
        self.pause = self.pause.saturating_sub(1);
        while let Some(event) = self.waiting.pop_front_if(|_| !paused && self.pause == 0) {
            if let Event::Key { key, pressed: true, repeat: false, modifiers, .. } = &event
                && (matches!(key, Key::Enter | Key::Tab | Key::Escape) || modifiers.command)
            {
                self.pause = 2;
            }
            events.push(event);
        }
        !self.waiting.is_empty() || self.pause > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_after_enter_wait_for_a_later_frame_and_keep_their_order() {
        let enter = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Default::default(),
        };
        let text = |text: &str| Event::Text(text.into());
        let mut queue = Queue::default();
        let frames = [vec![text("a"), enter.clone(), text("b")], vec![text("c")], vec![], vec![]].map(|mut events| {
            queue.pace(&mut events);
            events
        });
        assert_eq!(frames, [vec![text("a"), enter], vec![], vec![], vec![text("b"), text("c")]]);
    }
}
