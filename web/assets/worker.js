// Runs in the worker, after Go's runtime. The first message is the compiled program, which takes all the others.

/** Tells the page that the program could not start, or has ended. */
function reportEnd() {
  postMessage(null);
}

/** @param {WebAssembly.Module} module */
async function run(module) {
  /** @type {import("./loader.js").GoRuntime} */
  const go = new (Reflect.get(self, "Go"))();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}

self.onmessage = ({ data }) => run(data).then(reportEnd, reportEnd);
self.onmessageerror = reportEnd;
