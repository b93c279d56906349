import { freePort, start } from '../harness.ts';
import type { Programs } from './programs.ts';
import type { Driver } from './visitor.ts';

/** WebDriver's codes for them. */
const KEYS = { Enter: '\uE007', Escape: '\uE00C' };

export async function openWebKit(
  { Xvfb, WebKitWebDriver, MiniBrowser }: Programs,
  scratch: string,
): Promise<Driver> {
  // It has no headless mode.
  const { ready: display } = await start(
    [Xvfb, '-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp'],
    (output) => /^\d+$/m.exec(output)?.[0],
  );
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  await start([WebKitWebDriver, `--port=${port}`], () => fetch(`${address}/status`), {
    env: { DISPLAY: `:${display}`, HOME: scratch, LANG: 'C.UTF-8' },
  });

  async function send<Value>(path: string, body?: object): Promise<Value> {
    const reply = await fetch(address + path, {
      method: body ? 'POST' : 'DELETE',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit says "${value.error}" to ${path}: ${value.message}`);
    return value;
  }

  const { sessionId } = await send<{ sessionId: string }>('/session', {
    capabilities: {
      alwaysMatch: { 'webkitgtk:browserOptions': { binary: MiniBrowser, args: ['--automation'] } },
    },
  });
  const session = `/session/${sessionId}`;
  const act = (type: 'pointer' | 'key', actions: object[]): Promise<unknown> =>
    send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const type = (text: string): Promise<unknown> =>
    act(
      'key',
      [...text].flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]),
    );

  return {
    resize: (width, height) => send(`${session}/window/rect`, { width, height }),
    go: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    move: (x, y) => act('pointer', [{ type: 'pointerMove', x, y }]),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type,
    press: (key) => type(KEYS[key]),
    close: () => send(session),
  };
}
