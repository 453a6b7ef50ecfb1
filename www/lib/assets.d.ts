// Imports that the bundler resolves: see scripts/site/esbuild.js and languages.js.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "embedded:*.wasm" {
  const gzippedBase64: string;
  export default gzippedBase64;
}

declare module "embedded:*.js" {
  const script: string;
  export default script;
}

declare module "*.ftl" {
  const text: string;
  export default text;
}

declare module "built:languages" {
  const ownNames: Record<string, string>;
  export default ownNames;
}

declare module "built:language-imports" {
  const imports: Record<string, () => Promise<{ default: string }>>;
  export default imports;
}

declare module "*.otf" {
  const bytes: Uint8Array;
  export default bytes;
}
