import type { JSX } from "preact";
import type { Progress } from "../../../core/index.ts";
import type { Session } from "../use-learning.ts";
import { brokenBy } from "./evidence.tsx";
import { counted, underlying } from "./parts.tsx";

export function ProgressBar({ progress }: { progress?: Progress }): JSX.Element {
  return progress?.total ? (
    <progress key="known" aria-label={progress.stage} value={progress.done} max={progress.total} />
  ) : (
    <progress key="unknown" aria-label="Working" />
  );
}

/** One line on where things stand, with Stop while a learner runs. */
export function Status({ session, edited }: { session: Session; edited: boolean }): JSX.Element {
  const { phase, progress, stop, restart, shown } = session;
  const fit = shown?.report.fit;
  const isWorse = (fit?.correct ?? 0) < (session.learned?.report.fit?.correct ?? 0);
  const isCurrent = phase === "done" && !!fit?.total && !session.ruleFault;
  const tone = !isCurrent ? "" : fit.correct === fit.total ? "good" : isWorse ? "bad" : "";
  return (
    <div class={`status row ${phase}`}>
      <span role="status" class={tone}>
        {describe(session, edited)}
      </span>
      {phase === "working" && <ProgressBar progress={progress} />}
      {(phase === "working" || phase === "stopped") && (
        <button type="button" onClick={phase === "working" ? stop : restart}>
          {phase === "working" ? "Stop" : "Learn again"}
        </button>
      )}
    </div>
  );
}

function describe({ phase, shown, learned, ruleFault }: Session, edited: boolean): string {
  if (phase === "working") return "Learning…";
  if (phase === "stopped") return "Stopped.";
  if (phase === "failed") return "Nothing was learned. See the message in red.";
  if (ruleFault) return "A rule cannot be read yet.";
  if (!shown) return "Paste or open some data to begin.";
  const { fit, learner } = shown.report;
  if (!fit?.total)
    return edited ? "Your own rules. Add pairs to test them." : `Learned by ${learner}.`;
  const share =
    fit.correct === fit.total
      ? `all ${counted(fit.total, "word")}`
      : `${fit.correct.toLocaleString("en")} of ${counted(fit.total, "word")}`;
  const before = learned?.report.fit?.correct;
  if (!edited) return `Learned by ${learner}. Right on ${share}.`;
  const change =
    before === undefined || before === fit.correct
      ? ""
      : ` (${before.toLocaleString("en")} before)`;
  const broken = brokenBy(shown.report, learned?.report).map(({ ur }) => underlying(ur));
  const sample = broken.slice(0, 3).join(", ") + (broken.length > 3 ? "…" : ".");
  return `Edited. Right on ${share}${change}.${broken.length > 0 ? ` Breaks ${sample}` : ""}`;
}
