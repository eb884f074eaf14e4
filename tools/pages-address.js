// Prints the address at which GitHub Pages serves the repository owner/name.
const [owner = "", name = ""] = (process.argv[2] ?? "").split("/");
const host = `${owner.toLowerCase()}.github.io`;

// A repository that is named after the host is served from its root.
console.log(`https://${host}/${name.toLowerCase() === host ? "" : `${name}/`}`);
