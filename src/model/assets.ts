// Definitions describe what a page shows with marks. The build looks each one up before a component sees it.
import type { ReactNode } from 'react';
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

export interface Later<Value> {
  later: Value;
  name: string;
}

/** The address of a JSON file that holds a `Value`. */
export type DataUrl<Value> = string & { holds?: Value };

/**
 * Marks data that the browser fetches when it is wanted, so that it is no part of the page.
 * Its file has this name whatever it holds, so a change to it changes no page.
 */
export const later = <Value>(name: string, value: Value): Later<Value> => ({ later: value, name });

interface BodyOf {
  bodyOf: string;
}

/** Marks the place for the body of another file, such as the answer to a question. */
export const bodyOf = ({ file }: { file: string }): BodyOf => ({ bodyOf: file });

/** Content as a component receives it. */
export type Resolved<T> = T extends IconName
  ? IconShape
  : T extends ImageFile
    ? ResponsiveImage
    : T extends BodyOf
      ? ReactNode
      : T extends Later<infer Value>
        ? DataUrl<Resolved<Value>>
        : T extends object
          ? { [Key in keyof T]: Resolved<T[Key]> }
          : T;
