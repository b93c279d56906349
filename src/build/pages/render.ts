import type { PageFile, RenderInput } from '../../model/page-data.ts';

export interface RenderedPage {
  html: string;
  pageFile: PageFile;
}

/** Has Vike draw one page: from the code bundle in a build, and through Vite in the preview. */
export async function render(input: RenderInput): Promise<RenderedPage> {
  const { renderPage } = await import('vike/server');
  const context = await renderPage({ urlOriginal: input.page.address, input });
  const { httpResponse, errorWhileRendering, pageFile } = context as typeof context & Partial<RenderedPage>;
  if (!pageFile) throw new Error(`${input.page.address} could not be drawn.`, { cause: errorWhileRendering });
  return { html: httpResponse.body, pageFile };
}
