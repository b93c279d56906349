// Runs in a process of its own, which works beside the loader and gives its memory back.
import { build } from 'vike/api';

// Vike logs an uncaught error, and would then end as if all were well.
process.exitCode = 1;
await build({ viteConfig: { logLevel: 'warn', build: { outDir: process.argv[2] } } });
process.exit(0);
