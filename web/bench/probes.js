// Measurements that must be taken inside the page, and the JavaScript that the samplers are compared with.
(() => {
  const frame = () => new Promise(requestAnimationFrame);
  const app = () => document.getElementById("app");
  let longest = 0;
  let memory;
  let liveAt = 0;

  const tasks = new PerformanceObserver((list) => note(list.getEntries()));
  tasks.observe({ type: "longtask" });
  function note(entries) {
    for (const task of entries) if (liveAt && task.startTime > liveAt) longest = Math.max(longest, task.duration);
  }

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    memory = instance.exports.mem;
    return instance;
  };

  /** Runs in a worker before its own script, and adds the size of its memory to each message. */
  function reportMemory() {
    const { instantiate } = WebAssembly;
    const post = self.postMessage.bind(self);
    WebAssembly.instantiate = async (...parts) => {
      const instance = await instantiate(...parts);
      const { mem } = instance.exports;
      self.postMessage = (message, moved) => post(message && { ...message, memory: mem.buffer.byteLength }, moved);
      return instance;
    };
  }

  let workerMemory = 0;
  const memories = new Map(); // of every worker that was ever started; 0 once it has ended
  window.Worker = class extends Worker {
    constructor(address) {
      super(URL.createObjectURL(new Blob([`(${reportMemory})(); importScripts("${address}")`])));
      memories.set(this, 0);
      this.addEventListener("message", ({ data }) => {
        workerMemory = data?.memory ?? workerMemory;
        memories.set(this, data?.memory ?? 0);
      });
    }
    terminate() {
      super.terminate();
      memories.set(this, 0);
    }
  };

  function until(holds) {
    return new Promise((resolve) => {
      const check = () => {
        if (!holds()) return;
        observer.disconnect();
        resolve(performance.now());
      };
      const observer = new MutationObserver(check);
      observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
      check();
    });
  }
  async function ready() {
    const time = await until(() => ["ready", "held", "failed"].includes(app()?.dataset.state));
    if (app().dataset.state === "failed") throw new Error(document.getElementById("status").textContent);
    return time;
  }
  const firstReady = ready().catch(() => Number.NaN);
  const live = until(() => ["busy", "ready"].includes(app()?.dataset.state)).then((time) => {
    liveAt = time;
    return time;
  });

  /** Milliseconds from an action until all that is shown is current. */
  async function timed(action) {
    const start = performance.now();
    await action();
    return (await ready()) - start;
  }

  /** Calls move on every frame, and counts the frames of a 60 Hz screen on which a result was redrawn. */
  async function hold(target, frames, move) {
    let changed = false;
    let redrawn = 0;
    let mainChanged = false;
    let mainRedrawn = 0;
    const observer = new MutationObserver((changes) => {
      const isIn = (place) => changes.some(({ target }) => (target.closest ? target : target.parentElement)?.closest(place));
      changed ||= isIn(".canvas, figcaption, .numbers, [data-stat]");
      mainChanged ||= isIn(".main-figure .canvas");
    });
    observer.observe(app(), { subtree: true, childList: true, characterData: true, attributeFilter: ["d", "x", "y", "value"] });
    const settle = 3;
    let start;
    for (let i = -settle; i < frames; i++) {
      const now = await frame();
      if (i === 0) start = now;
      if (i > 0 && changed) redrawn++;
      if (i > 0 && mainChanged) mainRedrawn++;
      changed = false;
      mainChanged = false;
      move(i + settle);
    }
    const elapsed = (await frame()) - start;
    if (changed) redrawn++;
    if (mainChanged) mainRedrawn++;
    observer.disconnect();
    const release = await timed(() => target.dispatchEvent(new PointerEvent("pointerup", { bubbles: true })));
    const shareOf = (count) => Math.min(1, count / Math.round(elapsed / (1000 / 60)));
    return { share: shareOf(redrawn), mainShare: shareOf(mainRedrawn), release };
  }

  /** Replaces the text of a field, and waits for a frame. */
  function keystroke(name, text) {
    const field = document.querySelector(`:is(textarea, [type=text])[name=${name}]`);
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return frame();
  }

  function normals() {
    let spare = 0;
    let hasSpare = false;
    return () => {
      hasSpare = !hasSpare;
      if (!hasSpare) return spare;
      for (;;) {
        const u = 2 * Math.random() - 1;
        const v = 2 * Math.random() - 1;
        const s = u * u + v * v;
        if (s > 0 && s < 1) {
          const scale = Math.sqrt((-2 * Math.log(s)) / s);
          spare = v * scale;
          return u * scale;
        }
      }
    };
  }

  window.probes = {
    timed,
    live: () => live,
    opened: () => firstReady,
    memory: () => memory.buffer.byteLength,
    workerMemory: () => workerMemory,
    allMemory: () => [...memories.values()].reduce((sum, bytes) => sum + bytes, memory.buffer.byteLength),
    workers: () => memories.size,
    keystroke,
    type: (name, text) => timed(() => keystroke(name, text)),
    longestTask() {
      note(tasks.takeRecords());
      const found = longest;
      longest = 0;
      return found;
    },
    follow: (hash) =>
      timed(() => {
        location.hash = hash;
        return new Promise((done) => addEventListener("hashchange", done, { once: true }));
      }),

    /** Milliseconds from a link to an activity until its steps and its first figure are on the page. */
    openActivity: (hash, steps) =>
      timed(() => {
        location.hash = hash;
        return until(() => document.querySelector(`[data-step="${steps}"]`));
      }),

    /** Milliseconds from scrolling to each of the first steps until its figure is drawn. */
    async followSteps(most) {
      const times = [];
      for (const step of [...document.querySelectorAll("[data-step]")].slice(1, most)) {
        await frame();
        const start = performance.now();
        step.scrollIntoView();
        const isDrawn = () => step.ariaCurrent && document.querySelector(".main-figure figure:not([aria-busy])");
        times.push((await until(isDrawn)) - start);
        await ready();
      }
      return times;
    },

    /** The share of a 60 Hz screen's frames that are drawn in a brisk scroll from the top. */
    async scroll(frames) {
      scrollTo(0, 0);
      await frame();
      await ready();
      const start = await frame();
      let now = start;
      for (let i = 0; i < frames; i++) {
        scrollBy(0, 15);
        now = await frame();
      }
      return Math.min(1, frames / Math.round((now - start) / (1000 / 60)));
    },

    /** Moves a slider by one stop on every frame, to and fro. */
    drag(key, frames) {
      const slider = document.querySelector(`[type=range][name="${key}"]`);
      const reach = Math.min(20, slider.max);
      const from = Math.max(0, Math.min(slider.value - reach / 2, slider.max - reach)) | 0;
      slider.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      return hold(slider, frames, (i) => {
        slider.value = from + Math.abs((i % (2 * reach)) - reach);
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      });
    },

    /** Draws a wave across the main figure, or drags the first bar of a table, with a move on every frame. */
    draw(frames) {
      const canvas = document.querySelector("[data-draggable]");
      const box = canvas.getBoundingClientRect();
      const bars = canvas.querySelector(".track")?.getBoundingClientRect();
      const wave = (i) => ({
        clientX: box.x + box.width * (0.1 + (0.8 * i) / frames),
        clientY: box.y + box.height * (0.45 + 0.3 * Math.sin(i / 3)),
      });
      const toAndFro = (i) => ({
        clientX: bars.x + bars.width * (0.1 + Math.abs((i % 40) - 20) / 25),
        clientY: bars.y + 2,
      });
      const at = (i) => ({ bubbles: true, pointerId: 1, ...(bars ? toAndFro(i) : wave(i)) });
      canvas.dispatchEvent(new PointerEvent("pointerdown", at(0)));
      return hold(canvas, frames, (i) => canvas.dispatchEvent(new PointerEvent("pointermove", at(i))));
    },

    /** Milliseconds for plain Metropolis on Beta(41, 13) with sigma 0.1. */
    metropolis(count) {
      const start = performance.now();
      const draws = new Float64Array(count);
      let x = 0.5;
      let height = 40 * Math.log(x) + 12 * Math.log(1 - x);
      let spare = 0;
      for (let i = 0; i < count; i++) {
        let z = spare;
        if (i % 2 === 0) {
          let u, v, s;
          do {
            u = 2 * Math.random() - 1;
            v = 2 * Math.random() - 1;
            s = u * u + v * v;
          } while (s >= 1 || s === 0);
          const scale = Math.sqrt((-2 * Math.log(s)) / s);
          z = u * scale;
          spare = v * scale;
        }
        const candidate = x + 0.1 * z;
        if (candidate > 0 && candidate < 1) {
          const candidateHeight = 40 * Math.log(candidate) + 12 * Math.log(1 - candidate);
          if (Math.log(Math.random()) < candidateHeight - height) {
            x = candidate;
            height = candidateHeight;
          }
        }
        draws[i] = x;
      }
      window.probes.kept = draws;
      return performance.now() - start;
    },

    /** Plain Metropolis on dose and response, with a step for each parameter. */
    doseWalk(count, stepX, stepY) {
      const doses = [-0.86, -0.3, -0.05, 0.73];
      const deaths = [0, 1, 3, 5];
      const normal = normals();
      const logDensity = (x, y) => {
        let sum = 0;
        for (let i = 0; i < 4; i++) {
          const logit = x + y * doses[i];
          sum += deaths[i] * logit - 5 * Math.log(1 + Math.exp(logit));
        }
        return sum;
      };
      const start = performance.now();
      const xs = new Float64Array(count);
      const ys = new Float64Array(count);
      let x = 1;
      let y = 10;
      let height = logDensity(x, y);
      for (let i = 0; i < count; i++) {
        const toX = x + stepX * normal();
        const toY = y + stepY * normal();
        const toHeight = logDensity(toX, toY);
        if (Math.log(Math.random()) < toHeight - height) {
          x = toX;
          y = toY;
          height = toHeight;
        }
        xs[i] = x;
        ys[i] = y;
      }
      return { milliseconds: performance.now() - start, draws: [[...xs], [...ys]] };
    },
  };
})();
