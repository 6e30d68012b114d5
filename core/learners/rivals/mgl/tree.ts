/** Rules, filed under the segments that they name: outward to the left, then outward to the right. */
export class ContextTree<Rule> {
  readonly rules: Rule[] = [];
  #left: Map<number, ContextTree<Rule>> | undefined;
  #right: Map<number, ContextTree<Rule>> | undefined;

  /** The list for rules that name just these segments. */
  file(left: Iterable<number>, right: Iterable<number>): Rule[] {
    let node: ContextTree<Rule> = this;
    for (const symbol of left) {
      node.#left ??= new Map();
      node = ContextTree.#child(node.#left, symbol);
    }
    for (const symbol of right) {
      node.#right ??= new Map();
      node = ContextTree.#child(node.#right, symbol);
    }
    return node.rules;
  }

  /**
   * Visits each list whose segments stand round a target, which lies from `start` up to `end`, with
   * the indexes of the next cell on each side. Returns the number of nodes passed.
   */
  search(
    cells: Int32Array,
    start: number,
    end: number,
    visit: (rules: Rule[], left: number, right: number) => void,
  ): number {
    let steps = 0;
    let stem: ContextTree<Rule> | undefined = this;
    for (let left = start - 1; stem; stem = stem.#left?.get(cells[left--])) {
      let node: ContextTree<Rule> | undefined = stem;
      for (let right = end; node; node = node.#right?.get(cells[right++]), steps++) {
        if (node.rules.length > 0) visit(node.rules, left, right);
      }
    }
    return steps;
  }

  static #child<Rule>(children: Map<number, ContextTree<Rule>>, symbol: number): ContextTree<Rule> {
    const child = children.get(symbol) ?? new ContextTree<Rule>();
    children.set(symbol, child);
    return child;
  }
}
