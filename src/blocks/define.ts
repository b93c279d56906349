import { z } from 'zod';

export interface BlockDefinition<Props extends z.ZodObject = z.ZodObject> {
  description: string;
  /**
   * `band` spans the page and sits at the top level; `block` needs its own lines; `inline` fits in a
   * sentence; `shell` is drawn once by the shell, so it has no component here.
   */
  size: 'band' | 'block' | 'inline' | 'shell';
  /** What goes between its tags: nothing, a few words, any content, or only the blocks listed. */
  holds: 'nothing' | 'words' | 'content' | readonly string[];
  props: Props;
  /** MDX to copy. A block that only lives inside another is shown by its parent's example. */
  example?: string;
}

export function defineBlock<Shape extends z.ZodRawShape>(
  block: Omit<BlockDefinition, 'props'> & { props: Shape },
): BlockDefinition<z.ZodObject<Shape, z.core.$strict>> {
  return { ...block, props: z.strictObject(block.props) };
}
