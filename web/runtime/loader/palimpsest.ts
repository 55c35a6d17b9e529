// The script that a page includes. What the npm package needs too belongs in define.ts.

import { define } from "./define.ts";

define(WIDGETS);
