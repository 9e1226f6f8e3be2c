use std::fs;
use std::time::Duration;

use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use super::client::Store;
use super::data_dir::{DataDir, paths_in};
use super::draft::{self, OpenedDraft};
use super::library::Library;
use super::results_sync::{self, Submission};
use super::standings::{ActivityKey, Standing};
use super::worker::StoreEvent;
use super::writes::DatabaseWrite;
use crate::base::{Id, Message, Progress, Waker};
use crate::model::{Attempt, Face, Profile, Verdict};
use crate::pack::export::{ExportablePack, PackLayout};
use crate::pack::{Pack, bundled};
use crate::report::{Class, ResultFile};

const STUDENT: &str = "p";
const ITEM: &str = "i";

/// The folder is deleted when the second value is dropped.
fn temporary_data_dir() -> (DataDir, TempDir) {
    let folder = tempdir().unwrap();
    let data_dir = DataDir::locate(Some(folder.path().into()), None);
    (data_dir, folder)
}

fn open_store(data_dir: &DataDir) -> Store {
    Store::open(data_dir, &Waker::default())
}

fn next_failure(store: &Store) -> Message {
    match store.take_event() {
        Some(StoreEvent::Failed(cause)) => cause,
        _ => panic!("the store has reported no failure"),
    }
}

fn profile_named(name: &str) -> Profile {
    Profile { id: STUDENT.into(), name: name.into(), avatar: "🦊".into(), untimed: true }
}

fn attempt_at_item(verdict: Verdict) -> Attempt {
    Attempt { verdict, ..Attempt::seen(ITEM.into(), Face::default(), Duration::ZERO) }
}

fn attempt_at_part(part: u32, verdict: Verdict) -> Attempt {
    Attempt { part: Some(part), ..attempt_at_item(verdict) }
}

/// A finished round of a pack's first activity.
#[derive(Default)]
struct PlayedRound {
    attempts: Vec<Attempt>,
    stars: u8,
    is_practice: bool,
}

fn record_round(store: &Store, pack: &Pack, played: PlayedRound) {
    let round = Id::random();
    store.write(DatabaseWrite::start_round(&round, &STUDENT.into(), pack, &pack.activities[0], played.is_practice));
    for attempt in &played.attempts {
        store.write(DatabaseWrite::answer(&round, attempt));
    }
    store.write(DatabaseWrite::FinishRound { round, score: 0, stars: played.stars });
}

fn standing_in_first_activity(store: &Store, pack: &Pack) -> Standing {
    let standings = store.load_standings(&STUDENT.into(), &Waker::default()).wait().unwrap();
    standings[&ActivityKey::new(&pack.id, &pack.activities[0].id)].clone()
}

/// The item and the attempt's number of each stored answer, in order.
fn stored_attempts(data_dir: &DataDir) -> Vec<(String, u32)> {
    let connection = Connection::open(data_dir.database()).unwrap();
    let mut statement = connection.prepare("SELECT item, attempt FROM answers ORDER BY id").unwrap();
    let rows = statement.query_map([], |row| Ok((row.get(0)?, row.get(1)?))).unwrap();
    rows.map(Result::unwrap).collect()
}

#[test]
fn a_name_stays_text_whatever_it_holds() {
    let (data_dir, _folder) = temporary_data_dir();
    let profile = profile_named("x'); DROP TABLE profiles; -- \"ñ\"");
    open_store(&data_dir).save_profile(profile.clone());
    assert_eq!(open_store(&data_dir).profiles(), [profile]);
}

#[test]
fn standings_keep_the_best_stars_and_the_latest_first_attempt() {
    let (data_dir, _folder) = temporary_data_dir();
    let pack = bundled::all().remove(0).pack;
    let mut store = open_store(&data_dir);
    store.save_profile(profile_named("A"));
    for stars in [2, 1] {
        let attempts = vec![attempt_at_item(Verdict::Right); 2];
        record_round(&store, &pack, PlayedRound { attempts, stars, is_practice: false });
    }
    let attempts = vec![attempt_at_item(Verdict::Wrong), attempt_at_item(Verdict::Right)];
    record_round(&store, &pack, PlayedRound { attempts, stars: 3, is_practice: true });

    let standing = standing_in_first_activity(&store, &pack);
    assert_eq!(standing.stars, Some(2));
    assert_eq!(standing.history.verdict(&ITEM.into()), Some(Verdict::Wrong));

    store.delete_profile(&STUDENT.into());
    drop(store);
    assert_eq!(stored_attempts(&data_dir), []);
}

