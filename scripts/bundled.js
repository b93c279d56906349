// Runs a TypeScript script from one cached bundle: node scripts/bundled.js check [arguments]
// Under tsx, finding and loading several hundred modules takes longer than checking an edit does.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [name] = process.argv.splice(2, 1);
const script = join(root, 'scripts', `${name}.ts`);
// Two folders down, like src/pipeline/project.ts, which finds the root from its own address.
const bundle = join(root, '.cache', 'bin', `${name}.mjs`);
const stamp = `${bundle}.json`;

function hashOf(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

function isCurrent() {
  try {
    const { sources, hash } = JSON.parse(readFileSync(stamp, 'utf8'));
    return existsSync(bundle) && hashOf(sources) === hash;
  } catch {
    return false;
  }
}

function writeWhole(file, contents) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, contents);
  renameSync(`${file}.${process.pid}`, file);
}

async function rebuild() {
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [script],
    bundle: true,
    platform: 'node',
    format: 'esm',
    // It finds its native part from its own folder.
    external: ['sharp'],
    write: false,
    metafile: true,
    // Bundled CommonJS packages still require Node's own modules.
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  });
  const own = Object.keys(metafile.inputs).filter((file) => !file.includes('node_modules/'));
  const sources = [...own, 'package-lock.json', 'scripts/bundled.js'];
  try {
    writeWhole(bundle, outputFiles[0].contents);
    writeWhole(stamp, JSON.stringify({ sources, hash: hashOf(sources) }));
    return true;
  } catch {
    return false;
  }
}

if (isCurrent() || (await rebuild())) await import(pathToFileURL(bundle).href);
// A read-only checkout only loses speed.
else await (await import('tsx/esm/api')).tsImport(pathToFileURL(script).href, import.meta.url);
