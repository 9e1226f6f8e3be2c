//! How long `ludoteca import` takes to make a `.ludo` of a long table, as CSV and as XLSX.

use std::process::{Command, Stdio};
use std::time::Instant;

fn row(number: u32) -> [String; 6] {
    let cells = [
        format!("¿Cuál es la respuesta de la pregunta {number}?"),
        "Ésta".into(),
        "Otra".into(),
        format!("{number} años"),
        "Ninguna".into(),
        (number % 4 + 1).to_string(),
    ];
    if number == 0 {
        ["Pregunta", "Opción 1", "Opción 2", "Opción 3", "Opción 4", "Correcta"].map(String::from)
    } else {
        cells
    }
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["table.csv", "table.xlsx"] {
        let path = folder.path().join(name);
        let [few, many] = [10_000, 100_000].map(|rows| {
            if name.ends_with("csv") {
                std::fs::write(&path, (0..=rows).map(|number| row(number).join(";") + "\n").collect::<String>())
                    .unwrap();
            } else {
                let mut book = rust_xlsxwriter::Workbook::new();
                book.add_worksheet().write_row_matrix(0, 0, (0..=rows).map(row)).unwrap();
                book.save(&path).unwrap();
            }
            let mut command = Command::new(env!("CARGO_BIN_EXE_ludoteca"));
            command.current_dir(&folder).args(["import", name, "-o", "out.ludo"]).stderr(Stdio::null());
            let mut times = [0; 3].map(|_| {
                let start = Instant::now();
                assert!(command.status().unwrap().success());
                start.elapsed()
            });
            times.sort();
            times[1]
        });
        println!(
            "{name}: 10,000 rows in {few:.2?}, 100,000 in {many:.2?}, {:.1} times as long",
            many.div_duration_f64(few)
        );
    }
}
