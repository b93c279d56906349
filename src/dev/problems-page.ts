import { html } from 'hono/html';

/** Stands in for every page while the content is invalid. Vite's client is on it, so the next save reloads it. */
export const problemsPage = (report: string): ReturnType<typeof html> =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>The content has a problem</title>
        <link rel="icon" href="data:," />
        <script type="module" src="/@vite/client"></script>
      </head>
      <body style="max-width: 70rem; margin: 3rem auto; padding: 0 1rem; font-family: system-ui">
        <main>
          <h1>The content has a problem</h1>
          <p>Mend it and save the file. This page then reloads by itself.</p>
          <pre style="padding: 1rem; border-left: 3px solid #d4383c; white-space: pre-wrap; line-height: 1.5">
${report}</pre>
        </main>
      </body>
    </html>`;
