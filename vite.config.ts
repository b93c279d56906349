import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import vike from 'vike/plugin';
import { defineConfig } from 'vite';

// The build and the dev server add the plugin that supplies the content: src/pipeline/bundle/plugin.ts.
export default defineConfig({
  plugins: [react(), tailwindcss(), vike()],
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      onLog(level, log, print) {
        // Vike adds a chunk group with no debugName, which only a timing report would show.
        if (log.code !== 'MISSING_CODE_SPLITTING_GROUP_DEBUG_NAME') print(level, log);
      },
    },
  },
  optimizeDeps: {
    include: ['react-dom/client', 'react-router-dom', 'lucide-react', 'react-icons/fa6', 'sonner', 'clsx'],
  },
  environments: {
    client: {
      build: {
        rolldownOptions: {
          output: {
            codeSplitting: {
              // Libraries change far less often than content, so they stay cached across deploys.
              groups: [
                {
                  name: 'libraries',
                  test: /node_modules[\\/](react|react-dom|scheduler|react-router|clsx)[\\/]/,
                },
                // Nearly every page opens with these, and one file compresses far better than twenty.
                { name: 'frame', test: /src[\\/]layouts[\\/]PageLayout/ },
              ],
            },
          },
        },
      },
    },
  },
});
