import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { Page } from '../../src/model/site.ts';
import { waitFor } from '../harness.ts';

const IN_PAGE = readFileSync(new URL('in-page.js', import.meta.url), 'utf8');
const json = JSON.stringify;

/** What each browser provides. Clicks and keys are real input, not events made in the page. */
export interface Driver {
  resize(width: number, height: number): Promise<unknown>;
  go(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  move(x: number, y: number): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  press(key: 'Enter' | 'Escape'): Promise<unknown>;
  close(): Promise<unknown>;
}

/** A visible element, as in-page.js finds it. `within` is a CSS selector. */
export interface Target {
  role: string;
  name?: string;
  text?: string;
  href?: string;
  within?: string;
}

/** One person's visit, in either browser. Each step waits for the page. */
export class Visitor {
  readonly #driver: Driver;
  readonly #site: string;

  constructor(driver: Driver, site: string) {
    this.#driver = driver;
    this.#site = site;
  }

  /** Starts afresh at an address, and waits until its scripts have taken over. */
  async open(address: string, width: number = 1440): Promise<void> {
    await this.#driver.resize(width, 900);
    await this.#driver.move(1, 500);
    await this.#driver.go(`${this.#site}/robots.txt`);
    await this.run('[localStorage, sessionStorage].forEach((storage) => storage.clear())');
    await this.#driver.go(this.#site + address);
    await this.run(`(() => {\n${IN_PAGE}\n})()`);
    await this.expect(`'hydrated' in document.documentElement.dataset`, `No script runs on ${address}.`);
  }

  run(expression: string): Promise<unknown> {
    return this.#driver.evaluate(expression);
  }

  expect(expression: string, failure: string): Promise<unknown> {
    return waitFor(() => this.run(expression), failure);
  }

  async sees(target: Target): Promise<void> {
    await this.expect(`!!journey.find(${json(target)})`, `Nothing shows that matches ${json(target)}.`);
  }

  async seesNo(target: Target): Promise<void> {
    await this.expect(
      `!journey.find(${json(target)})`,
      `Something still shows that matches ${json(target)}.`,
    );
  }

  async reads(text: string): Promise<void> {
    await this.expect(`document.body.innerText.includes(${json(text)})`, `The page never says "${text}".`);
  }

  /** A full load would have lost `journey`, so this also shows that the app did the navigating. */
  async arrivesAt({ address, fields: { title } }: Page): Promise<void> {
    await this.expect(
      `window.journey && location.pathname === ${json(address)} && document.title.includes(${json(title)})`,
      `The app did not move to ${address}.`,
    );
  }

  async hover(target: Target): Promise<void> {
    await this.#driver.move(...(await this.#reach(target)));
  }

  async click(target: Target): Promise<void> {
    await this.#driver.click(...(await this.#reach(target)));
  }

  async type(field: Target, text: string): Promise<void> {
    await this.click(field);
    await this.#driver.type(text);
    await this.expect(
      `document.activeElement.value === ${json(text)}`,
      `${json(field)} did not take "${text}".`,
    );
  }

  async press(key: 'Enter' | 'Escape'): Promise<void> {
    await this.#driver.press(key);
  }

  async expectNoErrors(): Promise<void> {
    assert.deepEqual(await this.run('journey.errors'), []);
  }

  #reach(target: Target): Promise<[number, number]> {
    const failure = `Nothing can be clicked that matches ${json(target)}.`;
    return this.expect(`journey.reach(${json(target)})`, failure) as Promise<[number, number]>;
  }
}
