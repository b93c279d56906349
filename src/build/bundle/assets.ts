import type { Resolved } from '../../model/assets.ts';
import { iconShape } from '../pictures/icons.ts';
import { optimiseImage } from '../pictures/images.ts';
import type { Project } from '../../load/project.ts';
import { isRecord, mapDeep } from '../../common/values.ts';

/** Looks up the icons and images in content, and remembers the image files that the site then needs. */
export class Assets {
  readonly imageFiles = new Set<string>();
  readonly #project: Project;
  readonly #images = new Map<string, Promise<unknown>>();

  constructor(project: Project) {
    this.#project = project;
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

  #lookUp({ iconName, imageFile }: Record<string, unknown>): Promise<unknown> | undefined {
    if (typeof iconName === 'string') return iconShape(iconName);
    if (typeof imageFile !== 'string') return undefined;
    const image = this.#images.get(imageFile) ?? optimiseImage(this.#project, imageFile, this.imageFiles);
    this.#images.set(imageFile, image);
    return image;
  }
}
