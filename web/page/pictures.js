// Decodes pictures with the browser's own decoders. An SVG is only ever a picture, so it runs nothing and loads nothing.

/* exported pagePictures */
const pagePictures = (() => {
  const SVG = "image/svg+xml";
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

  /** @type {(file: Blob) => Promise<HTMLImageElement>} */
  const load = async (file) => {
    const image = new Image();
    image.src = URL.createObjectURL(file);
    try {
      await image.decode();
    } finally {
      URL.revokeObjectURL(image.src);
    }
    return image;
  };

  /**
   * Browsers differ in the size of a drawing that states none, so it is given the one that is wanted.
   * @type {(bytes: Uint8Array, side: number) => Blob}
   */
  const sizedDrawing = (bytes, side) => {
    const root = new DOMParser().parseFromString(new TextDecoder().decode(bytes), SVG).documentElement;
    const viewBox = root.getAttribute("viewBox")?.trim().split(/[\s,]+/).map(Number);
    /** @type {(name: string, index: number) => number} */
    const lengthOf = (name, index) => {
      const stated = root.getAttribute(name) ?? "%";
      return (stated.endsWith("%") ? viewBox?.[index] : parseFloat(stated)) || 100;
    };
    const width = lengthOf("width", 2);
    const height = lengthOf("height", 3);
    const scale = side / Math.max(width, height);
    root.setAttribute("viewBox", viewBox?.join(" ") ?? `0 0 ${width} ${height}`);
    root.setAttribute("width", String(Math.round(width * scale) || 1));
    root.setAttribute("height", String(Math.round(height * scale) || 1));
    return new Blob([new XMLSerializer().serializeToString(root)], { type: SVG });
  };

  /** @type {(source: CanvasImageSource, width: number, height: number, side: number) => ImageData} */
  const pixelsOf = (source, width, height, side) => {
    const scale = Math.min(1, side / Math.max(width, height));
    canvas.width = Math.round(width * scale) || 1;
    canvas.height = Math.round(height * scale) || 1;
    context.imageSmoothingQuality = "high";
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    return context.getImageData(0, 0, canvas.width, canvas.height);
  };

  /** @type {() => Promise<void>} */
  const pause = () => new Promise((resolve) => setTimeout(resolve));

  return {
    pixelsOf,
    pause,

    /** @type {(bytes: Uint8Array<ArrayBuffer>, type: string, side: number) => Promise<ImageData>} */
    async decode(bytes, type, side) {
      const image = await load(type === SVG ? sizedDrawing(bytes, side) : new Blob([bytes], { type }));
      const pixels = pixelsOf(image, image.naturalWidth, image.naturalHeight, side);
      // Drawing a large picture and taking it into the player would be a long freeze if done in one go.
      if (side > 512) {
        await pause();
      }
      return pixels;
    },

    /** @type {(file: Blob) => Promise<Blob>} */
    async toPng(file) {
      const image = await load(file);
      pixelsOf(image, image.naturalWidth, image.naturalHeight, Infinity);
      return new Promise((resolve) => canvas.toBlob((png) => resolve(png ?? file)));
    },

    /** @type {(text: string, size: number, isBold: boolean) => number} */
    textWidth(text, size, isBold) {
      context.font = `${isBold ? 800 : 400} ${size}px sans-serif`;
      return context.measureText(text).width;
    },
  };
})();
