"""How long a player waits for each feature, through Python, the terminal, the server and the site.

    python -m benchmarks.features [--interface I...] [--feature F...] [--game G...] [--seed N]

The baseline of each wait is the time that the engine spent searching during that same wait, which
`probe/sitecustomize.py` measures. So on the site, it is the time of Pyodide and WebAssembly on the slowed CPU.

| Interface | A wait runs |
|---|---|
| `python` | From a new program's `import dandelions` until its call returns |
| `terminal` | From Enter at the prompt until the next prompt, or from a command's start until its exit |
| `server`, `site` | From a click in Chromium until the answer has been painted |

It needs Linux, and for the last two interfaces Chromium and what `make site` needs.
"""
