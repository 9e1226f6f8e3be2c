// The canvas, the notice over it, the back button, and the events that reach the player from outside its canvas.

/* exported pageWindow */
const pageWindow = (() => {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const touchQuery = matchMedia("(pointer: coarse)");
  /** @type {{kind: string, id: string, value: string}[]} */
  const events = [];
  /** @type {() => void} */
  let wake = () => {};
  let hasStarted = false;
  // The page keeps one entry in the history while there is something to go back from.
  let hasHistoryEntry = false;
  let isRemovingEntry = false;

  /** @type {(kind: string, id?: string, value?: string) => void} */
  const send = (kind, id = "", value = "") => {
    events.push({ kind, id, value });
    wake();
  };

  /** @type {(cause: string) => void} */
  const showFailure = (cause) => {
    document.body.className = hasStarted ? "stopped" : "unable";
    document.getElementById("cause")?.replaceChildren(cause);
  };

  addEventListener("popstate", () => {
    if (hasHistoryEntry && !isRemovingEntry) {
      send("back");
    }
    hasHistoryEntry = false;
    isRemovingEntry = false;
    wake();
  });
  // A phone takes the drawing away from a page that is left in the background, and the player cannot make it again.
  canvas.addEventListener("webglcontextlost", () => showFailure(""));

  return {
    send,
    showFailure,
    /** @type {() => void} */
    wake: () => wake(),
    /** @type {() => HTMLCanvasElement} */
    canvas: () => canvas,
    /** @type {() => string} */
    language: () => document.documentElement.lang,
    /** @type {() => string} */
    host: () => location.host,
    /** @type {() => boolean} */
    isTouch: () => touchQuery.matches,
    /** @type {() => boolean} */
    prefersReducedMotion: () => matchMedia("(prefers-reduced-motion)").matches,

    /** @type {(callback: () => void) => void} */
    onWake(callback) {
      wake = callback;
    },

    /**
     * Gives one event for each frame, so that what was typed is in its box before Enter submits it.
     * @type {() => string | undefined}
     */
    takeEvents() {
      if (events.length > 1) {
        setTimeout(wake);
      }
      return events.length > 0 ? JSON.stringify(events.splice(0, 1)) : undefined;
    },

    /** @type {(canGoBack: boolean) => void} */
    setCanGoBack(canGoBack) {
      if (canGoBack && !hasHistoryEntry) {
        history.pushState(null, "");
        hasHistoryEntry = true;
      } else if (!canGoBack && hasHistoryEntry && !isRemovingEntry) {
        isRemovingEntry = true;
        history.back();
      }
    },

    /**
     * Where the browser refuses, the video still fills the page.
     * @type {(isFullScreen: boolean) => void}
     */
    setFullScreen(isFullScreen) {
      const change = isFullScreen ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
      change?.catch(() => {});
    },

    /** @type {() => void} */
    showPlayer() {
      if (hasStarted) {
        return;
      }
      hasStarted = true;
      document.body.className = "playing";
      setTimeout(() => canvas.focus());
      setTimeout(pageSound.prepare);
      performance.mark("first-screen");
      // An LMS serves the package at addresses of its own, and its pages are not ours to keep.
      if (document.querySelector("link[rel=manifest]") && !pageLms.isConnected()) {
        navigator.serviceWorker?.register("worker.js").catch(() => {});
      }
    },
  };
})();
