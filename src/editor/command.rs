//! What the editor's panes ask for. The workbench carries it out once they are drawn.

use egui::{Key, Modifiers, Ui};

use super::document::selection::Selection;
use crate::activities::KindInfo;
use crate::base::FieldPath;
use crate::model::{Edit, MediaKind, Sound};
use crate::ui::interaction::keys;

#[derive(Clone)]
pub enum Command {
    Edit(Edit),
    /// An edit that joins the previous one in the same field, as one undo step.
    Type(Edit),
    /// Enter was pressed in the text box at this path.
    Enter(FieldPath),
    Select(Selection),
    /// Opens the page at this path, ready for typing.
    Open(FieldPath),
    /// Opens the place of a problem.
    Show(FieldPath),
    AddItem,
    /// Makes the open item's row at this position the only right one.
    MarkRight(usize),
    /// Moves the open item this many places.
    Shift(isize),
    Gallery,
    Import,
    UseAs,
    AddActivity(&'static KindInfo),
    FromFolder(&'static KindInfo),
    /// For the field at this path or, without one, as new items.
    ChoosePicture(Option<FieldPath>),
    ChooseFile(FieldPath, MediaKind),
    Record(FieldPath),
    ChooseStrokes(FieldPath),
    Listen(Sound),
    Undo,
    Redo,
    Try,
    Export,
    Print,
    Save,
    Close,
}

/// The commands whose keys were pressed. They are taken before a text box can act on them.
pub fn shortcuts(ui: &Ui) -> Vec<Command> {
    if !keys::is_on_top(ui) {
        return Vec::new();
    }
    let table = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Command::Redo),
        (Modifiers::COMMAND, Key::Z, Command::Undo),
        (Modifiers::COMMAND, Key::Y, Command::Redo),
        (Modifiers::COMMAND, Key::S, Command::Save),
        (Modifiers::COMMAND, Key::E, Command::Export),
        (Modifiers::COMMAND, Key::P, Command::Print),
        (Modifiers::COMMAND, Key::N, Command::Gallery),
        (Modifiers::COMMAND, Key::Enter, Command::AddItem),
        (Modifiers::ALT, Key::ArrowUp, Command::Shift(-1)),
        (Modifiers::ALT, Key::ArrowDown, Command::Shift(1)),
        (Modifiers::NONE, Key::F5, Command::Try),
    ];
    let mut commands = Vec::new();
    for (modifiers, key, command) in table {
        let presses = ui.input_mut(|input| input.count_and_consume_key(modifiers, key));
        commands.extend(std::iter::repeat_n(command, presses));
    }
    commands.extend(keys::command_digit(ui).map(Command::MarkRight));
    commands
}
