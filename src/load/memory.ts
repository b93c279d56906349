import { DiskCache } from './cache.ts';
import type { Project } from './project.ts';

/** Makes a result, unless it was last made from the very same inputs. Loads share results, so none may be changed. */
export function recall<Result>(
  memory: Project['memory'],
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

interface StoredResults<Result> {
  get(key: string, make: () => Promise<Result>): Promise<Result>;
  save(): void;
}

/** Results kept on the disk. A project with a memory uses them once, as the file is too large for each keystroke. */
export function storedResults<Result>(project: Project, name: string): StoredResults<Result> {
  if (project.memory?.has(name)) return { get: (_, make) => make(), save() {} };
  project.memory?.set(name, { inputs: [], result: true });
  const cache = new DiskCache<Result>(project, name);
  return {
    get: async (key, make) => cache.get(key) ?? cache.set(key, await make()),
    save: () => cache.save(),
  };
}
