// How to play each kind of activity as far as its first result.

/** @typedef {import("./phone.js").Phone} Phone */
/** @typedef {import("./phone.js").Thing} Thing */

/** These leave the game, start it anew or open something outside it. */
const AVOIDED = /^(Salir|Volver|Pausa|Silenciar|Leer|Ampliar|Guardar|Cómo se juega|Pantalla|Empezar de nuevo|Instrucci|Ver )/;
const PREFERRED = /^(¡?Comenzar|Empezar|Comprobar|Responder|Siguiente|Continuar|Terminar|Me rindo|No la sé|Una letra|Pista|Saltar)/;

/**
 * Taps things at random, but the same ones in every run, until `isDone`.
 * @param {Phone} phone
 * @param {() => Promise<boolean>} isDone
 * @returns {Promise<void>}
 */
async function tapAbout(phone, isDone) {
  let seed = 7;
  /** @type {(things: Thing[]) => Thing} */
  const pick = (things) => {
    seed = (seed * 48271) % 2147483647;
    return things[seed % things.length];
  };
  for (let step = 0; step < 300 && !(await isDone()); step += 1) {
    const things = await phone.things();
    const buttons = things.filter((thing) => thing.tag === "button" && thing.isEnabled && !AVOIDED.test(thing.name));
    const preferred = buttons.filter((button) => PREFERRED.test(button.name));
    const button = pick(preferred.length > 0 && step % 2 === 0 ? preferred : buttons);
    await (button ? phone.tapAt(button) : phone.frames(6));
  }
}

/**
 * What comes before, or takes the place of, tapping about.
 * @type {Record<string, (phone: Phone) => Promise<void>>}
 */
const OPENINGS = {
  async academia(phone) {
    await phone.type(/personaje/, "Luna");
  },
  async rosco(phone) {
    await phone.type(/^Escribe tu respuesta/, "astronauta");
    await phone.page.keyboard.press("Enter");
    await phone.wait(/^1 de /);
  },
  async video(phone) {
    await phone.tap(/^Reproducir/);
    await phone.wait(/^0:02 /);
  },
  async audio(phone) {
    await phone.tap(/^Escuchar/);
    await phone.wait(/^0:01 /);
  },
  async trazar(phone) {
    const row = Array.from({ length: 8 }, (_, index) => ({ x: 50 + index * 38, y: 380 }));
    // A straight line is no wave, and the third wrong stroke settles the shape.
    for (let stroke = 0; stroke < 3; stroke += 1) {
      await phone.drag(row);
      await phone.page.waitForTimeout(800);
    }
  },
};

/**
 * Plays until the page has stored an answer, a finished round or a saved game.
 * @param {Phone} phone
 * @param {string} kind
 * @returns {Promise<boolean>}
 */
export async function playToFirstResult(phone, kind) {
  /** @type {() => Promise<boolean>} */
  const hasResult = async () => {
    const { rondas, partidas } = await phone.journal();
    return rondas.some((round) => round.respuestas.length > 0 || round.fin) || Boolean(partidas?.length);
  };
  await OPENINGS[kind]?.(phone);
  await tapAbout(phone, hasResult);
  return hasResult();
}
