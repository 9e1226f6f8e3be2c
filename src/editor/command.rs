//! What the editor's panes and shortcuts ask for. The workbench runs the commands once everything is drawn.

use egui::{Event, Key, Modifiers, Ui};

use super::bulk::RowAction;
use super::document::{MarkMode, Rows, Selection};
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
    /// The same, for a table's cell, which may first need a row made for it.
    TypeInCell(Vec<Edit>),
    /// Enter was pressed in the text box at this path.
    EnterPressed(FieldPath),
    Select(Selection),
    /// Marks the row at this index of the list at this path.
    Mark(FieldPath, usize, MarkMode),
    MarkAll(FieldPath),
    ClearMarks,
    ActOnRows(RowAction, Rows),
    /// Moves the rows to just before the one at this index.
    MoveRows(Rows, usize),
    /// Moves items to the activity at this index.
    MoveToActivity(Rows, usize),
    /// Asks the system for its clipboard, which then arrives as Ctrl+V does.
    RequestPaste,
    /// Pastes what was last cut or copied in the editor.
    PasteExcerpt,
    /// Adds these rows of a spreadsheet to the selected list.
    PasteRows(String),
    Find,
    ToggleTable,
    /// Opens the form of the item at this index, from the table.
    OpenCard(usize),
    FocusNextPane,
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
    /// Asks for a picture for the rich text at this path, at this byte of it.
    ChoosePictureForText(FieldPath, usize),
    SuggestPictures,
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
        (Modifiers::NONE, Key::F6, Command::FocusNextPane),
        (Modifiers::COMMAND, Key::F, Command::Find),
        (Modifiers::COMMAND, Key::H, Command::Find),
        (Modifiers::COMMAND, Key::T, Command::ToggleTable),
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

/// The commands that keys give for the marked rows. While a text box has the keyboard, those keys are its own.
pub fn take_row_shortcuts(ui: &Ui, marked: Option<&Rows>) -> Vec<Command> {
    let Some(rows) = marked else { return Vec::new() };
    if !keys::is_screen_uncovered(ui) || ui.ctx().text_edit_focused() {
        return Vec::new();
    }
    let act = |action| Some(Command::ActOnRows(action, rows.clone()));
    let command_for = |event: &Event| match *event {
        Event::Copy => act(RowAction::Copy),
        Event::Cut => act(RowAction::Cut),
        Event::Key { key, pressed: true, modifiers, .. } => match key {
            Key::Delete => act(RowAction::Delete),
            Key::Escape => Some(Command::ClearMarks),
            Key::D if modifiers.command => act(RowAction::Duplicate),
            Key::A if modifiers.command => Some(Command::MarkAll(rows.list.clone())),
            _ => None,
        },
        _ => None,
    };
    // The first one changes the rows, so any other in the same frame would act on the wrong ones.
    let events: Vec<_> =
        ui.input_mut(|input| input.events.extract_if(.., |event| command_for(event).is_some()).collect());
    events.first().and_then(command_for).into_iter().collect()
}
