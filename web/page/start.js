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
 * The reverse of `to_printable` in the export.
 * @param {string} name
 * @returns {Uint8Array<ArrayBuffer>}
 */
function readBlock(name) {
  const text = new TextEncoder().encode(fileBlocks.get(name)?.textContent ?? "");
  /** @type {(code: number) => number} */
  const digit = (code) => code - (code > 60 ? 36 : 35);
  const last = text.length - 1;
  const bytes = new Uint8Array(((last / 2) * 13 - digit(text[last])) / 8);
  let bits = 0;
  let bitCount = 0;
  let length = 0;
  for (let index = 0; index < last; index += 2) {
    bits = (bits << 13) | (digit(text[index]) * 91 + digit(text[index + 1]));
    for (bitCount += 13; bitCount >= 8; length += 1) {
      bitCount -= 8;
      bytes[length] = bits >> bitCount;
    }
  }
  return bytes;
}

/**
 * Unzips a block, and lets go of its text.
 * @param {string} name
 * @param {string} type
 * @returns {Response}
 */
function takeZippedBlock(name, type) {
  const stream = new Blob([readBlock(name)]).stream().pipeThrough(new DecompressionStream("gzip"));
  fileBlocks.get(name)?.remove();
  fileBlocks.delete(name);
  return new Response(stream, { headers: { "Content-Type": type } });
}

/** @returns {Promise<void>} */
async function unpackFiles() {
  const bytes = new Uint8Array(await takeZippedBlock("files", "text/plain").arrayBuffer());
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
  // The notice is painted before the work begins.
  await new Promise((resolve) => setTimeout(resolve));
  const compiling = WebAssembly.compileStreaming(takeZippedBlock("player", "application/wasm"));
  await unpackFiles();
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(packedFiles.get("scripts.js"));
  document.body.append(script);
  await wasm_bindgen({ module_or_path: await compiling });
}

startPlayer().catch((/** @type {unknown} */ error) => {
  document.body.className = "unable";
  console.error(error);
});
