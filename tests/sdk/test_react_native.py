"""The package as React Native gets it: through Metro and Babel, into a bare interpreter."""

import json
import shutil

from tests.offline import port
from tests.offline.compare import transcript_of
from tests.sdk.tools import HERE, need_from_npm, run
from tests.web.packing import install_package

ENTRY = 'import { answers } from "./script.js"; globalThis.answers = answers;'
# A new context has the language's own globals, and none of Node's.
PHONE = """
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
const phone = {};
runInNewContext(readFileSync(new URL("bundle.js", import.meta.url), "utf8"), phone);
export const { answers } = phone;
"""


def test_the_bundle_plays_as_the_service_does(sqlite_api, tmp_path):
    metro, tools = need_from_npm("metro"), HERE / "node_modules"
    app = install_package(tmp_path)
    script = (port.ROOT / "tests/offline/script.mjs").read_text()
    script = script.replace("../../app/web/api.mjs", "canasta-daily-client")
    script = script.replace("../../app/web/offline/index.mjs", "canasta-daily-client/offline")
    (app / "script.js").write_text(script)
    (app / "index.js").write_text(ENTRY)
    shutil.copytree(tools / "@babel/runtime", app / "node_modules/@babel/runtime")
    transformer = tools / "@react-native/metro-babel-transformer/src/index.js"
    config = {
        "transformer": {"babelTransformerPath": str(transformer)},
        "resolver": {"useWatchman": False, "nodeModulesPaths": [str(tools)]},
        "watchFolders": [str(tools / "metro-runtime")],
        "cacheStores": [],
        "maxWorkers": 1,
    }
    (app / "metro.config.json").write_text(json.dumps(config))
    run(metro, "build", "index.js", "--out", "bundle.js", "--platform", "ios", cwd=app)

    (app / "phone.mjs").write_text(PHONE)
    transcript = transcript_of(sqlite_api, [2, 7])
    transcript.compare(port.call(app / "phone.mjs", "answers", transcript.script))
