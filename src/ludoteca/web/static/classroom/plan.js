/** A lesson plan's Print button. */

import { find } from "./dom.js";

find("#print").onclick = () => print();
