import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { openDatabase } from '../../../src/server/store/database.ts';

const PAGE_BYTES = 4096;

/** Makes data/site.db in a folder, with enquiries whose messages start "Message 1." and so on. */
export async function filledDatabase(folder, count, length = 300) {
  const database = await openDatabase(`file:${folder}/data/site.db`);
  await database.write(`
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
    INSERT INTO enquiries (id, fingerprint, received_at, name, email, company, subject, message, page, spam)
    SELECT 'id-' || i, i, i, 'Asha', 'asha@example.com', '', '', printf('Message %d.%.${length}c', i, 'x'), '/', 0 FROM n`);
  database.close();
  return database.file;
}

export function damagePageWith(file, text) {
  const bytes = readFileSync(file);
  const start = Math.floor(bytes.indexOf(text) / PAGE_BYTES) * PAGE_BYTES;
  writeFileSync(file, bytes.fill(0xff, start, start + PAGE_BYTES));
}

/** Runs SQL in another process, which stays connected until the function returned is called. */
export async function holdLock(file, sql) {
  const script = `
    const [file, sql] = process.argv.slice(1);
    const database = new (require('libsql'))(file);
    database.exec(sql);
    process.on('message', () => database.close()).send('held');`;
  const holder = spawn(process.execPath, ['-e', script, file, sql], {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  const ended = once(holder, 'exit');
  const release = async () => void (holder.kill(), await ended);
  onTestFinished(release);
  await once(holder, 'message');
  return release;
}
