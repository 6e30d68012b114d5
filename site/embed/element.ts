import type { WordRecord } from "../../core/predict.ts";
import { sourceOf } from "./source.ts";
import { part, sheet, view } from "./view.ts";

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
  #field: HTMLInputElement | undefined;
  #output: ParentNode = this.#root;
  #queued = false;
  /** Counts updates, so that a slow answer never replaces a later one. */
  #turn = 0;

  constructor() {
    super();
    this.#root.append(document.createElement("slot"));
    textWatcher.observe(this, { childList: true, characterData: true, subtree: true });
  }

  connectedCallback(): void {
    this.refresh();
  }

  attributeChangedCallback(): void {
    this.refresh();
  }

  refresh(): void {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (!this.isConnected) return;
      this.#arrange();
      this.#update();
    });
  }

  #arrange(): void {
    const isLive = this.hasAttribute("input");
    if (isLive !== !!this.#field) {
      this.#field = isLive ? (part("input") as HTMLInputElement) : undefined;
      this.#output = this.#root;
      this.#root.replaceChildren(this.#field ?? document.createElement("slot"));
      if (this.#field) {
        Object.assign(this.#field, {
          spellcheck: false,
          autocapitalize: "off",
          oninput: () => this.#update(),
        });
        this.#output = this.#root.appendChild(Object.assign(part("output"), { role: "status" }));
      }
    }
    if (!this.#field) return;
    this.#field.defaultValue = this.textContent.trim();
    this.#field.ariaLabel = this.getAttribute("label") ?? "Underlying form";
  }

  async #update(): Promise<void> {
    const turn = ++this.#turn;
    const word = (this.#field?.value ?? this.textContent).trim();
    const model = this.getAttribute("model")?.trim();
    const extras = { trace: this.hasAttribute("trace"), variants: this.hasAttribute("variants") };
    if (!word) return this.#show("empty", []);
    this.dataset.state = "loading";
    let record: WordRecord;
    try {
      if (!model) throw new Error("Give the element a model attribute: an id or a URL.");
      record = await (await sourceOf(model))(word, extras.trace);
    } catch (error) {
      record = { ur: word, error: (error as Error).message };
    }
    if (turn !== this.#turn) return;
    if (record.error === undefined) this.#show("ready", view(record, extras), record);
    else
      this.#show(
        "error",
        [this.#field ? part("error", record.error) : document.createElement("slot")],
        record,
      );
  }

  #show(state: string, nodes: (Node | string)[], detail?: WordRecord): void {
    if (this.#field || nodes.length > 1) this.#root.adoptedStyleSheets = [sheet];
    this.#output.replaceChildren(...nodes);
    this.dataset.state = state;
    this.result = detail;
    if (detail)
      this.dispatchEvent(
        new CustomEvent(`phonolearn-${state}`, { bubbles: true, composed: true, detail }),
      );
  }
}

if (!customElements.get(NAME)) customElements.define(NAME, PhonolearnForm);
