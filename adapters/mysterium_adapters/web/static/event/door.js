// The form works without this. It puts the start in the guest's own time.

import { showTimes } from "./times.js";

showTimes();
