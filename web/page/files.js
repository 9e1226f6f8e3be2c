// The files inside the page, and those that it gives the student.

/* exported pageFiles */
const pageFiles = (() => {
  /** @type {(file: File) => void} */
  const download = (file) => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = file.name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };

  /**
   * Some browsers say that they can share any file, and then refuse one of a type that they do not know.
   * @type {(file: File) => Promise<void>}
   */
  const shareOrDownload = async (file) => {
    if (!pageWindow.isTouch() || !navigator.canShare?.({ files: [file] })) {
      return download(file);
    }
    try {
      await navigator.share({ files: [file] });
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!wasCancelled) {
        download(file);
      }
    }
  };

  return {
    /** @type {(name: string) => boolean} */
    has: (name) => packedFiles.has(name) || fileBlocks.has(name),

    /** @type {(name: string) => Uint8Array | undefined} */
    read: (name) => packedFiles.get(name) ?? (fileBlocks.has(name) ? readBlock(name) : undefined),

    /** @type {(name: string, type: string, bytes: Uint8Array<ArrayBuffer>, needsPng: boolean) => Promise<void>} */
    async offer(name, type, bytes, needsPng) {
      // The bytes are the player's own memory, so they are copied before anything is waited for.
      const original = new Blob([bytes], { type });
      const content = needsPng ? await pagePictures.toPng(original) : original;
      await shareOrDownload(new File([content], name, { type: content.type }));
    },
  };
})();
