/** The last result of each step of a load, with what it was made from. Give a project `memory: new Map()`. */
export type Memory = Map<string, { inputs: unknown[]; result: unknown }>;

/** Makes a result, unless it was last made from the very same inputs. Loads share results, so none may be changed. */
export function recall<Result>(
  memory: Memory | undefined,
  step: string,
  inputs: unknown[],
  make: () => Result,
): Result {
  const last = memory?.get(step);
  if (last?.inputs.every((input, index) => input === inputs[index])) return last.result as Result;
  const result = make();
  memory?.set(step, { inputs, result });
  return result;
}
