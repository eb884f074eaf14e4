// knip finds the files, exports and packages that nothing uses.
export default {
  entry: [
    // What the build bundles.
    "web/widget/{index,react}.ts",
    "web/engine/{index,related,games,worker}.ts",
    "web/check/workers/*.ts",
    "web/site/embed/{embed,resize}.ts",
    "web/site/first-screen/prerender.ts",
    "web/site/offline/service-worker/service-worker.ts",
    // What the pages name.
    "web/site/{builder/builder,examples/examples-page,lesson/page,offline/offline,own-game/own-game,path/menu-only}.ts",
    // What runs by its path.
    "tests/**/*.{test,spec,config}.js",
    "tests/bench/{bench,*-once,*-race,progress-sources}.js",
    "tests/browser/hosts/react-app.js",
    "tests/support/runner-page.js",
  ],
  project: ["{web,tools,tests}/**/*.{js,ts}", "!web/games/**/*.js"],
  paths: { "@wasm/*": [".build/wasm/*"], "@build/*": [".build/*"] },
  // A type in an exported signature is exported with it, whether or not a caller names it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // tools/checks.js runs these by name.
  ignoreDependencies: ["dependency-cruiser", "prettier"],
  ignoreBinaries: ["apt-get", "g++"],
  // Tests import these inside a browser, from their own server.
  ignoreUnresolved: [/^\.?\/(stone-game|solver|games|reader)\.js$/],
};
