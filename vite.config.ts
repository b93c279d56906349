import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import vike from 'vike/plugin';
import { defineConfig } from 'vite';
import { browserEntry } from './src/build/code/plugin.ts';
import { OLDEST_BROWSERS } from './src/web/app/oldest-browsers.ts';

// Left alone, the bundler makes a file of each shared module, and a request costs more than most of them do.
const chunkGroups = [
  // Libraries change far less often than our code, so they stay cached across deploys.
  { name: 'libraries', test: /node_modules[\\/](react|react-dom|scheduler|react-router|clsx)[\\/]/ },
  // What every page uses, with all that it imports. One file compresses better than several.
  {
    name: 'shell',
    test: /src[\\/]web[\\/](app[\\/]App|(shell|ui[\\/]forms)[\\/]\w+\.island)\.tsx$|load-actions\.ts$/,
  },
  // The small parts that islands and dialogs share, but for those that wait for a first use.
  { name: 'parts', test: /src[\\/]web[\\/]ui[\\/](?!.*(carry|ask-team)\.ts)|lucide-react/, minShareCount: 2 },
  // These meet on the home page, and each is little larger than the headers of a response.
  { name: 'small-islands', test: /src[\\/]blocks[\\/](steps|faq|advisor)[\\/]\w+\.island\.tsx$/ },
];

// Only code is bundled. Content reaches it as data: see src/build/pages.
export default defineConfig(({ command }) => ({
  plugins: [react(), tailwindcss(), vike(), browserEntry()],
  publicDir: false,
  css: {
    postcss: {
      plugins: [
        {
          // Chrome before 108 drops a size in dvh, which would leave a panel taller than the screen.
          postcssPlugin: 'vh-before-dvh',
          OnceExit(sheet) {
            sheet.walkDecls((size) => {
              if (/\ddvh/.test(size.value)) size.cloneBefore({ value: size.value.replaceAll('dvh', 'vh') });
            });
          },
        },
      ],
    },
  },
  build: {
    cssTarget: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      // The icon packages list thousands of modules, of which the site uses a few dozen.
      experimental: { lazyBarrel: true },
      onLog(level, log, print) {
        // Vike adds a chunk group with no debugName, which only a timing report would show.
        if (log.code !== 'MISSING_CODE_SPLITTING_GROUP_DEBUG_NAME') print(level, log);
      },
    },
  },
  optimizeDeps: {
    include: [
      'react-dom/client',
      'react-router-dom',
      'lucide-react',
      '@fortawesome/free-brands-svg-icons',
      'sonner',
      'clsx',
    ],
  },
  environments: {
    ssr: { resolve: { noExternal: command === 'build' ? ['lucide-react'] : [] } },
    client: {
      build: {
        target: OLDEST_BROWSERS,
        rolldownOptions: {
          output: {
            codeSplitting: {
              groups: chunkGroups,
            },
          },
        },
      },
    },
  },
}));
