import { isUtf8 } from 'node:buffer';
import { textOf } from '../../common/text.ts';
import { LIMITS } from './limits.ts';
import type { Fault } from './located.ts';
import { placeInFile } from './positions.ts';

export interface Decoded {
  /** With plain line feeds and no byte-order mark. None when the file cannot be read as text. */
  text?: string;
  faults: Fault[];
}

const HOW_TO_SAVE =
  'Save it again as UTF-8: in Notepad, File > Save As > Encoding; in VS Code, "Save with Encoding".';

export function decode(bytes: Uint8Array): Decoded {
  const text = textOf(bytes)
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n');
  const faultAt = (offset: number, message: string, hint: string): Decoded => ({
    faults: [{ at: placeInFile(text, offset), message, hint }],
  });

  if (text.includes('\0')) return faultAt(0, 'This file is not plain UTF-8 text.', HOW_TO_SAVE);
  if (text.split('\n').length > LIMITS.lines) {
    const message = `This file has more than ${LIMITS.lines.toLocaleString('en')} lines.`;
    return faultAt(0, message, 'Split it into several pages.');
  }
  const conflict = text.search(/^<{7} .*\n(?=[^]*^={7}$)/m);
  if (conflict >= 0) {
    const hint = 'Keep one version, and delete the <<<<<<<, ======= and >>>>>>> lines.';
    return faultAt(conflict, 'Two edits of this file clash here.', hint);
  }
  const damaged = text.indexOf('\uFFFD');
  if (damaged < 0) return { text, faults: [] };
  const { faults } = isUtf8(bytes)
    ? faultAt(damaged, 'A character was lost here when the text was copied or saved.', 'Type it again.')
    : faultAt(damaged, 'This file is not saved as UTF-8, so this character cannot be read.', HOW_TO_SAVE);
  return { text, faults };
}
