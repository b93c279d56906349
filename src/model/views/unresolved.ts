import type { IconShape, ResponsiveImage } from '../assets.ts';
import type { IconName, ImageFile } from '../fields.ts';

/** A view before its icons and images are looked up. */
export type Unresolved<T> = T extends IconShape
  ? IconName
  : T extends ResponsiveImage
    ? ImageFile
    : T extends object
      ? { [Key in keyof T]: Unresolved<T[Key]> }
      : T;
