// The bundler needs require() of ES modules, which is just what the versions in package.json's `engines` have.
if (!process.features.require_module) {
  console.error(
    `This is Node ${process.versions.node}. The site needs 20.19 or a later 20, or else 22.12 or later.`,
  );
  process.exit(1);
}
