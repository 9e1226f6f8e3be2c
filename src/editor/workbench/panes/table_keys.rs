//! The keys of the table, which are a spreadsheet's.

use std::mem;

use egui::{Event, Key, Modifiers, Ui};

/// How many rows Page Up and Page Down move.
const PAGE_ROWS: isize = 10;

/// What a key asks of the table.
#[derive(Debug, PartialEq)]
pub enum TableKey {
    Move {
        rows: isize,
        columns: isize,
    },
    /// Marks the rows up to this many further down.
    ExtendMarks(isize),
    /// Moves across, and from the end of a row to the start of the next.
    Tab {
        is_backwards: bool,
    },
    /// Ends the typing and goes down, to the column in which the row was begun.
    NextRow,
    /// Edits the cell as it is.
    Edit,
    /// Replaces the cell's text, and goes on typing there.
    Replace(String),
    Clear,
    Copy,
    Cut,
    MarkAll,
    DuplicateRow,
    Escape,
}

/// Hands over one key in each frame, since a fast typist's next ones are meant for the cell that this one leads to.
#[derive(Default)]
pub struct KeyQueue {
    waiting: Vec<Event>,
}

impl KeyQueue {
    /// Takes the first key that is the table's out of the input. What was typed before it stays for the cell's box.
    pub fn take(&mut self, ui: &Ui, is_typing: bool, is_paragraph: bool) -> Option<TableKey> {
        let key = ui.input_mut(|input| {
            input.events.splice(0..0, mem::take(&mut self.waiting));
            let read = |event| if is_typing { while_typing(event, is_paragraph) } else { while_moving(event) };
            let (position, key) =
                input.events.iter().enumerate().find_map(|(position, event)| Some((position, read(event)?)))?;
            input.events.remove(position);
            let is_typed = |event: &mut Event| matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_));
            self.waiting = input.events.extract_if(position.., is_typed).collect();
            Some(key)
        });
        if key.is_some() {
            ui.ctx().request_repaint();
        }
        key
    }
}

fn pressed_key(event: &Event) -> Option<(Key, Modifiers)> {
    let Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    Some((*key, *modifiers))
}

fn while_typing(event: &Event, is_paragraph: bool) -> Option<TableKey> {
    let (key, modifiers) = pressed_key(event)?;
    match key {
        Key::Enter if is_paragraph && modifiers.shift => None,
        Key::Enter => Some(TableKey::NextRow),
        Key::Tab => Some(TableKey::Tab { is_backwards: modifiers.shift }),
        Key::Escape => Some(TableKey::Escape),
        Key::ArrowUp if !is_paragraph => Some(TableKey::Move { rows: -1, columns: 0 }),
        Key::ArrowDown if !is_paragraph => Some(TableKey::Move { rows: 1, columns: 0 }),
        _ => None,
    }
}

fn while_moving(event: &Event) -> Option<TableKey> {
    match event {
        Event::Text(text) => return Some(TableKey::Replace(text.clone())),
        Event::Paste(text) => return Some(TableKey::Replace(text.trim().to_owned())),
        Event::Copy => return Some(TableKey::Copy),
        Event::Cut => return Some(TableKey::Cut),
        _ => {}
    }
    let (key, modifiers) = pressed_key(event)?;
    let step = if modifiers.command { isize::MAX } else { 1 };
    let down = |rows| if modifiers.shift { TableKey::ExtendMarks(rows) } else { TableKey::Move { rows, columns: 0 } };
    let across = |columns| TableKey::Move { rows: 0, columns };
    let to_end = |end| TableKey::Move { rows: if modifiers.command { end } else { 0 }, columns: end };
    Some(match key {
        Key::ArrowUp => down(-step),
        Key::ArrowDown => down(step),
        Key::PageUp => down(-PAGE_ROWS),
        Key::PageDown => down(PAGE_ROWS),
        Key::ArrowLeft => across(-step),
        Key::ArrowRight => across(step),
        Key::Home => to_end(-isize::MAX),
        Key::End => to_end(isize::MAX),
        Key::Tab => TableKey::Tab { is_backwards: modifiers.shift },
        Key::Enter | Key::F2 => TableKey::Edit,
        Key::Delete | Key::Backspace => TableKey::Clear,
        Key::A if modifiers.command => TableKey::MarkAll,
        Key::D if modifiers.command => TableKey::DuplicateRow,
        Key::Escape => TableKey::Escape,
        _ => return None,
    })
}
