// Runs a TypeScript script from a cached bundle: node scripts/bundled.js check [arguments]
// tsx would pass every import through a thread of its own, which costs seconds in a build and 40 MB in the server.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [name] = process.argv.splice(2, 1);
const script = join(root, 'scripts', `${name}.ts`);
// Two folders down, like src/pipeline/project.ts, which finds the root from its own address.
const folder = join(root, '.cache', 'bin');
const stamp = join(folder, `${name}.json`);

// Finding the hundreds of files of its packages takes the check longer than checking an edit does.
const WITH_PACKAGES = {
  // It finds its native part from its own folder.
  external: ['sharp'],
  plugins: [
    {
      name: "leave out zod's sixty translations",
      setup: (build) =>
        build.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: 'export {};' })),
    },
    {
      name: 'take one build of acorn, where packages ask for two',
      setup: (build) =>
        build.onResolve({ filter: /^acorn$/ }, ({ kind, path, resolveDir }) =>
          kind === 'require-call' ? build.resolve(path, { kind: 'import-statement', resolveDir }) : undefined,
        ),
    },
  ],
  // Bundled CommonJS packages still require Node's own modules.
  banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
};

function hashOf(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

function isCurrent() {
  try {
    const { files, hash } = JSON.parse(readFileSync(stamp, 'utf8'));
    return hashOf(files) === hash;
  } catch {
    return false;
  }
}

function writeWhole(file, contents) {
  writeFileSync(`${file}.${process.pid}`, contents);
  renameSync(`${file}.${process.pid}`, file);
}

async function rebuild() {
  const esbuild = await import('esbuild').catch((error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    console.error('The packages are not installed yet. Run "npm ci", then try again.');
    process.exit(2);
  });
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: [script],
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    // What is imported on first use stays so.
    splitting: true,
    platform: 'node',
    format: 'esm',
    write: false,
    metafile: true,
    ...(name === 'check' ? WITH_PACKAGES : { packages: 'external' }),
  });
  await esbuild.stop();
  const own = Object.keys(metafile.inputs).filter((file) => !file.includes('node_modules/'));
  const others = [
    'package.json',
    'package-lock.json',
    'node_modules/.package-lock.json',
    'tsconfig.json',
    'scripts/bundled.js',
  ];
  const files = [
    ...own,
    ...others.filter((file) => existsSync(join(root, file))),
    ...Object.keys(metafile.outputs),
  ];
  try {
    mkdirSync(folder, { recursive: true });
    for (const { path, contents } of outputFiles) writeWhole(path, contents);
    writeWhole(stamp, JSON.stringify({ files, hash: hashOf(files) }));
    return true;
  } catch {
    return false;
  }
}

if (name === 'build' || name === 'dev') await import('./node-version.js');

if (isCurrent() || (await rebuild())) {
  await import(pathToFileURL(join(folder, `${name}.mjs`)).href);
} else {
  // A read-only checkout only loses speed.
  (await import('tsx/esm/api')).register({ tsconfig: join(root, 'tsconfig.json') });
  await import(pathToFileURL(script).href);
}
