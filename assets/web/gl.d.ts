// The globals of miniquad's gl.js that the page uses.
declare const importObject: { env: Record<string, WebAssembly.ImportValue> };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  arcade_compose(): void;
  resize(width: number, height: number): void;
};

interface Window {
  /** What is on the screen, when the address has `?describe`. */
  arcade?: unknown;
}
