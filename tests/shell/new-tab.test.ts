import { expect, test } from 'vitest';
import { newTabAttributes } from '../../src/common/new-tab.ts';

test.each(['https://example.com/', '/about.pdf', '/files/Rates.PDF#page=2', '/rates.pdf?v=2'])(
  '%s opens beside the site',
  (href) => expect(newTabAttributes(href)?.target).toBe('_blank'),
);

test.each(['/about', '#rates.pdf', '/contact?subject=rates.pdf', 'mailto:a@example.pdf', '/pdf'])(
  '%s opens in place',
  (href) => expect(newTabAttributes(href)).toBeUndefined(),
);
