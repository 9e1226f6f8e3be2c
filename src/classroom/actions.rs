//! What the class view's panes and dialogs can ask for, and the dialogs that they can open.

use std::path::PathBuf;

use super::view::ClassFilter;
use crate::base::Job;
use crate::desktop::file_picker::FilePicker;
use crate::print::PaperSize;
use crate::report::export::ReportFormat;
use crate::store::class::DeletedStudentFile;

/// Something that a pane or a dialog asks the class view to do.
pub enum ClassAction {
    /// Goes from a student to the whole class, or from there to the player.
    Back,
    Filter(ClassFilter),
    OpenDialog(Dialog),
    /// Imports these result files, and the ones inside these folders.
    Import(Vec<PathBuf>),
    /// Imports these files of students who had been deleted.
    BringBack(Vec<PathBuf>),
    /// Makes a pack of what was missed, and opens it in the editor.
    MakeReviewPack,
    ExportReport(ReportFormat, PaperSize),
    /// Makes a profile for each of these names.
    AddProfiles(Vec<String>),
    ShowResultsFolder,
    SetResultsFolder(Option<PathBuf>),
    DeleteImportedResults,
    OnStudent(StudentAction),
}

/// Something to do with the student whose page is open.
pub enum StudentAction {
    /// Counts another student, named by their index in the class, as this one.
    Merge {
        other_index: usize,
    },
    Separate,
    /// Saves the file that moves the student to another computer.
    Transfer,
    Delete,
}

/// The class view's dialogs, of which one is open at a time.
pub enum Dialog {
    ImportMenu,
    ExportMenu,
    SetupMenu,
    StudentMenu,
    /// All that is known about one hard question or one mistake.
    Details {
        title: String,
        lines: Vec<String>,
    },
    Roster {
        pasted: String,
    },
    ResultsFolder(UndeliveredCount),
    Merge {
        search: String,
    },
    ConfirmDeleteStudent,
    ConfirmDeleteImported,
    ConfirmBringBack(Vec<DeletedStudentFile>),
    PickingResults(FilePicker),
    PickingResultsFolder(FilePicker),
}

impl Dialog {
    pub fn empty_roster() -> Self {
        Self::Roster { pasted: String::new() }
    }
}

/// How many result files the results folder still lacks.
pub struct UndeliveredCount {
    /// This is zero until `counting` is done.
    pub count: usize,
    pub counting: Option<Job<usize>>,
}