#[test]
fn each_part_of_an_item_has_its_own_first_attempt_and_the_history_joins_them() {
    let (data_dir, _folder) = temporary_data_dir();
    let pack = bundled::all().remove(0).pack;
    let mut store = open_store(&data_dir);
    store.save_profile(profile_named("A"));
    let attempts = vec![
        attempt_at_part(0, Verdict::Right),
        attempt_at_part(1, Verdict::Wrong),
        attempt_at_part(1, Verdict::Right),
    ];
    record_round(&store, &pack, PlayedRound { attempts, ..PlayedRound::default() });

    let history = standing_in_first_activity(&store, &pack).history;
    let expected = [("i#parte-0".to_owned(), 1), ("i#parte-1".to_owned(), 1), ("i#parte-1".to_owned(), 2)];
    assert_eq!(stored_attempts(&data_dir), expected);
    assert_eq!(history.verdict(&ITEM.into()), Some(Verdict::Wrong));
    assert_eq!(history.verdict(&"i#parte-1".into()), None);

    // The item counts as missed until the very part that was missed is answered well.
    for (part, item_verdict) in [(0, Verdict::Wrong), (1, Verdict::Right)] {
        let attempts = vec![attempt_at_part(part, Verdict::Right)];
        record_round(&store, &pack, PlayedRound { attempts, ..PlayedRound::default() });
        let history = standing_in_first_activity(&store, &pack).history;
        assert_eq!(history.verdict(&ITEM.into()), Some(item_verdict));
    }
}

/// Makes the database answer as it does on a full disk, or stop doing so.
fn set_disk_full(store: &Store, is_full: bool) {
    let max_pages = if is_full { 1 } else { i32::MAX };
    store.handle().run(move |connection| connection.pragma_update(None, "max_page_count", max_pages)).unwrap();
}

#[test]
fn rounds_played_on_a_full_disk_are_handed_in_and_stored_once_there_is_room() {
    const ANSWERS: usize = 500;
    let (data_dir, _folder) = temporary_data_dir();
    let pack = bundled::all().remove(0).pack;
    let mut store = open_store(&data_dir);
    store.save_profile(profile_named("A"));
    store.load_standings(&STUDENT.into(), &Waker::default()).wait().unwrap();
    set_disk_full(&store, true);
    let attempts = vec![attempt_at_item(Verdict::Right); ANSWERS];
    record_round(&store, &pack, PlayedRound { attempts, stars: 3, is_practice: false });

    let submission = Submission { profile: STUDENT.into(), pack: pack.id.clone() };
    let handed_in = results_sync::results_of(&store.handle(), &submission).unwrap();
    assert_eq!(handed_in.rounds[0].answers.len(), ANSWERS);
    assert_eq!(standing_in_first_activity(&store, &pack).stars, Some(3));
    assert!(next_failure(&store).to_string().contains("El disco está lleno"));
    assert!(store.has_unsaved_progress());
    assert!(stored_attempts(&data_dir).len() < ANSWERS);

    set_disk_full(&store, false);
    drop(store);
    assert_eq!(stored_attempts(&data_dir).len(), ANSWERS);
}

#[test]
fn the_first_round_stays_first_when_the_clock_is_set_back() {
    let (data_dir, _folder) = temporary_data_dir();
    let pack = bundled::all().remove(0).pack;
    let mut store = open_store(&data_dir);
    store.save_profile(profile_named("A"));
    for (round, clock) in [("z", 9000), ("y", 5000), ("x", 5000), ("w", 20_000)] {
        let start = DatabaseWrite::start_round(&round.into(), &STUDENT.into(), &pack, &pack.activities[0], false);
        store.handle().run(move |connection| start.apply(connection, clock)).unwrap();
        store.write(DatabaseWrite::answer(&round.into(), &attempt_at_item(Verdict::Right)));
    }

    let submission = Submission { profile: STUDENT.into(), pack: pack.id.clone() };
    let file = data_dir.database().with_file_name("hand-in.ludores");
    fs::write(&file, results_sync::results_of(&store.handle(), &submission).unwrap().to_bytes().unwrap()).unwrap();
    let class = Class::new(vec![ResultFile::read(&file).unwrap()], &Default::default());
    let order: Vec<&str> = class.students[0].rounds.iter().map(|round| round.id.as_str()).collect();
    assert_eq!(order, ["z", "y", "x", "w"]);
}

