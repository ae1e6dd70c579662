// web/build/engine.ts provides both.
declare module "engine:url" {
  const url: string;
  export default url;
}

/** Go's wasm_exec.js, which defines the class Go. */
declare module "engine:glue";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
