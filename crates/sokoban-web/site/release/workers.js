// The workers that run the solver. The jobs of a seat share one, which remembers, and any other has its own.

/**
 * A job is `wanted` for as long as that address can be fetched. A static host cannot allow shared
 * memory, and a worker that is busy reads no message.
 * @typedef {{ job: number, bytes: Uint8Array, wanted: string }} Job
 * @typedef {{ seat?: string, worker?: Worker, jobs: Job[], timer?: number }} Desk
 * @typedef {(job: number, finding: Uint8Array | undefined, isLast: boolean) => void} Hear
 */

/** A worker that has not noticed by then that its job is cancelled is ended. */
const GRACE = 600;

export class Workers {
  /** @type {Desk[]} */
  #desks = [];
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  #compile;
  #hear;

  /**
   * @param {() => Promise<WebAssembly.Module>} compile
   * @param {Hear} hear
   */
  constructor(compile, hear) {
    this.#compile = compile;
    this.#hear = hear;
  }

  /** @type {import("./game.js").Page["think"]} */
  think(job, bytes, seat) {
    let desk = this.#desks.find((it) => it.seat === seat && (seat || !it.jobs.length));
    if (!desk) this.#desks.push((desk = { seat, jobs: [] }));
    desk.jobs.push({ job, bytes, wanted: URL.createObjectURL(new Blob()) });
    if (desk.jobs.length === 1) this.#begin(desk);
  }

  /** @param {number} job */
  cancel(job) {
    for (const desk of this.#desks) {
      const index = desk.jobs.findIndex((own) => own.job === job);
      if (index >= 0) URL.revokeObjectURL(desk.jobs[index].wanted);
      if (index > 0) desk.jobs.splice(index, 1);
      if (index === 0) desk.timer = setTimeout(() => this.#end(desk), GRACE);
    }
  }

  /** @param {Desk} desk */
  #begin(desk) {
    clearTimeout(desk.timer);
    if (!desk.worker) {
      desk.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      desk.worker.onerror = () => this.#end(desk);
      desk.worker.onmessage = ({ data: { finding, isLast } }) =>
        isLast ? this.#finish(desk, finding) : this.#hear(desk.jobs[0].job, finding, false);
    }
    const [worker, job] = [desk.worker, desk.jobs[0]];
    (this.#module ??= this.#compile()).then(
      (module) => worker.postMessage({ module, ...job }),
      () => {
        this.#module = undefined;
        if (desk.worker === worker) this.#end(desk);
      },
    );
  }

  /** @param {Desk} desk */
  #end(desk) {
    if (desk.worker) desk.worker.onmessage = desk.worker.onerror = null;
    desk.worker?.terminate();
    desk.worker = undefined;
    this.#finish(desk);
  }

  /**
   * @param {Desk} desk
   * @param {Uint8Array} [finding]
   */
  #finish(desk, finding) {
    clearTimeout(desk.timer);
    const done = desk.jobs.shift();
    if (!done) return;
    URL.revokeObjectURL(done.wanted);
    if (desk.jobs.length) this.#begin(desk);
    this.#hear(done.job, finding, true);
    // Only ending a worker gives its memory back.
    if (!desk.jobs.length && desk.seat !== "Coach") desk.timer = setTimeout(() => this.#end(desk), 10 * GRACE);
  }
}
