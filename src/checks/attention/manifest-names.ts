/** The paths of the files that list a project's dependencies, for each format. */
const PATHS = {
  npm: /(^|\/)package\.json$/,
  composer: /(^|\/)composer\.json$/,
  pyproject: /(^|\/)pyproject\.toml$/,
  pipfile: /(^|\/)Pipfile$/,
  requirements: /(^|\/)(([\w.-]+[._-])?requirements([._-][\w.-]+)?|requirements\/[\w.-]+)\.(txt|in)$/,
  cargo: /(^|\/)Cargo\.toml$/,
  go: /(^|\/)go\.mod$/,
  gems: /(^|\/)(Gemfile|gems\.rb|[^/]+\.gemspec)$/,
  maven: /(^|\/)pom\.xml$/,
  gradle: /(^|\/)build\.gradle(\.kts)?$/,
  gradleCatalog: /\.versions\.toml$/,
  nuget: /\.(cs|fs|vb)proj$|(^|\/)Directory\.(Packages|Build)\.props$/,
};

/** The manifests in these folders are other people's packages, or data for tests. */
const NOT_THE_PROJECTS = /(^|\/)(node_modules|vendor|testdata|_*fixtures?_*)\//;

export type ManifestFormat = keyof typeof PATHS;

export function formatOfManifest(path: string): ManifestFormat | null {
  if (NOT_THE_PROJECTS.test(path)) return null;

  const formats = Object.keys(PATHS) as ManifestFormat[];
  return formats.find((format) => PATHS[format].test(path)) ?? null;
}

export function isDependencyManifest(path: string): boolean {
  return formatOfManifest(path) !== null;
}
