import { writeReference } from '../src/dev/reference/generate.ts';
import { codeRoot } from '../src/load/project.ts';

const changed = writeReference(codeRoot);
console.log(changed.map((file) => `Updated ${file}`).join('\n') || 'The reference is up to date.');
