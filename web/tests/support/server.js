// Serves the files of an exported zip on the loopback address.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

import { unzipSync } from "fflate";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/manifest+json" };

/**
 * The zip's files are under `pack/`, beside any others that are given.
 * @param {string} zipPath
 * @param {Record<string, string>} otherFiles
 * @returns {Promise<{address: string, stop: () => void}>}
 */
export async function serve(zipPath, otherFiles = {}) {
  const zipped = unzipSync(readFileSync(zipPath));
  const server = createServer((request, response) => {
    const path = (request.url ?? "").replace(/\/$/, "/index.html").slice(1);
    const body = path.startsWith("pack/") ? zipped[path.slice("pack/".length)] : otherFiles[path];
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain", "Cache-Control": "no-store" });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {() => void} */
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${port}`, stop };
}
