import { OperatorError } from '../../common/operator-error.ts';
import type { Driver } from './driver.ts';
import { counts } from './versions/counts.ts';
import { desk } from './versions/desk.ts';
import { languages } from './versions/languages.ts';
import { onwards } from './versions/onwards.ts';

/** Each entry raises the schema by one version. Add to the end, and never edit one that has shipped. */
export const migrations: readonly string[] = [
  `CREATE TABLE enquiries (
     number      INTEGER PRIMARY KEY AUTOINCREMENT,
     id          TEXT NOT NULL UNIQUE,
     fingerprint TEXT NOT NULL,
     received_at INTEGER NOT NULL,
     name        TEXT NOT NULL,
     email       TEXT NOT NULL,
     company     TEXT NOT NULL,
     subject     TEXT NOT NULL,
     message     TEXT NOT NULL,
     page        TEXT NOT NULL,
     spam        INTEGER NOT NULL
   );
   CREATE INDEX enquiries_by_fingerprint ON enquiries (fingerprint);

   CREATE TABLE destinations (
     name        TEXT PRIMARY KEY,
     quiet_until INTEGER NOT NULL DEFAULT 0,
     failures    INTEGER NOT NULL DEFAULT 0,
     retry_at    INTEGER NOT NULL DEFAULT 0
   );

   CREATE TABLE deliveries (
     enquiry       INTEGER NOT NULL REFERENCES enquiries ON DELETE CASCADE,
     destination   TEXT NOT NULL REFERENCES destinations,
     state         TEXT NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'refused', 'delivered')),
     attempts      INTEGER NOT NULL DEFAULT 0,
     maybe_arrived INTEGER NOT NULL DEFAULT 0,
     due_at        INTEGER NOT NULL DEFAULT 0,
     reason        TEXT NOT NULL DEFAULT '',
     PRIMARY KEY (enquiry, destination)
   );
   CREATE INDEX undelivered ON deliveries (destination, attempts, enquiry) WHERE state <> 'delivered';

   -- Queued for every destination, configured or not, so one that is set up later gets the backlog.
   CREATE TRIGGER queue_deliveries AFTER INSERT ON enquiries WHEN NOT NEW.spam BEGIN
     INSERT INTO deliveries (enquiry, destination) SELECT NEW.number, name FROM destinations;
   END;

   CREATE TABLE subscribers (
     email           TEXT PRIMARY KEY,
     token           TEXT NOT NULL UNIQUE,
     subscribed_at   INTEGER NOT NULL,
     consent         TEXT NOT NULL,
     source          TEXT NOT NULL,
     page            TEXT NOT NULL,
     unsubscribed_at INTEGER
   );`,

  `ALTER TABLE enquiries ADD form TEXT NOT NULL DEFAULT 'contact';
   ALTER TABLE enquiries ADD phone TEXT NOT NULL DEFAULT '';
   ALTER TABLE enquiries ADD answers TEXT NOT NULL DEFAULT '[]';
   ALTER TABLE enquiries ADD landing_page TEXT NOT NULL DEFAULT '';
   ALTER TABLE enquiries ADD referrer TEXT NOT NULL DEFAULT '';
   ALTER TABLE enquiries ADD utm_source TEXT NOT NULL DEFAULT '';
   ALTER TABLE enquiries ADD utm_medium TEXT NOT NULL DEFAULT '';
   ALTER TABLE enquiries ADD utm_campaign TEXT NOT NULL DEFAULT '';
   ALTER TABLE enquiries ADD utm_term TEXT NOT NULL DEFAULT '';
   ALTER TABLE enquiries ADD utm_content TEXT NOT NULL DEFAULT '';
   ALTER TABLE enquiries ADD click_id TEXT NOT NULL DEFAULT '';
   ALTER TABLE subscribers ADD landing_page TEXT NOT NULL DEFAULT '';
   ALTER TABLE subscribers ADD referrer TEXT NOT NULL DEFAULT '';
   ALTER TABLE subscribers ADD utm_source TEXT NOT NULL DEFAULT '';
   ALTER TABLE subscribers ADD utm_medium TEXT NOT NULL DEFAULT '';
   ALTER TABLE subscribers ADD utm_campaign TEXT NOT NULL DEFAULT '';
   ALTER TABLE subscribers ADD utm_term TEXT NOT NULL DEFAULT '';
   ALTER TABLE subscribers ADD utm_content TEXT NOT NULL DEFAULT '';
   ALTER TABLE subscribers ADD click_id TEXT NOT NULL DEFAULT '';

   CREATE TABLE form_versions (
     form       TEXT NOT NULL,
     version    TEXT NOT NULL,
     definition TEXT NOT NULL,
     PRIMARY KEY (form, version)
   );`,

  desk,
  onwards,
  counts,
  languages,
];

const schemaVersion = (driver: Driver): number =>
  driver.read<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;

/** Brings the schema up to date. A step that fails changes nothing. */
export function migrate(driver: Driver, steps = migrations): void {
  const found = schemaVersion(driver);
  if (found > steps.length) {
    throw new OperatorError(
      `The database has schema version ${found}, and this release knows ${steps.length}. Run the newer release.`,
    );
  }
  for (let version = found + 1; version <= steps.length; version++) {
    try {
      driver.script(`BEGIN EXCLUSIVE; ${steps[version - 1]}; PRAGMA user_version = ${version}; COMMIT`);
    } catch (error) {
      const doneByAnotherProcess = schemaVersion(driver) >= version;
      if (!doneByAnotherProcess) throw error;
    }
  }
}
