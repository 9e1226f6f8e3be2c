//! Reading pasted class lists.

use crate::model::Profile;
use crate::report::roster;

#[test]
fn a_class_list_reads_the_same_however_it_was_kept() {
    let profiles = [Profile { name: "tercero ALFA".into(), ..Profile::default() }];
    for pasted in [
        "Primero Ñu\nSegundo Ávila\nTercero Alfa",
        "Lista de la clase\r\n\r\n1. Primero  Ñu\r\n2) Segundo Ávila\r\n\r\n3 - Tercero Alfa\r\n",
        "Nº\tNombre\tApellidos\tCorreo\n1\tPrimero\tÑu\ta@example.org\n2\tSegundo\tÁvila\t\n3\tTercero\tAlfa\t",
        "Primero Ñu, Segundo Ávila; Tercero Alfa",
    ] {
        let roster = roster::read(pasted, &profiles);
        assert_eq!(roster.new_names, ["Primero Ñu", "Segundo Ávila"], "{pasted}");
        assert_eq!(roster.known.len(), 1, "{pasted}");
    }
}

#[test]
fn numbered_names_repeated_names_and_names_with_a_comma_are_kept() {
    let roster = roster::read("Estudiante 1\nEstudiante 1\nÑu, Primero", &[]);
    assert_eq!(roster.new_names, ["Estudiante 1", "Estudiante 1", "Ñu, Primero"]);
}
