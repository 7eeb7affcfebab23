// Loads the worker when the app asks for it. After a failure, the next try keeps the parts that did arrive.

import { load, manifest, parts, piecesOf } from "./parts.js";
import { compile } from "./unpack.js";

const workerPatienceMs = 30_000;

/** @type {typeof load} */
function loadInTime(part) {
  return new Promise((resolve, reject) => {
    load(part).then(resolve, reject);
    setTimeout(reject, workerPatienceMs, new Error(`${part[1]} has stalled`));
  });
}

/** Settles once the page holds all of the worker's parts. */
export async function fetchWorker() {
  for await (const _ of piecesOf(manifest.worker, loadInTime));
}

/** The page is live by now, so each piece is unpacked in a task of its own. */
async function* pacedPieces() {
  for await (const piece of piecesOf(manifest.worker, loadInTime)) {
    await new Promise((resolve) => setTimeout(resolve));
    yield piece;
  }
}

/** @type {Promise<() => Worker> | undefined} */
let launcher;

/** Gives a function that starts a worker. */
export function loadWorker() {
  launcher ??= compile(pacedPieces()).then(newLauncher, (error) => {
    launcher = undefined;
    throw error;
  });
  return launcher;
}

/**
 * Unlike a worker from a file, one from a Blob starts from file:// and in a sandbox.
 * @param {WebAssembly.Module} module
 */
function newLauncher(module) {
  const address = URL.createObjectURL(new Blob([String(parts["worker-script"])], { type: "text/javascript" }));
  return () => {
    const worker = new Worker(address);
    worker.postMessage(module);
    return worker;
  };
}
