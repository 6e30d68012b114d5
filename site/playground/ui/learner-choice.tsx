import type { JSX } from "preact";
import type { LearnerDescription } from "../../../core/index.ts";
import { ableLearners, type Bench } from "./bench.ts";
import { Fold } from "./parts.tsx";

/** The learners and their options, as the registry describes them. */
export function LearnerChoice(bench: Bench): JSX.Element | null {
  const { sheet, change } = bench.desk;
  const able = ableLearners(bench);
  const learner = able.find(({ name }) => name === sheet.learner) ?? able[0];
  if (!learner) return null;
  const options = learner.name === sheet.learner ? sheet.options : {};
  const set = (key: string, value: unknown): void => {
    const entries = Object.entries({ ...options, [key]: value }).filter(
      ([, given]) => given !== undefined,
    );
    change({ learner: learner.name, options: Object.fromEntries(entries) });
  };
  return (
    <div class="learner">
      <div class="row heading">
        <h2>
          <label for="learner">Learner</label>
        </h2>
        <select
          id="learner"
          value={learner.name}
          onChange={({ currentTarget }) => change({ learner: currentTarget.value, options: {} })}
        >
          {able.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      <p class="note">
        {learner.summary} <cite>{learner.citation}</cite>
      </p>
      <Fold summary="Options" open={Object.keys(options).length > 0}>
        {Object.entries(learner.options).map(([key, schema]) => (
          <Option
            key={learner.name + key}
            name={key}
            schema={schema}
            value={options[key]}
            onValue={(value) => set(key, value)}
          />
        ))}
        <Option
          name="seed"
          schema={{
            type: "integer",
            default: 0,
            description: "The same data and seed give the same result",
          }}
          value={sheet.seed}
          onValue={(seed) => change({ seed: Number(seed ?? 0) })}
        />
      </Fold>
    </div>
  );
}

interface OptionProps {
  name: string;
  schema: LearnerDescription["options"][string];
  value: unknown;
  /** `undefined` asks for the default. */
  onValue(value: unknown): void;
}

function Option({ name, schema, value, onValue }: OptionProps): JSX.Element {
  const now = value ?? schema.default;
  const text = (item: unknown): string =>
    typeof item === "string" ? item : (JSON.stringify(item) ?? "");
  const choices = schema.enum;
  const id = `option-${name}`;
  const isNumber = schema.type === "number" || schema.type === "integer";
  return (
    <div class="option">
      <label for={id}>{name}</label>
      {schema.type === "boolean" ? (
        <input
          id={id}
          type="checkbox"
          checked={now === true}
          onChange={({ currentTarget }) => onValue(currentTarget.checked)}
        />
      ) : choices ? (
        <select
          id={id}
          value={text(now)}
          onChange={({ currentTarget }) =>
            onValue(choices.find((choice) => text(choice) === currentTarget.value))
          }
        >
          {schema.default === undefined && <option value="">automatic</option>}
          {choices.map((choice) => (
            <option key={text(choice)}>{text(choice)}</option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          type="text"
          inputMode={isNumber ? "decimal" : undefined}
          placeholder={text(schema.default).replace("[]", "none") || "automatic"}
          defaultValue={text(value)}
          onChange={({ currentTarget }) =>
            onValue(parsed(currentTarget.value.trim(), schema.type, isNumber))
          }
        />
      )}
      <small>{schema.description}</small>
    </div>
  );
}

/** Text that is not of the option's type is passed on as it is, for the learner to say so. */
function parsed(text: string, type: unknown, isNumber: boolean): unknown {
  if (text === "" || type === "string") return text || undefined;
  if (isNumber) return Number.isFinite(Number(text)) ? Number(text) : text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
