// Keeps the player's files in IndexedDB, which all tabs share.
//
// Its writes may not finish if the tab closes, so each small text is first noted in localStorage,
// whose writes do. Each stored file has a serial number, by which a tab finds what others wrote.

import { Keeping } from "./game.js";

/**
 * @typedef {{ name: string, bytes?: Uint8Array, time: number }} Version
 * @typedef {Version & { serial: number }} Stored
 * A change that is not stored yet. It was made knowing all up to the serial number `seen`.
 * @typedef {Version & { seen: number, isNoted?: boolean, notBefore?: number }} Pending
 */

const SMALL = 500_000;
/** A large file that finds no room waits so long, so that it does not keep the others out. */
const RETRY_AFTER = 60_000;
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Keeper {
  /** @type {Map<string, Pending>} */
  #pending = new Map();
  /** @type {Map<string, () => void>} */
  #locks = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  #seen = 0;
  #turn = Promise.resolve();
  #isWaiting = false;
  #keeping = Keeping.Kept;
  #wantsPersistence = true;
  #tab = Math.random().toString(36).slice(2);
  #files;
  #name;
  #tell;
  #tabs;

  /**
   * @param {import("./game.js").Files} files
   * @param {string} name Other projects may share this origin.
   * @param {(keeping: Keeping) => void} tell Is called when keeping fails, or works again.
   */
  constructor(files, name, tell) {
    this.#files = files;
    this.#name = name;
    this.#tell = tell;
    this.#tabs = new BroadcastChannel(name);
    this.#tabs.onmessage = () => this.exchange();
  }

  /** Loads what is stored, and what closed tabs had only noted. */
  async open() {
    try {
      const notes = Object.entries(localStorage).filter(([key]) => key.startsWith(`${this.#name} `));
      for (const [key, note] of notes) {
        const { text, ...rest } = JSON.parse(note);
        const bytes = typeof text === "string" ? new TextEncoder().encode(text) : undefined;
        if (this.#pending.has(rest.name)) this.#meet({ ...rest, bytes, serial: Infinity });
        else {
          this.#files.load(rest.name, bytes, rest.time);
          this.#add({ ...rest, bytes });
        }
        if (this.#pending.get(rest.name)?.isNoted) localStorage.removeItem(key);
      }
    } catch {
      // Where notes are forbidden, there are none.
    }
    await this.exchange();
    // The game is not there yet to be told.
    this.#keeping = Keeping.Kept;
  }

  /** Takes what the game has written since the last call. */
  keep() {
    if (this.#collect()) void this.exchange();
    const own = this.#files.locks();
    for (const [path, release] of this.#locks) {
      if (!own.includes(path) && this.#locks.delete(path)) release();
    }
    for (const path of own.filter((it) => !this.#locks.has(it))) {
      const held = new Promise((release) => this.#locks.set(path, () => release(undefined)));
      navigator.locks?.request(`${this.#name} ${path}`, () => held).catch(() => {});
    }
  }

  /** Takes what other tabs have stored, and stores what this one has changed. */
  exchange() {
    if (this.#isWaiting) return this.#turn;
    this.#isWaiting = true;
    return (this.#turn = this.#turn.then(async () => {
      this.#isWaiting = false;
      const failure = await this.#transact().catch((error) => error ?? true);
      if (failure) this.#database = undefined;
      const isLost = [...this.#pending.values()].some((it) => it.notBefore || (failure && !it.isNoted));
      const isFull = !failure || failure.name === "QuotaExceededError";
      const keeping = isLost ? (isFull ? Keeping.Full : Keeping.Forbidden) : Keeping.Kept;
      if (keeping !== this.#keeping) this.#tell((this.#keeping = keeping));
      const { held = [] } = (await navigator.locks?.query().catch(() => {})) ?? {};
      const paths = held.map(({ name = "" }) => name).filter((it) => it.startsWith(`${this.#name} `));
      this.#files.setLocksElsewhere(paths.map((it) => it.slice(this.#name.length + 1)));
    }));
  }

  async #transact() {
    if (!this.#database) {
      const opening = indexedDB.open(this.#name);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("files", { keyPath: "name" }).createIndex("serial", "serial");
      this.#database = await answer(opening);
    }
    // No other tab writes until this ends.
    const transaction = this.#database.transaction("files", "readwrite");
    const store = transaction.objectStore("files");
    /** @type {Stored[]} */
    const news = await answer(store.index("serial").getAll(IDBKeyRange.lowerBound(this.#seen, true)));
    news.forEach((stored) => this.#meet(stored));
    const read = (this.#seen = news.at(-1)?.serial ?? this.#seen);
    const written = [...this.#pending.values()].filter(({ notBefore = 0 }) => notBefore <= Date.now());
    try {
      for (const { name, bytes, time } of written) store.put({ name, bytes, time, serial: ++this.#seen });
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      this.#seen = read;
      for (const pending of this.#pending.values()) pending.seen = Math.min(pending.seen, read);
      for (const large of written.filter(({ bytes }) => bytes && bytes.length > SMALL)) {
        large.notBefore = Date.now() + RETRY_AFTER;
        void this.exchange();
      }
      throw error;
    }
    for (const { name, isNoted } of written.filter((it) => this.#pending.get(it.name) === it)) {
      this.#pending.delete(name);
      if (isNoted) localStorage.removeItem(this.#noteOf(name));
    }
    if (written.length) this.#tabs.postMessage("stored");
    // Firefox asks the player, so this waits until there is a win to keep.
    if (this.#wantsPersistence && written.some(({ name }) => name.startsWith("records/"))) {
      this.#wantsPersistence = false;
      navigator.storage?.persist?.().catch(() => {});
    }
  }

  /** @param {Stored} stored */
  #meet({ name, bytes, time, serial }) {
    const own = this.#pending.get(name);
    if (!own) this.#files.load(name, bytes, time);
    else if (bytes && serial > own.seen) this.#files.merge(name, bytes);
    if (own) this.#collect();
  }

  #collect() {
    const changes = this.#files.takeChanges();
    for (const { name, bytes, time } of changes) this.#add({ name, bytes, time, seen: this.#seen });
    changes.forEach((change) => change.free());
    return changes.length > 0;
  }

  /** @param {Pending} change */
  #add({ bytes, ...rest }) {
    let isNoted = false;
    try {
      localStorage.removeItem(this.#noteOf(rest.name));
      if ((bytes?.length ?? 0) <= SMALL) {
        const text = bytes && decoder.decode(bytes);
        localStorage.setItem(this.#noteOf(rest.name), JSON.stringify({ ...rest, text }));
        isNoted = true;
      }
    } catch {
      // It is safe once it is stored.
    }
    this.#pending.set(rest.name, { ...rest, bytes, isNoted });
  }

  /** @param {string} name */
  #noteOf(name) {
    return `${this.#name} ${this.#tab} ${name}`;
  }
}
