// The modules that src/pipeline/bundle/modules.ts makes from content.
declare module 'site:shell' {
  const view: import('../../model/views.ts').Views['shell'];
  export default view;
}
declare module 'site:contact-form' {
  const view: import('../../model/views.ts').Views['contact-form'];
  export default view;
}
declare module 'site:menus' {
  const view: import('../../model/views.ts').Views['menus'];
  export default view;
}
declare module 'site:products' {
  const view: import('../../model/views.ts').Views['products'];
  export default view;
}
declare module 'site:services' {
  const view: import('../../model/views.ts').Views['services'];
  export default view;
}
declare module 'site:claims' {
  const view: import('../../model/views.ts').Views['claims'];
  export default view;
}
declare module 'site:industries' {
  const view: import('../../model/views.ts').Views['industries'];
  export default view;
}
declare module 'site:case-studies' {
  const view: import('../../model/views.ts').Views['case-studies'];
  export default view;
}
declare module 'site:articles' {
  const view: import('../../model/views.ts').Views['articles'];
  export default view;
}
declare module 'site:all-articles' {
  const view: import('../../model/views.ts').Views['all-articles'];
  export default view;
}
declare module 'site:faq' {
  const view: import('../../model/views.ts').Views['faq'];
  export default view;
}
declare module 'site:team' {
  const view: import('../../model/views.ts').Views['team'];
  export default view;
}
declare module 'site:timeline' {
  const view: import('../../model/views.ts').Views['timeline'];
  export default view;
}
declare module 'site:advisor' {
  const view: import('../../model/views.ts').Views['advisor'];
  export default view;
}
declare module 'site:replies' {
  const view: import('../../model/views.ts').Views['replies'];
  export default view;
}
declare module 'site:chat' {
  const view: import('../../model/views.ts').Views['chat'];
  export default view;
}
declare module 'site:search' {
  const view: import('../../model/views.ts').Views['search'];
  export default view;
}
declare module 'site:titles' {
  const view: import('../../model/views.ts').Views['titles'];
  export default view;
}
declare module 'site:pricing' {
  const view: import('../../model/views.ts').Views['pricing'];
  export default view;
}
declare module 'site:questions' {
  const questions: {
    id: string;
    question: string;
    category: string;
    Answer: import('react').ComponentType;
  }[];
  export default questions;
}
declare module 'site:routes' {
  /** By address, in lower case. */
  const routes: Record<string, () => Promise<import('./page.ts').PageModule>>;
  export default routes;
}
declare module 'site:client-assets' {
  const assets: import('../../model/views.ts').ClientAssets;
  export default assets;
}
