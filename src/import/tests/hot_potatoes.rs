//! The five programs of Hot Potatoes.

use super::support::assert_imports;

fn file(data: &str, settings: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><hotpot-jquiz-file><data><title>T</title>{data}</data>{settings}</hotpot-jquiz-file>"#
    )
}

fn answer(text: &str, correct: u8) -> String {
    format!("<answer><text>{text}</text><correct>{correct}</correct></answer>")
}

pub fn quiz() -> String {
    let answers = [answer("S&amp;#x00ED;", 1), answer("No", 0), answer("Tal vez", 1), answer("", 0)].concat();
    let record = |kind| {
        format!(
            "<question-record><question>P{kind}</question><question-type>{kind}</question-type><answers>{answers}</answers></question-record>"
        )
    };
    let reading = "<reading><include-reading>1</include-reading><reading-text>Lee</reading-text></reading>";
    file(
        &format!(
            "{reading}<questions>{}<question-record><question/></question-record></questions>",
            [1, 2, 4].map(record).concat()
        ),
        "",
    )
}

pub fn cloze(settings: &str) -> String {
    let gap = |answers: String| format!("<question-record>{answers}</question-record>");
    file(
        &format!(
            "<gap-fill>El {} y la {}.</gap-fill>",
            gap(answer("sol", 1) + &answer("Sol", 1)),
            gap(answer("luna", 1))
        ),
        settings,
    )
}

#[test]
fn a_quiz_keeps_its_reading_and_each_way_of_answering() {
    assert_imports(
        &quiz(),
        &["¶ Lee", "P1 | *Sí | No | *Tal vez", "P2 = Sí = Tal vez", "P4 | +Sí | No | +Tal vez"],
        &[],
    );
}

#[test]
fn a_cloze_is_typed_unless_it_lists_its_words() {
    assert_imports(&cloze(""), &["Type: El [sol|Sol] y la [luna]."], &[]);
    assert_imports(&cloze("<include-word-list>1</include-word-list>"), &["Drag: El [sol|Sol] y la [luna]."], &[]);
}

#[test]
fn pairs_orders_and_crosswords_are_ours() {
    let pair = "<pair><left-item><text>a</text></left-item><right-item><text>b</text></right-item></pair>";
    assert_imports(&file(&format!("<matching-exercise>{pair}</matching-exercise>"), ""), &["a ↔ b"], &[]);
    let mix = "<jumbled-order-exercise><main-order><segment>Hoy</segment><segment>llueve</segment></main-order><alternate><segment>llueve</segment></alternate></jumbled-order-exercise>";
    assert_imports(&file(mix, ""), &["Hoy → llueve"], &["changed-other-orders"]);
    let items = [("SOL", "Astro"), ("OLA", "Del mar"), ("H2O+", "Ion")]
        .map(|(word, clue)| format!("<item><word>{word}</word><def>{clue}</def></item>"));
    let crossword = format!("<crossword><clues>{}</clues></crossword>", items.concat());
    assert_imports(&file(&crossword, ""), &["SOL: Astro", "OLA: Del mar", "Ion = H2O+"], &["changed-word-asked"]);
}
