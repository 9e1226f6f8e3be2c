// Turns the text of the page's blocks back into bytes.

/* exported fromText, unpackInWorker */

/**
 * The reverse of `to_text` in `src/export/web/blocks.rs`, which explains the encoding.
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromText(text) {
  const BASE = 116;
  const digits = new Uint8Array(128);
  let nextDigit = 0;
  for (const [first, last] of [[1, 8], [14, 25], [28, 59], [61, 124]]) {
    for (let code = first; code <= last; code += 1) {
      digits[code] = nextDigit;
      nextDigit += 1;
    }
  }
  const codes = new TextEncoder().encode(text);
  const groupCount = (codes.length - 1) / 7;
  const bytes = new DataView(new ArrayBuffer(groupCount * 6));
  for (let group = 0; group < groupCount; group += 1) {
    let value = 0;
    for (let index = group * 7; index < group * 7 + 7; index += 1) {
      value = value * BASE + digits[codes[index]];
    }
    bytes.setUint16(group * 6, value / 2 ** 32);
    bytes.setUint32(group * 6 + 2, value);
  }
  const padding = digits[codes[codes.length - 1]];
  return new Uint8Array(bytes.buffer, 0, bytes.byteLength - padding);
}

/**
 * Sends back a block's decompressed chunks, and then `null`, or false if the block is damaged.
 * It runs in a worker that is given only this function and `fromText`.
 * @param {MessageEvent<{unpacker: Uint8Array<ArrayBuffer>, text: string}>} message
 * @returns {Promise<void>}
 */
async function unpackInWorker({ data }) {
  // WebKit lets the worker of a local file read no Blob, so the bytes go through a Response.
  const unzipped = new Response(data.unpacker).body?.pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(await new Response(unzipped).arrayBuffer());
  const unpacker = /** @type {Unpacker} */ (instance.exports);
  const input = fromText(data.text);
  const inputAddress = unpacker.reserve_input(input.length);
  new Uint8Array(unpacker.memory.buffer).set(input, inputAddress);
  let length = unpacker.next_chunk();
  for (; length > 0; length = unpacker.next_chunk()) {
    const chunk = new Uint8Array(unpacker.memory.buffer, unpacker.chunk_address(), length).slice();
    postMessage(chunk, { transfer: [chunk.buffer] });
  }
  postMessage(length === 0 ? null : false);
}
