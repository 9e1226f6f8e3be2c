//! What the player's screens and dialogs can ask for.

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::Id;
pub use crate::classwork::session::PackActivity;
use crate::model::Profile;
use crate::pack::Bundle;
use crate::store::library::OpenedPack;

/// Who is signed in.
#[derive(Clone, PartialEq)]
pub enum User {
    /// Somebody without a profile, of whom nothing is stored.
    Guest,
    Student(Id),
}

/// Something that a screen, a dialog or the command line asks the player to do.
pub enum PlayerAction {
    SignIn(User),
    NewProfile,
    EditProfile(Profile),
    /// Reads a pack of the library, and then shows it.
    OpenPack(Id),
    ShowPack(Arc<OpenedPack>),
    /// Like `OpenPack`, and then starts the next activity that is to be done in it.
    ContinuePack(Id),
    StartReview,
    ChooseVisiblePacks,
    ShowBackup,
    Play(PackActivity),
    SetUpTeams(Arc<OpenedPack>),
    HandIn {
        pack: Id,
    },
    Back,
    ToggleMute,
    ShowSettings,
    ShowCredits,
    ChangePin,
    /// Asks for pack files, and adds them to the library.
    PickPacks,
    /// Adds packs to the library or, if these are all result files, takes them to the class view.
    AddFiles(Vec<PathBuf>),
    RemovePack(Arc<OpenedPack>),
    OpenEditor(EditorRequest),
    OpenClassroom {
        result_files: Vec<PathBuf>,
    },
    CloseWindow,
}

/// The teacher's screen that is to take the player's place.
pub enum TeacherRoute {
    Editor(EditorRequest),
    Classroom { result_files: Vec<PathBuf> },
}

/// What the editor should open with.
pub enum EditorRequest {
    /// The editor shows its start screen.
    StartScreen,
    File(PathBuf),
    /// A pack of the library.
    LibraryPack(Arc<OpenedPack>),
    /// A pack that the app has just made, such as a review of what a class missed.
    Generated(Box<Bundle>),
}

impl PlayerAction {
    pub(super) fn needs_pin(&self) -> bool {
        self.is_teacher_tool() || matches!(self, Self::EditProfile(_) | Self::ChangePin | Self::RemovePack(_))
    }

    /// Whether it is something that a copy exported only to be played refuses to do.
    pub(super) fn is_teacher_tool(&self) -> bool {
        self.leaves_player()
            || matches!(self, Self::PickPacks | Self::AddFiles(_) | Self::ChooseVisiblePacks | Self::ShowBackup)
    }

    pub(super) fn leaves_player(&self) -> bool {
        matches!(self, Self::OpenEditor(_) | Self::OpenClassroom { .. })
    }
}
