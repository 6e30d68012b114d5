import { PhonolearnError, type Place } from "./errors.ts";

/** Caps on one job. The library sets none; the Worker sets all. */
export interface Limits {
  /** Work. A step is one turn of an inner loop, about 10 ns. */
  steps: number;
  /** Bytes in the tables that a job builds. */
  memory: number;
  /** Segments in a word, at any stage of its derivation. */
  wordLength: number;
  /** Distinct segments in the data or in a model. */
  inventory: number;
  /** Rows of a feature table. */
  featureRows: number;
  /** Columns of a feature table. */
  features: number;
  /** Rules or constraints in a model. */
  rules: number;
}

const UNITS: Record<keyof Limits, string> = {
  steps: "steps of work",
  memory: "bytes of working memory",
  wordLength: "segments in a word",
  inventory: "distinct segments",
  featureRows: "rows in a feature table",
  features: "features in a table",
  rules: "rules or constraints in a model",
};

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

/** How a job is run, as opposed to what it is asked. It never changes a result. */
export interface RunOptions {
  limits?: Partial<Limits>;
  onProgress?: (progress: Progress) => void;
}

/** Counts a job's work. Workers have no clock during computation, so steps stand in for time. */
export class Budget {
  readonly limits: Partial<Limits>;
  readonly #steps: number;
  readonly #onProgress: RunOptions["onProgress"];
  spent = 0;

  constructor({ limits = {}, onProgress }: RunOptions = {}) {
    this.limits = limits;
    this.#steps = limits.steps ?? Infinity;
    this.#onProgress = onProgress;
  }

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.#steps) throw this.#exhausted("steps");
  }

  /** Call before a table grows to `bytes`. */
  reserve(bytes: number): void {
    if (bytes > (this.limits.memory ?? Infinity)) throw this.#exhausted("memory");
  }

  check(limit: Exclude<keyof Limits, "steps" | "memory">, size: number, place?: Place): void {
    if (size <= (this.limits[limit] ?? Infinity)) return;
    throw new PhonolearnError(`Over the limit of ${this.#describe(limit)}.`, place, "limit");
  }

  progress(stage: string, done: number, total: number): void {
    this.#onProgress?.({ stage, done, total });
  }

  #describe(limit: keyof Limits): string {
    return `${this.limits[limit]?.toLocaleString("en")} ${UNITS[limit]}`;
  }

  #exhausted(limit: keyof Limits): PhonolearnError {
    const advice = "Send less data, or use the library or the command, which have no budget.";
    const message = `The work budget of ${this.#describe(limit)} ran out. ${advice}`;
    return new PhonolearnError(message, {}, "budget");
  }
}

/** Several calls share one budget when each is handed the same `Budget`. */
export function budgetOf(run: RunOptions | Budget | undefined): Budget {
  return run instanceof Budget ? run : new Budget(run);
}
