// Defined when the service worker is bundled: see scripts/site/page.js.

declare const SITE_FILES: string[];
declare const SITE_VERSION: string;
