import { existsSync } from 'node:fs';
import path from 'node:path';
import { readArguments } from '../arguments.ts';
import { OperatorError } from '../operator-error.ts';
import { configuredDestinations } from '../outbox/outbox.ts';
import { parseSettings, type Settings } from '../settings.ts';
import { databaseFile, openDatabase, type Database } from '../store/database.ts';
import { backUp, erasePerson, listEnquiries } from '../store/records.ts';
import { listSubscribers } from '../store/subscribers.ts';
import { exportEnquiries, exportSubscribers } from './export.ts';
import { counted, describeEnquiries, describeSubscribers } from './list.ts';
import { retryNow } from './retry.ts';

const USAGE = `Usage: npm run leads -- <command>

  list [--subscribers]                        Show enquiries, and where each has been delivered
  export [--format csv|json] [--subscribers]  Write them to standard output (use npm run -s)
  retry                                       Try every undelivered enquiry now
  erase <email>                               Remove one person's enquiries and subscription
  backup [file]                               Copy the database to a new file`;

interface Call {
  database: Database;
  settings: Settings;
  argument?: string;
  format: string;
  subscribers: boolean;
}

async function list({ database, settings, subscribers }: Call): Promise<void> {
  if (subscribers) return console.log(describeSubscribers(await listSubscribers(database)));
  const configured = (await configuredDestinations(settings)).map(({ name }) => name);
  console.log(describeEnquiries(await listEnquiries(database), configured));
}

async function exportAll({ database, settings, subscribers, format }: Call): Promise<void> {
  if (format !== 'csv' && format !== 'json') throw new OperatorError('The format is csv or json.');
  const origin = settings.API_URL ?? settings.SITE_URL;
  if (subscribers && origin === parseSettings({}).SITE_URL) {
    console.warn(`SITE_URL is not set, so the unsubscribe links point at ${origin}.`);
  }
  process.stdout.write(
    subscribers
      ? exportSubscribers(await listSubscribers(database), origin, format)
      : exportEnquiries(await listEnquiries(database), format),
  );
}

async function retry({ database, settings }: Call): Promise<void> {
  const destinations = await configuredDestinations(settings);
  if (destinations.length === 0) {
    throw new OperatorError(
      'There is nowhere to deliver to. Set AIRTABLE_TOKEN or SMTP_URL: see docs/settings.md.',
    );
  }
  if (!(await retryNow(database, destinations))) process.exitCode = 1;
  for (const destination of destinations) destination.close?.();
}

async function erase({ database, argument: email }: Call): Promise<void> {
  if (!email) throw new OperatorError('Say whom to erase: npm run leads -- erase name@example.com');
  const { enquiries, subscriptions, logCleared } = await erasePerson(database, email);
  if (enquiries + subscriptions === 0) throw new OperatorError(`Nothing is stored for ${email}.`);
  console.log(
    `Erased ${counted(enquiries, 'enquiry', 'enquiries')} and ${counted(subscriptions, 'subscription')}.`,
  );
  console.log('Copies in Airtable, mailboxes, exports and earlier backups are yours to remove.');
  if (!logCleared)
    console.warn(
      `Another program is reading the database. Close it and restart the server to clear ${database.file}-wal.`,
    );
}

async function backup({ database, argument }: Call): Promise<void> {
  const stamp = new Date().toISOString().replace(/[:.]/g, '-');
  const file = path.resolve(
    argument ?? path.join(path.dirname(database.file), 'backups', `site-${stamp}.db`),
  );
  await backUp(database, file);
  console.log(`Backed up to ${file}`);
}

const commands = new Map(Object.entries({ list, export: exportAll, retry, erase, backup }));

/** The owner's command. Every part of it is safe while the server runs. */
export async function runLeads(args: string[], settings: Settings): Promise<void> {
  const { values, positionals } = readArguments(USAGE, {
    args,
    allowPositionals: true,
    options: { format: { type: 'string', default: 'csv' }, subscribers: { type: 'boolean', default: false } },
  });
  const [name = 'list', argument] = positionals;
  const command = commands.get(name);
  const mostWords = command === erase || command === backup ? 2 : 1;
  if (!command || positionals.length > mostWords) {
    throw new OperatorError(
      `"${positionals.join(' ')}" is not a command. Options need the "--" shown here.\n\n${USAGE}`,
    );
  }

  // Making an empty database here would hide a wrong folder or DATABASE_URL behind "0 enquiries".
  const file = databaseFile(settings.DATABASE_URL);
  if (!existsSync(file)) {
    throw new OperatorError(`There is no database at ${file}. The server makes it when it first starts.`);
  }
  const database = await openDatabase(settings.DATABASE_URL);
  try {
    await command({ database, settings, argument, ...values });
  } finally {
    database.close();
  }
}
