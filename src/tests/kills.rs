//! Kills a process that is writing everything at once, and opens what it left.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rand::RngExt;

use super::faults::FOLDER;

use crate::base::{Id, Progress, SeededRng, Waker};
use crate::model::check::BlankItems;
use crate::model::{Attempt, Face, Profile};
use crate::pack::export::{ExportablePack, PackLayout};
use crate::pack::{Bundle, bundled, open};
use crate::store::draft::{self, OpenedDraft};
use crate::store::incoming_pack::IncomingPack;
use crate::store::library::{Library, LibraryEntry};
use crate::store::writes::DatabaseWrite;
use crate::store::{DataDir, Store, class};

const KILLS: u64 = 200;
/// How many processes are run and killed side by side.
const PARALLEL_RUNS: u64 = 4;
const MOST_LOST_MILLIS: u64 = 2000;

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64
}

fn data(folder: &Path) -> DataDir {
    DataDir::locate(Some(folder.join("data")), None)
}

fn repeat(mut work: impl FnMut()) {
    // It ends by itself should its parent be gone.
    for _ in 0..3000 {
        work();
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Each edit and each answer is the time at which it was made. Each edit is printed once the app has it.
#[test]
#[ignore = "the test below runs it, and kills it"]
fn write_everything() {
    let folder = PathBuf::from(std::env::var(FOLDER).unwrap());
    let progress = Progress::default();
    let waker = Waker::default();
    let data = data(&folder);
    let mut opened = OpenedDraft::resume(draft::list(&data).remove(0).folder, &waker, &progress).unwrap();
    let bundle = opened.bundle.clone();
    let store = Store::open(&data, &waker);
    let round = Id::random();
    let incoming = IncomingPack::new(&bundle, &progress).unwrap();
    let mut old = Library::scan(&data).0.packs()[0].file().cloned();
    store.write(DatabaseWrite::start_round(&round, &"e".into(), &bundle.pack, &bundle.pack.activities[0], false));
    std::thread::scope(|scope| {
        scope.spawn(|| {
            repeat(|| incoming.exportable.save(&folder.join("export.ludo"), PackLayout::Ludo, &progress).unwrap())
        });
        scope.spawn(|| {
            repeat(|| old = LibraryEntry::file(&incoming.install(&data, old.as_deref(), &progress).unwrap()).cloned())
        });
        let mut count = 0;
        repeat(|| {
            opened.bundle.pack.title = now().to_string();
            opened.draft.save(&opened.bundle.pack, &opened.state);
            count += 1;
            if count % 10 == 1 {
                store.write(DatabaseWrite::answer(
                    &round,
                    &Attempt::seen(opened.bundle.pack.title.as_str().into(), Face::default(), Duration::ZERO),
                ));
            }
            println!("\nedit {}", opened.bundle.pack.title);
        });
    });
}

fn assert_whole(bundle: &Bundle) {
    bundle.probe_media(&Progress::default()).unwrap();
    assert!(!bundle.pack.activities.is_empty());
    assert!(!bundle.check(BlankItems::Report).iter().any(|problem| problem.is_error()));
}

/// Starts and kills its share of the processes in one folder, and checks the folder after each.
fn kill_repeatedly(seed: u64, model: &Bundle) {
    let folder = tempfile::tempdir().unwrap();
    let progress = Progress::default();
    let waker = Waker::default();
    let data = data(folder.path());
    let mut rng = SeededRng::new(seed);
    let exportable = ExportablePack::new(model, &progress).unwrap();
    OpenedDraft::create(&data, &exportable, Default::default(), &waker, &progress).unwrap();
    IncomingPack::new(model, &progress).unwrap().install(&data, None, &progress).unwrap();
    exportable.save(&folder.path().join("export.ludo"), PackLayout::Ludo, &progress).unwrap();
    Store::open(&data, &waker).save_profile(Profile { id: "e".into(), ..Profile::default() });
    // Without the built-in packs, which each scan would read.
    std::fs::write(folder.path().join("data/solo-jugar.txt"), "").unwrap();
    for kill in 0..KILLS / PARALLEL_RUNS {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command
            .args(["--ignored", "--exact", "--nocapture", "tests::kills::write_everything"])
            .env(FOLDER, folder.path());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut edits = lines.filter_map(|line| line.strip_prefix("edit ")?.parse::<u64>().ok());
        let first = edits.next().unwrap();
        // Some runs outlast the most that may be lost.
        let least = if kill % 25 == 0 { MOST_LOST_MILLIS + 500 } else { 0 };
        std::thread::sleep(Duration::from_millis(least) + Duration::from_micros(rng.random_range(0..500_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let last = edits.last().unwrap_or(first);

        let draft = open::open(&draft::list(&data)[0].folder).unwrap();
        let (library, unreadable) = Library::scan(&data);
        let store = Store::open(&data, &waker);
        assert!(unreadable.is_empty());
        assert!(library.packs().len() == 1);
        assert!(store.take_event().is_none());
        for bundle in [
            &draft,
            &open::open(&folder.path().join("export.ludo")).unwrap(),
            &library.packs()[0].open().unwrap().bundle,
        ] {
            assert_whole(bundle);
        }
        let class = class::load(&store.handle()).unwrap().0;
        let answer = class.rounds().flat_map(|round| &round.answers).last().map(|answer| answer.wording.id.to_string());
        for kept in [Some(draft.pack.title), answer] {
            let kept = kept.and_then(|time| time.parse().ok()).unwrap_or(0).max(first);
            assert!(last.saturating_sub(kept) <= MOST_LOST_MILLIS, "{} ms were lost", last - kept);
        }
    }
}

#[test]
fn after_each_of_200_kills_every_file_opens_and_at_most_two_seconds_are_lost() {
    let mut model = bundled::all().into_iter().find(|bundle| bundle.pack.title == "El cuerpo humano").unwrap();
    model.pack.activities.truncate(1);
    std::thread::scope(|scope| {
        for seed in 0..PARALLEL_RUNS {
            let model = &model;
            scope.spawn(move || kill_repeatedly(seed, model));
        }
    });
}
