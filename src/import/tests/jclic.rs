//! JClic projects.

use super::support::{gray_png, import_file, item_lines, note_keys, zip_of};
use crate::activities::{Content, SORTING};
use crate::import::Imported;

/// A panel whose cells have these ids and texts.
fn panel(panel_id: &str, cells: &[(i32, &str)]) -> String {
    let cells: String = cells.iter().map(|(id, text)| format!(r#"<cell id="{id}"><p>{text}</p></cell>"#)).collect();
    format!(r#"<cells id="{panel_id}">{cells}</cells>"#)
}

fn activity(class: &str, name: &str, panels: String) -> String {
    let messages = r#"<messages><cell type="initial"><p>Haz</p></cell></messages>"#;
    format!(r#"<activity class="@{class}" name="{name}">{messages}{panels}</activity>"#)
}

/// A project with activities of many classes. Its sequence has them in another order, and leaves the first out.
pub fn project_xml() -> String {
    let activities = [
        activity(
            "panels.Identify",
            "muchas",
            panel("primary", &[(1, "a"), (0, "b"), (0, "c"), (0, "d"), (0, "e"), (0, "f"), (-1, "g")]),
        ),
        activity(
            "associations.ComplexAssociation",
            "une",
            panel("primary", &[(1, "gato"), (1, "perro"), (-1, "mesa")])
                + &panel("secondary", &[(-1, "ave"), (-1, "mamífero")]),
        ),
        activity("memory.MemoryGame", "memo", r#"<cells id="primary"><cell image="Sol"/></cells>"#.into()),
        activity("panels.Identify", "pocas", panel("primary", &[(1, "a"), (0, "b"), (1, "c")])),
        activity(
            "text.WrittenAnswer",
            "escribe",
            panel("primary", &[(1, "2+2")]) + &panel("answers", &[(-1, "0"), (-1, "4|cuatro")]),
        ),
        activity("panels.InformationScreen", "lee", r#"<cells><cell image="Sol"><p>*Hola*</p></cell></cells>"#.into()),
        activity("associations.SimpleAssociation", "mapa", r#"<cells id="primary" image="Sol"/>"#.into()),
        activity("puzzles.DoublePuzzle", "piezas", String::new()),
    ];
    let sequence: String = ["lee", "memo", "une", "pocas", "escribe", "mapa", "piezas"]
        .map(|name| format!(r#"<item name="{name}"/>"#))
        .concat();
    format!(
        r#"<JClicProject name="p"><sequence>{sequence}</sequence><activities>{}</activities><mediaBag><media name="Sol" file="img\a.png"/></mediaBag></JClicProject>"#,
        activities.concat()
    )
}

#[test]
fn a_jclic_project_follows_its_sequence() {
    let imported =
        import_file(zip_of(&[("p/p.jclic", project_xml().as_bytes()), ("p/img/a.png", &gray_png(1))])).unwrap();
    let expected = [
        "¶ Haz",
        "¶ 🖼*Hola*",
        "🖼 ↔ 🖼",
        "mamífero | +gato | +perro | mesa",
        "Haz | +a | b | +c",
        "2+2 = 4 = cuatro",
        "Haz | *a | b | c | d | e | f",
    ];
    assert_eq!(item_lines(&imported), expected);
    assert_eq!(
        note_keys(&imported),
        ["left-damaged", "left-nothing-to-order", "changed-many-options", "changed-out-of-sequence"]
    );
    assert_eq!(import_file(project_xml()).unwrap().kept_count, 5);
}

#[test]
fn a_jclic_picture_stored_under_its_authors_own_path_is_found_inside_the_zip() {
    let project = project_xml().replace("img\\a.png", "D:/Mis fotos/a.png");
    let imported =
        import_file(zip_of(&[("p.jclic", project.as_bytes()), ("D:/Mis fotos/a.png", &gray_png(1))])).unwrap();
    assert!(project.contains("D:/"));
    assert!(item_lines(&imported).contains(&"🖼 ↔ 🖼".to_owned()), "{:?}", imported.notes);
}

#[track_caller]
fn assert_activity(class: &str, content: &str, expected_items: &[&str], expected_notes: &[&str]) -> Imported {
    let project =
        format!("<JClicProject><activities>{}</activities></JClicProject>", activity(class, "a", content.into()));
    let imported = import_file(with_pictures(&project)).unwrap();
    assert_eq!(item_lines(&imported), expected_items);
    assert_eq!(note_keys(&imported), expected_notes);
    imported
}

#[test]
fn an_association_with_one_cell_on_a_side_is_a_question() {
    let class = "associations.ComplexAssociation";
    let options = [(-1, "x"), (0, "y"), (-1, "z")];
    assert_activity(class, &(panel("primary", &[(1, "P")]) + &panel("secondary", &options)), &["P | x | *y | z"], &[]);
    assert_activity(class, &(panel("primary", &options) + &panel("secondary", &[(-1, "P")])), &["P | x | *y | z"], &[]);
    let without_ids = panel("primary", &[(-1, "a"), (-1, "b")]) + &panel("secondary", &[(-1, "1"), (-1, "2")]);
    assert_activity(class, &without_ids, &["a ↔ 1", "b ↔ 2"], &[]);
    assert_activity(
        class,
        &format!(r#"<automation><unknown operand="true"/></automation>{without_ids}"#),
        &[],
        &["left-generated"],
    );
}

#[test]
fn an_identification_may_state_its_problem_in_a_cell_or_ask_nothing() {
    let class = "panels.Identify";
    assert_activity(
        class,
        &panel("primary", &[(0, "¿2+3?"), (0, "4"), (1, "5")]),
        &["¿2+3? | 4 | *5"],
        &["changed-wording-cell"],
    );
    let all_right = panel("primary", &[(1, "a"), (1, "b")]);
    assert_activity(class, &all_right, &["¶ Haz", "¶ a", "¶ b"], &["changed-asks-nothing"]);
    assert_activity(
        class,
        &(all_right + &panel("solvedPrimary", &[(0, "1"), (0, "2")])),
        &["a ↔ 1", "b ↔ 2"],
        &["changed-reveal"],
    );
}

#[test]
fn written_answers_that_only_their_place_tells_apart_are_asked_in_their_series() {
    let class = "text.WrittenAnswer";
    let answers = panel("answers", &[(-1, "6"), (-1, "8")]);
    let series = panel("primary", &[(-1, "4"), (0, ""), (1, "?")]);
    assert_activity(class, &(series + &answers), &["Type: 4 [6] [8]"], &[]);
    let whole_picture = r#"<cells id="primary" rows="1" cols="1" image="a.png"><ids>1</ids></cells>"#;
    assert_activity(class, &format!("{whole_picture}{answers}"), &["🖼Haz = 8"], &[]);
}

#[test]
fn each_blank_has_its_own_picture_and_all_its_answers() {
    let class = "text.FillInBlanks";
    let document = |paragraphs: &str| {
        format!(r#"<document><section>{paragraphs}</section></document><evaluator checkAccents="false"/>"#)
    };
    let blanks = r#"<p><cell image="a.png"/><target><answer>auto</answer><answer>coche</answer></target></p>
        <p><cell image="b.png"/></p><p><target><answer>Lima</answer><option>lima</option><option>Lima</option></target></p>"#;
    let imported = assert_activity(class, &document(blanks), &["🖼_____ = auto = coche", "🖼_____ | lima | *Lima"], &[]);
    let bank = &imported.activities[0].bank;
    let pictures: Vec<_> = bank.questions().map(|question| &question.picture).collect();
    assert_ne!(pictures[0], pictures[1]);
    assert!(bank.typed_answers.ignores_accents);
    assert_activity(class, &document("<p><text>Los planetas</text></p>"), &["¶ Los planetas"], &[]);
}

/// A project of the classes that cut pictures, lay out grids or generate sums.
pub fn pictures_xml() -> String {
    let drawn = halves(
        r#"id="primary""#,
        "<shaper><shape>ellipse:0,0,.4,.4</shape><shape>M:.6,.5|L:1,.5|L:1,1|X</shape></shaper><ids>1 0</ids>",
    );
    let words = panel("secondary", &[(-1, "sur"), (-1, "norte")]);
    let grid = r#"<textGrid><text><row>SOL</row><row>E**</row></text></textGrid><clues><clue>SOL</clue></clues><cells id="acrossClues"><cell id="0" item="0"><p>Astro</p></cell></cells>"#;
    let sums =
        r#"<automation><operand from="1" to="9"/><operations plus="true"/><unknown result="true"/></automation>"#;
    let classes = [
        "associations.ComplexAssociation",
        "panels.Explore",
        "panels.Identify",
        "memory.MemoryGame",
        "puzzles.DoublePuzzle",
    ];
    let mut activities = classes.map(|class| activity(class, "a", format!("{drawn}{words}"))).concat();
    activities +=
        &["textGrid.CrossWord", "textGrid.WordSearch"].map(|class| activity(class, "b", grid.into())).concat();
    format!(
        "<JClicProject><activities>{activities}{}</activities></JClicProject>",
        activity(classes[0], "c", sums.into())
    )
}

pub fn with_pictures(project: &str) -> Vec<u8> {
    zip_of(&[("p.jclic", project.as_bytes()), ("a.png", &gray_png(1)), ("b.png", &gray_png(2))])
}

/// A panel that is `a.png`, cut into two rectangles side by side.
fn halves(attributes: &str, content: &str) -> String {
    format!(r#"<cells {attributes} rows="1" cols="2" image="a.png">{content}</cells>"#)
}

#[test]
fn puzzles_are_jigsaws_or_things_to_order() {
    assert_activity("puzzles.ExchangePuzzle", r#"<cells rows="3" cols="2" image="a.png"/>"#, &["Swap: 6"], &[]);
    assert_activity("puzzles.DoublePuzzle", &panel("", &[(0, "TRIS"), (0, "TE"), (0, "")]), &["TRIS → TE"], &[]);
}

#[test]
fn a_picture_that_stays_whole_is_labelled_and_one_that_is_shuffled_is_cut_up() {
    let class = "associations.SimpleAssociation";
    let panels = panel("primary", &[(0, "oeste"), (0, "este"), (0, "sur")]) + &halves(r#"id="secondary""#, "");
    assert_activity(
        class,
        &format!(r#"{panels}<scramble secondary="false"/>"#),
        &["Drag: oeste@0.25,0.50 este@0.75,0.50 ~sur"],
        &[],
    );
    assert_activity(class, &panels, &["oeste ↔ 🖼", "este ↔ 🖼"], &["changed-spare-answers"]);
    let shapes = r#"<shaper scaleX="10" scaleY="20"><shape>ellipse:0,0,4,4</shape><shape>M:6,10|L:10,10|Q:9,9,10,20|X</shape></shaper><ids>1 0</ids>"#;
    let drawn = halves(r#"id="primary""#, shapes);
    let answers = panel("answers", &[(-1, "Perú|Peru"), (-1, "Chile")]);
    assert_activity(
        "text.WrittenAnswer",
        &format!("{drawn}{answers}"),
        &["Type: Chile@0.20,0.10 Perú/Peru@0.80,0.75"],
        &[],
    );
    let shown = panel("secondary", &[(-1, "sur"), (-1, "norte")]);
    assert_activity("panels.Explore", &format!("{drawn}{shown}"), &["Explore: norte@0.20,0.10 sur@0.80,0.75"], &[]);
}

#[test]
fn many_to_one_is_groups_and_sums_on_squared_paper_are_gaps() {
    let class = "associations.ComplexAssociation";
    let panels = panel("primary", &[(0, "a"), (0, "e"), (1, "b")]) + &panel("secondary", &[(-1, "V"), (-1, "C")]);
    let imported = assert_activity(class, &panels, &["a ↔ V", "e ↔ V", "b ↔ C"], &[]);
    assert_eq!(imported.activities[0].kind.key, SORTING.key);
    let sum = panel("primary", &[(-1, ""), (-1, "5"), (-1, "+"), (-1, "3"), (-1, ""), (1, "")])
        .replace("<cells", r#"<cells rows="3" cols="2""#);
    assert_activity(
        class,
        &(sum + &panel("secondary", &[(-1, "7"), (-1, "8")])),
        &["Type: 5 + 3 = [8]"],
        &["changed-grid-text"],
    );
    let squares = [(-1, ""), (-1, "1"), (-1, "5"), (-1, "-"), (-1, ""), (-1, "7"), (-1, ""), (0, ""), (1, "")];
    let difference = panel("primary", &squares).replace("<cells", r#"<cells rows="3" cols="3""#);
    assert_activity(
        class,
        &(difference + &panel("secondary", &[(-1, "0"), (-1, "8")])),
        &["Type: 15 - 7 = [8|08]"],
        &["changed-grid-text"],
    );
}

#[test]
fn the_generator_of_sums_is_a_drill() {
    let automation = r#"<automation><operand id="A" from="x" to="99"/><operand id="B" values="3 4"/><operations multiply="true"/><unknown last="true"/></automation>"#;
    assert_activity(
        "text.WrittenAnswer",
        automation,
        &["MissingNumber: [Multiply] [3, 4] level 3"],
        &["changed-generated"],
    );
}

#[test]
fn grids_give_their_words_with_their_clues_and_directions() {
    let grid = "<textGrid><text><row>O*SOL</row><row>R*E**</row><row>O*R**</row></text></textGrid>";
    let clues = r#"<cells id="acrossClues"><cell id="0" item="1"><p>Astro</p></cell></cells>
    <cells id="downClues"><cell id="2" item="0"><p>Verbo</p></cell></cells>"#;
    assert_activity("textGrid.CrossWord", &format!("{grid}{clues}"), &["SOL: Astro", "SER: Verbo"], &["changed-part"]);
    let search = format!("{grid}<clues><clue>LOS</clue><clue>SER</clue></clues>");
    let imported = assert_activity("textGrid.WordSearch", &search, &["LOS: ", "SER: "], &[]);
    let Content::WordSearch(search) = &imported.activities[0].whole.as_ref().unwrap().content else { panic!() };
    assert_eq!(search.settings.directions, ["horizontal", "vertical", "inversa"]);
}

#[test]
fn texts_are_completed_marked_or_ordered() {
    let text = "<document><section><p><text>Ana </text><target>come</target><text> y </text><target>ríe</target></p></section></document>";
    assert_activity("text.Complete", text, &["Type: Ana [come] y [ríe]"], &[]);
    assert_activity("text.Identify", text, &["Mark: Ana [come] y [ríe]"], &[]);
    assert_activity("text.Order", text, &["Drag: Ana [come] y [ríe]"], &[]);
    let paragraphs =
        "<document><section><p><target>Uno</target></p><p/><p><target>Dos</target></p></section></document>";
    assert_activity(r#"text.Order" type="orderParagraphs"#, paragraphs, &["Uno → Dos"], &[]);
}

#[test]
fn a_scorm_export_is_read_by_the_project_inside_it() {
    let file =
        zip_of(&[("imsmanifest.xml", b"<manifest/>"), ("p.jclic.js", b""), ("p.jclic", project_xml().as_bytes())]);
    assert_eq!(import_file(file).unwrap().format_key, "format-jclic");
}

#[test]
fn a_picture_that_finds_no_place_is_noted() {
    let paragraphs = r#"<document><section><p><cell image="a.png"/><cell image="b.png"/></p>
        <p><target>Uno</target></p><p><target>Dos</target></p></section></document>"#;
    assert_activity(r#"text.Order" type="orderParagraphs"#, paragraphs, &["Uno → Dos"], &["changed-more-media"]);
    let cells = r#"<cells id="primary"><cell image="b.png"/></cells>"#.to_owned() + &panel("answers", &[(-1, "sol")]);
    let written = activity("text.WrittenAnswer", "a", cells).replace("type=", r#"image="a.png" type="#);
    let project = format!("<JClicProject><activities>{written}</activities></JClicProject>");
    assert_eq!(note_keys(&import_file(with_pictures(&project)).unwrap()), ["changed-more-media"]);
}

#[test]
fn a_screen_to_read_has_all_its_panels() {
    let panels = panel("primary", &[(0, "uno")]) + &panel("secondary", &[(0, "dos")]);
    assert_activity("panels.InformationScreen", &panels, &["¶ Haz", "¶ uno", "¶ dos"], &[]);
}

#[test]
fn cells_sorted_by_yes_and_no_keep_both_the_instructions_and_the_wording() {
    let cells = [(0, "¿Es par?"), (1, "2"), (1, "4"), (1, "6"), (0, "1"), (0, "3"), (0, "5"), (0, "7")];
    let sorted = activity("panels.Identify", "a", panel("primary", &cells));
    let imported = import_file(format!("<JClicProject><activities>{sorted}</activities></JClicProject>")).unwrap();
    assert_eq!(imported.activities[0].bank.instructions, "Haz\n¿Es par?");
}
