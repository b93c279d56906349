import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { codeRoot } from '../../src/pipeline/project.ts';

const INHERITED = ['PATH', 'HOME', 'SystemRoot', 'CHROMIUM_PATH', 'PLAYWRIGHT_BROWSERS_PATH'];

/** Starts one of scripts/ in a project. It inherits no settings of the site, so it can deliver nothing. */
function start(project, name, args, variables) {
  const inherited = Object.fromEntries(INHERITED.map((variable) => [variable, process.env[variable]]));
  const child = spawn(process.execPath, [join(codeRoot, 'scripts/bundled.js'), name, ...args], {
    cwd: project.root,
    env: { ...inherited, NO_COLOR: '1', ...variables },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  return {
    child,
    output: () => output,
    finished: once(child, 'close').then(([status]) => ({ status, output })),
  };
}

export function run(project, name, args: string[] = [], { input = '', variables = {} } = {}) {
  const { child, finished } = start(project, name, args, variables);
  child.stdin.end(input);
  return finished;
}

export async function build(project) {
  const { status, output } = await run(project, 'build');
  if (status !== 0) throw new Error(output);
}

/** `name` is dev or serve. */
export async function startServer(project, name) {
  const { child, output, finished } = start(project, name, [], { PORT: '0', RATE_LIMIT_PER_MINUTE: '0' });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const [, address] = /running at (\S+)\n/.exec(output()) ?? [];
      if (address) resolve(address);
    });
    void finished.then(() => reject(new Error(output())));
  });
  return { url, output, stop: () => (child.kill(), finished) };
}
