/** Each command is a file of its name that exports `run(args)`: here, or in scripts/ if it is a tool for developers. */
export const commands = {
  serve: { does: 'Build the site if anything has changed, then serve it with its API.' },
  build: { does: 'Write the static site to dist/client, and its server to dist/server.' },
  leads: { does: 'List, export, retry, erase or back up enquiries.' },
  desk: { does: "Invite, reset, list or remove the people of the owner's desk." },
  init: { does: "Copy the package's content/ and public/ here, to edit them." },
  // Finding the hundreds of files of its packages would take the check longer than checking an edit does.
  check: { does: 'Check content/ and report every problem.', withPackages: true },
  new: { does: 'Start a page, a form or a translation in content/.' },
  dev: { does: 'Preview content/, and reload the page on each save.' },
  editor: { does: 'Serve the editor to a team, with a pull request for each change.' },
  screenshots: { does: 'Take pictures of the pages that have changed.' },
  reference: { does: 'Write docs/reference and the editor settings.' },
  bench: { folder: 'scripts', does: 'Measure the check, the server, the editor, the build and the pages.' },
  compat: { folder: 'scripts', does: 'Test in Firefox and WebKit, with a real mail server and forge.' },
  chromium: { folder: 'scripts', does: 'Find or install a Chromium for the browser tests.' },
  fonts: { folder: 'scripts', does: 'Cut the fonts down to their common letters.' },
};
