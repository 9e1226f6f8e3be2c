// The browser's storage, which a private window, a full disk or a page opened from a message may refuse.

/* exported pageStorage */
const pageStorage = {
  /** @type {(key: string) => string | undefined} */
  read(key) {
    try {
      return localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  },

  /** @type {(key: string, value: string) => boolean} */
  write(key, value) {
    try {
      localStorage.setItem(key, value);
      return true;
    } catch {
      return false;
    }
  },
};
