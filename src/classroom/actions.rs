//! What the class view's panes and dialogs can ask for, and the dialogs that they can open.

use std::path::PathBuf;

use super::groups::GroupsDialog;
use super::view::ClassFilter;
use crate::base::Job;
use crate::desktop::file_picker::FilePicker;
use crate::media::PackFiles;
use crate::model::Picture;
use crate::print::PaperSize;
use crate::report::export::ReportContent;
use crate::report::marking::Marking;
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
    ExportReport(ReportContent, PaperSize),
    CopyMarks,
    SetMarking(Marking),
    /// Reads the groups again, after their dialog.
    RefreshGroups,
    /// Makes a profile for each new name of this list, and puts everyone on it in the group, if that has a name.
    AddRoster {
        pasted: String,
        group: String,
    },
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
    /// Saves the page that is sent home.
    Report,
    /// Saves the file that moves the student to another computer.
    Transfer,
    Delete,
}

/// The class view's dialogs, of which one is open at a time.
pub enum Dialog {
    ImportMenu,
    ExportMenu,
    MarksExportMenu,
    SetupMenu,
    Marking {
        marking: Marking,
        typed_scale: String,
    },
    Groups(GroupsDialog),
    VisiblePacks,
    StudentMenu,
    /// All that is known about one hard question or one mistake.
    Details {
        title: String,
        lines: Vec<String>,
        pictures: Vec<Picture>,
        media: PackFiles,
    },
    Roster {
        pasted: String,
        group: String,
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
        Self::Roster { pasted: String::new(), group: String::new() }
    }

    pub fn details(title: String, lines: Vec<String>) -> Self {
        Self::Details { title, lines, pictures: Vec::new(), media: PackFiles::default() }
    }
}

/// How many result files the results folder still lacks.
pub struct UndeliveredCount {
    /// This is zero until `counting` is done.
    pub count: usize,
    pub counting: Option<Job<usize>>,
}
