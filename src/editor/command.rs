//! What the editor's panes and shortcuts ask for. The workbench runs the commands once everything is drawn.

use egui::{Key, Modifiers, Ui};

use super::document::Selection;
use crate::activities::KindInfo;
use crate::base::FieldPath;
use crate::model::{Edit, MediaKind, Picture, Sound};
use crate::ui::interaction::keys;

/// Something that the teacher asked the workbench to do.
#[derive(Clone)]
pub enum Command {
    /// An edit that is an undo step of its own.
    Edit(Edit),
    /// Edits that make one undo step together.
    Edits(Vec<Edit>),
    /// An edit that shares an undo step with the previous one, if that was typed in the same field.
    Type(Edit),
    /// Enter was pressed in the text box at this path.
    EnterPressed(FieldPath),
    Select(Selection),
    /// Opens the page at this path, ready for typing.
    OpenPage(FieldPath),
    /// Brings the field at this path into view and gives it the keyboard.
    ShowField(FieldPath),
    /// Adds an item at the end of the selected list.
    AddItem,
    /// Adds a question to the selected video, to be asked this far into it.
    AddQuestionAt(std::time::Duration),
    /// Makes the open item's option at this position the only right one.
    MarkOnlyRight(usize),
    /// Moves the open item this many places down its list, or up when negative.
    MoveItemBy(isize),
    OpenKindGallery,
    Import,
    /// Opens the dialog that makes an activity of another kind from the selected one.
    UseAs,
    AddActivity(&'static KindInfo),
    /// Asks for a folder of pictures, which becomes an activity of this kind.
    AddActivityFromFolder(&'static KindInfo),
    /// Asks for a picture for the field at this path.
    ChoosePicture(FieldPath),
    /// Turns or crops this picture, which the field at this path has.
    CropPicture(FieldPath, Picture),
    /// Asks for pictures that become new items of the selected list.
    AddPictureItems,
    ChooseFile(FieldPath, MediaKind),
    RecordSound(FieldPath),
    /// Asks for an SVG file whose outline becomes the tracing guide at this path.
    ImportStrokes(FieldPath),
    PlaySound(Sound),
    Undo,
    Redo,
    /// Plays the selected activity over the whole window.
    StartTrial,
    Export,
    Print,
    /// Writes the pack to the file that it came from, or asks how to export it if there is none.
    Save,
    ClosePack,
}

/// The commands whose shortcuts were pressed. The keys are consumed, so that no text box acts on them too.
pub fn take_shortcuts(ui: &Ui) -> Vec<Command> {
    if !keys::is_screen_uncovered(ui) {
        return Vec::new();
    }
    // Ctrl+Shift+Z comes first, because egui would also match it as Ctrl+Z.
    let shortcuts = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Command::Redo),
        (Modifiers::COMMAND, Key::Z, Command::Undo),
        (Modifiers::COMMAND, Key::Y, Command::Redo),
        (Modifiers::COMMAND, Key::S, Command::Save),
        (Modifiers::COMMAND, Key::E, Command::Export),
        (Modifiers::COMMAND, Key::P, Command::Print),
        (Modifiers::COMMAND, Key::N, Command::OpenKindGallery),
        (Modifiers::COMMAND, Key::Enter, Command::AddItem),
        (Modifiers::ALT, Key::ArrowUp, Command::MoveItemBy(-1)),
        (Modifiers::ALT, Key::ArrowDown, Command::MoveItemBy(1)),
        (Modifiers::NONE, Key::F5, Command::StartTrial),
    ];
    let mut commands = Vec::new();
    for (modifiers, key, command) in shortcuts {
        let presses = ui.input_mut(|input| input.count_and_consume_key(modifiers, key));
        commands.extend(std::iter::repeat_n(command, presses));
    }
    if let Some(position) = keys::consume_command_digit(ui) {
        commands.push(Command::MarkOnlyRight(position));
    }
    commands
}
