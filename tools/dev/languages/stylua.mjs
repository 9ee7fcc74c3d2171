// A command line for StyLua's library: LIBRARY check|fix CONFIG_AS_JSON FILE...
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [library, mode, settings, ...files] = process.argv.slice(2);
const stylua = await import(pathToFileURL(library));

const enums = {
  syntax: stylua.LuaVersion,
  indent_type: stylua.IndentType,
  call_parentheses: stylua.CallParenType,
};

function format(code) {
  const config = stylua.Config.new();
  for (const [name, value] of Object.entries(JSON.parse(settings))) {
    config[name] = typeof value === "string" ? enums[name][value] : value;
  }
  return stylua.formatCode(code, config, undefined, stylua.OutputVerification.Full);
}

function report(file, problem) {
  console.error(`${file}: ${problem}`);
  process.exitCode = 1;
}

for (const file of files) {
  try {
    const code = readFileSync(file, "utf8");
    const formatted = format(code);
    if (formatted !== code && mode === "fix") {
      writeFileSync(file, formatted);
    } else if (formatted !== code) {
      report(file, "is not formatted; run ./dev lint stylua --fix");
    }
  } catch (problem) {
    report(file, problem);
  }
}
