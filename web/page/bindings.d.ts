/** Starts the player. `web/bundler` writes it. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

/** What a SCORM 1.2 LMS offers. */
interface ScormApi {
  LMSInitialize(nothing: ""): string;
  LMSFinish(nothing: ""): string;
  LMSCommit(nothing: ""): string;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string;
}

interface Window {
  API?: ScormApi;
}

/** One thing on the screen, as `src/browser/mirror.rs` gives it. */
interface MirrorNode {
  id: string;
  role: "button" | "img" | "slider" | "text" | "textbox";
  name: string;
  value: string;
  bounds: [number, number, number, number];
  isDisabled: boolean;
  isPressed: boolean | null;
  hasFocus: boolean;
}

/** What `web/unpacker` exports. */
type Unpacker = {
  memory: WebAssembly.Memory;
  reserve_input(length: number): number;
  next_chunk(): number;
  chunk_address(): number;
};