#[test]
fn each_damaged_database_is_set_aside_whole_under_its_own_name() {
    const PAGE_BYTES: usize = 4096;
    let (data_dir, folder) = temporary_data_dir();
    open_store(&data_dir).save_profile(profile_named("A"));
    let sound = fs::read(data_dir.database()).unwrap();
    let mut scrambled = sound.clone();
    scrambled[PAGE_BYTES..].fill(0xAB);
    let damaged_files = [&sound[..1], &sound[..sound.len() / 2], &scrambled, &[b'x'; 9000]];

    for (number, damaged) in (1..).zip(damaged_files) {
        fs::write(data_dir.database(), damaged).unwrap();
        let mut store = open_store(&data_dir);
        assert_eq!(next_failure(&store).key(), "database-set-aside");
        let set_aside = folder.path().join(format!("ludoteca.damaged-{number}.sqlite"));
        assert_eq!(fs::read(set_aside).unwrap(), damaged);

        store.save_profile(profile_named("B"));
        drop(store);
        assert_eq!(open_store(&data_dir).profiles(), [profile_named("B")]);
    }
}

#[test]
fn a_newer_database_is_left_untouched() {
    let (data_dir, _folder) = temporary_data_dir();
    Connection::open(data_dir.database()).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(data_dir.database()).unwrap();

    let mut store = open_store(&data_dir);
    assert!(next_failure(&store).to_string().contains("versión más nueva"));
    store.save_profile(profile_named("A"));
    drop(store);
    assert_eq!(fs::read(data_dir.database()).unwrap(), before);
}

#[test]
fn a_draft_belongs_to_one_window_and_keeps_only_the_media_in_use() {
    let (data_dir, _folder) = temporary_data_dir();
    let waker = Waker::default();
    let progress = Progress::default();
    let exportable = ExportablePack::new(&bundled::all()[0], &progress).unwrap();
    let mut opened = OpenedDraft::create(&data_dir, &exportable, Default::default(), &waker, &progress).unwrap();
    let draft_folder = opened.draft.folder().to_owned();

    let refusal = OpenedDraft::resume(draft_folder.clone(), &waker, &progress).err().unwrap();
    assert_eq!(refusal.message.key(), "draft-in-use");
    assert!(draft::delete(&draft_folder).is_err());

    opened.bundle.pack.activities.clear();
    opened.draft.save(&opened.bundle.pack, &opened.state);
    drop(opened);
    let resumed = OpenedDraft::resume(draft_folder.clone(), &waker, &progress).unwrap();
    assert!(resumed.bundle.cover().unwrap().bytes().is_ok());
    assert_eq!(paths_in(&draft_folder.join("media")).len(), 1);
}

#[test]
fn the_index_follows_a_pack_that_changes_and_a_damaged_one_is_made_again() {
    let (data_dir, _folder) = temporary_data_dir();
    let save_pack_titled = |title: &str| {
        let mut bundle = bundled::all().remove(0);
        bundle.pack.title = title.into();
        let exportable = ExportablePack::new(&bundle, &Progress::default()).unwrap();
        exportable.save(&data_dir.packs().join("a.ludo"), PackLayout::Ludo, &Progress::default()).unwrap();
    };
    let scan_first_entry = || {
        let (library, _unreadable) = Library::scan(&data_dir);
        library.packs()[0].clone()
    };
    fs::create_dir(data_dir.packs()).unwrap();

    save_pack_titled("Antes");
    assert_eq!(scan_first_entry().title(), "Antes", "when read from the pack");
    assert_eq!(scan_first_entry().title(), "Antes", "when read from the index");

    save_pack_titled("Mucho después de aquello");
    assert_eq!(scan_first_entry().title(), "Mucho después de aquello");

    fs::write(data_dir.packs().join("index.cache"), "{").unwrap();
    let original_cover = bundled::all()[0].cover().unwrap().bytes().unwrap();
    assert_eq!(scan_first_entry().cover.as_ref().unwrap().bytes().unwrap(), original_cover);
}
