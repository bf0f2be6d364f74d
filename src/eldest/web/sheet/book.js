// One sheet, as this browser holds it: the server's last word, and the edits that it has yet to take.
//
// An edit is stored here before it is sent, and leaves only when the server has answered. It has an id of its
// own, so sending it again, after a lost answer or from a second tab, does no harm.

import { ApiError, api } from "../shared/api.js";
import { follow } from "../shared/live.js";
import { recall, remember } from "../shared/storage.js";
import { shelve } from "./shelf.js";

/**
 * @import {Edit, Fault, Sheet, Wish} from "./types.js"
 * @typedef {{edit: Edit, refused?: Fault}} Letter
 */

const ANSWER_MS = 10_000;
const RETRY_MS = 3_000;
/** How long a form waits for the server's verdict before it leaves the edit to be sent later. */
const VERDICT_MS = 4_000;

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Book {
  /** @type {Map<string, (fault: Fault | null) => void>} */
  #waiting = new Map();
  #sending = false;
  #retry = 0;
  #listening = new AbortController();
  #socket;

  /**
   * @param {string} id
   * @param {string | undefined} token
   * @param {() => void} onChange
   */
  constructor(id, token, onChange) {
    this.id = id;
    this.token = token;
    this.path = `/api/sheets/${encodeURIComponent(id)}`;
    this.onChange = onChange;
    /** @type {Sheet | null} */
    this.sheet = recall(`sheet.${id}.copy`, null);
    this.fresh = false;
    this.offline = false;
    /** Why the server will not show this sheet. */
    this.gone = "";
    this.#socket = follow(`${this.path}/live`, {
      onMessage: (message) => {
        this.#take(message.state);
        onChange();
      },
      onConnection: (connected) => {
        this.offline = !connected;
        if (connected) this.#send();
        onChange();
      },
      onEnd: ({ detail }) => {
        this.gone = detail;
        onChange();
      },
    });
    addEventListener("storage", onChange, { signal: this.#listening.signal });
  }

  close() {
    this.#socket.close();
    this.#listening.abort();
    this.onChange = () => {};
  }

  /** Read afresh each time, since another tab may share it. @returns {Letter[]} */
  get outbox() {
    return recall(`sheet.${this.id}.outbox`, []);
  }

  set outbox(letters) {
    remember(`sheet.${this.id}.outbox`, letters);
  }

  /** @param {Sheet} sheet */
  #take(sheet) {
    if (this.fresh && this.sheet && sheet.revision < this.sheet.revision) return;
    this.sheet = sheet;
    this.fresh = true;
    remember(`sheet.${this.id}.copy`, sheet);
    const standing = sheet.sides.map(({ name }, side) => `${name} ${sheet.scores[side]}`).join(", ");
    shelve(this.id, { title: sheet.title, standing });
  }

  /**
   * Make an edit. A prompt refusal is returned, and the edit forgotten; a later one stays in the outbox.
   * @param {Wish} wish
   * @returns {Promise<Fault | null>}
   */
  write(wish) {
    const edit = { ...wish, id: newId() };
    this.outbox = [...this.outbox, { edit }];
    return this.#verdict(edit.id);
  }

  /** Put a refused edit right, in its place. @param {Edit} edit */
  rewrite(edit) {
    const others = this.outbox.filter((letter) => letter.edit.id !== edit.id);
    this.outbox = [{ edit }, ...others];
    this.#send();
    this.onChange();
  }

  /** @param {string} id */
  discard(id) {
    this.#forget(id);
    this.#send();
    this.onChange();
  }

  /** @param {string} id */
  #forget(id) {
    this.outbox = this.outbox.filter((letter) => letter.edit.id !== id);
  }

  /** @param {string} id @returns {Promise<Fault | null>} */
  #verdict(id) {
    return new Promise((resolve) => {
      /** @param {Fault | null} fault */
      const answer = (fault) => {
        this.#waiting.delete(id);
        resolve(fault);
      };
      this.#waiting.set(id, answer);
      setTimeout(answer, VERDICT_MS, null);
      this.#send();
      this.onChange();
    });
  }

  /** Edits go one at a time, in order, and stop at one that is refused. */
  async #send() {
    if (this.#sending || !this.token) return;
    this.#sending = true;
    clearTimeout(this.#retry);
    try {
      for (let [next] = this.outbox; next && !next.refused; [next] = this.outbox) {
        await this.#post(next.edit);
        this.offline = false;
        this.onChange();
      }
    } catch {
      this.offline = true;
      this.#retry = setTimeout(() => this.#send(), RETRY_MS);
      this.onChange();
    } finally {
      this.#sending = false;
      for (const answer of this.#waiting.values()) answer(null);
    }
  }

  /** Throws if the edit is worth sending again. @param {Edit} edit */
  async #post(edit) {
    try {
      const sheet = await api(`${this.path}/edits`, { body: edit, token: this.token, timeout: ANSWER_MS });
      // A page that stands in for the server, as a pub's Wi-Fi login does, has stored nothing.
      if (sheet?.id !== this.id) throw new Error("That was not the sheet.");
      this.#take(sheet);
      shelve(this.id, { proven: true });
      this.#forget(edit.id);
      this.#waiting.get(edit.id)?.(null);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status < 400 || error.status === 429 || error.status >= 500)
        throw error;
      this.#refuse(edit, { detail: error.message, field: error.field });
    }
  }

  /** @param {Edit} edit @param {Fault} fault */
  #refuse(edit, fault) {
    const answer = this.#waiting.get(edit.id);
    if (answer) {
      this.#forget(edit.id);
      return answer(fault);
    }
    const target = edit.do === "add" ? edit.id : edit.entry;
    const mended = this.outbox.find(
      ({ edit: later }) => target && later.id !== edit.id && later.entry === target,
    )?.edit;
    if (!mended) {
      this.outbox = this.outbox.map((letter) =>
        letter.edit.id === edit.id ? { edit, refused: fault } : letter,
      );
      return;
    }
    // The scorer has since corrected or undone it, so only the later word counts.
    if (edit.do !== "add" || mended.do === "remove") return this.#forget(edit.id);
    this.#forget(mended.id);
    this.rewrite({ ...edit, form: mended.form, facts: mended.facts });
  }
}
