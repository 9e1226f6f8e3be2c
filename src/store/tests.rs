use std::fs;
use std::time::Duration;

use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use super::draft::{self, Opened};
use super::records::Write;
use super::*;
use crate::base::{Id, Progress, Waker};
use crate::model::{Attempt, Face, Verdict};
use crate::pack::bundled;
use crate::pack::export::ExportablePack;

fn data() -> (DataDir, TempDir) {
    let folder = tempdir().unwrap();
    (DataDir::locate(Some(folder.path().into()), None), folder)
}

fn open(data: &DataDir) -> Store {
    Store::open(data, &Waker::default())
}

fn profile(name: &str) -> Profile {
    Profile { id: "p".into(), name: name.into(), avatar: "🦊".into(), untimed: true }
}

#[test]
fn a_folder_beside_the_program_is_used_when_it_exists_and_no_other_is_asked_for() {
    let stick = tempdir().unwrap();
    let (program, portable) = (stick.path().join("ludoteca.exe"), stick.path().join("ludoteca-data"));
    assert!(!DataDir::locate(None, Some(&program)).0.starts_with(stick.path()));
    fs::create_dir(&portable).unwrap();
    assert_eq!(DataDir::locate(None, Some(&program)).0, portable);
    assert_eq!(DataDir::locate(Some(stick.path().into()), Some(&program)).0, stick.path());
}

#[test]
fn a_name_stays_text_whatever_it_holds() {
    let (data, _folder) = data();
    let odd = profile("x'); DROP TABLE profiles; -- \"ñ\"");
    open(&data).save_profile(odd.clone());
    assert_eq!(open(&data).profiles(), [odd]);
}

#[test]
fn standings_keep_the_best_stars_and_the_latest_first_attempt() {
    let (data, _folder) = data();
    let (mut store, pack) = (open(&data), bundled::all().remove(0).pack);
    store.save_profile(profile("A"));
    for (practice, stars, verdicts) in
        [(false, 2, [Verdict::Right; 2]), (false, 1, [Verdict::Right; 2]), (true, 3, [Verdict::Wrong, Verdict::Right])]
    {
        let round = Id::random();
        store.write(Write::start(&round, &"p".into(), &pack, &pack.activities[0], practice));
        for verdict in verdicts {
            let (prompt, explanation) = (Face::default(), String::new());
            let attempt = Attempt {
                item: "i".into(),
                part: None,
                prompt,
                expected: vec![],
                given: vec![],
                explanation,
                mistake: None,
                verdict,
                took: Duration::ZERO,
            };
            store.write(Write::answer(&round, &attempt));
        }
        store.write(Write::Finish { round, score: 0, stars });
    }
    let standings = store.standings(&"p".into(), &Waker::default()).wait().unwrap();
    let standing = &standings[&(pack.id.clone(), pack.activities[0].id.clone())];
    assert_eq!((standing.stars, standing.history.verdict(&"i".into()).unwrap()), (Some(2), Verdict::Wrong));
    store.delete_profile(&"p".into());
    drop(store);
    assert_eq!(
        Connection::open(data.database()).unwrap().query_row("SELECT count(*) FROM answers", [], |row| row.get(0)),
        Ok(0)
    );
}

#[test]
fn each_damaged_database_is_set_aside_whole_under_its_own_name() {
    let (data, folder) = data();
    open(&data).save_profile(profile("A"));
    let good = fs::read(data.database()).unwrap();
    let scrambled = [&good[..4096], &vec![0xAB; good.len() - 4096][..]].concat();
    for (number, damaged) in (1..).zip([&good[..1], &good[..good.len() / 2], &scrambled, &[b'x'; 9000]]) {
        fs::write(data.database(), damaged).unwrap();
        let mut store = open(&data);
        assert_eq!(store.trouble().unwrap().key, "database-set-aside");
        assert_eq!(fs::read(folder.path().join(format!("ludoteca.damaged-{number}.sqlite"))).unwrap(), damaged);
        store.save_profile(profile("B"));
        drop(store);
        assert_eq!(open(&data).profiles(), [profile("B")]);
    }
}

#[test]
fn a_newer_database_is_left_untouched() {
    let (data, _folder) = data();
    Connection::open(data.database()).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(data.database()).unwrap();
    let mut store = open(&data);
    assert!(store.trouble().unwrap().to_string().contains("versión más nueva"));
    store.save_profile(profile("A"));
    drop(store);
    assert_eq!(fs::read(data.database()).unwrap(), before);
}

#[test]
fn a_draft_belongs_to_one_window_and_keeps_only_the_media_in_use() {
    let (data, _folder) = data();
    let (waker, progress) = (Waker::default(), Progress::default());
    let sealed = ExportablePack::new(&bundled::all()[0], &progress).unwrap();
    let mut opened = Opened::create(&data, &sealed, Default::default(), &waker, &progress).unwrap();
    let folder = opened.draft.folder().to_owned();
    assert_eq!(Opened::resume(folder.clone(), &waker, &progress).err().unwrap().message.key, "draft-in-use");
    assert!(draft::delete(&folder).is_err());
    opened.bundle.pack.activities.clear();
    opened.draft.save(&opened.bundle.pack, &opened.state);
    drop(opened);
    let resumed = Opened::resume(folder.clone(), &waker, &progress).unwrap();
    assert!(resumed.bundle.cover().unwrap().bytes().is_ok());
    assert_eq!(entries(&folder.join("media")).count(), 1);
}

#[test]
fn the_index_follows_a_pack_that_changes_and_a_damaged_one_is_made_again() {
    let (data, _folder) = data();
    let put = |title: &str| {
        let mut bundle = bundled::all().remove(0);
        bundle.pack.title = title.into();
        let sealed = ExportablePack::new(&bundle, &Progress::default()).unwrap();
        sealed.save(&data.packs().join("a.ludo"), crate::pack::export::Layout::Ludo, &Progress::default()).unwrap();
    };
    let first = || library::Library::scan(&data).0.packs()[0].clone();
    fs::create_dir(data.packs()).unwrap();
    put("Antes");
    assert_eq!([first().title(), first().title()], ["Antes"; 2]);
    put("Mucho después de aquello");
    assert_eq!(first().title(), "Mucho después de aquello");
    fs::write(data.packs().join("index.cache"), "{").unwrap();
    assert_eq!(first().cover.as_ref().unwrap().bytes().unwrap(), bundled::all()[0].cover().unwrap().bytes().unwrap());
}
