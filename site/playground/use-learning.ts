import { useEffect, useRef, useState } from "preact/hooks";
import type { Progress } from "../../core/index.ts";
import { type Engine, type Fault, STOPPED } from "./engine.ts";
import type { Sheet } from "./sheet.ts";
import type { Outcome } from "./worker/main.ts";
import type { Reading } from "./worker/reading.ts";

export interface Learning {
  phase: "working" | "done" | "stopped" | "failed";
  progress?: Progress;
  reading?: Reading;
  learned?: Outcome;
  fault?: Fault;
}

export interface Session extends Learning {
  /** What the page shows and the worker runs: the edited rules if there are any. */
  shown?: Outcome;
  /** Why the edited rules cannot run. */
  ruleFault?: Fault;
  stop(): void;
  restart(): void;
}

/** Milliseconds of quiet after a change before learning starts again. */
const PAUSE = 200;

/** Keeps the worker's model in step with the sheet. */
export function useLearning(engine: Engine, sheet: Sheet): Session {
  const [learning, setLearning] = useState<Learning>({ phase: "working" });
  const [edited, setEdited] = useState<{ shown?: Outcome; ruleFault?: Fault }>({});
  const [attempt, setAttempt] = useState(0);
  const lastLength = useRef(-Infinity);
  const stop = useRef(() => {});
  const { data, columns, decimal, features, constraints, learner, options, seed, rules } = sheet;

  useEffect(() => {
    let [live, running] = [true, false];
    const update = (change: Partial<Learning>): void => {
      if (live) setLearning((state) => ({ ...state, ...change }));
    };
    const run = async (): Promise<void> => {
      running = true;
      engine.onProgress = (progress) => update({ progress });
      let reading: Reading | undefined;
      try {
        reading = await engine.call("read", sheet);
        if (!live) return;
        update({ reading });
        const learned = reading && (await engine.call("learn"));
        if (live && !sheet.rules) setEdited({ shown: learned });
        update({ phase: "done", learned, fault: undefined });
      } catch (fault) {
        update(
          fault === STOPPED
            ? { phase: "stopped" }
            : { phase: "failed", fault: fault as Fault, reading },
        );
      } finally {
        running = false;
      }
    };
    update({ phase: "working", progress: undefined });
    // A lone change, such as a paste, need not wait to see whether typing goes on.
    const isTyping =
      document.activeElement?.matches("textarea, input") &&
      Math.abs(data.length - lastLength.current) < 4;
    lastLength.current = data.length;
    const timer = setTimeout(run, isTyping ? PAUSE : 0);
    stop.current = () => {
      // The run may still be waiting for typing to end.
      clearTimeout(timer);
      engine.stop();
      update({ phase: "stopped" });
    };
    return () => {
      live = false;
      clearTimeout(timer);
      if (running) engine.stop();
    };
  }, [data, columns, decimal, features, constraints, learner, options, seed, attempt]);

  const { phase, learned, reading } = learning;
  useEffect(() => {
    if (phase !== "done") return;
    let live = true;
    const applies = !reading || reading.kind === "pairs";
    const run = () =>
      engine.call("edit", applies ? rules : null).then(
        (shown) => live && setEdited({ shown: shown ?? learned }),
        (fault) =>
          live && fault !== STOPPED && setEdited(({ shown }) => ({ shown, ruleFault: fault })),
      );
    // With much data, checking after every key would fall behind the typing.
    const timer = setTimeout(run, rules && (reading?.count ?? 0) > 5000 ? PAUSE : 0);
    return () => {
      live = false;
      clearTimeout(timer);
    };
  }, [rules, learned, phase]);

  return {
    ...learning,
    ...edited,
    stop: () => stop.current(),
    restart: () => setAttempt(attempt + 1),
  };
}
