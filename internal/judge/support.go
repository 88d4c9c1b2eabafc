package judge

// These files are put beside the sources of a language.

// getsHeader declares gets, as the older compilers of online judges still do.
const getsHeader = "#ifdef __cplusplus\nextern \"C\"\n#endif\nchar *gets(char *);\n"

// pythonCheck also prints the interpreter, since a version manager's stand-in
// for it can take ten times as long to start.
const pythonCheck = `import sys
sys.tracebacklimit = 0
for name in sys.argv[1:]:
    with open(name, "rb") as source:
        compile(source.read(), name, "exec")
print(sys.executable)
`

// codinGameGlobals reads no input until readline is called, so a program may read it in its own way.
const codinGameGlobals = `let lines;
let next = 0;
globalThis.readline = () => {
  lines ??= require("fs").readFileSync(0, "utf8").replace(/\n$/, "").split("\n");
  return lines[next++] ?? null;
};
globalThis.print = console.log;
globalThis.printErr = console.error;
`

// typeScriptCheck stands in for node --check, which does not read TypeScript.
const typeScriptCheck = `const name = process.argv[2];
const strip = require("module").stripTypeScriptTypes;
if (!strip) {
  console.error("Error: Node.js reads TypeScript only from version 22.18; or install tsc");
  process.exit(1);
}
try {
  strip(require("fs").readFileSync(name, "utf8"));
} catch (error) {
  console.error(name + error.stack.split("\n    at ")[0]);
  process.exit(1);
}
`

// dotnetProject targets whichever framework came with the SDK, and so needs no download.
// It makes no assembly attributes, since a Visual Studio folder brings its own. Every
// culture exists and acts as the invariant one, so the machine needs no ICU library.
const dotnetProject = `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType>
<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
<ImplicitUsings>enable</ImplicitUsings>
<AllowUnsafeBlocks>true</AllowUnsafeBlocks>
<GenerateAssemblyInfo>false</GenerateAssemblyInfo>
<GenerateTargetFrameworkAttribute>false</GenerateTargetFrameworkAttribute>
<Deterministic>false</Deterministic>
<InvariantGlobalization>true</InvariantGlobalization>
<PredefinedCulturesOnly>false</PredefinedCulturesOnly>
<UseAppHost>false</UseAppHost>
<UseSharedCompilation>false</UseSharedCompilation>
<WarningLevel>0</WarningLevel>
</PropertyGroup></Project>
`

const noPackageSources = "<configuration><packageSources><clear/></packageSources></configuration>\n"
