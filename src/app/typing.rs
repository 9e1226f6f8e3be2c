//! Keeps fast typing in order on a slow computer.
//!
//! A key that moves the focus gets a frame of its own. Letters after it in the same frame would land
//! in the old text box, and letters before it in both.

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
        let mut typed = false;
        while let Some(event) =
            self.waiting.pop_front_if(|next| !paused && self.pause == 0 && !(typed && moves_focus(next)))
        {
            if moves_focus(&event) {
                self.pause = 2;
            }
            typed = true;
            events.push(event);
        }
        !self.waiting.is_empty() || self.pause > 0
    }
}

fn moves_focus(event: &Event) -> bool {
    matches!(event, Event::Key { key, pressed: true, repeat: false, modifiers, .. }
        if matches!(key, Key::Enter | Key::Tab | Key::Escape) || modifiers.command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn enter_shares_no_frame_with_the_letters_around_it() {
        let enter = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Default::default(),
        };
        let text = |text: &str| Event::Text(text.into());
        let mut queue = Queue::default();
        let frames =
            [vec![text("a"), enter.clone(), text("b")], vec![text("c")], vec![], vec![], vec![]].map(|mut events| {
                queue.pace(&mut events);
                events
            });
        assert_eq!(frames, [vec![text("a")], vec![enter], vec![], vec![], vec![text("b"), text("c")]]);
    }
}
