import { commitAsMain } from '../tests/support/git.ts';
import { speaking } from '../tests/support/marathi.ts';
import { page as pageFile } from '../tests/support/pages.ts';
import { expect, press, preview, test as base } from './support/editor.ts';
import { expectAccessible, PHONE } from './support/site.ts';

const [NOTES, NOTES_MR] = ['content/pages/notes.mdx', 'content/pages/notes.mr.mdx'];
const BY_MODEL = '# Translated by a model. Delete this line once a native speaker has read it.\n';
const TEXT = pageFile('Notes', 'We count on Monday.', { lead: 'What is on the shelves.' });

// It needs a repository, so it shares its worker's project with no other test.
const test = base.extend({
  repository: [
    ({ localEditor }, use) => use(commitAsMain(localEditor.project)),
    { scope: 'worker', auto: true },
  ],
});

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a page is translated beside its original, goes stale when that changes, and is marked current', async ({
  page,
  editor,
  errors,
}) => {
  test.setTimeout(120_000);
  await editor.open(NOTES, TEXT);
  const languages = page.getByRole('navigation', { name: 'Languages' });
  await expect(languages).toHaveCount(0);
  editor.write(speaking('mr'));
  commitAsMain(editor.project);
  await page.reload();

  await button(page, 'Translate into Marathi').dblclick();
  const original = page.getByRole('region', { name: 'English original' });
  await expect(original).toContainText('We count on Monday.');
  await expect(button(page, 'Rename')).toHaveCount(0);
  await press(page, preview(page).getByText('We count on Monday.'));
  await expect(page.getByRole('textbox', { name: `Text of ${NOTES_MR}` })).toBeFocused();
  await page.keyboard.press('Home');
  await page.keyboard.press('Shift+End');
  await page.keyboard.insertText('आम्ही सोमवारी मोजतो.');
  await page.reload();
  await expect(preview(page).getByText('आम्ही सोमवारी मोजतो.')).toBeVisible();
  await expect(preview(page).locator('html')).toHaveAttribute('lang', 'mr');
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Fields' }).click();
  const title = page.getByRole('textbox', { name: 'Title' });
  await expect(title).toHaveAccessibleDescription(/^Original: Notes/);
  await title.fill('नोंदी');
  await page.getByRole('textbox', { name: 'Lead' }).fill('');
  await page.getByRole('checkbox', { name: 'Draft' }).uncheck();
  await expect(preview(page).getByRole('heading', { level: 1 })).toHaveText('नोंदी');
  await expect(preview(page).getByText('What is on the shelves.')).toBeVisible();
  const translated = await editor.text(NOTES_MR);
  expect(translated).not.toContain('lead');

  await languages.getByRole('link', { name: 'English' }).click();
  await page.getByRole('textbox', { name: `Text of ${NOTES}` }).click();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('Bolts come first.');
  await expect(languages.getByRole('link', { name: 'Marathi (stale)' })).toBeVisible();
  const stale = translated.replace('title:', `${BY_MODEL}title:`);
  editor.write({ [NOTES_MR]: stale });
  await page.getByRole('link', { name: 'All pages' }).click();
  await expect(page.getByRole('link', { name: 'Notes in Marathi (stale)' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('नोंदी');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('region', { name: 'What changed' })).toContainText('Bolts come first.');
  await page.setViewportSize(PHONE);
  await expect(original).toContainText('Bolts come first.');
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Fields' }).click();
  // Slow enough for the next notice to take this one's place.
  await button(page, 'Mark as current').dblclick({ delay: 400 });
  await expect(button(page, 'Mark as current')).toBeHidden();
  const current = await editor.text(NOTES_MR);
  expect(current.replace(/version \w+/, '')).toBe(stale.replace(/version \w+/, ''));
  await button(page, 'Undo').click();
  expect(await editor.text(NOTES_MR)).toBe(stale);
  await button(page, 'Mark as current').click();
  await expect(button(page, 'Mark as current')).toBeHidden();
  await button(page, 'Mark as read').click();
  await expect(button(page, 'Mark as read')).toBeHidden();
  expect(await editor.text(NOTES_MR)).toBe(current.replace(BY_MODEL, ''));

  await page.getByRole('link', { name: /^Review/ }).click();
  await expect(page.getByRole('link', { name: 'pages/notes.mr.mdx' })).toBeVisible();
  expect(errors).toEqual([]);
});
