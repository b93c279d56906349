import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import type { Programs } from './programs.ts';
import type { Driver } from './visitor.ts';

/** A fine pointer that can hover. Headless Firefox reports none. */
const MOUSE = 6;

export async function openFirefox({ firefox }: Programs, scratch: string): Promise<Driver> {
  // Firefox calls its maker's servers whatever its settings say, so all but loopback goes to a proxy that hangs up.
  const proxy = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const { port } = proxy.address() as AddressInfo;
  const browser = await launch({
    browser: 'firefox',
    executablePath: firefox,
    userDataDir: join(scratch, 'firefox'),
    extraPrefsFirefox: {
      'ui.primaryPointerCapabilities': MOUSE,
      'ui.allPointerCapabilities': MOUSE,
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
    },
  });
  const page = await browser.newPage();
  return {
    resize: (width, height) => page.setViewport({ width, height }),
    go: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    move: (x, y) => page.mouse.move(x, y),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close().finally(() => proxy.close()),
  };
}
