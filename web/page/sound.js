// Plays the pack's sounds and the games' effects, and reads aloud.

/* exported pageMedia, pageSound */
const pageMedia = (() => {
  /** @type {Map<number, string>} */
  const addresses = new Map();

  return {
    /** @type {(key: number) => boolean} */
    has: (key) => addresses.has(key),
    /** @type {(key: number) => string} */
    address: (key) => addresses.get(key) ?? "",

    /** @type {(key: number, bytes: Uint8Array<ArrayBuffer>, type: string) => void} */
    add(key, bytes, type) {
      addresses.set(key, URL.createObjectURL(new Blob([bytes], { type })));
    },

    /** @type {(key: number) => Promise<{seconds: number, aspect: number}>} */
    measure: (key) =>
      new Promise((resolve, reject) => {
        const element = document.createElement("video");
        element.preload = "metadata";
        element.onerror = reject;
        element.onloadedmetadata = () => {
          resolve({ seconds: element.duration, aspect: element.videoWidth / element.videoHeight || 16 / 9 });
          element.removeAttribute("src");
          element.load();
        };
        element.src = addresses.get(key) ?? "";
      }),
  };
})();

const pageSound = (() => {
  const audio = new Audio();
  /** @type {SpeechSynthesis | undefined} */
  const speech = window.speechSynthesis;
  /** @type {AudioContext | undefined} */
  let effects;
  let wasTouched = false;

  // A phone allows sound only from a touch, and the player answers a touch a frame later. So the first one starts
  // each way of making a sound with nothing to play, after which it may be used at any time.
  /** @type {() => void} */
  const unlock = () => {
    effects ??= new AudioContext();
    if (!wasTouched && !audio.src) {
      audio.play().catch(() => {});
      audio.pause();
    }
    wasTouched = true;
    if (effects.state !== "running") {
      effects.resume().catch(() => {});
    }
  };
  for (const event of ["pointerup", "touchend", "keydown"]) {
    addEventListener(event, unlock, { capture: true });
  }

  /** @type {() => void} */
  const stop = () => {
    audio.pause();
    if (speech?.speaking) {
      speech.cancel();
    }
  };
  // The games' clocks stop while the page is hidden.
  document.addEventListener("visibilitychange", () => document.hidden && stop());

  /** @type {(language: string) => string} */
  const normalized = (language) => language.toLowerCase().replace("_", "-");

  return {
    stop,

    /**
     * Opening the sound takes the browser long enough to delay a touch, so it is done before the first one.
     * @type {() => void}
     */
    prepare() {
      effects ??= new AudioContext();
      // Asking has the browser load its list of voices.
      speech?.getVoices();
    },

    /** @type {(samples: Float32Array<ArrayBuffer>, sampleRate: number) => void} */
    playEffect(samples, sampleRate) {
      if (effects && wasTouched) {
        const source = effects.createBufferSource();
        const buffer = effects.createBuffer(1, samples.length, sampleRate);
        buffer.copyToChannel(samples, 0);
        source.buffer = buffer;
        source.connect(effects.destination);
        source.start();
      }
    },

    /** @type {(key: number, startSeconds: number) => void} */
    play(key, startSeconds) {
      stop();
      if (audio.src !== pageMedia.address(key)) {
        audio.src = pageMedia.address(key);
      }
      audio.volume = 1;
      audio.currentTime = startSeconds;
      audio.play().catch(() => {});
    },

    /** @type {(volume: number) => void} */
    setVolume(volume) {
      audio.volume = volume;
    },

    /** @type {(key: number) => number | undefined} */
    position(key) {
      const isHeard = audio.src === pageMedia.address(key) && !audio.paused && audio.readyState > audio.HAVE_CURRENT_DATA;
      return isHeard ? audio.currentTime : undefined;
    },

    /**
     * Only the device's own voices are used, since any other would send the words to a server.
     * @type {(words: string, language: string) => boolean}
     */
    say(words, language) {
      stop();
      const voices = speech?.getVoices().filter((voice) => voice.localService) ?? [];
      const wanted = normalized(language);
      const voice =
        voices.find((candidate) => normalized(candidate.lang) === wanted) ??
        voices.find((candidate) => normalized(candidate.lang).split("-")[0] === wanted.split("-")[0]);
      if (!voice) {
        return false;
      }
      const utterance = new SpeechSynthesisUtterance(words);
      utterance.voice = voice;
      utterance.lang = voice.lang;
      speech?.speak(utterance);
      return true;
    },
  };
})();
