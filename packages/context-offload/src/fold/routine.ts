/** How package managers, build tools and test runners say that all is going as it should. */
const ROUTINE_STARTS = [
  // pip, uv and conda
  /Collecting |Requirement already satisfied|Using cached |Obtaining |Found existing installation|Attempting uninstall/,
  /(?:Successfully u|U)ninstall(?:ing|ed) |Created wheel |Stored in directory|Building wheel|Preparing metadata/,
  /Getting requirements |(?:copying|creating|writing|adding|byte-compiling) \S+[/.]|running (?:build|egg|install|bdist)/,
  // apt, dpkg, apk and archives
  /(?:Get|Hit|Ign):\d|Selecting previously|Preparing to unpack|Unpacking |Setting up |Processing triggers|\(Reading database/,
  /update-alternatives: using|\(\d+\/\d+\) Installing|(?:inflating|extracting|creating): /,
  // Compilers and fetchers
  /(?:Compiling|Checking|Fresh|Installing|Fetching) \S+ \(?v?\d|Download(?:ing|ed) |go: downloading |npm http fetch/,
  /\[INFO\] Download|(?:CC|CXX|AR|AS|LD|HOSTCC|GEN) {2}|\[ *\d+(?:%|\/\d+)\] (?:Building|Compiling|Linking|Built)/,
  /make\[\d+\]: (?:Entering|Leaving)|checking .{1,200}\.\.\. |[\da-f]{12}: (?:Pull|Wait|Download|Verifying|Extracting|Already)/,
  /(?:remote: )?(?:Counting|Compressing|Receiving|Resolving|Enumerating|Updating) (?:objects|deltas|files)|Progress: /,
  // Passing tests
  /[✓✔√] |PASS(?:ED)?[ :]|ok \d+ |ok {2}\s|--- PASS|=== (?:RUN|PAUSE|CONT)|Passed \S+ \[/,
]
const ROUTINE_START = new RegExp(`^\\s{0,16}(?:${ROUTINE_STARTS.map(({ source }) => source).join('|')})`)
const ROUTINE_END = /(?: \.\.\. ok| PASSED(?: +\[ *\d+%\])?| \.+ +\[ *\d+%\])$/
const PROGRESS_BAR = /\d%\|(?:[█-▏#]| {5})|[━█╸] *\|? +[\d.]+(?:%|\/\d| [kMG]B)|\dK \.{10} /
/** A longer line holds more than its start tells. */
const MAX_CHARS = 400

export const isRoutine = (line: string): boolean =>
  line.length <= MAX_CHARS && (ROUTINE_START.test(line) || ROUTINE_END.test(line) || PROGRESS_BAR.test(line))
