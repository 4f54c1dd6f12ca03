// `node quickjs.mjs MODULE FUNCTION` calls that function in QuickJS, an interpreter with no JIT and
// nothing but the language. The argument comes from the standard input, and both are JSON.

import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";

const [module, name] = process.argv.slice(2);
const runtime = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime();
runtime.setModuleLoader(
  (path) => readFileSync(path, "utf8"),
  (from, path) => resolve(dirname(from), path),
);
const context = runtime.newContext();
context.setProp(context.global, "given", context.newString(readFileSync(0, "utf8")));
const program = `import { ${name} } from ${JSON.stringify(resolve(module))};
  globalThis.answer = JSON.stringify(${name}(JSON.parse(given)));`;
context.unwrapResult(context.evalCode(program, "main.mjs", { type: "module" }));
process.stdout.write(context.getString(context.getProp(context.global, "answer")));
