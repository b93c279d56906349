type Listeners = { [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => unknown };

/** Listens until the function that it returns is called. */
export function listen(target: EventTarget | null, listeners: Listeners, capture?: boolean): () => void {
  const stop = new AbortController();
  for (const [type, listener] of Object.entries(listeners))
    target?.addEventListener(type, listener as EventListener, { capture, signal: stop.signal });
  return () => stop.abort();
}
