//! The three modes, their records and their stored form.

use super::{SECOND, win};
use crate::activities::gamutonor::rules::save::GameMode::{Campaign, FreePlay, Hardcore};
use crate::activities::gamutonor::rules::save::{BoardDealer, GamutonorSave};
use crate::activities::gamutonor::rules::session::BoardSession;
use crate::activities::gamutonor::rules::spec::{BoardSpec, StripKind};
use crate::base::SeededRng;

#[test]
fn the_campaign_opens_hardcore_at_ten_ends_at_twenty_five_and_goes_on() {
    let mut save = GamutonorSave::default();
    let mut dealer = BoardDealer { rng: SeededRng::new(0), untimed: false };
    for level in 1..=26 {
        save.deal(Campaign, &mut dealer);
        let session = save.session_mut(Campaign).unwrap();
        assert_eq!(session.level, level);
        assert_eq!(session.seconds_left(), Some(60));
        win(session);
        save.finish_session(Campaign);
        assert_eq!(save.is_hardcore_unlocked(), level >= 10);
        let listed_games = if level >= 25 { 1 } else { 0 };
        assert_eq!(save.recent_games(Campaign).len(), listed_games);
    }

    // Losing goes back to the last checkpoint, but keeps its stars and its record.
    save.deal(Campaign, &mut dealer);
    save.session_mut(Campaign).unwrap().tick(60 * SECOND);
    save.finish_session(Campaign);
    save.deal(Campaign, &mut dealer);
    let restarted = save.session(Campaign).unwrap();
    assert_eq!(restarted.level, 21);
    assert_eq!(restarted.score, 0);
    assert_eq!(save.stars(), 3);
    assert_eq!(save.record(Campaign, BoardSpec::campaign(1)).unwrap().level, 26);

    save.deal(Hardcore, &mut dealer);
    let hardcore = save.session(Hardcore).unwrap();
    assert_eq!(hardcore.board.tiles.len(), 16);
    assert_eq!(hardcore.seconds_left(), Some(300));
}

/// Ends the board of free play with `finish` after `seconds`. Returns whether that set a record.
fn finish_free_play(save: &mut GamutonorSave, seconds: u32, finish: fn(&mut BoardSession)) -> bool {
    let session = save.session_mut(FreePlay).unwrap();
    session.tick(seconds * SECOND);
    finish(session);
    save.finish_session(FreePlay)
}

#[test]
fn best_times_are_kept_by_size_and_puzzle_mode_and_never_with_help() {
    let best_time = |save: &GamutonorSave, spec| save.record(FreePlay, spec).map(|record| record.seconds);
    let board = |spec: BoardSpec| spec.generate(0).unwrap();
    let plain = BoardSpec::free_play(4, StripKind::AllShown);
    let puzzle = BoardSpec::free_play(4, StripKind::Puzzle);
    let mut save = GamutonorSave::default();

    save.start_free_play(board(plain));
    assert!(!finish_free_play(&mut save, 1, BoardSession::show_solution));
    assert_eq!(best_time(&save, plain), None);

    save.start_free_play(board(plain));
    assert!(finish_free_play(&mut save, 30, win));
    assert_eq!(best_time(&save, plain), Some(30));

    save.start_free_play(board(puzzle));
    assert!(finish_free_play(&mut save, 50, win));
    assert_eq!(best_time(&save, puzzle), Some(50));

    save.start_free_play(board(plain));
    assert!(!finish_free_play(&mut save, 40, win));
    assert_eq!(best_time(&save, plain), Some(30));

    save.start_typed_board(board(plain));
    assert!(!finish_free_play(&mut save, 5, win));
    assert_eq!(best_time(&save, plain), Some(30));

    save.start_free_play(board(plain));
    assert!(finish_free_play(&mut save, 20, win));
    assert_eq!(best_time(&save, plain), Some(20));

    // The code of a campaign's board must neither hide the best time nor change the boards that follow it.
    let typed = BoardSpec::campaign(7);
    save.start_typed_board(board(typed));
    assert_eq!(best_time(&save, typed), Some(50));
    save.deal(FreePlay, &mut BoardDealer { rng: SeededRng::new(0), untimed: false });
    assert_eq!(save.session(FreePlay).unwrap().board.code.spec, puzzle);
}

const STORED_GAME: &str = r#"{
    "taught": true, "passed": 11, "stopwatch": true,
    "logs": [
        {
            "bout": {
                "table": {
                    "code": {"spec": {"size": 4, "operations": 5, "lowest": 1, "highest": 9, "hidden": 0}, "seed": 1},
                    "targets": [{"number": 4, "solved": [0, "Add"]}, {"number": 4, "solved": null}],
                    "tiles": [{"number": 2, "sight": "Found"}, {"number": 2, "sight": "Found"}],
                    "pairs": [[0, 1]]
                },
                "level": 2, "score": 50, "time_left": {"secs": 9, "nanos": 0}, "elapsed": {"secs": 9, "nanos": 0},
                "end": null, "assisted": false, "past": [], "last_answer": {"secs": 9, "nanos": 0}
            },
            "records": [{
                "end": {"Won": [1, 2]},
                "spec": {"size": 4, "operations": 5, "lowest": 1, "highest": 9, "hidden": 0},
                "level": 1, "score": 7, "seconds": 3
            }],
            "recent": []
        },
        {},
        {}
    ]
}"#;

#[test]
fn a_stored_game_is_still_read() {
    let mut save: GamutonorSave = serde_json::from_str(STORED_GAME).unwrap();
    assert!(save.is_hardcore_unlocked());
    assert_eq!(save.record(Campaign, BoardSpec::campaign(1)).unwrap().score, 7);
    win(save.session_mut(Campaign).unwrap());
}
