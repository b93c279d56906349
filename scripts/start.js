// `npm start` runs this with `exec`, so that a signal sent to npm reaches the server and not a shell.
// Windows has no `exec`, which is why package.json names the command a second time.
await import('./install.js');
process.argv.splice(2, 0, 'serve');
await import('./company-site.js');
