// The edits to one sheet that the server has yet to take.
//
// An edit is stored here before it is sent, and leaves only when the server has answered. It has an id of its
// own, so sending it again, after a lost answer or from a second tab, does no harm.

import { ApiError, api } from "../shared/api.js";
import { recall, remember } from "../shared/storage.js";
import { saveToken } from "./saved.js";

/**
 * @import {Change, Edit, Fault, Sheet} from "./types.js"
 * @typedef {{edit: Edit, refused?: Fault}} Queued
 */

const ANSWER_MS = 6_000;
const RETRY_MS = 2_000;
/** How long a form waits for the server's verdict before it leaves the edit to be sent later. */
const VERDICT_MS = 3_000;

/** @param {number} words */
const random = (words) => Array.from(crypto.getRandomValues(new Uint32Array(words)), (n) => n.toString(36));

/** What the ids of this browser's edits start with. */
function ownPrefix() {
  const prefix = recall("sheet.writer", "") || `${random(1)}_`;
  remember("sheet.writer", prefix);
  return prefix;
}

/** @param {Change} change @returns {Edit} */
export const withId = (change) => ({ ...change, id: ownPrefix() + random(3).join("-") });

/** Whether this browser wrote an entry. @param {{id: string}} entry */
export const isOwn = ({ id }) => id.startsWith(ownPrefix());

/** @param {string} id */
export const pathOf = (id) => `/api/sheets/${encodeURIComponent(id)}`;

/** Read afresh each time, since another tab may share it. @param {string} id @returns {Queued[]} */
export const queueOf = (id) => recall(`sheet.${id}.outbox`, []);

export class Outbox {
  /** @type {Map<string, (fault: Fault | null) => void>} */
  #waiting = new Map();
  #sending = false;
  #closed = false;
  #retry = 0;
  /** Whether the last attempt went unanswered. */
  failing = false;

  /**
   * @param {string} id the sheet's
   * @param {string | undefined} token
   * @param {{onSheet: (sheet: Sheet) => void, onChange: () => void}} listener
   */
  constructor(id, token, listener) {
    this.id = id;
    this.token = token;
    this.listener = listener;
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#retry);
  }

  get queue() {
    return queueOf(this.id);
  }

  set queue(queue) {
    remember(`sheet.${this.id}.outbox`, queue);
  }

  get edits() {
    return this.queue.map(({ edit }) => edit);
  }

  /**
   * Make an edit. A prompt refusal is returned, and the edit forgotten; a later one stays in the queue.
   * @param {Change} change
   * @returns {Promise<Fault | null>}
   */
  write(change) {
    const edit = withId(change);
    this.queue = [...this.queue, { edit }];
    return new Promise((resolve) => {
      /** @param {Fault | null} fault */
      const answer = (fault) => {
        this.#waiting.delete(edit.id);
        resolve(fault);
      };
      this.#waiting.set(edit.id, answer);
      setTimeout(answer, this.failing ? 0 : VERDICT_MS, null);
      this.#changed();
    });
  }

  /** Put these first in the queue, in place of any with their ids. @param {Edit[]} edits */
  resend(...edits) {
    const others = this.queue.filter(({ edit }) => !edits.some(({ id }) => id === edit.id));
    this.queue = [...edits.map((edit) => ({ edit })), ...others];
    this.#changed();
  }

  /** @param {Edit[]} edits */
  discard(edits) {
    for (const edit of edits) this.#drop(edit);
    this.#changed();
  }

  #changed() {
    this.send();
    this.listener.onChange();
  }

  /** @param {string} id */
  #remove(id) {
    this.queue = this.queue.filter(({ edit }) => edit.id !== id);
  }

  /** Give up an edit. What was to follow it now follows what it did. @param {Edit} dropped */
  #drop({ id }) {
    const after = this.edits.find((edit) => edit.id === id)?.after;
    this.queue = this.queue.flatMap((queued) => {
      if (queued.edit.id === id || queued.edit.entry === id) return [];
      return queued.edit.after === id ? { ...queued, edit: { ...queued.edit, after } } : queued;
    });
  }

  /** Edits go one at a time, in order, and stop at one that is refused. */
  async send() {
    if (this.#sending || !this.token) return;
    this.#sending = true;
    clearTimeout(this.#retry);
    try {
      for (let [next] = this.queue; next && !next.refused; [next] = this.queue) {
        await this.#post(next.edit);
        this.failing = false;
        this.listener.onChange();
      }
      this.failing = false;
    } catch {
      this.failing = true;
      if (!this.#closed) this.#retry = setTimeout(() => this.send(), RETRY_MS);
    } finally {
      this.#sending = false;
      for (const answer of this.#waiting.values()) answer(null);
      this.listener.onChange();
    }
  }

  /** Throws if the edit is worth sending again. @param {Edit} edit */
  async #post(edit) {
    try {
      const sheet = await api(`${pathOf(this.id)}/edits`, {
        body: edit,
        token: this.token,
        timeout: ANSWER_MS,
      });
      // A page that stands in for the server, as a pub's Wi-Fi login does, has stored nothing.
      if (sheet?.id !== this.id) throw new TypeError("That was not the sheet.");
      // A sheet that was forgotten meanwhile must stay so.
      if (!this.edits.some(({ id }) => id === edit.id)) return this.#waiting.get(edit.id)?.(null);
      this.listener.onSheet(sheet);
      saveToken(this.id, this.token ?? "");
      this.#remove(edit.id);
      this.#waiting.get(edit.id)?.(null);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status < 400 || error.status === 429 || error.status >= 500)
        throw error;
      this.#refuse(edit, {
        detail: error.message,
        detail_message: error.detail_message,
        field: error.field,
        code: error.code,
      });
    }
  }

  /** @param {Edit} edit @param {Fault} fault */
  #refuse(edit, fault) {
    const answer = this.#waiting.get(edit.id);
    // A question about another scorer's entry, or a leg with entries behind it, needs more than a notice.
    const waits = fault.code === "overtaken" || this.queue.length > 1;
    if (answer && !waits) {
      this.#drop(edit);
      return answer(fault);
    }
    const target = edit.do === "add" ? edit.id : edit.entry;
    const later = this.edits.find((other) => target && other.id !== edit.id && other.entry === target);
    if (!later) {
      this.queue = this.queue.map((queued) =>
        queued.edit.id === edit.id ? { edit, refused: fault } : queued,
      );
      return;
    }
    // The scorer has since corrected or undone it, so only the later word counts.
    if (edit.do !== "add" || later.do === "remove") return this.#drop(edit);
    this.#remove(later.id);
    this.resend({ ...edit, form: later.form, facts: later.facts });
  }
}
