import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens on the window for as long as the component lives, with the handler of its last render. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  handler: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Name]): void => latest.current(event);
    window.addEventListener(name, listener);
    return () => window.removeEventListener(name, listener);
  }, [name]);
}
