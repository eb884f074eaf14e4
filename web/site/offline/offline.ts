// Registers the service worker. Only the site's own pages load this, never the widget or embed.html.
import { whenReady } from "../shared/live-widget.js";

/** The build writes this tag into each page. */
const deployment = document.querySelector<HTMLMetaElement>("meta[name=build]");

/** Precaching would compete with the first verdict for the network. */
function afterFirstVerdict(start: () => void): void {
  const widget = document.querySelector<HTMLElement>("stone-game");
  if (widget) void whenReady(widget).then(start);
  else addEventListener("load", start);
}

/** Installs the worker, or looks for a new deployment. Its address lists the languages to keep. */
async function register(workers: ServiceWorkerContainer, script: URL): Promise<void> {
  const before = await workers.getRegistration();
  const current = (before?.installing ?? before?.waiting ?? before?.active)?.scriptURL;
  const address = new URL(current?.startsWith(script.href) ? current : script);
  const { lang } = document.documentElement;
  if (!address.searchParams.getAll("lang").includes(lang))
    address.searchParams.append("lang", lang);
  await (address.href === current ? before?.update() : workers.register(address));
}

/** Caches a runtime's files if they were loaded before the service worker was ready. */
function cacheUsedFiles(worker: ServiceWorker, folder: URL): void {
  const urlsToCache = performance
    .getEntriesByType("resource")
    .map(({ name }) => name)
    .filter((url) => url.startsWith(folder.href));
  worker.postMessage({ type: "CACHE_URLS", payload: { urlsToCache: [...new Set(urlsToCache)] } });
}

function workOffline(workers: ServiceWorkerContainer, build: string, script: URL): void {
  let checked = false;
  const tellWorker = (): void => {
    const { controller } = workers;
    if (!controller?.scriptURL.startsWith(script.href)) return;
    controller.postMessage({ build });
    if (!checked) return;
    for (const folder of ["python/", "cpp/"]) cacheUsedFiles(controller, new URL(folder, script));
  };
  tellWorker();
  workers.addEventListener("controllerchange", tellWorker);
  addEventListener("stone-game-checked", () => {
    checked = true;
    tellWorker();
  });

  // Without a connection or storage this fails, and the site works as it does without a worker.
  const update = (): void => void register(workers, script).catch(() => undefined);
  afterFirstVerdict(() => {
    update();
    addEventListener("online", update);
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) update();
    });
  });
}

// Suppress the install prompt. The browser's menu still offers to install the site.
addEventListener("beforeinstallprompt", (event) => event.preventDefault());

// There are no service workers on plain http, on file://, or in a sandboxed frame.
if (deployment && origin !== "null" && "serviceWorker" in navigator) {
  const script = new URL(deployment.dataset.worker ?? "", location.href);
  workOffline(navigator.serviceWorker, deployment.content, script);
}
