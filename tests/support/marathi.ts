import { checkProject } from '../../src/load/check/run.ts';
import { copyFixture, fixtureText, removeProject, type Files } from './fixture.ts';

/** The fixture's site.yaml, with further languages. */
export const speaking = (...languages: string[]): Files => ({
  'content/site.yaml': `${fixtureText('content/site.yaml')}languages: [${languages.join(', ')}]\n`,
});

/** The fixture in Marathi: home, About and the question in full, the product's card alone, and some data. */
export const MARATHI: Files = {
  ...speaking('mr'),
  'content/pages/index.mr.mdx': `---
title: मुख्य पान
description: हिशेबाच्या विभागासाठी सॉफ्टवेअर. ते बनवणारी आणि पुढे त्याला सपोर्ट देणारी टीम एकच आहे, आणि ती पुण्यातच बसते.
---

<Section id="portfolio" title="आमचे काम">
  [सपोर्ट बॉट](/support-bots) पाहा, किंवा [महिनाअखेरीबद्दल](/articles/month-end) वाचा.
</Section>
`,
  'content/pages/about.mr.mdx': `---
title: आमच्याबद्दल
description: काम कोण करते, कंपनीची सुरुवात कशी झाली आणि आज आम्ही कोणत्या गोष्टी कटाक्षाने पाळतो, ते सगळे इथे वाचता येईल.
---

<Section id="team" title="टीम">
  आम्ही [[projects]] प्रोजेक्ट पूर्ण केले आहेत.
</Section>
`,
  'content/faq/cost.mr.mdx':
    '---\nquestion: खर्च किती येतो?\n---\n\nप्लॅन महिन्याला [[price-starter]] पासून आहेत.\n',
  'content/products/support-bots.mr.mdx': '---\ntitle: सपोर्ट बॉट\n---\n',
  'content/data/facts.mr.yaml': 'reply-time:\n  value: 24 तास\n',
  'content/data/interface.mr.yaml':
    'shell:\n  home: मुख्य पान\nnotFound:\n  title: पान सापडले नाही\nlanguages:\n  untranslated: हे पान फक्त इंग्रजीत आहे.\n',
  'content/data/navigation.mr.yaml': 'links:\n  - label: आमच्याबद्दल\n    link: /about\n',
};

/** The same files, each marked as following its original as it is now. */
export async function markedCurrent(files: Files) {
  const project = copyFixture(files);
  await checkProject(project, { fix: true });
  const marked = Object.keys(files).map((file) => [file, project.source.read(file)?.toString() ?? null]);
  removeProject(project);
  return Object.fromEntries(marked);
}
