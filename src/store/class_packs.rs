//! Finds, in the library and among the drafts, the packs that a class has played or has been set.

use std::collections::{HashMap, HashSet};

use super::data_dir::DataDir;
use super::draft;
use super::library::Library;
use crate::base::Id;
use crate::pack::{Bundle, open};

/// A teacher who only exports a pack to a file has it as a draft alone. Of two copies, the later revision counts.
pub fn find(data_dir: &DataDir, library: &Library, played: &HashSet<Id>) -> HashMap<Id, Bundle> {
    let mut found = HashMap::new();
    for entry in library.packs() {
        if (entry.summary.is_assignment || played.contains(&entry.summary.id))
            && let Ok(opened) = entry.open()
        {
            found.insert(entry.summary.id.clone(), opened.bundle.clone());
        }
    }
    for summary in draft::list(data_dir) {
        let state = &summary.state;
        let is_set = state.is_assignment && state.shared_fingerprint.is_some();
        // A draft that an earlier version saved does not say which pack it is.
        let may_be_played = state.pack_id.as_ref().is_none_or(|id| played.contains(id));
        if !is_set && !may_be_played {
            continue;
        }
        let Ok(bundle) = open::open(&summary.folder) else { continue };
        let is_latest =
            found.get(&bundle.pack.id).is_none_or(|other: &Bundle| other.pack.revision < bundle.pack.revision);
        if is_latest && (is_set || played.contains(&bundle.pack.id)) {
            found.insert(bundle.pack.id.clone(), bundle);
        }
    }
    found
}
