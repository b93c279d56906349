import { isRecord, mapDeep } from '../../common/values.ts';
import { codeVersion } from '../../load/cache.ts';
import type { Project } from '../../load/project.ts';
import type { Resolved } from '../../model/assets.ts';
import type { CompiledBody } from '../../model/page-data.ts';
import { iconShape } from '../pictures/icons.ts';
import { optimiseImage } from '../pictures/images.ts';

/** Looks up the marks of model/assets.ts, and remembers the files that the site then needs. */
export class Assets {
  readonly imageFiles: Set<string>;
  /** JSON, by address. */
  readonly dataFiles: Map<string, string>;
  readonly #prefix: string;
  readonly #project: Project;
  readonly #bodyOf: (file: string) => Promise<CompiledBody>;
  readonly #images = new Map<string, Promise<unknown>>();

  /** `prefix` is its language's. All languages note their files in the first one's Assets. */
  constructor(
    project: Project,
    bodyOf: (file: string) => Promise<CompiledBody>,
    prefix: string,
    first?: Assets,
  ) {
    this.imageFiles = first?.imageFiles ?? new Set();
    this.dataFiles = first?.dataFiles ?? new Map();
    this.#prefix = prefix;
    this.#project = project;
    this.#bodyOf = bodyOf;
  }

  async resolve<Value>(value: Value): Promise<Resolved<Value>> {
    const pending = new Map<unknown, Promise<unknown>>();
    mapDeep(value, (part) => {
      const lookup = isRecord(part) ? this.#lookUp(part) : undefined;
      if (lookup) pending.set(part, lookup);
      return lookup;
    });
    const found = new Map(
      await Promise.all([...pending].map(async ([part, lookup]) => [part, await lookup] as const)),
    );
    return mapDeep(value, (part) => found.get(part)) as Resolved<Value>;
  }

  #lookUp({
    iconName,
    imageFile,
    bodyOf,
    later,
    name,
  }: Record<string, unknown>): Promise<unknown> | undefined {
    if (typeof iconName === 'string') return iconShape(iconName);
    if (typeof bodyOf === 'string') return this.#bodyOf(bodyOf);
    if (typeof later === 'object' && typeof name === 'string') return this.#dataFile(name, later);
    if (typeof imageFile !== 'string') return undefined;
    const image = this.#images.get(imageFile) ?? optimiseImage(this.#project, imageFile, this.imageFiles);
    this.#images.set(imageFile, image);
    return image;
  }

  async #dataFile(name: string, value: unknown): Promise<string> {
    // With the version, a tab that runs earlier code is never handed data of another shape.
    const address = `/site-data${this.#prefix}/${name}.${codeVersion().slice(0, 8)}.json`;
    const json = JSON.stringify(await this.resolve(value));
    if ((this.dataFiles.get(address) ?? json) !== json) throw new Error(`later("${name}") has two values.`);
    this.dataFiles.set(address, json);
    return address;
  }
}
