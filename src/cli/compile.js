// Bundles one command for load.js: node compile.js <command> <folder>
import { existsSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { commands } from './commands.js';
import { hashOf, root } from './load.js';

/** The package's address. An install that is not a clone lacks those that only developers' commands use. */
function locate(id, advice) {
  try {
    return import.meta.resolve(id);
  } catch (error) {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    console.error(advice);
    process.exit(2);
  }
}

const NOT_INSTALLED = 'The packages are not installed yet. Run "npm ci", then try again.';
const { rolldown } = await import(locate('rolldown', NOT_INSTALLED));
const { default: writeWhole } = await import(locate('write-file-atomic', NOT_INSTALLED));

/** These find their native parts from their own folders. */
const NATIVE = /^(sharp|@takumi-rs\/.*)$/;
const ALSO_READ = [
  'package.json',
  'package-lock.json',
  'node_modules/.package-lock.json',
  '../.package-lock.json',
  'tsconfig.json',
  'src/cli/commands.js',
  'src/cli/compile.js',
];

const [name, target] = process.argv.slice(2);
const { folder = 'src/cli', withPackages } = commands[name];
const needs = (id) => `"${name}" needs the package ${id}. Run it in a clone of the project, after "npm ci".`;

/** Packages, and files beside a module, are found as if the code had not left its folder. */
const runsAnywhere = {
  name: 'runs-anywhere',
  resolveId: {
    filter: { id: withPackages ? NATIVE : { include: /^[@a-z]/, exclude: /^node:|\.json$/ } },
    handler: (id) => (isAbsolute(id) ? null : { id: locate(id, needs(id)), external: true }),
  },
  transform: {
    filter: { code: 'import.meta.url' },
    handler: (code, id) => code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id))),
  },
};
const bundle = await rolldown({
  input: { command: `./${folder}/${name}.ts`, errors: './src/common/operator-error.ts' },
  cwd: root,
  platform: 'node',
  tsconfig: join(root, 'tsconfig.json'),
  // write-file-atomic reads it.
  transform: { define: { __filename: 'import.meta.filename' } },
  logLevel: 'silent',
  plugins: [runsAnywhere],
});
const { output } = await bundle.generate({
  // Node reads it faster without its spaces and comments. The names stay, for stack traces.
  ...(withPackages && { minify: { compress: false, mangle: false, codegen: true }, comments: false }),
  entryFileNames: '[name].mjs',
  chunkFileNames: '[name]-[hash].mjs',
});
await Promise.all(
  output.map(({ fileName, code }) => writeWhole(join(target, fileName), code, { fsync: false })),
);

const files = [
  ...(await bundle.watchFiles).filter((file) => /^(src|scripts)\b/.test(relative(root, file))),
  ...ALSO_READ.map((file) => join(root, file)),
  ...output.map(({ fileName }) => join(target, fileName)),
].filter(existsSync);
await writeWhole(join(target, 'stamp.json'), JSON.stringify({ files, hash: hashOf(files) }), {
  fsync: false,
});
