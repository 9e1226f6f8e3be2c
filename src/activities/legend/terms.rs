//! The words of a career. Each that the author leaves empty is a neutral one, in the app's language.

use super::content::Division;
use crate::base::t;
use crate::model::{RecordHooks, record};

/// Declares a field for each row, and a method of the same name that gives the word to show.
/// A row reads `name "jsonKey"`, and its neutral word has the translation key `term-jsonKey`.
macro_rules! terms {
    ($($name:ident $key:literal $(.$option:ident())?,)*) => {
        record! {
            /// Every word that belongs to the career's profession.
            pub struct Terms {
                $($name: String => $key.term(concat!("term-", $key))$(.$option())?;)*
            }
        }

        impl Terms {
            $(pub fn $name(&self) -> String {
                let given = self.$name.trim();
                if given.is_empty() { t!(concat!("term-", $key)) } else { given.to_owned() }
            })*
        }
    };
}

terms! {
    mechanics "mecanica",
    vision "vision",
    farming "farmeo",
    synergy "sinergia",
    brand "marca",
    rating "elo",
    split "split",
    team "equipo",
    teams "equipos",
    region "region",
    role "rol",
    games "partidas",
    kills "kills",
    assists "asistencias",
    deaths "muertes",
    pentas "pentas",
    wins "victorias",
    tagline "lema",
    start "empezar",
    creation "creacion".rare(),
    nick "nick".rare(),
    number "numero".rare(),
    hand "mano".rare(),
    first_hand "mano1".rare(),
    second_hand "mano2".rare(),
    hall_of_fame "salon".rare(),
    academy "academia".rare(),
    transfer "fichajes".rare(),
    stay "quedarse".rare(),
    first_division "primera".rare(),
    second_division "segunda".rare(),
    bench "suplente".rare(),
    starter "titular".rare(),
    promotion "ascenso".rare(),
    market_value "valor".rare(),
    salary "salario".rare(),
    currency "moneda".rare(),
    first_division_title "tituloRegional".rare(),
    second_division_title "tituloSegunda".rare(),
    selection "seleccion".rare(),
    call_ups "convocatorias".rare(),
    honours "premios".rare(),
    rating_award "premioElo".rare(),
    farming_award "premioFarmeo".rare(),
    penta_award "premioPenta".rare(),
    brand_award "premioMarca".rare(),
    mvp_award "premioMvp".rare(),
    group_stage "ronda1".rare(),
    quarter_final "ronda2".rare(),
    semi_final "ronda3".rare(),
    final_round "ronda4".rare(),
    compete "competir".rare(),
    round_won "rondaGanada".rare(),
    round_lost "rondaPerdida".rare(),
    champion "campeon".rare(),
    retire "retirarse".rare(),
    play_again "otraVez".rare(),
}

impl Terms {
    pub fn stat_names(&self) -> [String; 5] {
        [self.mechanics(), self.vision(), self.farming(), self.synergy(), self.brand()]
    }

    /// The rounds of a competition, in order.
    pub fn round_names(&self) -> [String; 4] {
        [self.group_stage(), self.quarter_final(), self.semi_final(), self.final_round()]
    }

    pub fn division(&self, division: Division) -> String {
        match division {
            Division::First => self.first_division(),
            Division::Second => self.second_division(),
        }
    }

    /// A split by its number, such as "Split 3".
    pub fn numbered_split(&self, number: usize) -> String {
        format!("{} {number}", self.split())
    }

    /// The currency and the amount, with its digits in groups of three.
    pub fn money(&self, amount: u64) -> String {
        let digits = amount.to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        format!("{}\u{a0}{}", self.currency(), groups.join("\u{a0}"))
    }
}

impl RecordHooks for Terms {}
