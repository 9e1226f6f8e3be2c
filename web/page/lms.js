// Finds the SCORM 1.2 LMS that the page is in, and opens and closes the session with it.

/* exported pageLms */
const pageLms = (() => {
  /** @type {(frame: Window | null) => ScormApi | undefined} */
  const findIn = (frame) => {
    try {
      return frame?.API ?? (frame && frame.parent !== frame ? findIn(frame.parent) : undefined);
    } catch {
      // A frame of another site cannot be looked into.
      return undefined;
    }
  };

  const found = findIn(window) ?? findIn(window.top?.opener ?? null);
  let api = String(found?.LMSInitialize("")) === "true" ? found : undefined;

  /** @type {() => string} */
  const sessionTime = () => {
    const seconds = Math.round(performance.now() / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    return parts.map((part) => String(part).padStart(2, "0")).join(":");
  };

  /** @type {() => boolean} */
  const commit = () => {
    api?.LMSSetValue("cmi.core.exit", "suspend");
    api?.LMSSetValue("cmi.core.session_time", sessionTime());
    return String(api?.LMSCommit("")) === "true";
  };

  // An LMS takes a package that ends with no status for one that was completed.
  if (api && ["", "not attempted"].includes(api.LMSGetValue("cmi.core.lesson_status"))) {
    api.LMSSetValue("cmi.core.lesson_status", "incomplete");
    commit();
  }
  // Chrome does not send `unload` inside Moodle.
  addEventListener("pagehide", () => {
    commit();
    api?.LMSFinish("");
    api = undefined;
  });

  return {
    commit,
    /** @type {() => boolean} */
    isConnected: () => api !== undefined,
    /** @type {(element: string) => string | undefined} */
    get: (element) => (api ? String(api.LMSGetValue(element)) : undefined),
    /** @type {(element: string, value: string) => void} */
    set(element, value) {
      api?.LMSSetValue(element, value);
    },
  };
})();
