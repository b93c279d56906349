import type { IconName, ImageFile } from './fields.ts';

/** The SVG elements of one icon, so that a page ships only the icons that it shows. */
export type IconShape = [tag: string, attributes: Record<string, string>][];

export interface ResponsiveImage {
  src: string;
  width: number;
  height: number;
  /** What a picture with a clear ground needs behind it, to show in both themes. */
  ground?: 'light' | 'dark';
  sources: { type: string; srcSet: string; media?: string }[];
}

/** Content as the browser receives it: icon names are shapes and image files are optimised sets. */
export type Resolved<T> = T extends IconName
  ? IconShape
  : T extends ImageFile
    ? ResponsiveImage
    : T extends object
      ? { [Key in keyof T]: Resolved<T[Key]> }
      : T;
