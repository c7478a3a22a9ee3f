// The game in examples/web. Its tests share one build, one server and one browser.
// With SCREENSHOTS=1, pictures of every screen go to target/js/screenshots.

import "./game/placing.js";
import "./game/computer.js";
import "./game/two-people.js";
import "./game/saves.js";
import "./game/form.js";
import "./game/daily.js";
import "./game/link.js";
import "./game/link-trouble.js";
import "./game/screens.js";
