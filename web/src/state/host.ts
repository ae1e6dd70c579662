import { type ComponentType, createContext } from "preact";

/** What the offline page adds to the screens. */
export interface Host {
  MenuNotice?: ComponentType;
  Overlay?: ComponentType;
}

export const HostContext = createContext<Host>({});
