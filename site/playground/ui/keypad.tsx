import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const GROUPS: Record<string, string> = {
  Vowels: "ɪ ʏ ɨ ʉ ɯ ʊ ø ɘ ɵ ɤ ə ɚ ɛ œ ɜ ɝ ɞ ʌ ɔ æ ɐ ɶ ɑ ɒ",
  Consonants:
    "ʈ ɖ ɟ ɡ ɢ ʔ ɱ ɳ ɲ ŋ ɴ ʙ ʀ ⱱ ɾ ɽ ɸ β θ ð ʃ ʒ ʂ ʐ ɕ ʑ ç ʝ ɣ χ ʁ ħ ʕ ɦ ɬ ɮ ʋ ɹ ɻ ɰ ɭ ʎ ʟ ɫ ʍ ɥ t͡s d͡z t͡ʃ d͡ʒ t͡ɕ d͡ʑ ɓ ɗ ʄ ɠ ʘ ǀ ǃ ǂ ǁ",
  Marks:
    "ː ˈ ˌ ʰ ʲ ʷ ˠ ˤ ʼ ⁿ ˞ \u0303 \u0325 \u032c \u0329 \u032f \u032a \u0324 \u0330 \u0361 \u0301 \u0304 \u0300 \u0302 \u030c ˥ ˦ ˧ ˨ ˩",
  Rules: "→ / __ ∅ # . + [ ] { } α β ₁ ₂",
};

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 8, ArrowLeft: -1, ArrowUp: -8 };

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Types into whichever field of class `ipa` was last used. Ctrl+K opens it from the keyboard. */
export function Keypad(): JSX.Element {
  const [open, setOpen] = useState(false);
  const [group, setGroup] = useState("Vowels");
  const [current, setCurrent] = useState(0);
  const last = useRef<Field | null>(null);
  const keys = useRef<HTMLDivElement>(null);
  const symbols = GROUPS[group].split(" ");
  const field = (): Field | null =>
    last.current?.isConnected ? last.current : document.querySelector<Field>("textarea.ipa");
  const focusKey = (): void => keys.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();

  useEffect(() => {
    const remember = ({ target }: FocusEvent): void => {
      if ((target as Element).matches?.("input.ipa, textarea.ipa")) last.current = target as Field;
    };
    const shortcut = (event: KeyboardEvent): void => {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setOpen(true);
      focusKey();
      requestAnimationFrame(focusKey);
    };
    addEventListener("focusin", remember);
    addEventListener("keydown", shortcut);
    return () => {
      removeEventListener("focusin", remember);
      removeEventListener("keydown", shortcut);
    };
  }, []);

  // A phone's own keyboard covers the foot of the page, so the keypad rides above it.
  const [lift, setLift] = useState(0);
  useEffect(() => {
    const view = visualViewport;
    if (!view) return;
    view.onresize = view.onscroll = () =>
      setLift(view.scale > 1 ? 0 : Math.max(0, innerHeight - view.height - view.offsetTop));
  }, []);

  const type = (symbol: string, key: HTMLElement): void => {
    const byKeyboard = document.activeElement === key;
    field()?.focus({ preventScroll: true });
    // The only way to insert text that keeps the field's undo history.
    document.execCommand("insertText", false, symbol);
    if (byKeyboard) key.focus();
  };
  const move = (event: KeyboardEvent): void => {
    if (event.key === "Escape") {
      setOpen(false);
      field()?.focus();
    }
    if (!STEPS[event.key] || !keys.current?.contains(event.target as Node)) return;
    event.preventDefault();
    const next = (current + STEPS[event.key] + symbols.length) % symbols.length;
    (keys.current.children[next] as HTMLElement).focus();
  };

  return (
    <aside
      class={open ? "keypad open" : "keypad"}
      aria-label="IPA keypad"
      style={{ marginBottom: `${lift}px` }}
      // Pressing a key must not take the caret, or a phone's keyboard, away from the field.
      onMouseDown={(event) => event.preventDefault()}
      onKeyDown={move}
    >
      <div class="row">
        {open &&
          Object.keys(GROUPS).map((name) => (
            <button
              type="button"
              key={name}
              class="quiet"
              aria-pressed={name === group}
              onClick={() => {
                setGroup(name);
                setCurrent(0);
              }}
            >
              {name}
            </button>
          ))}
        <button
          type="button"
          class="toggle"
          aria-label={open ? "Close the keypad" : undefined}
          aria-expanded={open}
          aria-keyshortcuts="Control+K"
          title="Ctrl+K"
          onClick={() => setOpen(!open)}
        >
          {open ? "×" : "IPA keypad"}
        </button>
      </div>
      {open && (
        <div class="keys ipa" role="toolbar" aria-label={group} ref={keys}>
          {symbols.map((symbol, i) => (
            <button
              type="button"
              key={symbol}
              tabIndex={i === current ? 0 : -1}
              onFocus={() => setCurrent(i)}
              onClick={({ currentTarget }) => type(symbol, currentTarget)}
            >
              {/^\p{M}/u.test(symbol) ? `◌${symbol}` : symbol}
            </button>
          ))}
        </div>
      )}
    </aside>
  );
}
