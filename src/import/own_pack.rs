//! A pack of our own, from which activities are taken into another.

use std::sync::Arc;

use super::builder::ImportBuilder;
use super::imported::ImportedActivity;
use crate::base::Message;

use crate::pack::Bundle;
use crate::pack::export::ExportablePack;

pub fn read(bundle: &Bundle, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    // Once files are named by their content, none can take the place of a file of the other pack.
    let exportable = ExportablePack::new(bundle, builder.progress)?;
    let imported = &mut builder.imported;
    imported.format_key = "format-pack";
    imported.media = exportable.media();
    let pack = exportable.pack;
    imported.title = pack.title;
    imported.author = pack.author;
    imported.license = pack.license;
    imported.language = Some(pack.language);
    imported.kept_count = pack.activities.len();
    imported.activities =
        pack.activities.into_iter().map(Arc::unwrap_or_clone).map(ImportedActivity::of_whole).collect();
    Ok(())
}
