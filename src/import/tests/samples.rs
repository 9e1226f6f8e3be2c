//! Files that other programs wrote, when they are beside the checkout.

use super::*;
use crate::media::tests::sample_path;

#[test]
fn what_is_imported_and_what_is_left_out_add_up_in_every_sample() {
    let Some(list) = sample_path("EXPECTED.tsv") else { return };
    let (mut failures, mut checked) = (Vec::new(), 0);
    for line in std::fs::read_to_string(list).unwrap().lines() {
        let [name, counts, fact, ..] = line.split('\t').collect::<Vec<_>>()[..] else { continue };
        let count = |unit: &str| {
            counts.split("; ").find_map(|own| own.strip_prefix(unit)?.strip_prefix('=')?.parse::<usize>().ok())
        };
        let Some(expected) = ["questions", "cards", "pairs", "blanks", "activities"].into_iter().find_map(count) else {
            continue;
        };
        let path = sample_path(name).unwrap();
        assert!(is_foreign(&path), "{name}");
        let harvest = read(&ImportSource::File(path), &ImportOptions::default(), &Progress::default()).unwrap();
        let found = harvest.kept + harvest.count(NoteKind::LeftOut) + harvest.count(NoteKind::Unmarked);
        // Each quotation in the fact is a prompt, a right answer, a side of a pair or a title.
        let mut texts = vec![harvest.title.clone()];
        for bank in harvest.lots.iter().map(|lot| &lot.bank) {
            let questions = bank.questions().flat_map(|own| own.right_faces().into_iter().chain([own.prompt()]));
            texts.extend(
                questions
                    .chain(bank.pairs().flat_map(|pair| pair.faces.clone()))
                    .map(|face| face.words())
                    .chain([bank.title.clone()]),
            );
        }
        let quotations =
            fact.split('«').skip(1).filter_map(|rest| rest.split('»').next()).filter(|own| !own.starts_with("image "));
        let missing: Vec<_> = quotations
            .filter(|own| {
                !texts.iter().any(|text| text.starts_with(own.trim_end_matches('…').replace("**", "").trim()))
            })
            .collect();
        if found != expected
            || !missing.is_empty()
            || harvest.doubt.is_some()
            || items(&harvest).is_empty() != (expected == 0)
        {
            failures.push(format!("{name}: {found} of {expected}, missing {missing:?}"));
        }
        checked += 1;
    }
    assert!(failures.is_empty() && checked > 40, "{failures:#?}");
}
