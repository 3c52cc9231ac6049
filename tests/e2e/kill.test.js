import { Desktop, scenario } from "./drivers/index.js";
import { assertSurvivesInterruptions } from "./support/interruptions.js";

scenario("100 kills at random moments lose no finished save", [Desktop], (arcade) =>
  assertSurvivesInterruptions(arcade, 9),
);
