/** Pairs from "ur>sr" items. A lone form surfaces as it is, and a third field is a count. */
export function pairsOf(text) {
  return text
    .trim()
    .split(/\s+/)
    .map((item) => {
      const [ur, sr = ur.replaceAll("-", ""), freq = 1] = item.split(">");
      return { ur, sr, freq: Number(freq) };
    });
}
