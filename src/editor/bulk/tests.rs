use proptest::prelude::*;

use serde_json::json;

use super::*;
use crate::base::Id;
use crate::editor::document::paths::ACTIVITIES_PATH;
use crate::model::walk;
use crate::pack::{Pack, bundled, open};

fn bundle_of(activities: serde_json::Value) -> Bundle {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.json");
    std::fs::write(&path, json!({"titulo": "T", "actividades": activities}).to_string()).unwrap();
    open::open(&path).unwrap()
}

fn words(count: usize) -> Bundle {
    let words: Vec<_> = (0..count).map(|number| number.to_string()).collect();
    bundle_of(json!([{"tipo": "sopa_de_letras", "palabras": words}]))
}

fn rows_of(bundle: &Bundle, activity: usize, indices: impl IntoIterator<Item = usize>) -> Rows {
    Rows::new(&ItemList::first_of(&bundle.pack, activity).unwrap().path, indices)
}

fn first_texts(pack: &Pack, activity: usize) -> Vec<String> {
    let list = ItemList::first_of(pack, activity).unwrap().list;
    list.items()
        .map(|item| item.values().find_map(|(_, value)| value.texts().next().map(str::to_owned)).unwrap())
        .collect()
}

fn assert_ids_differ(pack: &Pack, activity: usize) {
    let list = ItemList::first_of(pack, activity).unwrap().list;
    let ids: Vec<&Id> = list.items().filter_map(|item| item.id()).collect();
    assert!(ids.iter().all(|id| !id.is_empty()));
    assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), ids.len());
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn rows_move_and_multiply_in_their_order(chosen in prop::collection::btree_set(0..9_usize, 1..9), before in 0..=9_usize) {
        let bundle = words(9);
        let rows = rows_of(&bundle, 0, chosen.clone());
        let names = |indices: Vec<usize>| indices.iter().map(usize::to_string).collect::<Vec<_>>();
        let others = |range: std::ops::Range<usize>| range.filter(|index| !chosen.contains(index));

        let mut moved = bundle.pack.clone();
        let landed = rearrange::move_before(&mut moved, &rows, before).unwrap();
        let expected = others(0..before).chain(chosen.iter().copied()).chain(others(before..9));
        prop_assert_eq!(first_texts(&moved, 0), names(expected.collect()));
        prop_assert_eq!(landed.first_index(), others(0..before).count());

        let mut doubled = bundle.pack.clone();
        let copies = rearrange::duplicate(&mut doubled, &rows).unwrap();
        let end = rows.index_after_last();
        prop_assert_eq!(first_texts(&doubled, 0), names((0..end).chain(chosen.iter().copied()).chain(end..9).collect()));
        assert_ids_differ(&doubled, 0);
        rearrange::delete(&mut doubled, &copies);
        prop_assert!(doubled == bundle.pack);
    }
}

#[test]
fn the_items_of_every_kind_come_back_from_the_clipboard_as_they_were_cut() {
    let folder = tempfile::tempdir().unwrap();
    let data_dir = DataDir::locate(Some(folder.path().into()), None);
    let progress = Progress::default();
    for bundle in bundled::all() {
        let exportable = crate::pack::export::ExportablePack::new(&bundle, &progress).unwrap();
        let bundle = Bundle { media: exportable.media(), pack: exportable.pack };
        for activity in 0..bundle.pack.activities.len() {
            let Some(items) = ItemList::first_of(&bundle.pack, activity).filter(|items| items.list.count() > 0) else {
                continue;
            };
            let rows = Rows::new(&items.path, 0..items.list.count().min(2));
            let text = clipboard::write(&data_dir, &Excerpt::of(&bundle, &rows).unwrap(), &progress).unwrap();
            assert!(
                clipboard::is_text_of_excerpt(&data_dir, &text)
                    && !clipboard::is_text_of_excerpt(&data_dir, text.trim())
            );

            let mut pack = bundle.pack.clone();
            rearrange::delete(&mut pack, &rows);
            let excerpt = clipboard::read(&data_dir).unwrap();
            let pasted = insertion::insert(&pack, &Target { list: items.path, index: 0 }, &excerpt).unwrap();
            assert!(
                write::to_json(&pasted.pack) == write::to_json(&bundle.pack),
                "{}",
                bundle.pack.activities[activity].title
            );
        }
    }
}

#[test]
fn items_of_any_kind_are_taken_or_refused_by_any_other() {
    let mut all = Bundle::default();
    for activity in bundled::all().into_iter().flat_map(|bundle| bundle.pack.activities) {
        if all.pack.activities.iter().all(|other| other.kind != activity.kind) {
            all.pack.activities.push(activity);
        }
    }
    let lists: Vec<_> = (0..all.pack.activities.len())
        .filter_map(|index| Some((index, ItemList::first_of(&all.pack, index)?)))
        .collect();
    let mut taken_count = 0;
    for (_, source) in lists.iter().filter(|(_, items)| items.list.count() > 0) {
        let excerpt = Excerpt::of(&all, &Rows::new(&source.path, [0])).unwrap();
        for (activity, target) in &lists {
            let Ok(insertion) = insertion::insert(&all.pack, &Target::end_of(target), &excerpt) else { continue };
            let grown = ItemList::first_of(&insertion.pack, *activity).unwrap();
            assert_eq!(grown.list.count(), target.list.count() + insertion.rows.count());
            assert!(insertion.rows.count() > 0 && !walk::is_blank(grown.list.item(insertion.rows.first_index())));
            assert_ids_differ(&insertion.pack, *activity);
            taken_count += 1;
        }
    }
    assert!(taken_count > 3 * lists.len(), "{taken_count}");
}

#[test]
fn a_question_becomes_a_pair_and_says_what_it_loses() {
    let question = json!({"pregunta": "Perú", "opciones": [{"texto": "Lima", "correcta": true}, "Quito"]});
    let bundle = bundle_of(json!([
        {"tipo": "trivia_simple", "preguntas": [question]},
        {"tipo": "drag_and_drop", "pares": [{"izquierda": "Cuba", "derecha": "La Habana"}]},
    ]));
    let excerpt = Excerpt::of(&bundle, &rows_of(&bundle, 0, [0])).unwrap();
    let target = Target::end_of(&ItemList::first_of(&bundle.pack, 1).unwrap());
    let insertion = insertion::insert(&bundle.pack, &target, &excerpt).unwrap();
    assert_eq!(first_texts(&insertion.pack, 1), ["Cuba", "Perú"]);
    assert_eq!(insertion.losses.messages().map(|loss| loss.key()).collect::<Vec<_>>(), ["loss-wrong-options"]);
}

#[test]
fn an_activity_pasted_beside_itself_gets_another_id_and_an_untitled_one_a_free_title() {
    let bundle = words(2);
    let excerpt = Excerpt::of(&bundle, &Rows::new(ACTIVITIES_PATH, [0])).unwrap();
    let mut pack =
        insertion::insert(&bundle.pack, &Target { list: ACTIVITIES_PATH.to_vec(), index: 1 }, &excerpt).unwrap().pack;
    assert_ne!(pack.activities[0].id, pack.activities[1].id);
    assert_eq!(unused_title(&pack, &pack.activities[0]), "T");
    std::sync::Arc::make_mut(&mut pack.activities[0]).title = "T".into();
    assert_eq!(unused_title(&pack, &pack.activities[1]), "T (2)");
}
