import type { Call } from "./bindings.ts";
import { Refusal } from "./problems.ts";

/** The period of the limits in wrangler.toml, in seconds. */
const PERIOD = 60;

const RATES = { learn: "LEARN_RATE", publish: "PUBLISH_RATE", predict: "PREDICT_RATE" } as const;

/** Counts a request against its client's allowance. */
export async function throttle(call: Call, kind: keyof typeof RATES): Promise<void> {
  const limiter = call.env[RATES[kind]];
  if (!limiter) return;
  const { success } = await limiter.limit({
    key: clientOf(call.req.header("CF-Connecting-IP") ?? ""),
  });
  if (success) return;
  const message = `Too many ${kind} requests from this address. Try again in ${PERIOD} seconds, or send more in each request.`;
  throw new Refusal("rate", message, { "Retry-After": String(PERIOD) });
}

/** One subscriber has a whole /64 of IPv6 addresses. */
function clientOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
