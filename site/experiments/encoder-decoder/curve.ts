import { type EvaluateRequest, evaluate, type Pair, type Result } from "../../../core/index.ts";
import { encoderDecoder } from "./learner.ts";

const RUNS = 3;

/** ED on the first runs of a learning curve: the same seeds, and so the same words. */
export async function encoderDecoderCurve(
  request: EvaluateRequest & { pairs: Pair[] },
): Promise<Result[]> {
  const learner = await encoderDecoder(request.pairs.map(({ ur }) => ur));
  return evaluate({ ...request, runs: RUNS, learners: [learner] }, {}, ({ size, run, ...marks }) =>
    console.log(`ED, run ${run + 1} of ${RUNS}, ${size} words: ${marks.correct}/${marks.total}`),
  ).results;
}
