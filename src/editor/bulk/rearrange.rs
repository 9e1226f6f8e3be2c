//! Deletes, duplicates and moves several rows of a list at once.

use crate::base::Id;
use crate::editor::document::Rows;
use crate::editor::document::paths::join;
use crate::model::{Change, Edit, walk};
use crate::pack::Pack;

pub fn delete(pack: &mut Pack, rows: &Rows) {
    let Some(list) = walk::list_mut(pack, &rows.list) else { return };
    // The last goes first, so that the others keep their indices.
    let steps: Vec<_> = rows.indices.iter().rev().map(|index| list.step(*index)).collect();
    for step in steps {
        Edit { path: join(&rows.list, step), change: Change::Delete }.apply(pack);
    }
}

/// Puts a copy of each row after the last of them, and returns the copies.
pub fn duplicate(pack: &mut Pack, rows: &Rows) -> Option<Rows> {
    let list = walk::list_mut(pack, &rows.list)?;
    let first_copy = rows.index_after_last();
    for (place, index) in (first_copy..).zip(&rows.indices) {
        list.duplicate(*index);
        list.move_item(index + 1, place);
        list.item_mut(place).set_id(&Id::short());
    }
    Some(Rows::new(&rows.list, first_copy..first_copy + rows.count()))
}

/// Gathers the rows, in their order, just before the row that is now at `before`. Returns where they end up.
pub fn move_before(pack: &mut Pack, rows: &Rows, before: usize) -> Option<Rows> {
    let list = walk::list_mut(pack, &rows.list)?;
    let before = before.min(list.count());
    let mut start = before;
    for index in rows.indices.range(..before).rev() {
        start -= 1;
        list.move_item(*index, start);
    }
    for (place, index) in (before..).zip(rows.indices.range(before..)) {
        list.move_item(*index, place);
    }
    Some(Rows::new(&rows.list, start..start + rows.count()))
}
