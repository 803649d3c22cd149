/** A lesson plan's Print button. */

import { find } from "../lib/dom.js";

find("#print").onclick = () => print();
