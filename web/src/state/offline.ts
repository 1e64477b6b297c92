// The service worker's side of the page: installing it, and passing from one build to the next.

/** `onUpdate` is given a function that switches to a new build, once one has been fetched whole. */
export async function keepOffline(onUpdate: (apply: () => void) => void): Promise<void> {
  const { serviceWorker } = navigator;
  // It is missing outside a secure context, where the page still works while online.
  if (!serviceWorker) return;
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    // The old build's files are gone, so every open tab follows. Its game is already saved.
    if (isControlled) location.reload();
    isControlled = true;
  });
  const registration = await serviceWorker.register("service.js");
  const offer = (): void => {
    const { waiting } = registration;
    if (waiting && serviceWorker.controller) onUpdate(() => waiting.postMessage("take over"));
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
}
