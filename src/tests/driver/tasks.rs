//! Things that take a user several presses, and that many tests need.

use std::collections::HashMap;
use std::path::Path;

use super::Driver;
use crate::pack::{Pack, open};
use crate::store::draft;

impl Driver {
    pub fn new_student(&mut self, name: &str) {
        self.click("Nuevo perfil");
        self.write(&format!("{name}\n"));
    }

    /// Picks this student's profile, making it if the data folder is new.
    pub fn sign_in(&mut self, name: &str) {
        self.wait("Nuevo perfil");
        if self.sees(name) { self.click(name) } else { self.new_student(name) }
    }

    /// The latest draft, read from the disk once the editor says that it is there.
    pub fn draft(&mut self) -> Pack {
        self.pass(0.2);
        self.wait("Borrador guardado");
        open::open(&draft::list(&self.data)[0].folder).unwrap().pack
    }

    /// Answers the file picker.
    pub fn pick(&mut self, path: &Path) {
        // The dialog grows, and its box moves, once the folder has been read.
        self.wait("Subir una carpeta");
        self.fill("Nombre del archivo", &format!("{}\n", path.display()));
    }

    /// Searches the library for a pack, and goes to its page.
    pub fn open_pack(&mut self, title: &str) {
        self.fill("Buscar un paquete", title);
        self.click(&format!("{title}: *"));
    }

    /// Solves a memory game whose pairs are two equal cards, forgetting no card that it has seen.
    pub fn solve_memory_of_twins(&mut self) {
        self.wait("Carta 1");
        let mut unturned = 1..=self.names("Carta *").len();
        let mut seen = HashMap::new();
        while let Some(first) = unturned.next() {
            let first_face = self.turn_card(first);
            if let Some(twin) = seen.remove(&first_face) {
                self.turn_card(twin);
                continue;
            }
            let second = unturned.next().unwrap();
            let second_face = self.turn_card(second);
            if second_face == first_face {
                continue;
            }
            seen.insert(first_face, first);
            // Two cards that differ stay up for a while.
            self.pass(2.5);
            if let Some(twin) = seen.insert(second_face.clone(), second) {
                seen.remove(&second_face);
                self.turn_card(second);
                self.turn_card(twin);
            }
        }
    }

    /// Turns the card with this number, and returns what it shows.
    fn turn_card(&mut self, number: usize) -> String {
        self.click(&format!("Carta {number}"));
        let name = self.names(&format!("Carta {number}: *")).pop().unwrap_or_default();
        name.split_once(": ").map(|(_, face)| face.to_owned()).unwrap_or_default()
    }
}
