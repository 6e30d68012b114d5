import { PhonolearnError } from "../base/errors.ts";

/** A setting typed as text: a number, true, false or other JSON, or else the text itself. */
export function settingValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** `a,b` or a JSON list. */
export function settingList(text: string): unknown[] {
  const value = settingValue(text);
  return Array.isArray(value)
    ? value
    : text.split(",").flatMap((item) => (item.trim() ? [settingValue(item.trim())] : []));
}

/** Reads `name=value` settings, each as the type that the registry gives its option. */
export function parseOptions(
  settings: string[],
  registry: { options: Record<string, { type?: unknown }> }[],
): Record<string, unknown> {
  const entries = settings.map((setting) => {
    const at = setting.indexOf("=");
    if (at < 1)
      throw new PhonolearnError(`An option is written name=value, not "${setting}".`, {
        field: "options",
      });
    const [name, text] = [setting.slice(0, at).trim(), setting.slice(at + 1).trim()];
    const types = registry.flatMap(({ options }) =>
      Object.hasOwn(options, name) ? [options[name].type] : [],
    );
    const all = (type: string): boolean =>
      types.length > 0 && types.every((other) => other === type);
    return [name, all("string") ? text : all("array") ? settingList(text) : settingValue(text)];
  });
  return Object.fromEntries(entries);
}
