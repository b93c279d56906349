import type { z } from 'zod';
import { ownAddress } from '../collections/common.ts';
import { list } from '../fields.ts';
import { advisor } from './advisor.ts';
import { calculator } from './calculator.ts';
import { company } from './company.ts';
import { facts } from './facts.ts';
import { forms } from './forms.ts';
import { interfaceTexts } from './interface.ts';
import { navigation } from './navigation.ts';
import { authors, team, timeline } from './people.ts';
import { pricing } from './pricing.ts';
import { synonyms } from './synonyms.ts';

const retired = list(ownAddress, 'Addresses that were public once and may now lead nowhere.');
const samples = list(
  ownAddress,
  'Sample pages, which can be deleted or made drafts with no other change. Links to them are then left out.',
);

/** The YAML files, by their path under content/. An optional one that is absent counts as empty. */
export const dataFiles = {
  company: { path: 'site.yaml', schema: company },
  facts: { path: 'data/facts.yaml', schema: facts },
  navigation: { path: 'data/navigation.yaml', schema: navigation },
  pricing: { path: 'data/pricing.yaml', schema: pricing },
  authors: { path: 'data/authors.yaml', schema: authors },
  team: { path: 'data/team.yaml', schema: team },
  timeline: { path: 'data/timeline.yaml', schema: timeline },
  texts: { path: 'data/interface.yaml', schema: interfaceTexts },
  forms: { path: 'data/forms.yaml', schema: forms },
  advisor: { path: 'data/advisor.yaml', schema: advisor },
  synonyms: { path: 'data/synonyms.yaml', schema: synonyms },
  calculator: { path: 'data/calculator.yaml', schema: calculator, optional: true },
  retired: { path: 'data/retired.yaml', schema: retired, optional: true },
  samples: { path: 'data/samples.yaml', schema: samples, optional: true },
} as const;

export type DataName = keyof typeof dataFiles;
export type SiteData = { [Name in DataName]: z.output<(typeof dataFiles)[Name]['schema']> };
