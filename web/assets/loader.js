// Loads the app, and looks after the prerendered page until it is live.
// web/site joins this module and those that it imports into one classic script.

import { anticipate, ending, loadWhole, newObserver, prepare, shareOfWhole, whileRunning } from "./handover.js";
import { fetchAll, loadLessons, loadWorker } from "./launch.js";
import { contentLoaded, keep, load, manifest, parts, piecesOf, shareOf, single } from "./parts.js";

/**
 * What the loader shares with the parts that it loads, and with the Go side.
 * @typedef {object} Loader
 * @property {boolean} single Whether every part is inline.
 * @property {Record<string, unknown>} parts
 * @property {typeof fetchAll} fetchAll
 * @property {typeof loadLessons} loadLessons
 * @property {typeof loadWorker} loadWorker
 * @property {typeof loadWhole} loadWhole
 * @property {typeof shareOfWhole} shareOfWhole
 * @property {typeof whileRunning} whileRunning
 * @property {typeof newObserver} newObserver
 * @property {typeof ending} ending
 * @property {object | null} luggage What the light build has left for the whole one.
 * @property {Element[]} early The controls that were used before the app ran, in order.
 * @property {Element | null} focused
 * @property {string} pristine The page as it was sent, for saving an activity.
 * @property {Storage | null} storage The real localStorage, where it is allowed.
 * @property {(name: string, content: unknown) => void} receive
 * @property {() => void} started
 * @property {(luggage: object) => void} handOver
 */

const root = document.documentElement;
const beforeLive = new AbortController();

/** @type {import("./parts.js").Part[]} What the prerendered page is waiting for. */
let awaited = [manifest.docs];

/** @type {Loader} */
const loader = {
  single,
  parts,
  fetchAll,
  loadLessons,
  loadWorker,
  loadWhole,
  shareOfWhole,
  whileRunning,
  newObserver,
  ending,
  luggage: null,
  early: [],
  focused: null,
  pristine: "",
  storage: setStorageAside(),
  receive(name, content) {
    document.currentScript?.remove();
    keep(name, content);
    awaitNextPart();
    document.querySelector("#status progress")?.setAttribute("value", String(shareOf(awaited)));
  },
  started() {
    beforeLive.abort("live"); // the default reason is an error, whose stack would keep this build in memory
    Object.assign(loader, { early: [], focused: null, luggage: null });
    root.classList.remove("stale");
    document.getElementById("status")?.setAttribute("hidden", "");
  },
  handOver(luggage) {
    loader.luggage = luggage;
    // Text that was being typed belongs to the lab that is left.
    loader.focused = document.querySelector("#app nav :focus");
  },
};
Object.assign(window, { bayeslab: loader });

/** go-app sweeps localStorage at start-up, which throws in a sandbox and deletes other apps' keys. */
function setStorageAside() {
  let storage = null;
  try {
    storage = window.localStorage;
  } catch {
    // Blocked: progress in practice is then kept only for this visit.
  }
  const inert = { length: 0, key: () => null, getItem: () => null, setItem() {}, removeItem() {} };
  Object.defineProperty(window, "localStorage", { value: inert, configurable: true });
  return storage;
}

/** Applies what the link says about the page itself, before the first paint. */
function readLink() {
  // go-app panics on a % that starts no escape.
  const hash = (location.hash.slice(1) || root.dataset.link || "").replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (hash !== location.hash.slice(1)) location.replace(`#${hash}`);
  const link = parseLink(hash);
  const [isEmbed, isSlide] = ["embed", "present"].map((key) => ["1", "true", "yes", "on"].includes(wordOf(link, key)));
  root.classList.toggle("embed", isEmbed && !isSlide);
  root.classList.toggle("present", isSlide);
  root.classList.toggle("published", link.has("activity") || link.has("src"));
  root.dataset.theme = wordOf(link, "theme");
  if (!isAtFront(hash)) root.classList.remove("front");
  if ([...link].some(([key]) => key !== "embed" && key !== "theme" && link.get(key))) disown();
  if (document.getElementById("lesson")) return goToStep(wordOf(link, "step"));
  for (const field of [...document.querySelectorAll("input"), ...document.querySelectorAll("textarea")]) {
    const value = link.get(field.name);
    if (field.matches("[type=text], textarea[data-key]") && value !== undefined && !loader.early.includes(field))
      field.value = value;
  }
}

/**
 * Opens a lesson at its link's step, unless the browser or the reader has already chosen a place.
 * @param {string} step
 */
function goToStep(step) {
  const isFirstVisit = history.state === null && scrollY === 0 && window.parent === window;
  if (isFirstVisit && Number(step) > 1) document.getElementById(`step-${step}`)?.scrollIntoView();
}

/**
 * Whether index.html would be the front page, and not the lab. app/ui/front_address.go has the last word.
 * @param {string} hash
 */
function isAtFront(hash) {
  if (typeof history.state === "string") return history.state.startsWith("front ");
  return [...new URLSearchParams(hash)].every(([key, value]) => key === "theme" || !value);
}

/**
 * Reads keys as the Go side does: in either case, after &amp; as after &, and the last of each.
 * @param {string} hash
 */
