// One life of the worker, as the page sees it.

const BEAT_MS = 1000;
/** A browser may end a worker and tell no one. Beats are counted, since a phone's clock runs while it sleeps. */
const SILENT_BEATS = { busy: 180, idle: 20 };

/** Pyodide needs WebAssembly's exceptions. Whatever else a browser lacks shows when the worker starts. */
export const canRun = () => typeof WebAssembly === "object" && "Tag" in WebAssembly;

export class EngineDied extends Error {
  /** @param {string} reason @param {boolean} [tooOld] */
  constructor(reason, tooOld = false) {
    super(reason);
    this.tooOld = tooOld;
  }
}

/** @typedef {{type: "progress", bytes: number, total: number, stalled: boolean} | {type: "fetched"}} Progress */

export class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #heart = setInterval(() => this.#beat(), BEAT_MS);
  #silentBeats = 0;
  /** @type {{resolve: (value: any) => void, reject: (error: EngineDied) => void} | null} */
  #awaited = null;
  /** @type {EngineDied | null} */
  #death = null;
  #onDeath;
  started = false;

  /** @param {(progress: Progress) => void} onProgress @param {(death: EngineDied) => void} onDeath */
  constructor(onProgress, onDeath) {
    this.#onDeath = onDeath;
    this.ready = this.#next();
    this.#worker.onerror = (event) => this.#die(new EngineDied(event.message ?? "The worker did not load."));
    this.#worker.onmessage = ({ data }) => {
      this.#silentBeats = 0;
      if (data.type === "dead") this.#die(new EngineDied(data.reason, data.tooOld));
      else if (data.type === "ready" || data.type === "done") {
        this.started = true;
        this.#awaited?.resolve(data.outcome);
        this.#awaited = null;
      } else if (data.type !== "pong") onProgress(data);
    };
  }

  /** One order at a time: see `eldest.browser`. @param {object} order */
  async perform(order) {
    await this.ready;
    if (this.#death) throw this.#death;
    this.#worker.postMessage(JSON.stringify(order));
    return JSON.parse(await this.#next());
  }

  #next() {
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject };
    });
  }

  #beat() {
    if (++this.#silentBeats > SILENT_BEATS[this.#awaited ? "busy" : "idle"])
      this.#die(new EngineDied("The worker stopped answering."));
    else this.#worker.postMessage("ping");
  }

  /** @param {EngineDied} death */
  #die(death) {
    if (this.#death) return;
    this.#death = death;
    clearInterval(this.#heart);
    this.#worker.terminate();
    this.#awaited?.reject(death);
    this.#onDeath(death);
  }
}
