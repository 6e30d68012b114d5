/** A rule engine written for clarity alone, over arrays of `{id, boundary}`, to hold the fast one to. */
export function applyPlainly(rule, word, alphabet) {
  const fits = (set, id) =>
    set.symbols.some((symbol) => alphabet.id(symbol) === id) ||
    (id > 1 &&
      set.classes.some((values) =>
        values.every(
          ({ feature, value }) =>
            /[α-ω]/.test(value) || featureOf(id, feature) === "-0+".indexOf(value) - 1,
        ),
      ));
  const featureOf = (id, feature) => alphabet.value(id, alphabet.features.column(feature));
  const isVisible = ({ id }) => !rule.tier || id === 0 || fits(rule.tier, id);

  // `neighbours` run outwards from the target, each saying whether a boundary lies on the way to it.
  const matchContext = (items, neighbours) => {
    const visible = [];
    let crossed = false;
    for (const neighbour of neighbours) {
      crossed ||= neighbour.boundary;
      if (!isVisible(neighbour)) continue;
      visible.push({ id: neighbour.id, boundary: crossed });
      crossed = false;
    }
    const found = [];
    for (const item of items) {
      const next = visible[found.length];
      if (!next || !(item === "+" ? next.boundary : fits(item, next.id))) return undefined;
      if (item !== "+") found.push([item, next.id]);
    }
    return found;
  };

  const outputAt = (before, target, after) => {
    if (after.length === 0 || !target.every(({ id }, i) => fits(rule.target[i], id)))
      return undefined;
    const following = [...before.slice(1), target[0] ?? after[0]];
    const leftwards = before
      .map(({ id }, i) => ({ id, boundary: following[i].boundary }))
      .reverse();
    const left = matchContext(rule.left.toReversed(), leftwards);
    const right = matchContext(rule.right, after);
    if (!left || !right) return undefined;
    const bound = new Map();
    const bind = (name, value) => bound.set(name, bound.get(name) ?? value).get(name) === value;
    for (const [term, id] of [
      ...left,
      ...target.map(({ id }, i) => [rule.target[i], id]),
      ...right,
    ]) {
      if (term.label && !bind(term.label, id)) return undefined;
      for (const { feature, value } of term.classes
        .flat()
        .filter(({ value }) => /[α-ω]/.test(value))) {
        if (!bind(value.at(-1), featureOf(id, feature) * (value[0] === "-" ? -1 : 1)))
          return undefined;
      }
    }
    const signOf = (value) =>
      /[α-ω]/.test(value)
        ? bound.get(value.at(-1)) * (value[0] === "-" ? -1 : 1)
        : "-0+".indexOf(value) - 1;
    const ids = rule.output.map((output, i) =>
      output.symbol
        ? alphabet.id(output.symbol)
        : alphabet.change(
            output.copy ? bound.get(output.copy) : target[i].id,
            output.values.map(({ feature, value }) => [
              alphabet.features.column(feature),
              signOf(value) + 0,
            ]),
          ),
    );
    return ids.includes(-1) || ids.join() === target.map(({ id }) => id).join() ? undefined : ids;
  };

  const width = rule.target.length;
  // Replaces the target at `at`. A boundary stays where it was; one before a deleted segment moves on.
  const rewrite = (form, at, ids) => {
    const cells = ids.map((id, i) => ({ id, boundary: i < width && form[at + i].boundary }));
    const next = { ...form[at + width] };
    next.boundary ||= form.slice(at + ids.length, at + width).some(({ boundary }) => boundary);
    if (width === 0 && rule.left.at(-1) === "+")
      [cells[0].boundary, next.boundary] = [next.boundary, false];
    return form.toSpliced(at, width + 1, ...cells, next);
  };
  const siteAt = (form, at) =>
    outputAt(form.slice(0, at), form.slice(at, at + width), form.slice(at + width));

  let form = word;
  if (rule.direction === "right to left") {
    for (let at = word.length - 1 - width; at > 0; ) {
      const ids = siteAt(form, at);
      if (ids) form = rewrite(form, at, ids);
      at -= ids ? width || 1 : 1;
    }
    return form;
  }
  for (let at = 1; at < word.length; ) {
    const shifted = at + form.length - word.length;
    const ids = rule.direction ? siteAt(form, shifted) : siteAt(word, at);
    if (ids) form = rewrite(form, shifted, ids);
    at += ids ? width || 1 : 1;
  }
  return form;
}