function parseLink(hash) {
  const text = `${location.search.slice(1)}&${hash}`;
  return new Map([...new URLSearchParams(text)].map(([key, value]) => [key.trim().toLowerCase().replace(/.*;/, ""), value]));
}

/**
 * @param {Map<string, string>} link
 * @param {string} key
 */
function wordOf(link, key) {
  return link.get(key)?.trim().toLowerCase() ?? "";
}

/** Withdraws the numbers on the page, since they no longer belong to its settings. */
function disown() {
  root.classList.add("stale");
  for (const number of document.querySelectorAll("#app data")) {
    number.setAttribute("value", "");
    number.textContent = "…";
  }
  document.querySelector("[data-verdict]")?.removeAttribute("data-verdict");
}

/** @param {Event} event */
function remember({ type, target }) {
  const selector = {
    input: "#app :is([data-key], [data-answer], textarea, [type=file])",
    click: "#app button",
    toggle: "[data-fold]",
  }[type];
  const control = selector && target instanceof Element && target.closest(selector);
  if (!control) return;
  const isToss = control.matches("[data-action=toss]"); // every one of which counts
  loader.early = [...loader.early.filter((other) => isToss || other !== control), control];
  if (control.matches("[data-answer]")) return; // the figure does not depend on it
  if (type === "input" || isToss || control.matches("[data-action=change], [data-action=replace]")) disown();
}

/**
 * Saves a link in a lesson's text for the app, which changes the figure. The browser would leave the lesson.
 * @param {MouseEvent} event
 */
function deferLink(event) {
  const selector = '#app[data-state=loading] .step a[href*=".html#"]:not(.term, [target], [href^="learn-"])';
  const link = event.target instanceof Element && event.target.closest(selector);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  loader.early.push(link);
  disown();
}

/** @param {string} cause */
function fail(cause) {
  disown();
  document.getElementById("app")?.setAttribute("data-state", "failed");
  endStall();
  const status = document.getElementById("status");
  status?.replaceChildren(warning(`${cause} Reload the page to try again; the settings in the address bar are kept.`));
  status?.removeAttribute("hidden");
}

/** @param {string} textContent */
function warning(textContent) {
  return Object.assign(document.createElement("p"), { className: "alert", role: "alert", textContent });
}

const patienceMs = 12_000;
const stalled = warning("The download of Bayes Lab is slow or has stalled. Keep waiting, or reload the page to try again.");
let stallTimer = 0;

/** Says so if no part arrives for a while. Loading goes on, and the next part takes the message away. */
function awaitNextPart() {
  endStall();
  const isComplete = shareOf(awaited) === 1;
  const hasFailed = document.getElementById("app")?.dataset.state === "failed";
  if (!isComplete && !hasFailed) stallTimer = setTimeout(() => document.getElementById("status")?.append(stalled), patienceMs);
}

function endStall() {
  clearTimeout(stallTimer);
  stalled.remove();
}

/** A frame that is out of view, or folded away, does no work. */
async function inView() {
  if (window.parent === window) return;
  await parsed;
  await new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) resolve(observer.disconnect());
    });
    observer.observe(root);
  });
}

/** Swapping the page under a held pointer would end a drag, or lose a click. */
let released = Promise.resolve();
function hold() {
  const endings = ["pointerup", "pointercancel", "contextmenu"]; // a menu swallows the release
  released = new Promise((resolve) => {
    for (const type of endings) addEventListener(type, () => setTimeout(resolve), { once: true });
  });
}

function buildNeeded() {
  const lab = wordOf(parseLink(location.hash.slice(1)), "lab");
  return single || "whole" in root.dataset || manifest.heavy.includes(lab) ? manifest.whole : manifest.light;
}

/** @returns {Promise<void>} */
async function start() {
  await inView();
  const build = buildNeeded();
  awaited = [...build, manifest.docs];
  awaitNextPart();
  const [run] = await Promise.all([prepare(piecesOf(awaited, load)), parsed]);
  await released;
  readLink();
  if (build === manifest.light) {
    if (buildNeeded() !== build) return start(); // the address has changed meanwhile
    addEventListener("pointerover", anticipate, { signal: ending() });
  }
  awaited = [manifest.docs];
  for (const [name] of manifest.light) delete parts[name];
  loader.focused = document.activeElement;
  return run();
}

/** Runs the whole build, if that is why the light one has ended. */
async function succeed() {
  if (loader.luggage) await (await loadWhole())();
}

const parsed = contentLoaded.then(() => {
  const copy = /** @type {Element} */ (root.cloneNode(true));
  for (const script of copy.querySelectorAll("[data-part]")) script.remove();
  loader.pristine = copy.innerHTML;
  readLink();
});
const options = { capture: true, signal: beforeLive.signal };
for (const type of ["input", "click", "toggle"]) addEventListener(type, remember, options);
addEventListener("click", deferLink, options);
addEventListener("pointerdown", hold, options);
addEventListener("hashchange", readLink, options);
readLink();
start()
  .then(succeed)
  .then(
    () => fail("Bayes Lab has stopped."),
    (error) => parsed.then(() => fail(`Bayes Lab could not load: ${error.message}.`)),
  );
