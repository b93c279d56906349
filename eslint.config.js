import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const forbidImports = (...patterns) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
});

export default defineConfig(
  globalIgnores(['dist', 'dist.*', '.cache', 'data', 'test-results', 'screenshots']),
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['src/web/**/*.{ts,tsx}', 'src/blocks/**/*.tsx'],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended],
    rules: {
      // A table or code sample that scrolls sideways must be reachable by keyboard.
      'jsx-a11y/no-noninteractive-tabindex': ['error', { roles: ['tabpanel', 'region', 'group', 'log'] }],
      ...forbidImports(
        { regex: '/(load|build|server)/|^node:', message: 'Browser code cannot use Node-only code.' },
        {
          regex: '/model/|^zod',
          allowTypeImports: true,
          message: 'Import types only: zod must stay out of the browser.',
        },
      ),
    },
  },
  {
    files: ['src/model/**/*.ts'],
    rules: forbidImports({
      regex: '/(load|build|server|web|blocks)/',
      message: 'Schemas import nothing else of ours.',
    }),
  },
);
