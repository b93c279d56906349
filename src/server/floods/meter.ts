import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { HOUR_MS, MINUTE_MS } from '../../common/days.ts';
import { NOT_HELD, type Hold } from '../store/enquiries.ts';
import { fill, newGauge, overflows, type Gauge, type Limit } from './gauge.ts';
import { areAlike, hashOf, sketchOf, type Sketch } from './likeness.ts';
import type { Traits } from './traits.ts';

const ONE_SENDER: Limit = { burst: 8, gapMs: HOUR_MS };
/** Strangers seldom write the same sentences. */
const SAME_PROSE: Limit = { burst: 20, gapMs: 10 * MINUTE_MS };
/** They do write "Please call me", and send what our pages have written for them. */
const SAME_PHRASE: Limit = { burst: 50, gapMs: MINUTE_MS / 2 };
/** A whole hall may fill in one form at once. */
const NO_WORDS: Limit = { burst: 100, gapMs: MINUTE_MS / 6 };

const PROSE_WORDS = 12;

/** The least recently seen are forgotten, which is never a flood that is under way. */
const MOST_SENDERS = 5000;
const MOST_TEXTS = 200;

/** Measures how fast enquiries come from each sender and in each wording. */
export interface Meter {
  count(traits: Traits, now: number): Hold;
  /** Counts one that was stored earlier, and takes up its flood. */
  recall(traits: Traits, at: number, hold: Hold): void;
}

type Reading = { held: Hold['held']; gauge: Gauge; limit: Limit };

function gaugesByKey(): (key: string) => Gauge {
  const gauges = new LRUCache<number, Gauge>({ max: MOST_SENDERS, memoMethod: newGauge });
  return (key) => gauges.memo(hashOf(key));
}

/** Each wording is known by the first text that had it. */
function gaugesByWording(): (sketch: Sketch) => Gauge {
  const newestFirst: { sketch: Sketch; gauge: Gauge }[] = [];
  return (sketch) => {
    const at = newestFirst.findIndex((known) => areAlike(known.sketch, sketch));
    const [wording = { sketch, gauge: newGauge() }] = at < 0 ? [] : newestFirst.splice(at, 1);
    if (newestFirst.unshift(wording) > MOST_TEXTS) newestFirst.pop();
    return wording.gauge;
  };
}

/** `onFlood` is told of the first that is held of each flood. */
export function floodMeter(onFlood: (held: Hold['held']) => void): Meter {
  const [byKey, byProse, byPhrase] = [gaugesByKey(), gaugesByWording(), gaugesByWording()];

  function readingOfWords({ form, text, isCarried }: Traits): Reading {
    const sketch = sketchOf(text);
    if (sketch.length === 0) return { held: 'words', gauge: byKey(`form ${form}`), limit: NO_WORDS };
    return isCarried || sketch.length < PROSE_WORDS
      ? { held: 'words', gauge: byPhrase(sketch), limit: SAME_PHRASE }
      : { held: 'words', gauge: byProse(sketch), limit: SAME_PROSE };
  }

  const readingsOfSender = ({ senders }: Traits): Reading[] =>
    senders.map((sender) => ({ held: 'sender', gauge: byKey(sender), limit: ONE_SENDER }));

  function firstOverLimit(traits: Traits, now: number): Reading | undefined {
    const isOver = ({ gauge, limit }: Reading): boolean => overflows(gauge, limit, now);
    const [sender] = readingsOfSender(traits).filter(isOver);
    const words = readingOfWords(traits);
    // One sender's flood must not get other people's words held. A flood of words stays one group, whoever sends it.
    if (sender && !words.gauge.flood) return sender;
    return isOver(words) ? words : sender;
  }

  return {
    count(traits, now) {
      const reading = firstOverLimit(traits, now);
      if (!reading) return NOT_HELD;
      const { gauge, held } = reading;
      if (!gauge.flood) {
        gauge.flood = randomUUID();
        onFlood(held);
      }
      return { held, flood: gauge.flood };
    },
    recall(traits, at, { held, flood }) {
      const over = firstOverLimit(traits, at);
      const suspects = held === 'words' ? [readingOfWords(traits)] : held ? readingsOfSender(traits) : [];
      // Of an address and a number, only the count can tell which was the flood's.
      const reading = suspects.length === 1 ? suspects[0] : over;
      if (reading?.held === held) fill(reading.gauge, reading.limit, at, flood);
    },
  };
}
