// A form that keeps what is typed in it, and shows each error beside its field.

import { button, counted, element } from "../player/dom.js";
import { recall, remember } from "../player/storage.js";

/** @import { Refusal } from "./api.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const VERSION = 1;

export class Form {
  /** What was typed in the fields that a file has filled since. @type {Record<string, string>} */
  displaced = {};
  offer = element(
    "p",
    { class: "help offer" },
    "This replaced what was here.",
    button("Put it back", () => this.putBack(), "quiet"),
  );

  /**
   * @param {HTMLFormElement} node
   * @param {string} name what it is saved under
   * @param {Record<string, string | boolean>} [firstValues] for the first visit
   */
  constructor(node, name, firstValues = {}) {
    this.node = node;
    this.storageName = `form.${name}`;
    this.firstValues = firstValues;
    this.alert = element("div", { class: "alert", role: "alert", id: `${node.id}-alert` });
    this.fill(recall(this.storageName, VERSION)?.values ?? firstValues);
    node.addEventListener("input", ({ target }) => {
      if (/** @type {Control} */ (target).name in this.displaced) this.withdrawOffer();
      this.save();
    });
    node.addEventListener("submit", (event) => event.preventDefault());
  }

  get controls() {
    return /** @type {Control[]} */ ([...this.node.querySelectorAll("[name]")]);
  }

  /** @returns {Record<string, any>} a checkbox as true or false, all else as text */
  get values() {
    const entries = this.controls.flatMap((control) => {
      const checked = "checked" in control && control.checked;
      if (control.type === "radio" && !checked) return [];
      return [[control.name, control.type === "checkbox" ? checked : control.value]];
    });
    return Object.fromEntries(entries);
  }

  /** @param {Record<string, unknown>} values */
  fill(values) {
    for (const control of this.controls.filter(({ name }) => name in values)) {
      const value = values[control.name];
      if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type)) {
        control.checked = value === true || value === control.value;
      } else {
        control.value = String(value ?? "");
      }
    }
    this.save();
  }

  /**
   * Fills fields from a file or an example, and offers to put back what was typed in them.
   * @param {Record<string, string>} values
   */
  replace(values) {
    const lost = this.controls.filter(
      ({ name, value }) =>
        name in values && value.trim() && ![values[name], this.firstValues[name]].includes(value),
    );
    for (const { name, value } of lost) this.displaced[name] ??= value;
    lost.at(-1)?.closest(".field")?.append(this.offer);
    this.fill(values);
  }

  putBack() {
    const controls = this.controls.filter(({ name }) => name in this.displaced);
    this.fill(this.displaced);
    for (const control of controls) control.dispatchEvent(new Event("input", { bubbles: true }));
    controls.at(-1)?.focus();
  }

  withdrawOffer() {
    this.displaced = {};
    this.offer.remove();
  }

  save() {
    remember(this.storageName, VERSION, { values: this.values });
  }

  /**
   * @param {unknown} error
   * @param {{field?: string, buttons?: HTMLElement[]}} [options] `field` overrules the error's own
   */
  showError(error, { field, buttons = [] } = {}) {
    this.clearError();
    const { message, field: own, problems = [] } = /** @type {Partial<Refusal> & Error} */ (error);
    const control = this.controls.find(
      (each) => each.name === (field ?? own) && !each.closest("[hidden]"),
    );
    if (control) {
      control.setAttribute("aria-invalid", "true");
      control.setAttribute("aria-errormessage", this.alert.id);
      control.closest("details")?.setAttribute("open", "");
      const holder = control.closest(".field") ?? control.parentElement;
      (holder?.closest(".pair") ?? holder)?.after(this.alert);
    } else {
      this.node.append(this.alert);
    }
    this.alert.append(element("p", {}, message));
    if (problems.length) {
      this.alert.append(element("ul", {}, ...problems.map((each) => element("li", {}, each))));
    }
    this.alert.append(...buttons);
  }

  clearError() {
    this.alert.remove();
    this.alert.replaceChildren();
    for (const control of this.controls) {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-errormessage");
    }
  }
}

/**
 * A typed whole number. Anything else stays text, for the server to refuse with a reason.
 * @param {string} text
 */
export function numberOrNull(text) {
  if (!text.trim()) return null;
  return /^\s*-?\d{1,15}\s*$/.test(text) ? Number(text) : text;
}

/**
 * @param {HTMLElement} list
 * @param {string[]} notes
 */
export function showNotes(list, notes) {
  const more = notes.length > 9 ? [`And ${counted(notes.length - 8, "more note")}.`] : [];
  const shown = more.length ? [...notes.slice(0, 8), ...more] : notes;
  list.replaceChildren(...shown.map((note) => element("li", {}, note)));
}
