import { Browser, scenario } from "./drivers/index.js";
import { assertSurvivesInterruptions } from "./support/interruptions.js";

scenario(
  "100 reloads at random moments lose no finished save",
  [Browser],
  (arcade) => assertSurvivesInterruptions(arcade, 5),
  // Fewer pixels and frames make each round quicker.
  { viewport: { width: 320, height: 480 }, reducedMotion: "reduce" },
);
