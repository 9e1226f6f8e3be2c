//! The words of a career. Each that the author leaves empty is a neutral one, in the app's language.

use crate::base::t;
use crate::model::{RecordHooks, record};

macro_rules! terms {
    ($($name:ident $key:literal $(.$option:ident())?,)*) => {
        record! {
            pub struct Terms {
                $($name: String => $key.term(concat!("term-", $key))$(.$option())?;)*
            }
        }

        impl Terms {
            $(pub fn $name(&self) -> String {
                if self.$name.trim().is_empty() { t!(concat!("term-", $key)) } else { self.$name.trim().to_owned() }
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
    hall "salon".rare(),
    academy "academia".rare(),
    transfer "fichajes".rare(),
    stay "quedarse".rare(),
    first_division "primera".rare(),
    second_division "segunda".rare(),
    bench "suplente".rare(),
    starter "titular".rare(),
    promotion "ascenso".rare(),
    value "valor".rare(),
    salary "salario".rare(),
    currency "moneda".rare(),
    league_title "tituloRegional".rare(),
    minor_title "tituloSegunda".rare(),
    selection "seleccion".rare(),
    call_ups "convocatorias".rare(),
    honours "premios".rare(),
    rating_award "premioElo".rare(),
    farming_award "premioFarmeo".rare(),
    penta_award "premioPenta".rare(),
    brand_award "premioMarca".rare(),
    best_award "premioMvp".rare(),
    groups "ronda1".rare(),
    quarters "ronda2".rare(),
    semis "ronda3".rare(),
    last_round "ronda4".rare(),
    contest "competir".rare(),
    round_won "rondaGanada".rare(),
    round_lost "rondaPerdida".rare(),
    champion "campeon".rare(),
    retire "retirarse".rare(),
    again "otraVez".rare(),
}

impl Terms {
    pub fn stats(&self) -> [String; 5] {
        [self.mechanics(), self.vision(), self.farming(), self.synergy(), self.brand()]
    }

    pub fn rounds(&self) -> [String; 4] {
        [self.groups(), self.quarters(), self.semis(), self.last_round()]
    }

    pub fn division(&self, is_first: bool) -> String {
        if is_first { self.first_division() } else { self.second_division() }
    }

    /// Its digits in groups of three.
    pub fn money(&self, amount: u64) -> String {
        let digits = amount.to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        format!("{}\u{a0}{}", self.currency(), groups.join("\u{a0}"))
    }
}

impl RecordHooks for Terms {}
