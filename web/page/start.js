// Unpacks the page's scripts and its player, and starts them.

/**
 * The files that were packed together, by name.
 * @type {Map<string, Uint8Array<ArrayBuffer>>}
 */
const packedFiles = new Map();

/**
 * The elements that each hold a file as text, by the file's name.
 * @type {Map<string | null, Element>}
 */
const fileBlocks = new Map([...document.querySelectorAll("script[data-file]")].map((block) => [block.getAttribute("data-file"), block]));

/**
 * @param {string} name
 * @returns {Uint8Array<ArrayBuffer>}
 */
function readBlock(name) {
  return fromText(fileBlocks.get(name)?.textContent ?? "");
}

/**
 * Has a worker decompress a block, so that the page does not freeze, and lets go of its text.
 * @param {string} name
 * @param {string} type
 * @returns {Response}
 */
function takeCompressedBlock(name, type) {
  const script = `${fromText}\nonmessage = (message) => (${unpackInWorker})(message).catch(() => postMessage(false));`;
  const source = new Blob([script], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  worker.postMessage({ unpacker: readBlock("unpacker"), text: fileBlocks.get(name)?.textContent });
  fileBlocks.get(name)?.remove();
  fileBlocks.delete(name);
  const stream = new ReadableStream({
    start(controller) {
      worker.onerror = (error) => controller.error(error);
      worker.onmessage = ({ data }) => {
        if (data) {
          return controller.enqueue(data);
        }
        worker.terminate();
        return data === null ? controller.close() : controller.error(new Error(`The block "${name}" is damaged.`));
      };
    },
  });
  return new Response(stream, { headers: { "Content-Type": type } });
}

/** @returns {Promise<void>} */
async function unpackFiles() {
  const bytes = new Uint8Array(await takeCompressedBlock("files", "text/plain").arrayBuffer());
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const lengths = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  for (const [name, length] of lengths) {
    packedFiles.set(name, bytes.subarray(start, start + length));
    start += length;
  }
}

/** @returns {Promise<void>} */
async function startPlayer() {
  const compiling = WebAssembly.compileStreaming(takeCompressedBlock("player", "application/wasm"));
  const unpacking = unpackFiles();
  // The workers start once this task ends, and the drawing context is made while they work.
  await new Promise((resolve) => setTimeout(resolve));
  // The player is given this same context. It smooths its own edges, so the browser's would only take memory.
  const drawing = document.querySelector("canvas")?.getContext("webgl2", { antialias: false, depth: false });
  // The player asks this too, and the first answer is slow.
  drawing?.getSupportedExtensions();
  await unpacking;
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(packedFiles.get("scripts.js"));
  document.body.append(script);
  await wasm_bindgen({ module_or_path: await compiling });
}

startPlayer().catch((/** @type {unknown} */ error) => {
  document.body.className = "unable";
  console.error(error);
});
