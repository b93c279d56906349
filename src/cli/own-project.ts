import { existsSync } from 'node:fs';
import { OperatorError } from '../common/operator-error.ts';
import { projectAt, type Project } from '../load/project.ts';

/** For commands that write to content/ or report on it, which the package's own must not stand in for. */
export function ownProject(): Project {
  if (existsSync('content')) return projectAt();
  throw new OperatorError('There is no content/ folder here. Run "company-site init" first.');
}
