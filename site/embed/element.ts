import type { WordRecord } from "../../core/predict.ts";
import { sourceOf } from "./source.ts";
import { part, sheet, type View, view } from "./view.ts";

const NAME = "phonolearn-form";

// The parser and frameworks both set an element's text after it is connected.
const textWatcher = new MutationObserver((changes) => {
  for (const { target } of changes) {
    const element = target instanceof Element ? target : target.parentElement;
    element?.closest<PhonolearnForm>(NAME)?.refresh();
  }
});

/** Shows the predicted form of its text. The text itself stays in the page, untouched. */
class PhonolearnForm extends HTMLElement {
  static observedAttributes = ["model", "trace", "variants", "input", "label"];
  /** The record for the word now shown. */
  result: WordRecord | undefined;
  readonly #root = this.attachShadow({ mode: "open" });
  // Made while the model loads, so that its arrival costs a page no more than changes of text.
  readonly #text = new Text();
  readonly #form = part("form", this.#text);
  #field: HTMLInputElement | undefined;
  #output: ParentNode = this.#root;
  /** Counts updates, so that a slow answer never replaces a later one. */
  #turn = 0;

  constructor() {
    super();
    textWatcher.observe(this, { childList: true, characterData: true, subtree: true });
  }

  connectedCallback(): void {
    this.refresh();
  }

  attributeChangedCallback(): void {
    this.refresh();
  }

  async refresh(): Promise<void> {
    const turn = ++this.#turn;
    // Changes come in bursts, and only the last needs an answer.
    await undefined;
    if (turn !== this.#turn || !this.isConnected) return;
    this.#arrange();
    const word = (this.#field?.value ?? this.textContent).trim();
    const model = this.getAttribute("model")?.trim();
    const [trace, variants] = [this.hasAttribute("trace"), this.hasAttribute("variants")];
    if (!word) return this.#show("empty", "");
    if (!this.#field) this.#show("loading", word);
    let record: WordRecord;
    try {
      if (!model) throw new Error("The model attribute is missing.");
      record = await (await sourceOf(model))(word, trace);
    } catch (error) {
      record = { ur: word, error: (error as Error).message };
    }
    if (turn !== this.#turn) return;
    const { error } = record;
    if (!error) this.#show("ready", view(record, trace, variants), record);
    else
      this.#show(
        "error",
        [this.#field ? part("error", error) : document.createElement("slot")],
        record,
      );
  }

  #arrange(): void {
    if (this.hasAttribute("input") !== !!this.#field) {
      this.#field = this.#field ? undefined : (part("input") as HTMLInputElement);
      this.#output = this.#field ? Object.assign(part("output"), { role: "status" }) : this.#root;
      this.#root.replaceChildren(...(this.#field ? [this.#field, this.#output] : []));
    }
    if (!this.#field) return;
    this.#root.adoptedStyleSheets = [sheet];
    Object.assign(this.#field, {
      defaultValue: this.textContent.trim(),
      ariaLabel: this.getAttribute("label") ?? "Underlying form",
      spellcheck: false,
      autocapitalize: "off",
      oninput: () => this.refresh(),
    });
  }

  #show(state: string, content: View, detail?: WordRecord): void {
    if (typeof content !== "string") {
      this.#root.adoptedStyleSheets = [sheet];
      this.#output.replaceChildren(...content);
    } else {
      if (this.#text.data !== content) this.#text.data = content;
      if (this.#form.parentNode !== this.#output) this.#output.replaceChildren(this.#form);
    }
    this.setAttribute("data-state", state);
    this.result = detail;
    if (!detail) return;
    this.dispatchEvent(
      new CustomEvent(`phonolearn-${state}`, { bubbles: true, composed: true, detail }),
    );
  }
}

if (!customElements.get(NAME)) customElements.define(NAME, PhonolearnForm);
