import { loadSite } from '../src/pipeline/load.ts';
import { formatProblems } from '../src/pipeline/problems.ts';
import { projectAt } from '../src/pipeline/project.ts';

const { site, problems } = await loadSite(projectAt());
console.log(site ? `${site.pages.length} pages checked.` : formatProblems(problems));
process.exitCode = site ? 0 : 1;
